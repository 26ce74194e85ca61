"""The database file: following it, writing to it, and putting a sound one in its place.

The file has a rollback journal, so that it alone holds every commit and needs no shared memory.
It is opened anew for each commit, so that a file which has been synced in is the one written to.
"""

import logging
import os
import sqlite3
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from parlour.storage import (
    backups,
    checks,
    excerpt,
    files,
    history,
    merging,
    news,
    repair,
    salvage,
    schema,
)
from parlour.storage.changes import Change, replay
from parlour.storage.checks import Damaged
from parlour.storage.excerpt import Wish

SMALL_FILE = 1_000_000  # bytes, which can be checked or copied without a wait that shows
QUIET = 3.0  # seconds for which a file must stay as it is, before it is repaired during play
BULK = 20_000  # changed rows, after which the excerpt is taken anew rather than left to grow

log = logging.getLogger(__name__)


class _CannotBeUsed(Exception):
    """The file is not damaged for certain, but cannot be written to as it is."""


class Disk:
    """Everything here may take long. After `open`, only the writer's thread calls it."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.path = folder, folder / files.DATABASE_NAME
        self.held: sqlite3.Connection | None = None
        """An excerpt of the file as it was last seen. A new one is a new object."""
        self.news: list[str] = []
        self.is_suspect = False
        """Set when a check of the whole file has failed."""
        self._mark = os.urandom(8).hex(), 0
        self._wishes: Sequence[Wish] = ()
        self._seen: object = None
        self._unusable: tuple[object, float] | None = None

    @property
    def is_small(self) -> bool:
        return (signature := files.signature(self.path)) is None or signature[1] < SMALL_FILE

    def open(self) -> None:
        """Upgrade, repair or make the file as needed. Raises one of `files.FAILURES`."""
        self.sync((), (), None)
        with files.exclusive(self.folder), self.reading() as file:
            files.remove_drafts(self.folder)
            self._look_at_backup(file)

    def stand_in(self) -> None:
        """For a file that could not be opened: hold the best copy of the data that can be had."""
        found = salvage.Found(schema.blank(), is_sound=False)
        try:
            found = salvage.read(self.path, for_now=True)
        except files.TooNew:
            found.is_sound = True
        except files.FAILURES as error:
            log.warning("%s cannot be read: %r", self.path, error)
        self.held, _ = repair.rebuild(found, None, backups.newest_first(self.folder))
        _seat_someone(self.held)

    def sync(self, changes: Sequence[Change], wishes: Sequence[Wish], now: float | None) -> None:
        """Take in what others have written, and commit the changes, all or none of them.

        Given the time, it waits for a file that looks damaged to stop changing.
        """
        is_stale = self.is_suspect or wishes != self._wishes
        if not (changes or is_stale) and self._seen and self._seen == files.signature(self.path):
            return
        with files.exclusive(self.folder):
            try:
                self._sync(changes, wishes)
                self._unusable = None
                return
            except _CannotBeUsed:
                pass
            except files.FAILURES as error:
                if not files.is_damage(error):
                    raise
            if now is not None:
                self._wait_for_quiet(now)
            self._rebuild(changes, wishes)

    def merge(self, source: sqlite3.Connection, *, same_household: bool) -> Counter[str]:
        """Add what another database has. Returns how many more rows each table has for it."""
        with files.exclusive(self.folder), self._connect() as file, files.writing(file):
            self._follow(file, self._wishes)
            before = _sizes(file)
            merging.merge(file, source, same_household=same_household, revives=True)
            self._sign(file)
            added, part = _sizes(file) - before, excerpt.take(file, self._wishes)
        self.held, self._seen = part, files.signature(self.path)
        return added

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        file = files.connect(self.path, "mode=ro")
        with closing(file), schema.transaction(file, writing=False):
            yield file

    def _wait_for_quiet(self, now: float) -> None:
        """A copy that is still arriving looks like damage, and a repair would cut it off."""
        if self._unusable is None or self._unusable[0] != files.signature(self.path):
            self.is_suspect &= self._unusable is None  # It is no longer the file that failed.
            self._unusable = files.signature(self.path), now
        if now - self._unusable[1] < QUIET:
            raise files.Unsettled

    def _sync(self, changes: Sequence[Change], wishes: Sequence[Wish]) -> None:
        with self._connect() as file:
            with schema.transaction(file, writing=False):
                if self.held is None and self.is_small:
                    checks.check_all(file)
                self._follow(file, wishes)
                was_edited = checks.census_of(file) is None
            if not (changes or was_edited):
                return
            file.execute("PRAGMA journal_mode = DELETE")  # Another program may have chosen a log.
            with files.writing(file):
                self._follow(file, wishes)
                if was_edited:  # A row that REPLACE has taken away was never counted out.
                    schema.recount(file)
                replay(file, changes)
                self._sign(file)
                is_stale = was_edited or file.total_changes > BULK
                part = excerpt.take(file, wishes) if is_stale else None
        self.held, self._seen = part or self.held, files.signature(self.path)
        if part is None and self.held:
            replay(self.held, changes)
            history.add(self.held, self._mark)

    def _connect(self) -> closing[sqlite3.Connection]:
        head = files.header(self.path)
        if files.version_in(head) > schema.VERSION:
            raise files.TooNew
        if files.version_in(head) < schema.VERSION or self.is_suspect or self._has_leftovers(head):
            raise _CannotBeUsed
        if head[18:20] != b"\1\1" and not files.uses_wal(head):
            raise Damaged("the header forbids writing")
        return closing(files.connect(self.path))

    def _has_leftovers(self, head: bytes) -> bool:
        """The log of a program that is in the middle of a commit is gone in a moment."""
        if files.uses_wal(head) or not files.has_leftovers(self.path):
            return False
        time.sleep(files.LOCK_WAIT)
        return files.has_leftovers(self.path)

    def _follow(self, file: sqlite3.Connection, wishes: Sequence[Wish]) -> None:
        """Take a new excerpt, unless the file is as it was."""
        there, here = history.latest(file), self.held and history.latest(self.held)
        signature = files.signature(self.path)
        if self.held and (there, signature, wishes) == (here, self._seen, self._wishes):
            return
        if here and not history.has(file, here):
            raise _CannotBeUsed  # It has been replaced by one that lacks what was played here.
        self.held, self._seen, self._wishes = excerpt.take(file, wishes), signature, wishes

    def _sign(self, database: sqlite3.Connection) -> None:
        self._mark = self._mark[0], self._mark[1] + 1
        history.add(database, self._mark)
        checks.stamp(database)

    def _rebuild(self, changes: Sequence[Change], wishes: Sequence[Wish]) -> None:
        files.require_writable(self.path)
        before, earlier = files.signature(self.path), backups.newest_first(self.folder)
        mark, held = (
            self.held and history.latest(self.held),
            self.held and schema.copy_of(self.held),
        )
        if held:
            replay(held, changes)
        with closing(salvage.read(self.path)) as found:
            was_replaced = mark and not history.has(found.rows, mark)
            whole, losses = repair.rebuild(found, held, earlier)
            with closing(whole):
                _seat_someone(whole)
                self._sign(whole)
                if files.signature(self.path) != before:
                    raise files.Unsettled
                self._look_at_backup(whole)
                kept = self._replace_file(whole, was_sound=found.is_sound)
                self.held = excerpt.take(whole, wishes)
        self._unusable = None
        self._seen, self._wishes, self.is_suspect = files.signature(self.path), wishes, False
        if found.is_sound:
            self.news += [news.REPLACED] * bool(was_replaced)
        elif before or earlier or mark:
            self.news.append(news.of_repair(losses, kept.name if before else None))
            log.warning("%s", self.news[-1])

    def _replace_file(self, whole: sqlite3.Connection, *, was_sound: bool) -> Path:
        """Returns where the old file is kept. A kill at any moment leaves one of the two whole."""
        path, damaged = self.path, files.name_for_damaged(self.folder)
        kept = backups.next_name(self.folder) if was_sound else damaged
        logs = {"-wal": kept if files.uses_wal(files.header(path)) else damaged}
        logs |= {} if was_sound else {"-journal": damaged}
        whole.execute("VACUUM")
        with files.draft_in(self.folder) as draft:
            files.write_draft(whole, draft)
            for suffix, goal in (logs | {"": kept}).items():
                files.copy(Path(f"{path}{suffix}"), Path(f"{goal}{suffix}"))
            draft.replace(path)
        files.remove(path, files.COMPANIONS)
        return kept

    def _look_at_backup(self, database: sqlite3.Connection) -> None:
        newest = next(backups.survey(self.folder, database), None)
        self.news += [news.BACKUP_IS_AHEAD] * bool(newest and newest.is_ahead)


def _seat_someone(database: sqlite3.Connection) -> None:
    if not schema.count(database, "profiles"):
        database.execute(schema.FIRST_PLAYER)


def _sizes(database: sqlite3.Connection) -> Counter[str]:
    """Of what a player would count. Deleted players are not among them."""
    return Counter(
        profiles=schema.count(database, "profiles WHERE deleted_at IS NULL"),
        saves=schema.count(database, "saves WHERE unfinished"),
        results=checks.results_in(database),
    )
