"""Long computations, cut into slices so that they never stall a frame."""

from collections.abc import Callable, Generator
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")

Work: TypeAlias = Generator[None, None, T]
"""A generator that yields after about a millisecond of work, and returns its answer.

The engine runs 60 slices a second, and cancels it when the state changes.
"""

SLICES_PER_SECOND = 60
MOST_SLICES_PER_FRAME = 3


class Jobs:
    """Runs work on the main thread: a thread would fight the frames for the GIL.

    Slices are counted against the game's clock, so a run repeats exactly on a fake one.
    """

    def __init__(self) -> None:
        self._running: dict[Work[Any], Callable[[Any], None]] = {}
        self._owed = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def start(self, work: Work[T], then: Callable[[T], None]) -> None:
        self._running[work] = then

    def cancel(self) -> None:
        """Stop all work. No answer is delivered afterwards."""
        running, self._running = self._running, {}
        for work in running:
            work.close()

    def advance(self, seconds: float) -> None:
        self._owed = min(self._owed + seconds * SLICES_PER_SECOND, MOST_SLICES_PER_FRAME)
        slices = round(self._owed)
        self._owed -= slices
        for _ in range(slices):
            if self._running:
                self._slice(next(iter(self._running)))

    def _slice(self, work: Work[Any]) -> None:
        then = self._running.pop(work)
        try:
            next(work)
        except StopIteration as done:
            then(done.value)
        else:
            self._running[work] = then  # To the back of the queue.


def finish(work: Work[T]) -> T:
    """Run work to its end at once, as a script or a test would."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        answer: T = done.value
        return answer
