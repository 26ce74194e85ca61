"""The staging of a game's end: the room dims, the picture closes in, and the music makes way."""

from typing import Any

from parlour.core.easing import ease_in_out
from parlour.core.rect import Rect
from parlour.core.session import Session
from parlour.scenes.table.sitting import Sitting
from parlour.ui.targets import Attention
from parlour.ui.ui import ScreenUi

RISE, HOLD, FALL = 0.45, 0.8, 0.55  # seconds
QUIETEST = 0.25  # of the music's volume


class Ending:
    """It plays once for a run, as the result comes in. Any press skips it."""

    def __init__(self, session: Session[Any, Any]) -> None:
        self._staged = session.run if session.outcome else None
        self._age: float | None = None
        self._presses = 0

    @property
    def is_running(self) -> bool:
        return self._age is not None

    @property
    def music_level(self) -> float:
        return 1 - (1 - QUIETEST) * self._strength

    @property
    def _strength(self) -> float:
        age = self._age or 0
        return ease_in_out(max(min(age / RISE, 1, (RISE + HOLD + FALL - age) / FALL), 0))

    def update(self, seconds: float, sitting: Sitting[Any, Any], attention: Attention) -> None:
        pressed, self._presses = attention.inputs != self._presses, attention.inputs
        if sitting.shows_result and self._staged != sitting.session.run:
            self._staged, self._age = sitting.session.run, 0.0
        elif self._age is not None:
            is_over = self._age >= RISE + HOLD + FALL or sitting.paused or not sitting.shows_result
            self._age = None if pressed or is_over else self._age + seconds

    def draw(self, ui: ScreenUi, board: Rect) -> None:
        if self._strength and not ui.reduced_motion:
            ui.spotlight(board.centre, self._strength)
