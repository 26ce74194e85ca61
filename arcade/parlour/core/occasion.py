"""Why a game is being played, which decides what it counts for."""

from datetime import date
from typing import NamedTuple

from parlour.core import daily
from parlour.core.slots import CODE_SLOTS, DAILY_SLOTS, DUELS, REVIEW_SLOT


class Occasion(NamedTuple):
    """Free play, the daily of a day, the deal of a code, a lesson, a review, or a duel."""

    day: date | None = None
    code: str | None = None
    lesson: bool = False
    """A first visit is taught in a real game, which counts as it would without the lessons."""
    review: bool = False
    """A finished game has been opened from History. Nothing in it is saved or earned."""
    duel: bool = False
    """It has no undo and no hint, and sets no best."""

    @classmethod
    def of(cls, slot: str) -> "Occasion":
        if slot == REVIEW_SLOT or slot in DUELS:
            return cls(review=slot == REVIEW_SLOT, duel=slot in DUELS)
        if slot.startswith(DAILY_SLOTS):
            return cls(day=daily.day_of(slot))
        return cls(code=slot.removeprefix(CODE_SLOTS)) if slot.startswith(CODE_SLOTS) else cls()

    @property
    def is_pinned(self) -> bool:
        """Whether its deal is fixed. It can then be rehearsed, and so sets no best."""
        return self.day is not None or self.code is not None
