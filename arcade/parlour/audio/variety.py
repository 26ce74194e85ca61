"""Keeps a knock that is heard again and again from sounding like a machine."""

import random

DETUNINGS = (-25, -12.5, 0, 12.5, 25)  # cents; less than the steps that games pitch knocks by
SOFTEST = 0.84  # of the volume; 1.5 dB down


class Variety:
    def __init__(self) -> None:
        # Its own, because new games take their seeds from `random`.
        self._chance = random.Random(0)
        self._last: dict[str, float] = {}

    def vary(self, name: str, pitch: float, volume: float) -> tuple[float, float]:
        """The first is as asked, and no later one has the tuning of the one before."""
        if name not in self._last:
            self._last[name] = 0
            return pitch, volume
        cents = self._chance.choice([each for each in DETUNINGS if each != self._last[name]])
        self._last[name] = cents
        return pitch * 2 ** (cents / 1200), volume * self._chance.uniform(SOFTEST, 1)
