"""The shapes of the jar and of the table under it.

The camera is straight on, where a rim would be a line. So these are sheared: what is further
back lies higher, as if seen a little from above.
"""

from functools import cache

import numpy as np
from pyglm import glm

from parlour import Colour, Mesh, pose, shapes
from parlour_games.dice.jar.ladder import LINE, WIDTH

WALL, BASE = 0.42, 0.75  # the thickness of the glass
RIM = LINE + 1.5
DEPTH = 4.0  # from the middle to the front
RISE = 0.15  # for each unit further back
TABLE = (-11.0, 6.5)  # its back and its front
TABLE_EDGE = 0.55  # the thickness of its top
CLEAR = 8.5  # up to here from the middle the walls are flat on, and would draw nothing

SHEAR = glm.mat4(1, 0, 0, 0, 0, 1, 0, 0, 0, -RISE, 1, 0, 0, 0, 0, 1)

# From the middle of the floor, up the inside, over the lip and down: how far out, and how high.
_PROFILE = (
    (-DEPTH + 0.01, 0),
    (-0.7, 0),
    (-0.2, 0.05),
    (0, 0.35),
    (0, 0.8),
    (0, RIM - 0.5),
    *((0.43 - 0.43 * np.cos(a), RIM + 0.36 * np.sin(a)) for a in np.radians(range(0, 241, 20))),
    (0.5, RIM - 0.38),
    (WALL, RIM - 0.55),
    (WALL, RIM - 0.9),
    (WALL, 0.5),
    (WALL, 0.1),
    (WALL + 0.07, -0.1),
    (WALL + 0.07, -0.35),
    (WALL - 0.1, -0.62),
    (-0.2, -BASE),
)


@cache
def jar() -> Mesh:
    """Flat sides between two round ends."""
    arc = np.linspace(-np.pi / 2, np.pi / 2, 15)
    arc = np.r_[arc[0], arc, arc[-1]]
    way = np.c_[np.cos(arc), np.sin(arc)]
    centres = np.c_[[CLEAR, *[WIDTH / 2 - DEPTH] * 15, CLEAR], np.zeros(len(arc))]
    way, centres = np.vstack([way, -way]), np.vstack([centres, -centres])
    rings = [np.c_[centres + way * (DEPTH + out), np.full(len(way), y)] for out, y in _PROFILE]
    whole = shapes.loft(rings).placed(pose(turn=(-90, 0, 0)))
    x, y, _ = whole.positions[whole.triangles].T
    is_pane = (np.abs(x).max(axis=0) < CLEAR + 0.01) & (np.ptp(y, axis=0) > LINE / 2)
    return Mesh(whole.vertices, whole.triangles[~is_pane])


@cache
def table_top() -> Mesh:
    back, front = TABLE
    top = shapes.rounded_box((160, TABLE_EDGE, front - back), 0.16)
    top = top.placed(pose((0, -BASE - TABLE_EDGE / 2, (front + back) / 2)))
    return top.painted(Colour(0, 0, 0), 0.55 * (top.positions[:, 2] < 0))


@cache
def table_front() -> Mesh:
    """Dark under the edge of the top, and fading away downwards."""
    rows = ((0, 0.85), (-0.8, 0.2), (-4.5, 0.55), (-12, 0.9), (-60, 0.95))
    points = [(x, y - BASE - 0.3, TABLE[1] - 0.4) for y, _ in rows for x in (-80, 80)]
    strips = [(n, n + 2, n + 1, n + 1, n + 2, n + 3) for n in range(0, len(points) - 2, 2)]
    return Mesh.of(points, strips).painted(
        Colour(0, 0, 0), np.repeat([dark for _, dark in rows], 2)
    )
