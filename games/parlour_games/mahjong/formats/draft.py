"""What every reader gives, and the limits that they share."""

from collections.abc import Iterable
from typing import NamedTuple

from parlour_games.mahjong import tr
from parlour_games.mahjong.shape import Place

MOST_BYTES = 1_000_000
MOST_TILES = 500
MOST_LAYOUTS = 500  # in one file or pack
LONGEST_NAME = 40
FARTHEST = 1000  # cells or layers from the origin, in formats that give places as numbers

TOO_LARGE = tr("The file is too large: a layout is at most 1 MB.")
TOO_MANY = tr("It holds too many layouts: the most is {most}.", most=MOST_LAYOUTS)


class OtherFormat(ValueError):
    """Nothing in the file says that it was meant as a layout."""


class PastLimit(ValueError):
    """It refuses a whole pack, where any other fault costs only one layout."""


class Draft(NamedTuple):
    """A layout as its file gives it, which may not be playable."""

    name: str
    author: str
    places: Iterable[Place]
    """They may come one by one, and raise `ValueError`: a few bytes can ask for millions."""
