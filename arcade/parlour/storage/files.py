"""The database on disk: opening it safely, backing it up, and recovering from damage."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from parlour.storage import schema, seal

DATABASE_NAME = "parlour.sqlite3"
BACKUP_NAME = "parlour.backup"
LOCK_NAME = "parlour.lock"
DRAFT_SUFFIX = ".part"
COMPANIONS = ("-wal", "-shm", "-journal")
LOCK_WAIT = 2.0  # seconds to wait for another copy of the app

_DAMAGE_CODES = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR}


class Damaged(Exception):
    """The file is not a whole Parlour database."""


class TooNew(Exception):
    """A later version of Parlour wrote the file."""


def is_damage(error: Exception) -> bool:
    """Whether an error blames the file's contents, and not the disk or another program."""
    if isinstance(error, sqlite3.Error):
        # An error without a code comes from Python, on text that is not UTF-8.
        return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in _DAMAGE_CODES
    return isinstance(error, Damaged | UnicodeDecodeError)


def in_memory() -> sqlite3.Connection:
    """An empty database that is not on disk."""
    return _ready_to_write(sqlite3.connect(":memory:", isolation_level=None))


@contextmanager
def exclusive(folder: Path) -> Iterator[None]:
    """Make the folder, and keep other copies of the app from opening or repairing it meanwhile."""
    folder.mkdir(parents=True, exist_ok=True)
    # An empty database is a lock that works on every system, and that dies with its process.
    with closing(_connect(folder / LOCK_NAME, "mode=rwc")) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if not is_damage(error):  # A spoilt lock is no reason to doubt the database.
                raise
        yield


def open_for_writing(folder: Path) -> sqlite3.Connection:
    """Open, check and migrate the database, or make it. A bad file is not written to."""
    path = folder / DATABASE_NAME
    if path.exists():
        _refuse_if_newer(path)
        if Path(f"{path}-journal").exists():
            # A kill came as the log was being turned on. Only a writer may roll that back.
            with closing(_connect(path, "mode=rw")) as writer:
                schema.version_of(writer)
        # A read-only connection never folds a leftover log into a file that must stay as it is.
        with closing(_connect(path, "mode=ro")) as reader:
            if schema.version_of(reader) == 0 and (folder / BACKUP_NAME).exists():
                raise Damaged  # To SQLite, a file that was cut to nothing is a new database.
            _checked_copy(reader).close()
    connection = _connect(path, "mode=rwc")
    try:
        # With a write-ahead log a commit survives a kill without waiting for the disk.
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        return _ready_to_write(connection)
    except sqlite3.Error:
        connection.close()
        raise


def read_into_memory(path: Path) -> sqlite3.Connection | None:
    """A checked copy of a file, even in a folder that cannot be written; None if there is none."""
    _refuse_if_newer(path)
    for access in ("mode=ro", "mode=ro&immutable=1"):
        with (
            suppress(sqlite3.Error, UnicodeDecodeError, Damaged),
            closing(_connect(path, access)) as reader,
        ):
            if schema.version_of(reader) > 0:
                return _ready_to_write(_checked_copy(reader))
    return None


def back_up(connection: sqlite3.Connection, folder: Path) -> None:
    """Replace the backup in one step, and only with a copy that is sound."""
    with closing(_checked_copy(connection)) as copy:
        _write_whole(copy, folder / BACKUP_NAME)


def remove_drafts(folder: Path) -> None:
    """Those that a kill left. If another copy is writing one, it only misses that backup."""
    for name in (DATABASE_NAME, BACKUP_NAME):
        for draft in folder.glob(f"{name}.*{DRAFT_SUFFIX}*"):
            with suppress(OSError):
                draft.unlink()


def set_aside(path: Path) -> Path:
    """Rename a database and its logs, and return its new path."""
    folder = path.parent
    stem = f"damaged-{time.strftime('%Y%m%d-%H%M%S')}"
    kept, attempt = folder / f"{stem}.sqlite3", 1
    while kept.exists():
        attempt += 1
        kept = folder / f"{stem}-{attempt}.sqlite3"
    for suffix in (*COMPANIONS, ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{kept}{suffix}")
    return kept


def restore(folder: Path) -> bool:
    """Put the backup in the place of a database that is gone. False if there is no good one."""
    backup = read_into_memory(folder / BACKUP_NAME)
    if backup is None:
        set_aside(folder / BACKUP_NAME)  # Or the next backup would overwrite it.
        return False
    with closing(backup):
        _write_whole(backup, folder / DATABASE_NAME)
    return True


def _connect(path: Path, access: str) -> sqlite3.Connection:
    # SQLite takes no host in a URI, so a Windows network share goes in the path instead.
    uri = path.absolute().as_uri()
    uri = uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)
    return sqlite3.connect(f"{uri}?{access}", uri=True, timeout=LOCK_WAIT, isolation_level=None)


def _refuse_if_newer(path: Path) -> None:
    """Look without leaving a trace: even a read-only connection makes log files."""
    with (
        suppress(sqlite3.Error, UnicodeDecodeError),
        closing(_connect(path, "mode=ro&immutable=1")) as reader,
    ):
        if schema.version_of(reader) > schema.VERSION:
            raise TooNew


def _checked_copy(source: sqlite3.Connection) -> sqlite3.Connection:
    with ExitStack() as unless_sound:
        copy = sqlite3.connect(":memory:", isolation_level=None)
        unless_sound.callback(copy.close)
        source.backup(copy)
        if schema.version_of(copy) > schema.VERSION:
            raise TooNew
        if not schema.is_as_written(copy):
            raise Damaged
        schema.migrate(copy)
        if not schema.is_sound(copy):
            raise Damaged
        unless_sound.pop_all()
    return copy


def _ready_to_write(connection: sqlite3.Connection) -> sqlite3.Connection:
    connection.execute("PRAGMA foreign_keys = ON")
    schema.migrate(connection)
    seal.keep_up(connection)
    return connection


def _write_whole(source: sqlite3.Connection, path: Path) -> None:
    draft = path.with_name(f"{path.name}.{os.getpid()}{DRAFT_SUFFIX}")
    try:
        with closing(sqlite3.connect(draft)) as target:
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
