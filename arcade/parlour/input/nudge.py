"""The visible half of a haptic cue. A laptop cannot vibrate, so the picture gives a little."""

import math

NUDGE_PIXELS = 5.0  # logical pixels, at full strength
NUDGE_SECONDS = 0.16


class Nudge:
    """One dip and a smaller rebound."""

    def __init__(self) -> None:
        self._strength = 0.0
        self._started = -math.inf

    def start(self, strength: float, now: float) -> None:
        self._strength, self._started = min(strength, 1), now

    def offset(self, now: float) -> float:
        """Logical pixels downwards."""
        t = (now - self._started) / NUDGE_SECONDS
        if t >= 1:
            return 0.0
        return NUDGE_PIXELS * self._strength * math.cos(t * 1.5 * math.pi) * (1 - t)
