"""A database that always works: when the disk fails, play goes on in memory."""

import logging
import sqlite3
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from parlour.storage import files

RETRY_EVERY = 5.0  # seconds between attempts to write to a disk that failed

RESTORED = "Your saved games were damaged, so Parlour went back to its last good backup."
STARTED_AFRESH = "Your saved games were damaged and there was no backup, so Parlour starts afresh."
KEPT_AS = "The damaged file is kept as {}."
TOO_NEW = (
    "Your saved games come from a newer Parlour and are left as they are. "
    "You can play, but nothing is saved until you update."
)
CANNOT_SAVE = "Parlour cannot save: the disk may be full or read-only. You can keep playing."
SAVING_AGAIN = "Saving works again. Nothing was lost."

Change = Callable[[sqlite3.Connection], object]
_FAILURES = (OSError, sqlite3.Error, UnicodeDecodeError, files.Damaged, files.TooNew)

log = logging.getLogger(__name__)


class Database:
    """Reads and writes never raise for the disk's sake. `tell` hears what the player should."""

    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self._folder = folder
        self._tell = tell
        self._on_disk = False
        self._unsaved: dict[Hashable, Change] = {}
        self._uncommitted: list[tuple[Change, Hashable | None]] = []
        self._depth = 0
        self._last_attempt = time.monotonic()
        try:
            self._connection = self._open()
            self._on_disk = True
        except _FAILURES as error:
            self._connection = self._stand_in(error)

    @property
    def on_disk(self) -> bool:
        return self._on_disk

    def read(self, query: str, *values: object) -> list[Any]:
        try:
            return self._connection.execute(query, values).fetchall()
        except sqlite3.Error as error:
            self._leave_disk(error)
            return self._connection.execute(query, values).fetchall()

    def write(self, change: Change, key: Hashable | None = None) -> None:
        """Run `change` in a transaction.

        While the disk is failing, changes run in memory and wait to be run again on disk.
        A waiting change is superseded by a later one with the same `key`.
        """
        if not self._on_disk and time.monotonic() - self._last_attempt >= RETRY_EVERY:
            self._return_to_disk()
        with self.together():
            if self._on_disk:
                try:
                    _stage(self._connection, change)
                    self._uncommitted.append((change, key))
                    return
                except sqlite3.Error as error:
                    self._leave_disk(error)
            self._write_in_memory(change, key)

    @contextmanager
    def together(self) -> Iterator[None]:
        """A kill keeps all that is written in here or none of it. An exception undoes nothing."""
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
            if not self._depth and self._connection.in_transaction:
                try:
                    self._connection.commit()
                except sqlite3.Error as error:
                    self._leave_disk(error)
                self._uncommitted.clear()

    def back_up(self) -> None:
        if self._on_disk:
            try:
                files.back_up(self._connection, self._folder)
            except _FAILURES as error:
                log.warning("No backup was made: %r", error)

    def close(self) -> None:
        if self._unsaved:
            self._return_to_disk()
        self.back_up()
        self._connection.close()

    def _open(self) -> sqlite3.Connection:
        with files.exclusive(self._folder):
            files.remove_drafts(self._folder)
            return self._open_or_repair()

    def _open_or_repair(self) -> sqlite3.Connection:
        try:
            # A kill between setting a file aside and restoring leaves only the backup.
            if not (self._folder / files.DATABASE_NAME).exists() and files.restore(self._folder):
                self._tell(RESTORED)
            return files.open_for_writing(self._folder)
        except _FAILURES as error:
            if not files.is_damage(error):
                raise
            log.warning("The database is damaged: %r", error)
        kept = files.set_aside(self._folder / files.DATABASE_NAME)
        news = RESTORED if files.restore(self._folder) else STARTED_AFRESH
        self._tell(f"{news} {KEPT_AS.format(kept.name)}")
        return files.open_for_writing(self._folder)

    def _stand_in(self, error: Exception) -> sqlite3.Connection:
        """The best copy of the player's data that can be had, in memory."""
        log.warning("Not saving to %s: %r", self._folder, error)
        self._last_attempt = time.monotonic()
        self._tell(TOO_NEW if isinstance(error, files.TooNew) else CANNOT_SAVE)
        with suppress(files.TooNew):
            for name in (files.DATABASE_NAME, files.BACKUP_NAME):
                if copy := files.read_into_memory(self._folder / name):
                    return copy
        return files.in_memory()

    def _leave_disk(self, error: sqlite3.Error) -> None:
        if not self._on_disk:
            raise error
        with suppress(sqlite3.Error):
            self._connection.rollback()
        failed, self._connection = self._connection, self._stand_in(error)
        self._on_disk = False
        failed.close()
        lost, self._uncommitted = self._uncommitted, []
        for change, key in lost:
            self._write_in_memory(change, key)

    def _write_in_memory(self, change: Change, key: Hashable | None) -> None:
        _commit(self._connection, [change])
        self._unsaved.pop(key, None)
        self._unsaved[change if key is None else key] = change

    def _return_to_disk(self) -> None:
        self._last_attempt = time.monotonic()
        try:
            disk = self._open()
        except _FAILURES:
            return
        try:
            _commit(disk, list(self._unsaved.values()))
        except sqlite3.Error:
            disk.close()
            return
        self._connection.close()
        self._connection, self._on_disk = disk, True
        self._unsaved.clear()
        self._tell(SAVING_AGAIN)


def _stage(connection: sqlite3.Connection, change: Change) -> None:
    """Add a change to the open transaction, whole or not at all."""
    if not connection.in_transaction:
        connection.execute("BEGIN IMMEDIATE")
    connection.execute("SAVEPOINT change")
    try:
        change(connection)
    except BaseException:
        if connection.in_transaction:  # A failing disk ends the transaction by itself.
            connection.execute("ROLLBACK TO change")
        raise


def _commit(connection: sqlite3.Connection, changes: list[Change]) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for change in changes:
            change(connection)
