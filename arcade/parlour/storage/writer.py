"""The thread that does all of the disk's work, so that no frame waits for it."""

import logging
import sqlite3
import sys
import threading
import time
from collections.abc import Callable, Hashable, Mapping, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import Any, TypeVar

from parlour.storage import files, news, schema
from parlour.storage.changes import Change, replay
from parlour.storage.disk import Disk
from parlour.storage.excerpt import Wish
from parlour.storage.rota import Rota

T = TypeVar("T")

LOOK_EVERY = 1.0  # seconds between looks at the file, and between attempts on a failing disk
REST_FACTOR = 4  # times as long as a failed attempt took, before the next
LOCK_PATIENCE = 3.0  # seconds for which another program may hold the file before the player is told

log = logging.getLogger(__name__)


class Writer:
    """It works in rounds. Each syncs the file with all that waits, and then does any errands."""

    def __init__(self, folder: Path) -> None:
        self.disk = Disk(folder)
        self.now = 0.0
        """The app's clock, by which backups are made."""
        self.trouble: BaseException | None = None
        """Why the last round saved nothing."""
        self.is_urgent = False
        """Set for a round that must not wait for a file to settle."""
        self._told: str | None = None
        self._failing_since = 0.0
        self._lock = threading.Condition()
        self._waiting: dict[Hashable, Change] = {}
        self._wishes: Sequence[Wish] = ()
        self._errands: list[tuple[Callable[[], Any], Future[Any]]] = []
        self._news: list[str] = []
        self._asked, self._answered, self._closing = 1, 0, False
        self._open()
        assert self.disk.held
        self.rota = Rota(self.disk)
        self._copied = self.disk.held
        self._fresh: sqlite3.Connection | None = schema.copy_of(self.disk.held)
        self._thread = threading.Thread(target=self._run, name="storage", daemon=True)
        self._thread.start()

    @property
    def has_unsaved(self) -> bool:
        return bool(self._waiting)

    @property
    def is_working(self) -> bool:
        return self._asked > self._answered

    def send(self, changes: Mapping[Hashable, Change]) -> None:
        """They reach the file together. Each supersedes one that still waits under its key."""
        with self._lock:
            for key, change in changes.items():
                self._waiting.pop(key, None)
                self._waiting[key] = change
            if self.trouble is None:
                self._ask()

    def wish(self, wishes: Sequence[Wish]) -> None:
        with self._lock:
            self._wishes = wishes
            self._ask()

    def errand(self, work: Callable[[], T]) -> Future[T]:
        with self._lock:
            self._errands.append((work, future := Future[T]()))
            self._ask()
        return future

    def wait_for_round(self, seconds: float | None = None) -> None:
        """Until a round that begins after this call has ended."""
        with self._lock:
            wanted = self._ask()
            self._lock.wait_for(lambda: self._answered >= wanted, seconds)

    def collect(self) -> tuple[sqlite3.Connection | None, list[str]]:
        """The data as it now stands, if others have changed it, and what to tell the player."""
        with self._lock:
            fresh, told, waiting = self._fresh, self._news, list(self._waiting.values())
            self._fresh, self._news = None, []
        if fresh:
            replay(fresh, waiting)
        return fresh, told

    def close(self) -> None:
        self.rota.hurry()
        with self._lock:
            self._closing = True
            self._ask()
        self._thread.join()

    def _ask(self) -> int:
        self._asked += 1
        self._lock.notify_all()
        return self._asked

    def _open(self) -> None:
        while not self._attempt(self.disk.open) and self._is_worth_waiting():
            pass
        if self.disk.held is None:
            self.disk.stand_in()
        self._news, self.disk.news = self.disk.news, []

    def _run(self) -> None:
        try:
            self._work()
        finally:
            self.rota.close()
            with self._lock:
                self._answered = sys.maxsize  # Nobody waits for a round that will not come.
                self._lock.notify_all()

    def _work(self) -> None:
        rest, closing = 0.0, False
        while not closing:
            with self._lock:
                self._lock.wait_for(lambda: self.is_working, rest)
                asked, closing = self._asked, self._closing
            started = time.monotonic()
            self._round(asked, closing)
            while closing and self._waiting and self._is_worth_waiting():
                self._round(asked, closing)
            rest = LOOK_EVERY
            if self.trouble:
                took = time.monotonic() - started
                rest = took if self._is_worth_waiting() else max(rest, REST_FACTOR * took)

    def _round(self, asked: int, closing: bool) -> None:
        with self._lock:
            changes, wishes, errands = dict(self._waiting), self._wishes, self._errands
            self._errands = []
            now, self.is_urgent = None if closing or self.is_urgent else self.now, False
        saved = self._attempt(lambda: self.disk.sync(list(changes.values()), wishes, now))
        self._hand_over(changes if saved else {})
        if saved:
            self.rota.tend(self.now, closing=closing)
        for work, future in errands:
            try:
                answer = work()
            except Exception as error:
                future.set_exception(error)
            else:
                self._hand_over({})
                future.set_result(answer)
        with self._lock:
            self._answered = asked
            self._lock.notify_all()

    def _hand_over(self, saved: Mapping[Hashable, Change]) -> None:
        """In one step, so that each change is either in the fresh copy or still waiting."""
        held = self.disk.held
        assert held
        with self._lock:
            for key, change in saved.items():
                if self._waiting.get(key) is change:
                    del self._waiting[key]
            if held is not self._copied or (saved and self._fresh):
                self._copied, self._fresh = held, schema.copy_of(held)
            self._news, self.disk.news = self._news + self.disk.news, []

    def _attempt(self, work: Callable[[], None]) -> bool:
        """Says whether it went well, and sees that the player hears of each change in that."""
        started = time.monotonic()
        try:
            work()
        except Exception as error:
            if self.trouble is None:
                self._failing_since = started
            self.trouble = error
            is_passing = self._is_worth_waiting() or isinstance(error, files.Unsettled)
            if not is_passing and self._told != (words := news.of_trouble(error)):
                level = logging.WARNING if isinstance(error, files.FAILURES) else logging.ERROR
                log.log(level, "Not saving to %s", self.disk.folder, exc_info=error)
                self.disk.news.append(words)
                self._told = words
            return False
        self.disk.news += [news.SAVING_AGAIN] * bool(self._told)
        self.trouble = self._told = None
        return True

    def _is_worth_waiting(self) -> bool:
        return (
            files.is_busy(self.trouble) and time.monotonic() - self._failing_since < LOCK_PATIENCE
        )
