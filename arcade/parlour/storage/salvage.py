"""Reading all that can be read of a database file, of any released format and in any state."""

import logging
import os
import shutil
import sqlite3
import tempfile
import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from parlour.storage import checks, files, merging, schema
from parlour.storage.checks import Census, Damaged
from parlour.storage.pages import Pages, Record

LAST_UNCHECKED = 3
"""Formats up to this one have checksums on saves and progress alone, and rows of one shape."""
_OLD_TABLES = (*schema.SMALL_TABLES, "results")
_OLD_KEYS = {"saves": slice(1, 4), "progress": slice(0, 2)}
_ADDED_IN_FORMAT_2 = [None, None]  # Rows from before it end early.
_TYPES = {"INTEGER": int, "REAL": (int, float), "TEXT": str, "BLOB": bytes}

Rows = dict[str, list[list[Any]]]
"""By table. Each begins with its rowid."""

log = logging.getLogger(__name__)


@dataclass
class Found:
    rows: sqlite3.Connection
    """All that can be trusted, in memory and in the current format."""
    is_sound: bool
    census: Census | None = None
    """What a damaged file says that it held."""
    doubtful: sqlite3.Connection | None = None
    """Valid rows that do not match their checksums."""

    def close(self) -> None:
        self.rows.close()
        if self.doubtful:
            self.doubtful.close()


def read(path: Path, *, for_now: bool = False) -> Found:
    """Changes nothing on disk. Raises `OSError` and `TooNew`.

    A log beside the file may be its own, from a kill, or that of a file that it has replaced.
    `for_now` is for data to play on while the disk has no room to look at that log properly.
    """
    head = files.header(path)
    if files.version_in(head) > schema.VERSION:
        raise files.TooNew
    alone = _read_alone(path)
    # A file that agrees with its census stands at the end of a commit, and needs no journal.
    is_whole = alone.is_sound and not files.uses_wal(head) and checks.census_of(alone.rows)
    if is_whole or not files.has_leftovers(path):
        return alone
    try:
        logged = _read_with_logs(path)
    except files.FAILURES:
        if not (for_now and files.uses_wal(head)):
            raise
        logged = _read_in_place(path)
    if alone.is_sound and not (logged.is_sound and merging.holds(logged.rows, alone.rows)):
        alone, logged = logged, alone
    elif logged.is_sound:
        alone.close()
        return logged
    with closing(alone):
        merging.merge(logged.rows, alone.rows, same_household=True)
    return logged


def _read_with_logs(path: Path) -> Found:
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, files.DATABASE_NAME)
        for suffix in ("", "-wal", "-journal"):
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{path}{suffix}", f"{copy}{suffix}")
        try:
            with closing(files.connect(copy, "mode=rwc")) as connection:
                connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # It needs no shared memory.
                connection.execute("PRAGMA journal_mode = DELETE")
        except files.FAILURES as error:
            if not files.is_damage(error):
                raise
        return _read_alone(copy)


def _read_in_place(path: Path) -> Found:
    """With no locks and no shared memory, SQLite reads a write-ahead log without writing a byte."""
    access = f"mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none"
    with closing(files.connect(path, access)) as file:
        file.execute("PRAGMA locking_mode = EXCLUSIVE")
        schema.migrate(copy := schema.copy_of(file))
    return Found(copy, is_sound=True)


def _read_alone(path: Path) -> Found:
    if files.signature(path) is None:
        return Found(schema.blank(), is_sound=False)
    try:
        return Found(_read_whole(path), is_sound=True)
    except files.FAILURES as error:
        if not files.is_damage(error):
            raise
        log.warning("%s is damaged: %r", path.name, error)
    return _read_pages(Pages(path.read_bytes()))


