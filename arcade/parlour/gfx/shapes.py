"""Meshes from a few numbers."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from parlour.gfx.mesh import Mesh
from parlour.gfx.space import Vec3

__all__ = ["circle", "lathe", "loft", "rounded_box", "sweep"]

Profile = Sequence[tuple[float, float]]


def circle(segments: int) -> NDArray[np.float64]:
    """Points (x, y) around the unit circle, anticlockwise from the x axis."""
    angles = np.arange(segments) * (2 * np.pi / segments)
    return np.stack([np.cos(angles), np.sin(angles)], axis=1)


def loft(rings: ArrayLike) -> Mesh:
    """A skin over closed rings of equally many points, given as rings x points x 3.

    It faces +z where the rings run anticlockwise and each lies outside the one before.
    """
    points = np.asarray(rings)
    index = np.arange(points.shape[0] * points.shape[1]).reshape(points.shape[:2])
    return Mesh.of(points, _grid_triangles(np.hstack([index, index[:, :1]])))


def sweep(outline: ArrayLike, profile: Profile) -> Mesh:
    """A closed outline (x, y), repeated at each (scale, z) of a profile.

    The profile starts on the face towards +z, and runs outwards and then back.
    """
    flat = np.asarray(outline)
    mesh = loft([np.c_[flat * scale, np.full(len(flat), z)] for scale, z in profile])
    for ring, facing in ((0, 1), (len(profile) - 1, -1)):
        if profile[ring][0] == 0:  # The points of a pole coincide, and must share a normal.
            mesh.vertices[ring * len(flat) : (ring + 1) * len(flat), 3:6] = (0, 0, facing)
    return mesh


def lathe(profile: Profile, segments: int = 32) -> Mesh:
    """A profile of (radius, z), turned about the z axis."""
    return sweep(circle(segments), profile)


def rounded_box(size: Vec3, radius: float, steps: int = 2) -> Mesh:
    """A box about the origin. Each rounded edge has twice `steps` facets."""
    normals, sides, triangles = _rounded_cube(steps)
    core = np.maximum(np.array(size) / 2 - radius, 0)
    return Mesh.of(sides * core + normals * radius, triangles, normals)


@cache
def _rounded_cube(steps: int) -> tuple[NDArray[np.float64], NDArray[np.float64], NDArray[np.int_]]:
    """Each vertex's normal and the corner of the core that it stands on, and the triangles."""
    bend = np.tan(np.linspace(0, np.pi / 4, steps + 1))
    lean = np.r_[-bend[::-1], bend]
    side = np.repeat([-1.0, 1.0], steps + 1)
    normals, sides = (
        np.array([_cube_face(axis, sign, across) for axis in range(3) for sign in (1, -1)])
        for across in (lean, side)
    )
    normals /= np.linalg.norm(normals, axis=-1, keepdims=True)
    faces = np.arange(normals.size // 3).reshape(normals.shape[:3])
    return normals, sides, np.array(list(map(_grid_triangles, faces)))


def _cube_face(axis: int, sign: int, across: NDArray[np.float64]) -> NDArray[np.float64]:
    u, v = np.meshgrid(across * sign, across, indexing="ij")
    return np.roll(np.dstack([np.full_like(u, sign), u, v]), axis, axis=-1)


def _grid_triangles(index: NDArray[np.int_]) -> NDArray[np.int_]:
    a, b, c, d = index[:-1, :-1], index[1:, :-1], index[1:, 1:], index[:-1, 1:]
    return np.stack([a, b, c, a, c, d], axis=-1)
