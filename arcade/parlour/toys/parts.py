"""The few rounded shapes that toys are made of. y is up, and a toy faces +z."""

import math
from collections.abc import Iterable
from functools import cache

from parlour.gfx import shapes
from parlour.gfx.colour import Colour
from parlour.gfx.mesh import Mesh
from parlour.gfx.space import Vec3, pose

INK, WHITE, PINK = map(Colour.hex, ("#241a2e", "#fff8ec", "#ff9db0"))
GOLD, ORANGE = map(Colour.hex, ("#ffc53d", "#ff9431"))

_UPRIGHT = pose(turn=(-90, 0, 0))


def turned(profile: shapes.Profile, colour: Colour, at: Vec3 = (0, 0, 0), tilt: float = 0) -> Mesh:
    """From a profile of (radius, height), which runs from the top down."""
    return shapes.lathe(profile, 20).placed(pose(at, turn=(0, 0, tilt)) * _UPRIGHT).painted(colour)


def ball(at: Vec3, size: float | Vec3, colour: Colour, tilt: float = 0) -> Mesh:
    """`size` is its radius, or its three radii. A small one has fewer faces."""
    rings = 10 if (size if isinstance(size, float | int) else max(size)) > 0.3 else 5
    return _sphere(rings).placed(pose(at, turn=(0, 0, tilt), scale=size)).painted(colour)


@cache
def _sphere(rings: int) -> Mesh:
    angles = (math.pi * ring / rings for ring in range(rings + 1))
    return shapes.lathe([(round(math.sin(a), 6), math.cos(a)) for a in angles], 2 * rings)


def pair(at: Vec3, size: float | Vec3, colour: Colour, tilt: float = 0) -> Mesh:
    """Two balls, one on each side."""
    x, y, z = at
    return ball(at, size, colour, -tilt) + ball((-x, y, z), size, colour, tilt)


def cone(at: Vec3, radius: float, height: float, colour: Colour, tilt: float = 0) -> Mesh:
    profile = [(0, height), (0.14 * radius, 0.95 * height), (radius, 0.04), (radius, 0), (0, 0)]
    return turned(profile, colour, at, tilt)


def drum(at: Vec3, radius: float, height: float, colour: Colour) -> Mesh:
    edge = min(height / 3, 0.04)
    side = [(radius - edge, height), (radius, height - edge), (radius, edge), (radius - edge, 0)]
    return turned([(0, height), (radius - 2 * edge, height), *side, (0, 0)], colour, at)


def hoop(at: Vec3, radius: float, colour: Colour) -> Mesh:
    """Facing forwards, as the rim of a pair of glasses does."""
    tube = [
        (radius + 0.022 * math.sin(n * math.pi / 2), 0.022 * math.cos(n * math.pi / 2))
        for n in range(5)
    ]
    return shapes.lathe(tube, 14).placed(pose(at)).painted(colour)


def joined(meshes: Iterable[Mesh]) -> Mesh:
    first, *rest = meshes
    return sum(rest, first)
