"""Triangles that the renderer can instance."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pyglm import glm

from parlour.gfx.colour import Colour
from parlour.gfx.space import Box

Floats = NDArray[np.float32]


@dataclass(frozen=True, eq=False)
class Mesh:
    """Build a mesh once and keep it: the renderer uploads each one a single time."""

    vertices: Floats
    """A row for each vertex: position, normal, and paint (a linear colour and how much of it)."""
    triangles: NDArray[np.uint32]
    light: "Mesh | None" = None
    """A cheaper stand-in, for when the piece moves on low quality."""

    @classmethod
    def of(
        cls, positions: ArrayLike, triangles: ArrayLike, normals: ArrayLike | None = None
    ) -> "Mesh":
        """From points and anticlockwise triangles. Normals are smooth unless they are given."""
        points = np.asarray(positions, np.float32).reshape(-1, 3)
        corners = np.asarray(triangles, np.uint32).reshape(-1, 3)
        a, b, c = (points[corners[:, i]] for i in range(3))
        areas = np.cross(b - a, c - a)
        vertices = np.zeros((len(points), 10), np.float32)
        vertices[:, :3] = points
        if normals is None:
            # Weighting by area keeps a large face flat, and rounds the bevel beside it.
            for i in range(3):
                np.add.at(vertices[:, 3:6], corners[:, i], areas)
        else:
            vertices[:, 3:6] = np.reshape(normals, (-1, 3))
        vertices[:, 3:6] /= np.linalg.norm(vertices[:, 3:6], axis=1, keepdims=True) + 1e-20
        return cls(vertices, corners[np.abs(areas).max(axis=1) > 1e-12])

    @property
    def positions(self) -> Floats:
        return self.vertices[:, :3]

    @cached_property
    def box(self) -> Box:
        low, high = self.positions.min(axis=0).tolist(), self.positions.max(axis=0).tolist()
        return Box(tuple(low), tuple(high))

    def __add__(self, other: "Mesh") -> "Mesh":
        triangles = np.vstack([self.triangles, other.triangles + np.uint32(len(self.vertices))])
        return Mesh(np.vstack([self.vertices, other.vertices]), triangles)

    def placed(self, pose: glm.mat4) -> "Mesh":
        matrix = np.array(pose.to_list(), np.float32)
        vertices = self.vertices.copy()
        vertices[:, :3] = self.positions @ matrix[:3, :3] + matrix[3, :3]
        normals = self.vertices[:, 3:6] @ np.linalg.inv(matrix[:3, :3]).T
        vertices[:, 3:6] = normals / (np.linalg.norm(normals, axis=1, keepdims=True) + 1e-20)
        return Mesh(vertices, self.triangles)

    def painted(self, colour: Colour, amount: ArrayLike = 1.0) -> "Mesh":
        """With `colour` laid over the material, by one amount or by one for each vertex."""
        vertices = self.vertices.copy()
        vertices[:, 6:9] = colour.linear()
        vertices[:, 9] = np.ravel(amount)
        return Mesh(vertices, self.triangles)

    def faceted(self) -> "Mesh":
        """With every triangle flat, as on a cut stone. Paint is lost."""
        return Mesh.of(self.positions[self.triangles], np.arange(self.triangles.size))

    def with_light(self, light: "Mesh") -> "Mesh":
        return replace(self, light=light)
