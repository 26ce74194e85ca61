"""Generations of backups. Each begins as a checked copy, and the newest is kept up during play.

They are numbered, so that their order does not depend on the clock.
"""

import os
import re
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from parlour.storage import checks, files, history, schema

NAME = re.compile(r"parlour(?:\.(\d+))?\.backup")  # Format 3 kept one, without a number.
NEWEST_KEPT = 3
STRIDES = (8, 64)  # of older generations, the latest two at each stride are kept
PAGES_A_STEP = 250
STEPS_A_LOOK = 20_000  # of SQLite's, between two looks at whether to stop


class Backup(NamedTuple):
    path: Path
    written_at: float
    results: int
    mark: history.Mark | None
    is_ahead: bool
    """Whether it has play that the database lacks."""


def newest_first(folder: Path) -> list[Path]:
    found = (path for path in folder.glob("parlour*.backup") if NAME.fullmatch(path.name))
    return sorted(found, key=_number, reverse=True)


def next_name(folder: Path) -> Path:
    last = max(map(_number, newest_first(folder)), default=0)
    return folder / f"parlour.{last + 1}.backup"


def survey(folder: Path, database: sqlite3.Connection) -> Iterator[Backup]:
    """Those that can be read, newest first."""
    for path in newest_first(folder):
        if backup := _describe(path, database):
            yield backup


def write_checked_copy(path: Path, draft: Path, stop: threading.Event) -> None:
    """Raises `Damaged` if the database is, and some other failure once `stop` is set."""

    def go_on(*_: int) -> None:
        if stop.is_set():
            raise InterruptedError

    with closing(files.connect(draft, "mode=rwc")) as copy:
        copy.execute("PRAGMA journal_mode = OFF")
        copy.execute("PRAGMA synchronous = OFF")  # Only a copy that is sound is worth the wait.
        # A commit waits for one step at most, and SQLite then begins the copy again.
        with closing(files.connect(path, "mode=ro")) as file:
            file.backup(copy, pages=PAGES_A_STEP, progress=go_on, sleep=0)
        copy.set_progress_handler(stop.is_set, STEPS_A_LOOK)
        checks.check_all(copy)
    with draft.open("r+b") as written:
        os.fsync(written.fileno())


def publish(draft: Path, database: sqlite3.Connection) -> None:
    """Make a draft the newest generation, and thin out the older ones."""
    folder = draft.parent
    older = list(survey(folder, database))
    with files.peek(draft) as copy:
        mark = history.latest(copy)
    # Starts without play would otherwise push out every generation that differs.
    if len(older) > 1 and mark and mark == older[0].mark == older[1].mark:
        draft.replace(older[0].path)
        return
    draft.replace(newest := next_name(folder))
    numbers = [_number(path) for path in (newest, *(backup.path for backup in older))]
    kept = set(numbers[:NEWEST_KEPT])
    for stride in STRIDES:
        kept.update([number for number in numbers if number % stride == 1][:2])
    for backup in older:
        if _number(backup.path) not in kept and not backup.is_ahead:
            files.remove(backup.path)


def keep_up(folder: Path, file: sqlite3.Connection) -> bool:
    """Write what has changed to the newest backup. False if it is not an earlier state of `file`.

    Raises `Damaged` if a row of `file` is.
    """
    paths = newest_first(folder)
    if not paths or files.version_in(files.header(paths[0])) != schema.VERSION:
        return False
    try:
        with closing(files.connect(paths[0])) as backup, files.writing(backup):
            if not history.has(file, mark := history.latest(backup)):
                return False
            if mark != history.latest(file):
                _copy_changes(file, backup)
                if checks.stamp(backup).results != checks.results_in(file):
                    backup.rollback()
                    return False
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if not files.is_damage(error):
            raise
        return False  # A new generation finds out which of the two is damaged.
    return True


def _copy_changes(file: sqlite3.Connection, backup: sqlite3.Connection) -> None:
    checks.check_outline(file)
    for table in schema.SMALL_TABLES:
        query = f"SELECT checksum, rowid FROM {table}"
        now, before = dict(file.execute(query)), dict(backup.execute(query))
        gone = {before[crc] for crc in before.keys() - now.keys()}
        if (
            table == "profiles"
        ):  # Deleting that row erases the player, so a changed one is replaced.
            gone -= set(now.values())
        backup.executemany(f"DELETE FROM {table} WHERE rowid = ?", zip(gone))
        for crc in now.keys() - before.keys():
            new = schema.rows(file, table, "WHERE rowid = ?", now[crc])
            schema.insert(backup, table, checks.intact(new), "REPLACE")
    (last,) = backup.execute("SELECT coalesce(max(id), 0) FROM results").fetchone()
    schema.insert(
        backup, "results", checks.intact(schema.rows(file, "results", "WHERE id > ?", last))
    )
    marks = schema.rows(file, "history", history.LATEST_MARKS)
    schema.insert(backup, "history", checks.intact(marks), "REPLACE")


def _describe(path: Path, database: sqlite3.Connection) -> Backup | None:
    with suppress(*files.FAILURES), files.peek(path) as backup:
        version, written_at = schema.version_of(backup), path.stat().st_mtime
        if version == schema.VERSION:
            mark = history.latest(backup)
            is_ahead = not history.has_play_of(database, mark)
            return Backup(path, written_at, checks.results_in(backup), mark, is_ahead)
        if version < schema.VERSION:
            last = backup.execute("SELECT run FROM results ORDER BY rowid DESC LIMIT 1").fetchone()
            query = "SELECT 1 FROM results WHERE run = ?"
            is_ahead = bool(last) and not database.execute(query, last).fetchone()
            guests = schema.count(backup, "results WHERE guest") if version > 1 else 0
            return Backup(
                path, written_at, schema.count(backup, "results") + guests, None, is_ahead
            )
    return None


def _number(path: Path) -> int:
    match = NAME.fullmatch(path.name)
    return int(match[1]) if match and match[1] else 0
