"""The tables of the database, as the steps that build them."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache
from typing import Any

from parlour.storage import format4
from parlour.storage.packing import pack

SMALL_TABLES = ("profiles", "machine_settings", "settings", "progress", "saves")
"""Those that do not grow with every game played. The running app holds them whole."""
PLAYERS_TABLES = ("settings", "progress", "saves", "results")
FIRST_PLAYER = "INSERT INTO profiles (name, colour) VALUES ('Player', '#ffc53d')"

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE profiles (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            colour TEXT NOT NULL
        )""",
        "INSERT INTO profiles (id, name, colour) VALUES (1, 'Player', '#ffc53d')",
        """CREATE TABLE machine_settings (
            key TEXT PRIMARY KEY,
            value TEXT NOT NULL
        )""",
        """CREATE TABLE settings (
            profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
            key TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (profile, key)
        )""",
        """CREATE TABLE saves (
            id TEXT PRIMARY KEY,
            profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
            mode TEXT NOT NULL,
            slot TEXT NOT NULL,
            run TEXT NOT NULL,
            in_progress INTEGER NOT NULL,
            saved_at REAL NOT NULL,
            data BLOB NOT NULL,
            checksum INTEGER NOT NULL
        )""",
        """CREATE TABLE progress (
            profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
            game TEXT NOT NULL,
            data BLOB NOT NULL,
            checksum INTEGER NOT NULL,
            PRIMARY KEY (profile, game)
        )""",
        """CREATE TABLE results (
            profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
            run TEXT NOT NULL,
            mode TEXT NOT NULL,
            slot TEXT NOT NULL,
            finished_at REAL NOT NULL,
            seconds REAL NOT NULL,
            result TEXT NOT NULL,
            winner TEXT,
            score INTEGER,
            assisted INTEGER NOT NULL,
            options TEXT NOT NULL,
            PRIMARY KEY (profile, run)
        )""",
        "CREATE INDEX results_by_mode ON results (profile, mode, finished_at)",
    ),
    (
        "ALTER TABLE results ADD COLUMN guest INTEGER REFERENCES profiles ON DELETE SET NULL",
        "ALTER TABLE results ADD COLUMN seat INTEGER",
        "CREATE INDEX results_by_score ON results (mode, slot, score)",
        "CREATE INDEX results_by_guest ON results (guest) WHERE guest IS NOT NULL",
    ),
    (
        "CREATE TABLE seal (total INTEGER NOT NULL)",
        "INSERT INTO seal VALUES (0)",
    ),
    format4.STATEMENTS,
)
"""Step n takes a database from version n to n + 1. Never edit a released step: add one."""

VERSION = len(MIGRATIONS)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def in_memory() -> sqlite3.Connection:
    """A database with no tables. One thread at a time may use it."""
    return sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)


def blank(version: int = VERSION) -> sqlite3.Connection:
    """The tables of a format in memory, with no row in them."""
    connection = in_memory()
    for statement in _definitions(version):
        connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {version}")
    return connection


def copy_of(source: sqlite3.Connection) -> sqlite3.Connection:
    """In memory."""
    source.backup(copy := in_memory())
    return copy


@contextmanager
def transaction(connection: sqlite3.Connection, *, writing: bool = True) -> Iterator[None]:
    """All or nothing. Inside another, it is part of that."""
    if connection.in_transaction:
        yield
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
        yield


def migrate(connection: sqlite3.Connection, version: int = VERSION) -> None:
    """Bring the tables up to a version, all at once or not at all."""
    connection.create_function("pack", 1, pack)
    with transaction(connection):
        for step in MIGRATIONS[version_of(connection) : version]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {version}")


def is_current(connection: sqlite3.Connection) -> bool:
    """Whether it has all of this format's tables, indexes and triggers, to the letter."""
    return version_of(connection) == VERSION and {*_definitions(VERSION)} <= {*_read(connection)}


def columns(table: str, version: int = VERSION) -> dict[str, str]:
    """The type of each stored column, in order."""
    return _columns(version).get(table, {})


def rows(source: sqlite3.Connection, table: str, clause: str = "", *values: object) -> Any:
    """Whole rows, as `insert` takes them."""
    return source.execute(f"SELECT {', '.join(columns(table))} FROM {table} {clause}", values)


def insert(
    target: sqlite3.Connection, table: str, new: Iterable[Sequence[object]], clash: str = "IGNORE"
) -> int:
    """Returns how many rows were taken."""
    marks = ", ".join("?" * len(columns(table)))
    return target.executemany(f"INSERT OR {clash} INTO {table} VALUES ({marks})", new).rowcount


def count(connection: sqlite3.Connection, table: str) -> int:
    return int(connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0])


def recount(connection: sqlite3.Connection) -> None:
    """Work the tallies out anew from the results."""
    for statement in format4.RECOUNT:
        connection.execute(statement)


@cache
def _columns(version: int) -> dict[str, dict[str, str]]:
    with closing(blank(version)) as empty:
        tables = empty.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        query = "SELECT name, type FROM pragma_table_info(?)"
        return {table: dict(empty.execute(query, (table,))) for (table,) in tables}


@cache
def _definitions(version: int) -> list[str]:
    with closing(in_memory()) as connection:
        migrate(connection, version)
        return _read(connection)


def _read(connection: sqlite3.Connection) -> list[str]:
    query = "SELECT sql FROM sqlite_master WHERE name NOT GLOB 'sqlite_*' ORDER BY rowid"
    return [statement for (statement,) in connection.execute(query)]
