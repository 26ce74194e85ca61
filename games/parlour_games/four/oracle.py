"""The solver on a thread of its own. Its search releases the GIL, so frames go on meanwhile."""

import logging
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, TypeVar

from parlour import Work
from parlour_games.four.bitboard import Position
from parlour_games.four.solver import Solver, Stopped, Unavailable

T = TypeVar("T")
Question = Callable[[Solver, Position], T]
"""Its answer must follow from the position alone, since answers are remembered."""

SLICE = 0.001  # seconds
MOST_ANSWERS = 4096

log = logging.getLogger(__name__)


class Oracle:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "solver")
        self._solver: Solver | None = None
        self._answers: dict[tuple[Question[Any], Position], Any] = {}
        self._lock = threading.Lock()
        self._wanted: object = None
        self.problem: str | None = None
        """Why the solver could not be loaded, once that has been tried."""

    def ask(self, question: Question[T], position: Position) -> Work[T]:
        """Raises `Unavailable`. Closing the work stops the search at once."""
        while (answer := self.recall(question, position)) is None:
            ticket = self._want(object())
            future = self._thread.submit(self._answer, ticket, question, [position])
            try:
                while not _is_done(future):
                    yield
                future.result()
            finally:
                if self._wanted is ticket:
                    self.rest()
        return answer

    def recall(self, question: Question[T], position: Position) -> T | None:
        answer: T | None = self._answers.get((question, position))
        return answer

    def ponder(self, question: Question[Any], positions: Iterable[Position]) -> None:
        """Work out answers that may soon be wanted, until something else is."""
        self._thread.submit(self._answer, self._want(object()), question, list(positions))

    def rest(self) -> None:
        self._want(None)

    def _want(self, ticket: object) -> object:
        with self._lock:
            self._wanted = ticket
            if self._solver:
                self._solver.halt(True)
        return ticket

    def _answer(self, ticket: object, question: Question[Any], positions: list[Position]) -> None:
        solver = self._solver = self._solver or self._load()
        with self._lock:
            if self._wanted is not ticket:
                return
            solver.halt(False)
        if len(self._answers) > MOST_ANSWERS:
            self._answers.clear()
        try:
            for position in positions:
                if (question, position) not in self._answers:
                    self._answers[question, position] = question(solver, position)
        except Stopped:
            return

    def _load(self) -> Solver:
        if self.problem is None:
            try:
                return Solver()
            except Unavailable as error:
                log.warning("The solver did not load", exc_info=True)
                self.problem = str(error)
        raise Unavailable(self.problem)


def _is_done(future: Future[None]) -> bool:
    return bool(wait([future], SLICE).done)


ORACLE = Oracle()
"""One for the whole app, which loads its solver when it is first asked."""
