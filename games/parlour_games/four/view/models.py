"""The shapes of the board, the discs and the table. One unit is one cell."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from parlour import Colour, Mesh, pose, shapes
from parlour_games.four.bitboard import COLUMNS, ROWS
from parlour_games.four.board import Side

HOLE = 0.405  # radius
DISC = 0.485  # radius
FACE = 0.24  # from the middle of the board to its front
SLOT = 0.15  # from the middle of the board to the inside of a plate
FLOOR = 0.92  # from the table to the bottom of the lowest cells
TOP = FLOOR + ROWS
POST = COLUMNS / 2 + 0.2  # from the middle of the board to the middle of a side post
TABLE = 9.5  # radius
TABLE_STRETCH = (1.45, 0.6, 1)
TABLE_NEAR_STRETCH = 1.5  # so that the near edge stays below a tall window

_SHADE = Colour(0.0, 0.0, 0.0)
_CREAM = Colour(1.0, 0.97, 0.9)

# (radius, z, shade) from the centre outwards: a well for the emblem, two rings, and the rim.
_DISC_PROFILE = (
    (0.0, 0.075, 0.12),
    (0.235, 0.075, 0.18),
    (0.255, 0.08, 0.4),
    (0.272, 0.112, 0.0),
    (0.295, 0.112, 0.0),
    (0.312, 0.088, 0.34),
    (0.33, 0.1, 0.2),
    (0.35, 0.132, 0.0),
    (0.385, 0.138, 0.0),
    (0.45, 0.136, 0.0),
    (0.476, 0.118, 0.0),
    (DISC, 0.08, 0.05),
    (DISC, -0.1, 0.15),
    (0.45, -0.136, 0.1),
    (0.0, -0.136, 0.1),
)
_LIGHT_PROFILE = tuple(_DISC_PROFILE[i] for i in (0, 2, 3, 5, 7, 9, 11))


@cache
def cell() -> Mesh:
    """One cell of the board: a hole with a raised lip, through a front and a back plate."""
    around = shapes.circle(32)
    square = around / np.abs(around).max(axis=1, keepdims=True) / 2

    def plate(profile: list[tuple[float, float, float]], z: float) -> Mesh:
        rings = [
            np.c_[around * radius, np.full(len(around), depth)] for radius, depth, _ in profile
        ]
        mesh = shapes.loft([*rings, np.c_[square, np.full(len(around), z)]])
        return mesh.painted(
            _SHADE, np.repeat([shade for *_, shade in profile] + [profile[-1][2]], len(around))
        )

    front = [
        (HOLE, SLOT, 0.6),
        (HOLE, FACE - 0.01, 0.25),
        (HOLE + 0.012, FACE + 0.018, 0.0),
        (HOLE + 0.034, FACE + 0.026, 0.0),
        (HOLE + 0.056, FACE + 0.016, 0.0),
        (HOLE + 0.072, FACE, 0.16),
        (HOLE + 0.086, FACE, 0.0),
    ]
    back = [(HOLE, -FACE, 0.6), (HOLE, -SLOT - 0.02, 0.5), (HOLE + 0.02, -SLOT, 0.72)]
    return plate(front, FACE) + plate(back, -SLOT)


@cache
def frame() -> Mesh:
    """The posts, the feet, the rail below and the mouth of the slots above."""
    width = 2 * POST
    post = shapes.rounded_box((0.46, TOP + 0.16, 0.76), 0.17, 3)
    # A foot is a long, low arch, drawn from the side and turned to point at the player.
    arch = np.linspace(0, np.pi, 17)
    outline = np.c_[1.45 * np.cos(arch), 0.62 * np.sin(arch) ** 1.4 + 0.16]
    outline = np.vstack([[(1.36, 0), (1.44, 0.05)], outline, [(-1.44, 0.05), (-1.36, 0)]]) - (
        0,
        0.2,
    )
    foot = shapes.sweep(
        outline,
        [
            (0, 0.3),
            (0.84, 0.3),
            (0.95, 0.27),
            (1, 0.19),
            (1, -0.19),
            (0.95, -0.27),
            (0.84, -0.3),
            (0, -0.3),
        ],
    )
    mesh = shapes.rounded_box((width, 0.52, 0.66), 0.12).placed(pose((0, FLOOR - 0.25, 0)))
    lip = shapes.rounded_box((width, 0.2, 0.15), 0.06)
    for side in (-1, 1):
        mesh += post.placed(pose((side * POST, TOP / 2 + 0.2, 0)))
        mesh += foot.placed(pose((side * POST, 0.2, 0), turn=(0, 90, 0)))
        mesh += lip.placed(pose((0, TOP + 0.08, side * (FACE - 0.02))))
    divider = shapes.rounded_box((0.05, 0.3, 2 * SLOT + 0.1), 0.02, 1).painted(_SHADE, 0.25)
    for column in range(1, COLUMNS):
        mesh += divider.placed(pose((column - COLUMNS / 2, TOP, 0)))
    return mesh


@cache
def disc(side: Side) -> Mesh:
    """Red carries a heart and yellow a star, so that colour is never the only difference."""
    outline = _heart() if side is Side.RED else _star()

    def build(
        profile: tuple[tuple[float, float, float], ...],
        segments: int,
        bevel: list[tuple[float, float]],
    ) -> Mesh:
        body = shapes.lathe([(radius, z) for radius, z, _ in profile], segments)
        body = body.painted(_SHADE, np.repeat([shade for *_, shade in profile], segments))
        return body + shapes.sweep(outline, bevel).painted(_CREAM, 0.03)

    full = build(_DISC_PROFILE, 32, [(0, 0.135), (0.6, 0.13), (0.88, 0.115), (1, 0.072)])
    return full.with_light(build(_LIGHT_PROFILE, 24, [(0, 0.135), (0.85, 0.118), (1, 0.072)]))


@cache
def table() -> Mesh:
    """A round top with a rolled edge, darker away from the lamp over its middle."""
    top = [(radius, 0.0) for radius in np.linspace(0, TABLE - 0.3, 12)]
    edge = [(TABLE - 0.12, -0.03), (TABLE, -0.16), (TABLE, -0.4)]
    mesh = shapes.lathe(top + edge, 72).placed(pose(turn=(-90, 0, 0), scale=TABLE_STRETCH))
    vertices = mesh.vertices.copy()
    vertices[vertices[:, 2] > 0, 2] *= TABLE_NEAR_STRETCH
    mesh = Mesh(vertices, mesh.triangles)
    x, _, z = mesh.positions.T
    lamplight = np.exp(-((x / 8.2) ** 2) - ((z - 1.4) / 4.0) ** 2)
    return mesh.painted(Colour.hex("#0a0a1c"), 0.98 * (1 - lamplight))


def _star() -> NDArray[np.float64]:
    point_up = np.roll(shapes.circle(20), -5, axis=0)
    return np.asarray(point_up * np.tile([0.225, 0.138, 0.112, 0.138], 5)[:, None])


def _heart() -> NDArray[np.float64]:
    t = np.linspace(0, -2 * np.pi, 28, endpoint=False)
    y = 13 * np.cos(t) - 5 * np.cos(2 * t) - 2 * np.cos(3 * t) - np.cos(4 * t)
    x = np.sin(t) * (13 * np.sin(t) ** 2 + 3)
    return np.asarray(np.stack([x, y + 1.2], axis=1) * 0.0115)
