"""The draw list of one 3D scene."""

from __future__ import annotations

import math
import struct
from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, NamedTuple

from pyglm import glm

from parlour.core.rect import Rect
from parlour.gfx.camera import Camera
from parlour.gfx.colour import Colour
from parlour.gfx.material import Backdrop, Finish, Material
from parlour.gfx.mesh import Mesh
from parlour.gfx.space import Vec3, pose
from parlour.gfx.text import Font, Typesetter

INSTANCE_FLOATS = 24  # a pose, a colour and four numbers for the surface
HALO_REACH = 1.6  # a halo's width, in widths of its piece
HALO_STRENGTH = 0.9
LABEL_PIXELS = (12, 256)  # the least and the most detail that a label is drawn with

SQUARE = Mesh.of(
    [(-0.5, -0.5, 0), (0.5, -0.5, 0), (0.5, 0.5, 0), (-0.5, 0.5, 0)], [(0, 1, 2), (0, 2, 3)]
)
_EXTRAS = struct.Struct("8f")
_BLOB, _RING, _TILE = -1, -2, -3  # the shapes of shaders/decal.frag


class Batch(NamedTuple):
    """What instances must share to be drawn in one call."""

    kind: Literal["solid", "decal", "translucent"]
    mesh: Mesh
    finish: Finish = "plastic"


Instances = dict[Batch, list[bytes]]
_Four = tuple[float, float, float, float]
_DECALS = Batch("decal", SQUARE)


@dataclass
class Layers:
    """All that the renderer needs of a stage. Equal layers make equal pictures."""

    viewport: Rect
    backdrop: Backdrop
    camera: Camera | None
    quads: list[bytes] = field(default_factory=list)
    """Still parts of the interface, on the backdrop and behind the pieces."""
    still: Instances = field(default_factory=lambda: defaultdict(list))
    live: Instances = field(default_factory=lambda: defaultdict(list))
    glows: bool = False


class Stage:
    """Takes everything to be seen, anew in each frame.

    Mark what is not moving as `still`. It may still change, but each change costs a repaint of
    its part of the window; in between, it costs nothing.
    """

    def __init__(
        self, layers: Layers, camera: Camera, typesetter: Typesetter, density: float, high: bool
    ) -> None:
        self._layers = layers
        self._camera = camera
        self._typesetter = typesetter
        self._density = density
        self._high = high

    def put(
        self,
        mesh: Mesh,
        pose: glm.mat4,
        material: Material,
        *,
        glow: float = 0.0,
        opacity: float = 1.0,
        still: bool = False,
    ) -> None:
        """An instance of a mesh. `glow` and `opacity` run from 0 to 1."""
        if opacity <= 0:
            return
        batch = Batch("solid" if opacity >= 1 else "translucent", mesh, material.finish)
        extras = _EXTRAS.pack(
            *material.albedo, min(opacity, 1), material.gloss, glow, material.grain, 0
        )
        self._add(batch, pose.to_bytes() + extras, still)
        if glow > 0:
            self._layers.glows = True
            if not self._high or opacity < 1:  # Bloom sees only what is solid.
                self._halo(mesh, pose, material.colour, glow * opacity, still)

    def shadow(
        self,
        at: Vec3,
        size: tuple[float, float],
        *,
        blur: float = 0.4,
        strength: float = 0.6,
        turn: float = 0.0,
        still: bool = False,
    ) -> None:
        """A soft dark patch on a level surface: `size` along x and z, fading out over `blur`.

        High quality casts real shadows as well, so there the patch is fainter.
        """
        w, d = size[0] + 2 * blur, size[1] + 2 * blur
        place = pose(at, turn=(-90, turn, 0), scale=(w, d, 1))
        darkness = strength * (0.65 if self._high else 1)
        self._decal(place, (0, 0, 0, darkness), (_BLOB, size[0] / w, size[1] / d, 0), still)

    def label(
        self,
        text: str,
        pose: glm.mat4,
        colour: Colour,
        *,
        font: Font = "display",
        still: bool = False,
    ) -> None:
        """Text centred on the xy plane of a pose, one unit to the em. Lift it off its face."""
        ems = glm.length(glm.vec3(pose[1])) * _pixels_per_unit(self._camera) * self._density
        # Sizes go in half octaves, so that a zoom does not draw the text again in every frame.
        least, most = LABEL_PIXELS
        pixels = round(2 ** (math.ceil(2 * math.log2(min(max(ems, least), most))) / 2))
        sprite = self._typesetter.label(text, font, pixels)
        place = glm.scale(pose, glm.vec3(sprite.w / pixels, sprite.h / pixels, 1))
        self._decal(place, _premultiplied(colour), sprite, still)

    def ring(
        self, pose: glm.mat4, colour: Colour, *, width: float = 0.1, still: bool = False
    ) -> None:
        """A smooth, unlit circle on the xy plane of a pose, one unit across, to mark a place."""
        side = 1.08 + width
        shape = (_RING, 1 / side, width / side, 0)
        self._decal(glm.scale(pose, glm.vec3(side)), _premultiplied(colour), shape, still)

    def tile(
        self, pose: glm.mat4, colour: Colour, *, fill: float = 0.3, still: bool = False
    ) -> None:
        """Like `ring`, but a square with round corners, tinted within by `fill`."""
        self._decal(
            glm.scale(pose, glm.vec3(1.05)),
            _premultiplied(colour),
            (_TILE, 0.34, 0.09, fill),
            still,
        )

    def _halo(self, mesh: Mesh, pose: glm.mat4, colour: Colour, glow: float, still: bool) -> None:
        """Low quality's stand-in for bloom: added light around the piece, facing the camera."""
        width = max(high - low for low, high in zip(*mesh.box, strict=True))
        width *= glm.length(glm.vec3(pose[0]))
        place = glm.inverse(self._camera.view)
        place[3] = pose * glm.vec4(*mesh.box.centre, 1)
        place = glm.scale(
            glm.translate(place, glm.vec3(0, 0, width / 2)), glm.vec3(width * HALO_REACH)
        )
        light = (*_premultiplied(colour.faded(glow * HALO_STRENGTH))[:3], 0)
        self._decal(place, light, (_RING, 1 / HALO_REACH, 0.02, 0.35), still)

    def _decal(self, pose: glm.mat4, colour: _Four, shape: _Four, still: bool) -> None:
        self._add(_DECALS, pose.to_bytes() + _EXTRAS.pack(*colour, *shape), still)

    def _add(self, batch: Batch, instance: bytes, still: bool) -> None:
        (self._layers.still if still else self._layers.live)[batch].append(instance)


def _premultiplied(colour: Colour) -> _Four:
    r, g, b, a = colour
    return r * a, g * a, b * a, a


@lru_cache(maxsize=16)
def _pixels_per_unit(camera: Camera) -> float:
    centre = glm.vec3(camera.subject.centre)
    beside = centre + glm.vec3(glm.inverse(camera.view)[0])
    return camera.project(beside.to_tuple())[0] - camera.project(centre.to_tuple())[0]
