"""Why a game is being played, which decides what it counts for."""

from datetime import date
from typing import NamedTuple

from parlour.core import daily

MAIN_SLOT = "main"
CODE_SLOTS = "code/"
PINNED = (daily.PREFIX, CODE_SLOTS)
"""How the slots begin that each hold one fixed deal, apart from the player's own games."""


class Occasion(NamedTuple):
    """Free play, the daily of a day, the deal of a code, or a lesson."""

    day: date | None = None
    code: str | None = None
    lesson: bool = False
    """A first visit is taught in a real game, which counts as it would without the lessons."""

    @classmethod
    def of(cls, slot: str) -> "Occasion":
        if slot.startswith(daily.PREFIX):
            return cls(day=daily.day_of(slot))
        return cls(code=slot.removeprefix(CODE_SLOTS)) if slot.startswith(CODE_SLOTS) else cls()

    @property
    def is_pinned(self) -> bool:
        """Whether its deal is fixed. It can then be rehearsed, and so sets no best."""
        return self.day is not None or self.code is not None