def _read_whole(path: Path) -> sqlite3.Connection:
    head = files.header(path)
    if not 0 < files.version_in(head) <= schema.VERSION or head[18:20] not in (b"\1\1", b"\2\2"):
        raise Damaged("it has no header of Parlour's")
    with files.peek(path) as file:
        copy = schema.copy_of(file)
    if schema.version_of(copy) == schema.VERSION:
        checks.check_all(copy)
        return copy
    checks.check_pages(copy)
    for table in _OLD_KEYS:
        if not all(
            _matches_old_checksum(table, row) for row in copy.execute(f"SELECT * FROM {table}")
        ):
            raise Damaged("a row does not match its checksum")
    before = [schema.count(copy, table) for table in _OLD_TABLES]
    schema.migrate(copy)
    hosts = "results WHERE seat = 0"
    if [schema.count(copy, table) for table in (*schema.SMALL_TABLES, hosts)] != before:
        raise Damaged("a row is not valid")
    return copy


def _read_pages(pages: Pages) -> Found:
    """The header may be gone, so the format is the one whose tables fit the most rows."""
    records, free = list(pages.records()), pages.free()
    new = _by_table(records, checks.CHECKED, schema.VERSION)
    in_use = (record for record in records if record.pages[0] not in free)
    old = _by_table(in_use, _OLD_TABLES, LAST_UNCHECKED)
    is_old = sum(map(len, old.values())) > sum(map(len, new.values()))
    trusted: Rows = defaultdict(list)
    doubtful: Rows = defaultdict(list)
    for table, rows in (old if is_old else new).items():
        for row in rows:
            intact = _matches_old_checksum(table, row[1:]) if is_old else checks.is_intact(row[1:])
            (trusted if intact else doubtful)[table].append(row)
    version = LAST_UNCHECKED if is_old else schema.VERSION
    found = _database_of(trusted, version)
    return Found(found, False, checks.census_of(found), _database_of(doubtful, version))


def _by_table(records: Iterable[Record], tables: Iterable[str], version: int) -> Rows:
    """No two tables of a format have rows of one shape, so the lost tree above is not needed."""
    shapes = {table: schema.columns(table, version) for table in tables}
    rows: Rows = defaultdict(list)
    for rowid, values, _ in records:
        for table, shape in shapes.items():
            is_short = (table, version) == ("results", LAST_UNCHECKED) and len(values) < len(shape)
            whole = [*values, *_ADDED_IN_FORMAT_2 * is_short]
            if len(whole) == len(shape) and (row := _shaped(rowid, whole, shape)):
                rows[table].append(row)
    return rows


def _shaped(rowid: int, values: list[Any], shape: dict[str, str]) -> list[Any] | None:
    numbered = shape.get("id") == "INTEGER"
    if numbered != (values[0] is None):
        return None
    row: list[Any] = [rowid]
    for value, kind in zip(
        [rowid, *values[1:]] if numbered else values, shape.values(), strict=True
    ):
        if value is not None and not isinstance(value, _TYPES[kind]):  # type: ignore[arg-type]
            return None
        row.append(float(value) if kind == "REAL" and value is not None else value)
    return row


def _database_of(rows: Rows, version: int) -> sqlite3.Connection:
    database = schema.blank(version)
    with schema.transaction(database):
        # The census comes last, since every other row clears it.
        for table in sorted(rows, key=checks.CHECKED.index):
            shape = schema.columns(table, version)
            in_order = sorted(rows[table], key=lambda row: row[0])
            names = ["rowid", *shape][shape.get("id") == "INTEGER" :]
            database.executemany(
                f"INSERT OR IGNORE INTO {table} ({', '.join(names)})"
                f" VALUES ({', '.join('?' * len(names))})",
                (row[-len(names) :] for row in in_order),
            )
    schema.migrate(database)
    return database


def _matches_old_checksum(table: str, row: Sequence[Any]) -> bool:
    if table not in _OLD_KEYS:
        return True
    key, (data, crc) = "/".join(map(str, row[_OLD_KEYS[table]])), row[-2:]
    return isinstance(data, bytes) and zlib.crc32(data, zlib.crc32(key.encode())) == crc
