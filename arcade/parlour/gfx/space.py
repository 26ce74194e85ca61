"""Places in the world. y is up, and a camera that is not turned looks along -z."""

import itertools
from typing import NamedTuple

from pyglm import glm

Vec3 = tuple[float, float, float]

_AXES = (glm.vec3(1, 0, 0), glm.vec3(0, 1, 0), glm.vec3(0, 0, 1))


class Box(NamedTuple):
    """A box along the axes, between two corners."""

    low: Vec3
    high: Vec3

    @property
    def centre(self) -> Vec3:
        (x0, y0, z0), (x1, y1, z1) = self
        return (x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2

    @property
    def radius(self) -> float:
        return glm.distance(glm.vec3(self.low), glm.vec3(self.high)) / 2

    def corners(self) -> list[Vec3]:
        (x0, y0, z0), (x1, y1, z1) = self
        return list(itertools.product((x0, x1), (y0, y1), (z0, z1)))


def pose(at: Vec3 = (0, 0, 0), *, turn: Vec3 | None = None, scale: float | Vec3 = 1) -> glm.mat4:
    """Scale, then turn by degrees about z, x and y in that order, then move."""
    matrix = glm.translate(glm.vec3(at))
    if turn is not None:
        for axis in (1, 0, 2):
            if turn[axis]:
                matrix = glm.rotate(matrix, glm.radians(turn[axis]), _AXES[axis])
    return matrix if scale == 1 else glm.scale(matrix, glm.vec3(scale))
