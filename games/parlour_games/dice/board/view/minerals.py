"""The faceted things on the board: the jewel, a stone, and the ice around a frozen die."""

import math
from collections.abc import Sequence
from functools import cache, reduce
from itertools import pairwise
from operator import add

import numpy as np

from parlour import Colour, Mesh

Point = tuple[float, float, float]

TABLE = Colour.hex("#d9f6ff")
FIRE = [
    Colour.hex(code)
    for code in (
        "#3d7bff",
        "#27c8ff",
        "#8ff5ff",
        "#ffffff",
        "#ffc2f2",
        "#ff62d0",
        "#a44dff",
        "#5b3df0",
    )
]
"""The jewel's facets, clockwise from the east."""
GREYS = [Colour.hex(code) for code in ("#77736f", "#8c8781", "#67635f", "#99938b", "#7f7b78")]
FROST = [Colour.hex(code) for code in ("#ffffff", "#a9e2ff", "#dff5ff", "#7cc8f5", "#c4ecff")]


def gem() -> Mesh:
    """A brilliant: a table, eight star facets, eight kites, the girdle's facets and a pavilion."""
    table, stars = _ring(8, 0.22, 0.36), _ring(8, 0.335, 0.28, 0.5)
    girdle, between = _ring(8, 0.47, 0.1), _ring(8, 0.455, 0.1, 0.5)
    facets = []
    for n in range(8):
        fire = FIRE[n:] + FIRE[:n]
        facets += [
            _facet(TABLE.mix(fire[4], 0.3), (0, 0.36, 0), table[n - 1], table[n]),
            _facet(fire[1].mix(TABLE, 0.6), table[n - 1], stars[n - 1], table[n]),
            _facet(fire[-2], table[n], stars[n - 1], girdle[n], stars[n]),
            _facet(fire[-1].mix(TABLE, 0.45), stars[n], girdle[n], between[n]),
            _facet(fire[-3], stars[n - 1], between[n - 1], girdle[n]),
            _facet(fire[5], between[n - 1], (0, -0.38, 0), girdle[n]),
            _facet(fire[6], girdle[n], (0, -0.38, 0), between[n]),
        ]
    return reduce(add, facets)


def stone() -> Mesh:
    rings = (
        _ring(7, 0.19, 0.25, 0.0, 0.2),
        _ring(7, 0.39, 0.07, 0.5, 0.12),
        _ring(7, 0.43, -0.2, 1.0, 0.07),
        _ring(7, 0.36, -0.4, 1.5),
    )
    cap = (
        _facet(GREYS[n % 2 * 2 + 1], (0.02, 0.29, 0), rings[0][n - 1], rings[0][n])
        for n in range(7)
    )
    return reduce(add, [*cap, *_bands(rings, GREYS)])


@cache
def ice() -> Mesh:
    def square(half: float, height: float, shift: float, rough: float = 0) -> list[Point]:
        circle = _ring(16, 1, height, shift, rough)
        sizes = (half / (x**6 + z**6) ** (1 / 6) for x, _, z in circle)
        return [(x * size, y, z * size) for (x, y, z), size in zip(circle, sizes, strict=True)]

    rings = (square(0.275, 0.37, 0), square(0.37, 0.44, 0.5, 0.14), square(0.46, 0.16, 1))
    return reduce(add, _bands((*rings, square(0.45, -0.4, 1.5)), FROST))


def _ring(
    count: int, radius: float, height: float, shift: float = 0, rough: float = 0
) -> list[Point]:
    """Clockwise from above, turned by `shift` of a step. A `rough` one is uneven."""
    points = []
    for n in range(count):
        angle, bump = math.tau * (n + shift) / count, 1 + rough * math.sin(n * n * 2.3 + radius * 9)
        points.append(
            (radius * bump * math.cos(angle), height * bump, radius * bump * math.sin(angle))
        )
    return points


def _bands(rings: Sequence[Sequence[Point]], colours: Sequence[Colour]) -> list[Mesh]:
    """Triangles between rings, each of which is turned half a step from the one before."""
    facets: list[Mesh] = []
    for upper, lower in pairwise(rings):
        for n in range(len(upper)):
            for corners in (
                (upper[n - 1], lower[n - 1], upper[n]),
                (upper[n], lower[n - 1], lower[n]),
            ):
                facets.append(_facet(colours[len(facets) * 2 % len(colours)], *corners))
    return facets


def _facet(colour: Colour, *corners: Point) -> Mesh:
    """Flat, from corners that run clockwise when it is seen from outside."""
    fan = [(0, n + 1, n) for n in range(1, len(corners) - 1)]
    return Mesh.of(np.array(corners), fan).painted(colour)
