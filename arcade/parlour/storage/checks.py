"""Telling damage from a change: a checksum on each row, and a census of the rows.

SQLite checks its own structure, but notices neither a changed value nor every row that is gone. A
change made through SQL, by any program, clears the row's checksum and the census by a trigger. So
only bytes that changed behind SQLite's back can fail these checks, each for its own row.
"""

import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import msgspec

from parlour.storage import schema

CHECKED = (*schema.SMALL_TABLES, "results", "history", "census")
"""The tables whose last column is a checksum."""


class Damaged(Exception):
    """The file is not a whole Parlour database."""


class Census(msgspec.Struct, frozen=True):
    """What a database held at its last commit, from which a repair knows what is missing."""

    checksums: dict[str, frozenset[int]]
    """Of the rows of each small table."""
    results: int
    tallies: int
    """One checksum for all of them."""

    def rows_in(self, table: str) -> int:
        return self.results if table == "results" else len(self.checksums[table])


def checksum(*values: object) -> int:
    return zlib.crc32(msgspec.msgpack.encode(values))


def is_intact(row: Sequence[Any]) -> bool:
    return row[-1] is None or row[-1] == checksum(*row[:-1])


def intact(rows: Iterable[Sequence[Any]]) -> Iterator[Sequence[Any]]:
    """The same rows. Raises `Damaged` at one that is not."""
    for row in rows:
        if not is_intact(row):
            raise Damaged("a row does not match its checksum")
        yield row


def stamp(connection: sqlite3.Connection) -> Census:
    """Give each new or edited row its checksum, and take the census."""
    connection.create_function("checksum", -1, checksum)
    for table in CHECKED[:-1]:
        values = ", ".join(list(schema.columns(table))[:-1])
        connection.execute(
            f"UPDATE {table} SET checksum = checksum({values}) WHERE checksum IS NULL"
        )
    data = msgspec.msgpack.encode(census := _count(connection))
    connection.execute("DELETE FROM census")
    connection.execute("INSERT INTO census VALUES (?, ?)", (data, checksum(data)))
    return census


def census_of(connection: sqlite3.Connection) -> Census | None:
    """The stored one. There is none between an edit and the next stamp."""
    for data, _ in intact(schema.rows(connection, "census").fetchall()):
        return msgspec.msgpack.decode(data, type=Census)
    return None


def check_outline(connection: sqlite3.Connection) -> None:
    """The checks that take no longer for more results. Raises `Damaged`."""
    if not schema.is_current(connection):
        raise Damaged("the tables are not those of this format")
    if census_of(connection) not in (None, _count(connection)):
        raise Damaged("the rows are not those of the census")


def check_pages(connection: sqlite3.Connection) -> None:
    """Of any format. Raises `Damaged`."""
    if (verdict := connection.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise Damaged(verdict)


def check_all(connection: sqlite3.Connection) -> None:
    """Every page and every row. Raises `Damaged`."""
    check_outline(connection)
    check_pages(connection)
    for table in CHECKED:
        for _ in intact(schema.rows(connection, table)):
            pass
    if census_of(connection) and schema.count(connection, "results") != results_in(connection):
        raise Damaged("the results are not those of the tallies")


def results_in(connection: sqlite3.Connection) -> int:
    """By the tallies, so it is quick, and an excerpt answers for the whole file."""
    return int(connection.execute("SELECT total(games) FROM tallies WHERE rival = 0").fetchone()[0])


def _count(connection: sqlite3.Connection) -> Census:
    checksums = {
        table: frozenset(crc for (crc,) in connection.execute(f"SELECT checksum FROM {table}"))
        for table in schema.SMALL_TABLES
    }
    tallies = schema.rows(connection, "tallies", "ORDER BY 1, 2, 3, 4").fetchall()
    return Census(checksums, results_in(connection), checksum(*tallies))
