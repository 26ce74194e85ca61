"""Which tiles block which, and orders in which a shape can be taken apart.

A set of tiles is an int with one bit for each place of the layout.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Literal

from parlour import Rng

Place = tuple[int, int, int]
"""A tile's top left cell and its layer: x runs right, y down, and a tile covers 2 x 2 cells."""
Pair = tuple[int, int]

Obstacle = Literal["covered", "hemmed in"]

RANDOM_TRIES = 6
MOST_STEPS = 1500  # pairs tried in the search for a way to clear a shape


def members(tiles: int) -> Iterator[int]:
    while tiles:
        lowest = tiles & -tiles
        yield lowest.bit_length() - 1
        tiles ^= lowest


def set_of(tiles: Iterable[int]) -> int:
    return sum(1 << tile for tile in tiles)


class Shape:
    """The blockers of every place, worked out once."""

    def __init__(self, places: Sequence[Place]) -> None:
        self.places = places
        self.whole = (1 << len(places)) - 1
        self.above = [0] * len(places)
        self.left = [0] * len(places)
        self.right = [0] * len(places)
        self.blocks: list[list[int]] = [[] for _ in places]
        """For each tile, those that taking it away may set free."""
        columns: dict[tuple[int, int], list[int]] = {}
        for tile, (x, y, _) in enumerate(places):
            columns.setdefault((x, y), []).append(tile)
        for tile, (x, y, z) in enumerate(places):
            for dx in range(-2, 3):
                for other in (t for dy in (-1, 0, 1) for t in columns.get((x + dx, y + dy), ())):
                    rise = places[other][2] - z
                    if abs(dx) < 2 and rise > 0:
                        self.above[tile] |= 1 << other
                    elif abs(dx) == 2 and rise == 0:
                        (self.left if dx < 0 else self.right)[tile] |= 1 << other
                    else:
                        continue
                    self.blocks[other].append(tile)

    def is_free(self, tile: int, present: int) -> bool:
        """Nothing covers any part of it, and its left or its right side is open."""
        hemmed = self.left[tile] & present and self.right[tile] & present
        return not (hemmed or self.above[tile] & present)

    def free(self, present: int) -> list[int]:
        return [tile for tile in members(present) if self.is_free(tile, present)]

    def obstacle(self, tile: int, present: int) -> Obstacle | None:
        """Why a tile is not free."""
        if self.is_free(tile, present):
            return None
        return "covered" if self.above[tile] & present else "hemmed in"

    def blockers(self, tile: int, present: int) -> list[int]:
        """What keeps a tile from being free: those on it, or else those beside it."""
        if self.is_free(tile, present):
            return []
        beside = self.left[tile] | self.right[tile]
        return list(members(self.above[tile] & present or beside & present))

    def free_after(self, pair: Pair, free: Iterable[int], present: int) -> list[int]:
        """The free tiles once `pair` has gone, given those before. `present` is without it."""
        nearby = {*free, *self.blocks[pair[0]], *self.blocks[pair[1]]}
        return sorted(t for t in nearby if present >> t & 1 and self.is_free(t, present))


@lru_cache(maxsize=8)
def shape_of(places: tuple[Place, ...]) -> Shape:
    return Shape(places)


def random_clearing(shape: Shape, present: int, rng: Rng) -> tuple[list[Pair] | None, Rng]:
    """Free pairs, chosen by chance, that take away every tile. None if no such order is found."""
    for _ in range(RANDOM_TRIES):
        order, left, free = [], present, shape.free(present)
        while len(free) >= 2:
            first, rng = rng.below(len(free))
            step, rng = rng.below(len(free) - 1)
            pair = free[first], free[(first + 1 + step) % len(free)]
            order.append(pair)
            left &= ~set_of(pair)
            free = shape.free_after(pair, free, left)
        if not left:
            return order, rng
    return careful_clearing(shape, present), rng


def careful_clearing(shape: Shape, present: int) -> list[Pair] | None:
    """The same by search. It takes the tallest stacks first, since a stack left alone is stuck."""
    depth = [0] * len(shape.places)
    for tile in sorted(members(present), key=lambda t: shape.places[t][2]):
        under = (t for t in shape.blocks[tile] if present >> t & shape.above[t] >> tile & 1)
        depth[tile] = 1 + max((depth[t] for t in under), default=0)
    stuck: set[int] = set()
    steps = iter(range(MOST_STEPS))

    def clear(left: int, free: list[int]) -> list[Pair] | None:
        if not left:
            return []
        if left in stuck or 2 * max(depth[tile] for tile in free) > left.bit_count():
            return None
        ranked = sorted(free, key=lambda tile: (-depth[tile], -len(shape.blocks[tile])))
        for pair, _ in zip(combinations(ranked, 2), steps, strict=False):
            rest = left & ~set_of(pair)
            if (order := clear(rest, shape.free_after(pair, free, rest))) is not None:
                return [pair, *order]
        stuck.add(left)
        return None

    return clear(present, shape.free(present))
