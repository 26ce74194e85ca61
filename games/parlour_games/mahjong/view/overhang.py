"""The view leans so that layers show, and a taller stack then hides part of the tile behind it."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import product

from parlour_games.mahjong.shape import Place
from parlour_games.mahjong.view.models import HEIGHT, THICKNESS, WIDTH

LEAN = (0.3, 0.36)  # how far a face is seen right of and above its base, for each unit of height
MOST_HIDDEN = 0.42  # of a tile's width or height, behind the tallest stack that a layout has

Tops = Mapping[tuple[int, int], int]
"""The highest layer at each cell where a tile has its corner."""


@lru_cache(maxsize=8)
def lean_for(places: tuple[Place, ...]) -> tuple[float, float]:
    tallest = max(max(z for _, _, z in places), 1) * THICKNESS
    return min(LEAN[0], MOST_HIDDEN * WIDTH / tallest), min(LEAN[1], MOST_HIDDEN * HEIGHT / tallest)


def hidden(place: Place, tops: Tops, lean: tuple[float, float]) -> tuple[float, float]:
    """How much of a tile's face is out of sight, from its left edge and from its bottom."""
    x, y, z = place

    def rise(columns: tuple[int, ...], rows: tuple[int, ...]) -> float:
        top = max(tops.get((x + dx, y + dy), 0) for dx, dy in product(columns, rows))
        return max(top - z, 0) * THICKNESS

    left, below, corner = rise((-2,), (-1, 0, 1)), rise((-1, 0, 1), (2,)), rise((-2,), (2,))
    if corner > max(left, below, THICKNESS):
        left = corner
    return left * lean[0], below * lean[1]
