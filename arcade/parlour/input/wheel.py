"""A wheel's notches and a trackpad's stream of fractions, as zoom and as turns."""

import math

from parlour.core.rect import Point
from parlour.ui.steer import Steer

ZOOM = 1.12  # for each notch
FLICK_GAP = 0.25  # seconds of quiet that end a flick
NOTCH_GAP = 0.06  # seconds; notches that come faster than this are one spin of the wheel
LEAST_FLICK = 0.5  # notches


class Wheel:
    """Zoom follows the distance. A flick turns a piece once, however long its inertia runs."""

    def __init__(self) -> None:
        self._last = -math.inf
        self._distance = 0.0
        self._is_smooth = False

    def steer(self, notches: float, at: Point | None, now: float) -> Steer:
        quiet, self._last = now - self._last, now
        if quiet >= (FLICK_GAP if self._is_smooth else NOTCH_GAP) or notches * self._distance < 0:
            self._distance, self._is_smooth = 0.0, False
        before, self._distance = self._distance, self._distance + notches
        self._is_smooth |= notches != round(notches)
        turns = abs(before) < LEAST_FLICK <= abs(self._distance)
        return Steer(zoom=ZOOM**notches, turn=turns * (-1 if notches > 0 else 1), at=at)
