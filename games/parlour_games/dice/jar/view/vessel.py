"""The shapes of the jar and of the table under it.

The camera is straight on, where a rim would be a line. So these are sheared: what is further
back lies higher, as if seen a little from above.
"""

from functools import cache

import numpy as np
from pyglm import glm

from parlour import Colour, Mesh, pose, shapes
from parlour_games.dice.jar.ladder import NARROWING, NECK, SHOULDER, Kind

WALL, BASE = 0.85, 1.2  # the thickness of the glass
THIN = 0.35  # and of its neck
HEEL = 2.3  # the radius with which the side turns into the base
RIM = NECK + 1.9  # above the line
THREADS = (NECK + 0.55, NECK + 1.15)  # for a lid, above the line
DEPTH = 7.0  # from the middle to the front
RISE = 0.14  # for each unit further back
TABLE = (-13.0, 9.0)  # its back and its front
TABLE_EDGE = 0.55  # the thickness of its top
SEGMENTS = 48
CLEAR = 0.6  # of the half width: that far from the middle, the wall would draw next to nothing

SHEAR = glm.mat4(1, 0, 0, 0, 0, 1, 0, 0, 0, -RISE, 1, 0, 0, 0, 0, 1)

Profile = list[tuple[float, float]]


@cache
def jar(kind: Kind) -> Mesh:
    half = kind.width / 2
    whole = _turned(kind, [(half + out, y) for out, y in _profile(kind)])
    x, y, _ = whole.positions[whole.triangles].T
    is_pane = (np.abs(x).max(axis=0) < CLEAR * half) & (np.ptp(y, axis=0) > kind.line / 2)
    return Mesh(whole.vertices, whole.triangles[~is_pane])


@cache
def collar(kind: Kind) -> Mesh:
    """A cord round the neck."""
    return _turned(kind, _arc(kind.mouth / 2 + THIN + 0.12, kind.line + NECK, 0.13, 180, -180, 7))


@cache
def table_top() -> Mesh:
    back, front = TABLE
    top = shapes.rounded_box((200, TABLE_EDGE, front - back), 0.16)
    top = top.placed(pose((0, -BASE - TABLE_EDGE / 2, (front + back) / 2)))
    return top.painted(Colour(0, 0, 0), 0.55 * (top.positions[:, 2] < 0))


@cache
def table_front() -> Mesh:
    """Dark under the edge of the top, and fading away downwards."""
    rows = ((0, 0.85), (-0.8, 0.2), (-4.5, 0.55), (-12, 0.9), (-60, 0.95))
    points = [(x, y - BASE - 0.3, TABLE[1] - 0.4) for y, _ in rows for x in (-100, 100)]
    strips = [(n, n + 2, n + 1, n + 1, n + 2, n + 3) for n in range(0, len(points) - 2, 2)]
    return Mesh.of(points, strips).painted(
        Colour(0, 0, 0), np.repeat([dark for _, dark in rows], 2)
    )


def _profile(kind: Kind) -> Profile:
    """From the middle of the floor, up the inside, over the lip and down: how far out, how high."""
    line, neck = kind.line, THIN - NARROWING
    belly = NARROWING + WALL - THIN
    threads = (_arc(neck, line + y, 0.19, 90, -90, 5) for y in reversed(THREADS))
    return [
        (0.01 - kind.width / 2, 0),
        (-1.2, 0),
        *_arc(-0.5, 0.5, 0.5, -90, 0, 4),
        (0, 1),
        (0, line + SHOULDER - 0.6),
        *_arc(-NARROWING, line + SHOULDER - 0.1, NARROWING, 0, 65, 4),
        (-NARROWING, line + NECK),
        (-NARROWING, line + RIM - 0.5),
        *_arc(0.33 - NARROWING, line + RIM - 0.1, 0.33, 180, -70, 9),
        *(point for thread in threads for point in thread),
        (neck, line + NECK - 0.1),
        *_arc(WALL - 1.6 * belly, line + NECK - 0.1 - 1.5 * belly, 1.6 * belly, 62, 0, 7),
        (WALL, line - 1),
        (WALL, HEEL - BASE + 0.4),
        *_arc(WALL - HEEL, HEEL - BASE, HEEL, 0, -90, 8),
    ]


def _arc(x: float, y: float, radius: float, start: float, end: float, points: int) -> Profile:
    """About a centre, from one angle in degrees to another."""
    angles = np.radians(np.linspace(start, end, points))
    return [(x + radius * np.cos(angle), y + radius * np.sin(angle)) for angle in angles]


def _turned(kind: Kind, profile: Profile) -> Mesh:
    """About the upright, and flattened, which keeps the reflections off the dice."""
    oval = shapes.circle(SEGMENTS) * (1, 2 * DEPTH / kind.width)
    return shapes.sweep(oval, profile).placed(pose(turn=(-90, 0, 0)))
