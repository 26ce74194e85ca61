"""When the backups are seen to. Times are on the app's clock, in seconds from its start."""

import logging
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from parlour.storage import backups, checks, files, history, schema
from parlour.storage.disk import Disk

KEEP_UP_EVERY = (
    30.0  # while there are changes; a finished game or a new player is backed up at once
)
FIRST_LARGE_COPY = 10.0  # by which time the first game is open
NEW_GENERATION_EVERY = 3600.0
RETRY_AFTER = 60.0

log = logging.getLogger(__name__)


class Rota:
    """A new generation is also the check of the whole file. A large one has a thread of its own."""

    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._generation_due = 0.0 if disk.is_small else FIRST_LARGE_COPY
        self._keep_up_due = 0.0
        self._kept: tuple[history.Mark | None, int] = (None, 0)
        """The latest commit and the number of results and players, as last backed up."""
        self._pool = ThreadPoolExecutor(1, "backup")
        self._stop = threading.Event()
        self._drafts = ExitStack()
        self._copying: tuple[Future[None], Path] | None = None

    def tend(self, now: float, *, closing: bool = False) -> None:
        """Call this after each successful sync. A failure here is logged, and tried again."""
        try:
            self._keep_up(now, closing)
            if self._copying and self._copying[0].done() and not self._stop.is_set():
                self._publish()
            is_due = not self._copying and now >= self._generation_due
            if is_due and (self._disk.is_small or not closing):
                self._begin(now, wait=self._disk.is_small)
        except files.FAILURES as error:
            self._disk.is_suspect |= files.is_damage(error)
            self._generation_due = self._keep_up_due = now + RETRY_AFTER
            log.warning("No backup was made: %r", error)

    def begin_generation(self, now: float) -> None:
        """At once, so that the state before a merge stays in the generation before it."""
        self._give_up()
        self._keep_up(now, at_once=True)
        self._begin(now, wait=True)

    def hurry(self) -> None:
        """From any thread, as the app closes: a copy that would keep it waiting is given up."""
        if not self._disk.is_small:
            self._stop.set()

    def close(self) -> None:
        self._give_up()
        self._pool.shutdown()

    def _give_up(self) -> None:
        if self._copying:
            self._stop.set()
            self._copying[0].exception()
            self._drafts.close()
            self._copying = None

    def _keep_up(self, now: float, at_once: bool) -> None:
        disk = self._disk
        assert disk.held
        state = (
            history.latest(disk.held),
            checks.results_in(disk.held) + schema.count(disk.held, "profiles"),
        )
        if state != self._kept and (
            at_once or now >= self._keep_up_due or state[1] != self._kept[1]
        ):
            self._kept, self._keep_up_due = (None, state[1]), now + KEEP_UP_EVERY
            with files.exclusive(disk.folder), disk.reading() as file:
                if backups.keep_up(disk.folder, file):
                    self._kept = state
                elif disk.is_small or now >= FIRST_LARGE_COPY:
                    self._generation_due = now

    def _begin(self, now: float, *, wait: bool) -> None:
        draft = self._drafts.enter_context(files.draft_in(self._disk.folder))
        self._stop, self._generation_due = threading.Event(), now + NEW_GENERATION_EVERY
        work = self._pool.submit(backups.write_checked_copy, self._disk.path, draft, self._stop)
        self._copying = work, draft
        if wait:
            self._publish()

    def _publish(self) -> None:
        assert self._copying
        (work, draft), self._copying = self._copying, None
        with self._drafts:
            work.result()
            with files.exclusive(self._disk.folder), self._disk.reading() as file:
                backups.publish(draft, file)
        self._kept, self._keep_up_due = (None, self._kept[1]), 0  # It may be behind already.
