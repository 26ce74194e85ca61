"""The polyhedra. Their corners make the meshes, the colliders and the outlines alike."""

import itertools
import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from parlour_games.dice.jar.ladder import PEBBLE_SHAPE, Rung

Points = NDArray[np.float64]
Quaternion = tuple[float, float, float, float]
"""x, y, z, w."""

GOLDEN = (1 + math.sqrt(5)) / 2
DIRECTIONS = 96  # along which two outlines are compared
NEIGHBOURS = 10  # a corner's nearest, among which the rest of its faces are found
SQUASHED = (1, 0.76, 0.86)  # a pebble, along its three axes

_ANGLES = np.arange(DIRECTIONS) * (2 * np.pi / DIRECTIONS)
_COMPASS = np.array([np.cos(_ANGLES), np.sin(_ANGLES)])


class Pair(NamedTuple):
    """Two dice of one rung: their turns, and the way from the first to the second."""

    rung: Rung
    one: Quaternion
    other: Quaternion
    offset: tuple[float, float]


@cache
def corners(rung: Rung) -> Points:
    points = np.array(_corners(rung.faces), float) * (SQUASHED if rung is PEBBLE_SHAPE else 1)
    return np.asarray(points * rung.radius / np.linalg.norm(points, axis=1).max())


@cache
def faces(rung: Rung) -> tuple[tuple[int, ...], ...]:
    """Each face's corners, anticlockwise from outside."""
    points = corners(rung)
    nearest = np.linalg.norm(points[:, None] - points, axis=2).argsort()[:, : NEIGHBOURS + 1]
    trios = points[[(a, *two) for a, *rest in nearest for two in itertools.combinations(rest, 2)]]
    normals = np.cross(trios[:, 1] - trios[:, 0], trios[:, 2] - trios[:, 0])
    normals *= np.sign((normals * trios[:, 0]).sum(axis=1))[:, None]
    heights = normals @ points.T - (normals * trios[:, 0]).sum(axis=1)[:, None]
    outer = (heights.max(axis=1) < 1e-6) & (np.abs(normals).max(axis=1) > 1e-6)
    touched = heights[outer] > -1e-6
    firsts = np.sort(np.unique(np.packbits(touched, axis=1), axis=0, return_index=True)[1])
    rings = touched[firsts].nonzero()[1].reshape(len(firsts), -1)  # All have equally many.
    arms = points[rings] - points[rings].mean(axis=1, keepdims=True)
    outwards = normals[outer][firsts, None]
    sines = (np.cross(arms[:, :1], arms) * outwards).sum(axis=2) / np.linalg.norm(outwards, axis=2)
    angles = np.arctan2(sines + 1e-9, (arms * arms[:, :1]).sum(axis=2)) % (2 * np.pi)
    return tuple(map(tuple, np.take_along_axis(rings, angles.argsort(), axis=1).tolist()))


def outline(rung: Rung, turn: Quaternion) -> Points:
    """The corners as the player sees them, about the die's centre."""
    return np.asarray(corners(rung) @ np.reshape(_flattening(turn), (3, 2)))


def gaps(pairs: Sequence[Pair]) -> list[float]:
    """Between the outlines of each pair, and negative where they overlap."""
    most = max(len(corners(pair.rung)) for pair in pairs)
    points = np.array([_padded(pair.rung, most) for pair in pairs])
    rows = np.array([(*_flattening(a), *_flattening(b), *offset) for _, a, b, offset in pairs])
    outlines = points[:, None] @ rows[:, :12].reshape(-1, 2, 3, 2)
    one, other = (outlines @ _COMPASS).swapaxes(0, 1)
    apart = other.min(axis=1) + rows[:, 12:] @ _COMPASS - one.max(axis=1)
    return list(apart.max(axis=1).tolist())


def _flattening(turn: Quaternion) -> tuple[float, ...]:
    """Where a die's x, y and z axes point on the screen."""
    x, y, z, w = turn
    along_x = 1 - 2 * (y * y + z * z), 2 * (x * y + z * w)
    along_y = 2 * (x * y - z * w), 1 - 2 * (x * x + z * z)
    return *along_x, *along_y, 2 * (x * z + y * w), 2 * (y * z - x * w)


@cache
def _padded(rung: Rung, count: int) -> Points:
    """Its corners, repeated until there are that many."""
    return np.resize(corners(rung), (count, 3))


def _corners(faces: int) -> list[tuple[float, ...]]:
    cube = _mirrored((1, 1, 1))
    if faces == 4:
        return [corner for corner in cube if math.prod(corner) > 0]
    if faces == 10:
        # A pentagonal trapezohedron. At this height of its zigzag, the kites are flat.
        height = math.tan(math.pi / 10) ** 2
        ring, steps = math.sqrt(1 - height**2), np.arange(10) * math.pi / 5
        zigzag = [
            (ring * math.cos(a), height * (-1) ** n, ring * math.sin(a))
            for n, a in enumerate(steps)
        ]
        return [(0, 1, 0), (0, -1, 0), *zigzag]
    # The axes about which an icosahedron turns into itself in five, three and two ways.
    fives, threes = _rotated((0, GOLDEN, 1)), cube + _rotated((0, 1 / GOLDEN, GOLDEN))
    twos = _rotated((2, 0, 0)) + _rotated((GOLDEN, 1 / GOLDEN, 1))
    by_faces: dict[int, list[tuple[float, ...]]] = {
        6: cube,
        8: _rotated((1, 0, 0)),
        12: threes,
        16: [(0, 1, 0), (0, -1, 0), *((x, 0, z) for x, z in _COMPASS.T[:: DIRECTIONS // 8])],
        20: _rotated((0, 1, GOLDEN)),
        24: _catalan((1, 1, 1 + math.sqrt(2)), _rotated((1, 0, 0)), _rotated((0, 1, 1)), cube),
        30: _catalan((0, 0, 1), fives, threes),
        60: _catalan((1, 1, GOLDEN**3), fives, threes, twos),
        120: _catalan((1 / GOLDEN, 1 / GOLDEN, 3 + GOLDEN), fives, threes, twos),
    }
    return by_faces[faces]


def _catalan(normal: tuple[float, ...], *axes: list[tuple[float, ...]]) -> list[tuple[float, ...]]:
    """The solid that is dual to an Archimedean one, which has a corner at `normal`.

    Its own corners lie on its axes of symmetry, where the face with that normal meets them.
    """
    return [tuple(p) for alike in map(np.array, axes) for p in alike / (alike @ normal).max()]


def _mirrored(point: tuple[float, ...]) -> list[tuple[float, ...]]:
    """With every choice of signs."""
    return list(itertools.product(*((part, -part) if part else (0,) for part in point)))


def _rotated(point: tuple[float, ...]) -> list[tuple[float, ...]]:
    """With every choice of signs, and each axis taking each part in turn."""
    return [each for n in range(3) for each in _mirrored(point[n:] + point[:n])]
