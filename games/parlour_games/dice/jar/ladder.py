"""The ladder of dice and the jar's measures. One unit is the radius of a d4, and y is up."""

from typing import NamedTuple

from parlour import voiced
from parlour_games.dice import tr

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
    # Translators: d4 is a die with four faces, and so on up to d100.
    Rung(voiced(tr("d4"), tr.context("spoken", "D four")), 4, 0, 3),
    Rung(voiced(tr("d6"), tr.context("spoken", "D six")), 6, 1, 3),
    Rung(voiced(tr("d8"), tr.context("spoken", "D eight")), 8, 2, 2),
    Rung(voiced(tr("d10"), tr.context("spoken", "D ten")), 10, 4, 2),
    Rung(voiced(tr("d12"), tr.context("spoken", "D twelve")), 12, 6, 0),
    Rung(voiced(tr("d20"), tr.context("spoken", "D twenty")), 20, 10, 0),
    Rung(voiced(tr("d100"), tr.context("spoken", "D hundred")), 10, 20, 0),
)
TOP = len(RUNGS) - 1
RADII = tuple(GROWTH**rung for rung in range(len(RUNGS)))
"""From a die's centre to its corners."""


def within_walls(x: float, rung: int) -> float:
    """The nearest place at which a die clears both walls, however it is turned."""
    reach = WIDTH / 2 - RADII[rung]
    return min(max(x, -reach), reach)
