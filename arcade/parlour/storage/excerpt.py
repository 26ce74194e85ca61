"""The part of the database that the app holds in memory. Its size does not grow with history."""

import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from parlour.storage import checks, history, schema

LATEST_RESULTS = 200


class Wish(NamedTuple):
    """Older results that a screen needs."""

    clause: str
    """What follows `SELECT ... FROM results`."""
    values: tuple[object, ...] = ()


def take(file: sqlite3.Connection, wishes: Iterable[Wish]) -> sqlite3.Connection:
    """The small tables, the tallies, the latest results and the wished ones. Raises `Damaged`."""
    checks.check_outline(file)
    part = schema.blank()
    with schema.transaction(part):
        for table in schema.SMALL_TABLES:
            schema.insert(part, table, checks.intact(schema.rows(file, table)), "ABORT")
        for clause, values in (Wish("ORDER BY id DESC LIMIT ?", (LATEST_RESULTS,)), *wishes):
            schema.insert(
                part, "results", checks.intact(schema.rows(file, "results", clause, *values))
            )
        marks = schema.rows(file, "history", history.LATEST_MARKS)
        schema.insert(part, "history", checks.intact(marks))
        part.execute("DELETE FROM tallies")
        schema.insert(part, "tallies", schema.rows(file, "tallies"), "ABORT")
        # The number of an erased player is not given out again.
        part.execute("DELETE FROM sqlite_sequence")
        numbers = file.execute("SELECT name, seq FROM sqlite_sequence")
        part.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", numbers)
    return part


def is_whole(part: sqlite3.Connection) -> bool:
    return schema.count(part, "results") >= checks.results_in(part)
