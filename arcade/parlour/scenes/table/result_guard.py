"""Keeps a player who is still pressing at the board from wiping the result before seeing it."""

from parlour.core.rect import Point, Rect
from parlour.ui.source import Device
from parlour.ui.targets import Attention
from parlour.ui.theme import BUTTON

QUIET = 0.6  # seconds without such a press before the result can be dismissed
BEAT = 1.25  # the same in a real-time game, whose presses keep a slower rhythm
PATIENCE = 5.0  # seconds after which pressing on is taken to be meant


class ResultGuard:
    def __init__(self, *, real_time: bool) -> None:
        self._extra = BEAT - QUIET if real_time else 0.0
        self._quiet_for = self._shown_for = self._since_press = 0.0
        self._presses = 0
        self._last_in_play: Point | None = None

    @property
    def is_open(self) -> bool:
        return self._quiet_for >= QUIET

    def update(self, seconds: float, attention: Attention, *, shown: bool) -> None:
        pressed, self._presses = attention.presses != self._presses, attention.presses
        self._since_press = 0.0 if pressed else self._since_press + seconds
        if not shown:
            self._quiet_for = min(self._since_press - self._extra, 0.0)
            self._shown_for = 0.0
            self._last_in_play = attention.pressed_at
            return
        self._shown_for += seconds
        guarded = not self.is_open and self._shown_for < PATIENCE
        if pressed and guarded:
            self._quiet_for = -self._extra
        else:
            self._quiet_for += seconds

    def admits(self, button: Rect, device: Device) -> bool:
        """A pointer that must first travel to the button is held by one who has seen the result."""
        pointing, last = device in ("mouse", "touch"), self._last_in_play
        return self.is_open or (pointing and (last is None or button.distance(last) > BUTTON))
