"""Which of two databases came from the other, without asking any clock.

Each run of Parlour counts its commits under a random name. A database has come from another if it
has the commit that the other ends with.
"""

import sqlite3

Mark = tuple[str, int]
"""A writer, and how many commits it had made."""

LATEST_MARKS = "WHERE rowid > (SELECT max(rowid) - 50 FROM history) ORDER BY rowid"


def latest(connection: sqlite3.Connection) -> Mark | None:
    """None for a database that has only just been upgraded."""
    query = "SELECT writer, commits FROM history ORDER BY rowid DESC LIMIT 1"
    mark: Mark | None = connection.execute(query).fetchone()
    return mark


def has(connection: sqlite3.Connection, mark: Mark | None) -> bool:
    query = "SELECT 1 FROM history WHERE writer = ? AND commits >= ?"
    return mark is not None and connection.execute(query, mark).fetchone() is not None


def are_related(one: sqlite3.Connection, other: sqlite3.Connection) -> bool:
    """Whether either came from the other. A number then means the same player in both."""
    return has(one, latest(other)) or has(other, latest(one))


def has_play_of(connection: sqlite3.Connection, mark: Mark | None) -> bool:
    """Like `has`, but also true if that came in by a merge which gave its players other numbers."""
    return mark is not None and (has(connection, mark) or has(connection, _renumbered(mark)))


def take_in(target: sqlite3.Connection, source: sqlite3.Connection, *, renumbered: bool) -> None:
    for mark in source.execute("SELECT writer, commits FROM history ORDER BY rowid"):
        if not has(target, mark := _renumbered(mark) if renumbered else mark):
            add(target, mark)


def _renumbered(mark: Mark) -> Mark:
    return f"~{mark[0].lstrip('~')}", mark[1]


def add(connection: sqlite3.Connection, mark: Mark) -> None:
    connection.execute("REPLACE INTO history VALUES (?, ?, NULL)", mark)
