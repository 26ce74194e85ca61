"""The ladder of dice and the jar's measures. One unit is the radius of a d4, and y is up."""

from typing import NamedTuple

GROWTH = 3 ** (1 / 6)  # about 1.2, which makes the d100 three times the d4
WIDTH = 26.0
LINE = 12.0  # above the floor
HAND = LINE + 3.6


class Rung(NamedTuple):
    name: str
    faces: int
    points: int
    """For making one."""
    weight: int
    """How often one is dealt."""


RUNGS = (
    Rung("d4", 4, 0, 3),
    Rung("d6", 6, 1, 3),
    Rung("d8", 8, 2, 2),
    Rung("d10", 10, 4, 2),
    Rung("d12", 12, 6, 0),
    Rung("d20", 20, 10, 0),
    Rung("d100", 10, 20, 0),
)
TOP = len(RUNGS) - 1
RADII = tuple(GROWTH**rung for rung in range(len(RUNGS)))
"""From a die's centre to its corners."""


def within_walls(x: float, rung: int) -> float:
    """The nearest place at which a die clears both walls, however it is turned."""
    reach = WIDTH / 2 - RADII[rung]
    return min(max(x, -reach), reach)
