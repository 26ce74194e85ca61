"""How a shake moves the jar, and the dice in it."""

import math

from parlour_games.dice.jar.rules import SHAKE_TICKS
from parlour_games.dice.jar.state import TICKS_A_SECOND

SWING_TICKS = 24  # from side to side and back
SWING = 0.7  # how far the jar goes to each side
TOSS = 11.0  # the speed with which each turn of a swing throws the dice up
SCATTER = 9.0  # the most that a toss gives a die to one side


def sway(left: float) -> float:
    """How far to the right the jar is, with that many ticks of a shake left."""
    swell = math.sin(math.pi * left / SHAKE_TICKS)
    return SWING * swell * math.sin(2 * math.pi * left / SWING_TICKS)


def jolt(die: int, left: int) -> tuple[float, float]:
    """A die's change of speed in one tick, as seen from the jar."""
    lag = -TICKS_A_SECOND * (sway(left + 1) - 2 * sway(left) + sway(left - 1))
    if left % SWING_TICKS:
        return lag, 0.0
    # Tossed alike, the pile would come down just as it was.
    return lag + SCATTER * math.sin(2.4 * die + left), TOSS
