"""The data as the app sees it. Reads and writes go to memory, and a writer keeps the file in step.

So no frame waits for a disk, and when the disk fails, play goes on.
"""

import logging
import sqlite3
import time
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from parlour.storage import excerpt, files, schema
from parlour.storage.changes import Change
from parlour.storage.excerpt import Wish
from parlour.storage.writer import Writer

T = TypeVar("T")

MOST_WISHES = 64
SAVE_PATIENCE = 2.0  # seconds that a player who quits waits for the disk, before being asked

log = logging.getLogger(__name__)


class Database:
    """Nothing here raises for the disk's sake. `tell` hears what the player should."""

    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self.revision = 0
        """Goes up whenever the data has changed by anything but `write`."""
        self.kinds: dict[str, dict[str, str]] = {}
        """For each game, the module of each kind of progress that it has used, by its name."""
        self._tell = tell
        self._writer = Writer(folder)
        self._memory = schema.in_memory()
        self._batch: dict[Hashable, Change] = {}
        self._depth = 0
        self._wishes: dict[Wish, None] = {}
        self._has_new_wish = False
        self._answers: list[tuple[Future[Any], Callable[[Any], object]]] = []
        self.update(0)

    @property
    def is_saved(self) -> bool:
        return not (self._batch or self._writer.has_unsaved)

    @property
    def is_failing(self) -> bool:
        return self._writer.trouble is not None

    @property
    def is_working(self) -> bool:
        """Whether the writer may have news at any moment."""
        return self._writer.is_working or self.is_awaited

    @property
    def is_awaited(self) -> bool:
        """Whether a screen waits for an answer, or for older results."""
        return bool(self._answers) or self._has_new_wish

    def read(self, query: str, *values: object) -> list[Any]:
        """Of the results, only the latest and the recalled are there. The tallies are of all."""
        return self._memory.execute(query, values).fetchall()

    def snapshot(self) -> sqlite3.Connection:
        """A copy of what `read` sees, for an errand."""
        return schema.copy_of(self._memory)

    def recall(self, clause: str, *values: object) -> None:
        """Have the results that a clause selects brought from the file, by a later `revision`."""
        wish = Wish(clause, values)
        if wish not in self._wishes and not excerpt.is_whole(self._memory):
            self._wishes = dict.fromkeys([*self._wishes, wish][-MOST_WISHES:])
            self._has_new_wish = True

    def write(self, change: Change, key: Hashable | None = None) -> None:
        """Whole or not at all. It supersedes an unsaved change with the same `key`."""
        with self.together():
            with schema.transaction(self._memory):
                change(self._memory)
            self._batch.pop(key, None)
            self._batch[object() if key is None else key] = change

    @contextmanager
    def together(self) -> Iterator[None]:
        """A kill keeps all that is written in here or none of it. An exception undoes nothing."""
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
            if not self._depth:
                self._send()

    def ask(self, errand: Callable[[Writer], T], then: Callable[[T], object]) -> None:
        """Run an errand on the writer's thread, and hand over its answer in a later `update`."""
        self._send()
        self._answers.append((self._writer.errand(lambda: errand(self._writer)), then))

    def update(self, seconds: float) -> None:
        """Take in what the writer has found. Call this between frames."""
        self._writer.now += seconds
        answered = [answer for answer in self._answers if answer[0].done()]
        self._answers = [answer for answer in self._answers if answer not in answered]
        self._send()
        fresh, told = self._writer.collect()
        if fresh:
            self._memory.close()
            self._memory, self.revision = fresh, self.revision + 1
        for message in dict.fromkeys(told):
            self._tell(message)
        for future, then in answered:
            then(future.result())

    def save_now(self) -> bool:
        """Wait a little for the disk, and say whether everything is on it."""
        self._send()
        deadline = time.monotonic() + SAVE_PATIENCE
        while not self.is_saved and (left := deadline - time.monotonic()) > 0:
            self._writer.is_urgent = True
            self._writer.wait_for_round(left)
            if not files.is_busy(self._writer.trouble):
                break
        return self.is_saved

    def catch_up(self) -> None:
        """Wait for the writer to do all that it can, as if the disk took no time."""
        self._send()
        self._writer.wait_for_round()
        self.update(0)

    def close(self) -> None:
        self._send()
        self._writer.close()
        if not self.is_saved:
            log.warning("Parlour closed with changes that could not be saved")
        self._memory.close()

    def _send(self) -> None:
        if self._has_new_wish:
            self._has_new_wish = False
            self._writer.wish(tuple(self._wishes))
            self._answers.append((self._writer.errand(lambda: None), lambda _: None))
        if self._batch:
            self._writer.send(self._batch)
            self._batch = {}
