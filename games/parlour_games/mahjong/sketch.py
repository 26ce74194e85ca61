"""A layout in the making. Tiles are stacked: each goes on top of whatever lies in its way."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from parlour_games.mahjong import tr
from parlour_games.mahjong.formats.draft import MOST_TILES
from parlour_games.mahjong.layout import Layout, checked
from parlour_games.mahjong.shape import Place

USUAL_GRID = (15, 8)  # tiles across and down
LARGEST_GRID = (24, 16)
MOST_LAYERS = 10

Cell = tuple[int, int]
"""Where a tile has its top left corner, in halves of a tile."""


class Mirror(NamedTuple):
    across: bool = False
    down: bool = False


class Sketch(Struct, frozen=True):
    """It is kept in the player's progress, so leaving the editor loses nothing."""

    name: str = ""
    author: str = ""
    places: tuple[Place, ...] = ()
    grid: tuple[int, int] = USUAL_GRID

    @classmethod
    def of(cls, layout: Layout) -> "Sketch":
        """With the layout in the middle of a grid that holds it, on whole cells."""
        size = _size_of(layout)
        across, down = map(max, size, USUAL_GRID)
        dx, dy = 2 * ((across - size[0]) // 2), 2 * ((down - size[1]) // 2)
        places = tuple((x + dx, y + dy, z) for x, y, z in layout.places)
        return cls(layout.name, layout.author, places, (across, down))

    def height_at(self, cell: Cell) -> int:
        """The layer on which a tile would come to lie there."""
        return _heights(self.places).get(cell, 0)

    def with_tile(self, cell: Cell, mirror: Mirror) -> "Sketch":
        """Raises `ValueError` at a limit."""
        sketch = self
        for each in self._images(cell, mirror):
            sketch = replace(sketch, places=(*sketch.places, (*each, sketch.height_at(each))))
        if len(sketch.places) > MOST_TILES:
            raise ValueError(tr("A layout has at most {most} tiles.", most=MOST_TILES))
        if any(z >= MOST_LAYERS for _, _, z in sketch.places[len(self.places) :]):
            raise ValueError(tr("A stack is at most {most} tiles high.", most=MOST_LAYERS))
        return sketch

    def without_tile(self, cell: Cell, mirror: Mirror) -> "Sketch":
        """Less the highest tile that reaches into the cell, and the nearest of those."""
        gone = set()
        for x, y in self._images(cell, mirror):
            near = (p for p in self.places if _overlap(p[:2], (x, y)))
            gone.add(max(near, key=lambda p: (p[2], -abs(p[0] - x) - abs(p[1] - y)), default=None))
        return replace(self, places=tuple(place for place in self.places if place not in gone))

    def _images(self, cell: Cell, mirror: Mirror) -> Iterator[Cell]:
        """The cell and its mirror images, less any that would lie on one before it."""
        far_x, far_y = (2 * (side - 1) - at for side, at in zip(self.grid, cell, strict=True))
        xs = [cell[0]] + [far_x] * (mirror.across and abs(far_x - cell[0]) >= 2)
        ys = [cell[1]] + [far_y] * (mirror.down and abs(far_y - cell[1]) >= 2)
        return ((x, y) for x in xs for y in ys)


def can_edit(layout: Layout) -> bool:
    return all(side <= most for side, most in zip(_size_of(layout), LARGEST_GRID, strict=True))


@lru_cache(maxsize=4)
def verdict(sketch: Sketch) -> Layout | str:
    """The layout, or else why it cannot be played."""
    try:
        return checked(sketch.name, sorted(sketch.places, key=lambda p: p[::-1]), sketch.author)
    except ValueError as error:
        return str(error)


def _size_of(layout: Layout) -> tuple[int, int]:
    right, bottom, _ = map(max, zip(*layout.places, strict=True))
    return (right + 3) // 2, (bottom + 3) // 2


def _overlap(one: Cell, other: Cell) -> bool:
    return abs(one[0] - other[0]) < 2 and abs(one[1] - other[1]) < 2


@lru_cache(maxsize=4)
def _heights(places: tuple[Place, ...]) -> dict[Cell, int]:
    lowest_first = sorted(places, key=lambda place: place[2])
    near = (-1, 0, 1)
    return {(x + dx, y + dy): z + 1 for x, y, z in lowest_first for dx in near for dy in near}
