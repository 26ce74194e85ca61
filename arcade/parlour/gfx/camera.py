"""From the world to the screen, and back."""

import math
from dataclasses import dataclass
from functools import lru_cache

from pyglm import glm

from parlour.core.rect import Point, Rect
from parlour.gfx.space import Box, Vec3

DEPTH_REACH = 4.0  # how far scenery may lie from the subject's centre, in radii of the subject


@dataclass(frozen=True, eq=False)
class Camera:
    """Made by `Camera.fit`. It maps the world straight to logical pixels."""

    subject: Box
    perspective: bool
    view: glm.mat4
    to_screen: glm.mat4
    lamp_stays: bool = False

    @staticmethod
    @lru_cache(maxsize=64)
    def fit(
        subject: Box,
        area: Rect,
        pitch: float = 0,
        yaw: float = 0,
        fov: float = 0,
        lean: Point = (0, 0),
        *,
        lamp_stays: bool = False,
        stretch: float = 1,
    ) -> "Camera":
        """A camera that shows `subject` as large as fits, in the middle of `area`.

        It looks down by `pitch` and from the right by `yaw`, in degrees. `fov` is the angle that
        the subject fills; 0 makes the camera orthographic. `lean` shifts what is nearer to
        the right and upwards, for each unit of depth: faces stay square, and sides show too.
        The key lamp goes round with the camera unless it `stays`, for a subject that is turned.
        `stretch` widens the picture by that factor.
        """
        radius, centre = subject.radius, glm.vec3(subject.centre)
        distance = radius / math.sin(math.radians(fov / 2)) if fov else radius * (DEPTH_REACH + 1)
        view = glm.translate(glm.vec3(0, 0, -distance))
        view = glm.rotate(view, math.radians(pitch), glm.vec3(1, 0, 0))
        view = glm.translate(glm.rotate(view, math.radians(-yaw), glm.vec3(0, 1, 0)), -centre)
        near = max(distance - DEPTH_REACH * radius, distance / 10)
        far = distance + DEPTH_REACH * radius
        lens = glm.perspective(1, 1, near, far) if fov else glm.ortho(-1, 1, -1, 1, near, far)
        shear = glm.mat4()
        shear[2], shear[3] = glm.vec4(*lean, 1, 0), glm.vec4(glm.vec2(lean) * distance, 0, 1)
        widen = glm.scale(glm.vec3(stretch, 1, 1))

        unfitted = Camera(subject, bool(fov), view, glm.mat4(widen * lens * shear * view))
        seen = unfitted.bounds(subject)
        zoom = max(min(area.w / seen.w, area.h / seen.h), 1e-6)
        fitting = glm.scale(glm.translate(glm.vec3(*area.centre, 0)), glm.vec3(zoom, -zoom, 1))
        fitting = glm.translate(fitting, -glm.vec3(*seen.centre, 0))
        return Camera(subject, bool(fov), view, glm.mat4(fitting * unfitted.to_screen), lamp_stays)

    def project(self, point: Vec3) -> Point:
        seen = glm.vec4(self.to_screen * glm.vec4(*point, 1))
        return seen.x / seen.w, seen.y / seen.w

    def bounds(self, box: Box) -> Rect:
        """The smallest rectangle of the screen that holds the box."""
        return _bounds(self, box)

    def ray(self, point: Point) -> tuple[Vec3, Vec3]:
        """The origin and the direction of the line of sight through a point of the screen."""
        to_world = glm.inverse(self.to_screen)
        near, far = (glm.vec4(to_world * glm.vec4(*point, depth, 1)) for depth in (-1, 1))
        origin = glm.vec3(near) / near.w
        direction = glm.normalize(glm.vec3(far) / far.w - origin)
        return (origin.x, origin.y, origin.z), (direction.x, direction.y, direction.z)

    def on_level(self, point: Point, height: float = 0) -> Vec3:
        """The place at this height that is seen at a point of the screen, from above."""
        (x, y, z), (dx, dy, dz) = self.ray(point)
        along = (height - y) / dy
        return x + dx * along, height, z + dz * along


@lru_cache(maxsize=1024)
def _bounds(camera: Camera, box: Box) -> Rect:
    if camera.perspective:
        return Rect.around(map(camera.project, box.corners()))
    low, high = glm.vec3(box.low), glm.vec3(box.high)
    middle, size = camera.to_screen * ((low + high) / 2), _spread(camera) * (high - low)
    w, h = size[0], size[1]
    return Rect(middle[0] - w / 2, middle[1] - h / 2, w, h)


@lru_cache(maxsize=16)
def _spread(camera: Camera) -> glm.mat3:
    """From the size of a box to its size on the screen, for an orthographic camera."""
    return glm.mat3(*(abs(glm.vec3(camera.to_screen[axis])) for axis in range(3)))
