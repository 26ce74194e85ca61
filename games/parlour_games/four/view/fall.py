"""A disc falling down its column, as a formula of time. Lengths are in cells."""

import math
from typing import NamedTuple

GRAVITY = 68.0  # cells per second squared
RESTITUTION = 0.26  # the share of its speed that a disc keeps in a bounce
BOUNCES = 2


class Impact(NamedTuple):
    time: float
    speed: float


def impacts(distance: float) -> list[Impact]:
    """The landing and the end of each bounce, in seconds from letting go."""
    time = math.sqrt(2 * distance / GRAVITY)
    found = [Impact(time, GRAVITY * time)]
    for _ in range(BOUNCES):
        speed = found[-1].speed * RESTITUTION
        found.append(Impact(found[-1].time + 2 * speed / GRAVITY, speed))
    return found


def height(distance: float, time: float) -> float:
    """How far above its slot the disc is."""
    for until, speed in impacts(distance):
        if time < until:
            # Each flight is a parabola, here measured back from its end.
            left = until - max(time, 0)
            return speed * left - GRAVITY * left**2 / 2
    return 0.0
