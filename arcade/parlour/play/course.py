"""A first visit: a few steps on the real board, each passed by doing what it says."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from parlour.core.progress import Progress
from parlour.plugin.extras import Lesson, Moment

RECORD = "parlour/lessons"


class Taught(Struct, frozen=True):
    modes: frozenset[str] = frozenset()


class Course:
    def __init__(
        self, mode: str, lessons: Sequence[Lesson[Any]], state: object, progress: Progress
    ) -> None:
        self.lessons = [each for each in lessons if each.suits is None or each.suits(state)]
        first = lessons.index(self.lessons[0]) if self.lessons else 0
        self._name, self._progress = f"{mode}#{first}" if first else mode, progress
        self.step = len(self.lessons)
        self.has_heard_hint = False
        """Whether a hint was given since this step began."""

    @property
    def running(self) -> bool:
        return self.step < len(self.lessons)

    def begin(self, *, again: bool = False) -> None:
        if again or self._name not in self._progress.get(Taught).modes:
            self.step, self.has_heard_hint = 0, False

    def hear(self, moment: Moment[Any]) -> None:
        if self.running and moment.outcome:
            self.skip()
        elif self.running and (done := self.lessons[self.step].done) and done(moment):
            self.go_on()

    def hear_hint(self) -> None:
        """A lesson that pointed at Hint makes way for the line that explains it."""
        if self.running and self.lessons[self.step].target == "hint":
            self.go_on()
        self.has_heard_hint = True

    def go_on(self) -> None:
        self.step, self.has_heard_hint = self.step + 1, False
        if not self.running:
            self.skip()

    def skip(self) -> None:
        self.step = len(self.lessons)
        self._progress.update(Taught, lambda taught: Taught(taught.modes | {self._name}))
