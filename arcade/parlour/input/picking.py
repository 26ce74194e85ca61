"""Which target lies under a point. The only module that uses pyrr."""

from collections.abc import Collection
from functools import lru_cache

import numpy as np

from parlour.core.rect import Point
from parlour.gfx.camera import Camera
from parlour.gfx.space import Box
from parlour.ui.targets import Target

FINGER_REACH = 20  # logical pixels
TINY = 1e-9


def pick(targets: Collection[Target], at: Point, *, touch: bool = False) -> Target | None:
    """The topmost button, or else the nearest piece on the ray, enabled or not.

    A touch that hits nothing takes the nearest enabled target within a finger's width.
    """
    under = [target for target in targets if target.rect.contains(at)]
    if buttons := [target for target in under if not target.is_piece]:
        return buttons[-1]
    depths = [_depth(target.solid, at) for target in under if target.solid]
    if hits := [(depth, i) for i, depth in enumerate(depths) if depth is not None]:
        return under[min(hits)[1]]
    near = [t for t in targets if touch and t.enabled and t.rect.distance(at) <= FINGER_REACH]
    return min(near, key=lambda target: target.rect.distance(at), default=None)


@lru_cache(maxsize=32)  # A resting mouse asks again in every frame.
def _depth(solid: tuple[Box, Camera], at: Point) -> float | None:
    from pyrr.geometric_tests import ray_intersect_aabb  # Not needed before the first game.

    box, camera = solid
    ray = np.array(camera.ray(at), float)
    # pyrr fails on a ray that lies in the plane of a face, as orthographic rays can.
    ray[1][np.abs(ray[1]) < TINY] = TINY
    hit = ray_intersect_aabb(ray, np.array(box, float))
    return None if hit is None else float(np.linalg.norm(hit - ray[0]))
