"""The files of the data folder: their names, their lock, and putting one in another's place."""

import errno
import os
import shutil
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from parlour.storage import schema
from parlour.storage.checks import Damaged
from parlour.words import tr

DATABASE_NAME = "parlour.sqlite3"
LOCK_NAME = "parlour.lock"
DRAFT_SUFFIX = ".part"
COMPANIONS = ("-wal", "-shm", "-journal")
MAGIC = b"SQLite format 3\0"
LOCK_WAIT = 0.1  # seconds to wait for another program in one attempt

_DAMAGE_CODES = {
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_MISMATCH,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_TOOBIG,
}


class TooNew(Exception):
    """A later version of Parlour wrote the file."""


class Unsettled(Exception):
    """Another program may still be writing the file."""


FAILURES = (OSError, sqlite3.Error, UnicodeDecodeError, Damaged, TooNew, Unsettled)
"""All that a disk or a file's contents can cause."""


def is_damage(error: BaseException) -> bool:
    """Whether an error blames the file's contents, and not the disk or another program."""
    if isinstance(error, sqlite3.Error):
        return _code(error) in _DAMAGE_CODES
    return isinstance(error, Damaged | UnicodeDecodeError)


def is_busy(error: BaseException | None) -> bool:
    return isinstance(error, sqlite3.Error) and _code(error) == sqlite3.SQLITE_BUSY


def connect(path: Path, access: str = "mode=rw") -> sqlite3.Connection:
    # SQLite takes no host in a URI, so a Windows network share goes in the path instead.
    uri = path.absolute().as_uri()
    uri = uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)
    return sqlite3.connect(f"{uri}?{access}", uri=True, timeout=LOCK_WAIT, isolation_level=None)


def peek(path: Path) -> closing[sqlite3.Connection]:
    """The file alone, without its logs or locks, and without leaving a trace."""
    return closing(connect(path, "mode=ro&immutable=1"))


@contextmanager
def writing(connection: sqlite3.Connection) -> Iterator[None]:
    """A transaction on a file. What it deletes is zeroed, so that no salvage brings it back."""
    connection.execute("PRAGMA secure_delete = ON")
    with schema.transaction(connection):
        yield


@contextmanager
def exclusive(folder: Path) -> Iterator[None]:
    """Make the folder, and keep other copies of the app out of it meanwhile."""
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            # An empty database is a lock that works on every system, and dies with its process.
            lock = stack.enter_context(closing(connect(folder / LOCK_NAME, "mode=rwc")))
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            if is_busy(error):  # A folder that cannot be written to can still be read.
                raise
        yield


def signature(path: Path) -> tuple[int, ...] | None:
    """Differs once any program has written or replaced the file. None if there is no file."""
    try:
        found = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns


def header(path: Path) -> bytes:
    """SQLite's first hundred bytes, or nothing if there is no file."""
    with suppress(FileNotFoundError, NotADirectoryError), path.open("rb") as file:
        return file.read(100)
    return b""


def version_in(head: bytes) -> int:
    return int.from_bytes(head[60:64]) if head.startswith(MAGIC) else 0


def uses_wal(head: bytes) -> bool:
    return head[18:20] == b"\2\2"


def has_leftovers(path: Path) -> bool:
    """Whether a log lies beside it that SQLite would apply, though it may be another file's."""
    return bool(header(Path(f"{path}-wal"))) or header(Path(f"{path}-journal"))[:1] > b"\0"


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """A name for a file in the making, which is removed unless it has been moved."""
    path = folder / f"parlour.{os.urandom(8).hex()}{DRAFT_SUFFIX}"
    try:
        yield path
    finally:
        with suppress(OSError):
            remove(path)


def write_draft(source: sqlite3.Connection, draft: Path) -> None:
    with closing(connect(draft, "mode=rwc")) as target:
        target.execute("PRAGMA journal_mode = OFF")
        source.backup(target)


def remove_drafts(folder: Path) -> None:
    """Those that a kill left. If another copy is writing one, it only misses that backup."""
    for draft in folder.glob(f"parlour.*{DRAFT_SUFFIX}*"):
        with suppress(OSError):
            draft.unlink()


def remove(path: Path, suffixes: Iterable[str] = ("", *COMPANIONS)) -> None:
    for suffix in suffixes:
        Path(f"{path}{suffix}").unlink(missing_ok=True)


def copy(path: Path, goal: Path) -> None:
    """Whole or not at all, and only if there is such a file."""
    with suppress(FileNotFoundError), draft_in(goal.parent) as draft:
        shutil.copyfile(path, draft)
        draft.replace(goal)


def name_for_damaged(folder: Path) -> Path:
    stem = f"damaged-{time.strftime('%Y%m%d-%H%M%S')}"
    kept, attempt = folder / f"{stem}.sqlite3", 1
    while kept.exists():
        attempt += 1
        kept = folder / f"{stem}-{attempt}.sqlite3"
    return kept


def require_writable(path: Path) -> None:
    """Renaming would get round a file that its owner has made read-only."""
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))


def refusal(path: Path, most_bytes: int, too_large: str) -> str | None:
    """Why a file that a player has brought cannot be read, if that is plain from outside."""
    if path.is_dir():
        return tr("It is a folder. Try a file from inside it.")
    if not path.is_file():
        return tr("It cannot be opened.") if path.exists() else tr("It is no longer there.")
    return too_large if path.stat().st_size > most_bytes else None


def _code(error: sqlite3.Error) -> int:
    # An error without a code comes from Python, on text that is not UTF-8.
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
