"""A wheel's notches and a trackpad's stream of fractions, as zoom and as turns."""

import math

from parlour.core.rect import Point
from parlour.ui.steer import Steer

ZOOM = 1.12  # for each notch
FLICK_GAP = 0.25  # seconds of quiet that end a flick
NOTCH_GAP = 0.06  # seconds; notches that come faster than this begin a flick
LEAST_FLICK = 0.5  # notches


class Wheel:
    """Zoom follows the distance. A flick turns a piece once, however long its inertia runs."""

    def __init__(self) -> None:
        self._last = -math.inf
        self._distance = 0.0
        self._is_flick = False

    def steer(self, notches: float, at: Point | None, now: float) -> Steer:
        quiet, self._last = now - self._last, now
        reverses = notches * self._distance < 0 and abs(notches) >= LEAST_FLICK
        is_new = reverses or quiet >= (FLICK_GAP if self._is_flick else NOTCH_GAP)
        before = 0.0 if is_new else self._distance
        self._distance = before + notches
        self._is_flick = not is_new or notches != round(notches)
        turns = abs(before) < LEAST_FLICK <= abs(self._distance)
        return Steer(zoom=ZOOM**notches, turn=turns * (-1 if notches > 0 else 1), at=at)
