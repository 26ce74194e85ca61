"""Chooses which impacts are heard, so that a sliding pile clatters and never buzzes."""

from typing import NamedTuple

QUIETEST, LOUDEST = 2.5, 28.0  # changes of speed in one tick
SPACING = 5  # ticks between two sounds, at least
FADING = 0.88  # an impact must beat the last one heard, which fades by this each tick


class Knock(NamedTuple):
    pitch: float
    volume: float


class Clatter:
    def __init__(self) -> None:
        self._since = SPACING
        self._last = 0.0

    def hear(self, speed: float, radius: float) -> Knock | None:
        """Call this in every tick, with its hardest impact."""
        self._since += 1
        self._last *= FADING
        if self._since < SPACING or speed < QUIETEST + self._last:
            return None
        self._since, self._last = 0, speed
        return Knock(1.35 / radius**0.75, min(speed / LOUDEST, 1) ** 0.7)
