"""A change to the data. It is a function, since it is made in memory first and on disk later."""

import logging
import sqlite3
from collections.abc import Callable, Iterable

from parlour.storage import schema

Change = Callable[[sqlite3.Connection], object]
"""It runs once for each copy of the data, on any thread, so it may use only values that it owns."""

log = logging.getLogger(__name__)


def statement(query: str, *values: object) -> Change:
    return lambda connection: connection.execute(query, values)


def replay(connection: sqlite3.Connection, changes: Iterable[Change]) -> None:
    """Make changes that were first made elsewhere. One that does not fit here stops no other."""
    with schema.transaction(connection):
        for change in changes:
            connection.execute("SAVEPOINT change")
            try:
                change(connection)
            except sqlite3.IntegrityError as error:
                log.warning("A change clashed with another program's: %r", error)
                connection.execute("ROLLBACK TO change")
            connection.execute("RELEASE change")
