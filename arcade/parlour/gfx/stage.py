"""The draw list of one 3D scene."""

from __future__ import annotations

import copy
import math
import struct
from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from pyglm import glm

from parlour.core.rect import Rect
from parlour.gfx import shapes
from parlour.gfx.atlas import Sprite
from parlour.gfx.camera import Camera
from parlour.gfx.colour import BLACK, Colour
from parlour.gfx.material import Backdrop, Finish, Material
from parlour.gfx.mesh import Mesh
from parlour.gfx.space import Vec3, pose
from parlour.gfx.text import Font, Typesetter
from parlour.words.language import Language

INSTANCE_FLOATS = 24  # a pose, a colour and four numbers for the surface
HALO_REACH = 1.6  # a halo's width, in widths of its piece
HALO_STRENGTH = 0.9
HALO_WITH_BLOOM = 0.8  # of that
LABEL_PIXELS = (12, 256)  # the least and the most detail that a label is drawn with
MOST_REMEMBERED = 4096  # calls of `Stage.repeat`, for one size of label

SQUARE = Mesh.of(
    [(-0.5, -0.5, 0), (0.5, -0.5, 0), (0.5, 0.5, 0), (-0.5, 0.5, 0)], [(0, 1, 2), (0, 2, 3)]
)
BAND = shapes.lathe([(0.25, 0), (0.51, 0)], 16).painted(BLACK, [1] * 16 + [0] * 16)
"""For rings. shaders/decal.vert moves the painted inner edge out as far as the ring allows."""
_EXTRAS = struct.Struct("8f")
_BLOB, _RING, _TILE = -1, -2, -3  # the shapes of shaders/decal.frag


class Batch(NamedTuple):
    """What instances must share to be drawn in one call."""

    kind: Literal["solid", "blob", "ring", "decal", "tile", "translucent"]
    mesh: Mesh
    finish: Finish = "plastic"


Instances = dict[Batch, list[bytes]]
_Four = tuple[float, float, float, float]
_DECALS = Batch("decal", SQUARE)
_BATCHES: dict[float, Batch] = {
    _BLOB: Batch("blob", SQUARE),
    _RING: Batch("ring", BAND),
    _TILE: Batch("tile", SQUARE),
}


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
    in_front: bool = False
    clear: bool = False


@dataclass
class _Recording:
    still: Instances
    live: Instances

    @cached_property
    def taken_apart(self) -> list[tuple[Batch, list[tuple[glm.mat4, bytes]]]]:
        """Each instance as its pose and the rest."""
        split = 4 * INSTANCE_FLOATS - _EXTRAS.size
        return [
            (batch, [(glm.mat4.from_bytes(row[:split]), row[split:]) for row in rows])
            for batch, rows in (*self.still.items(), *self.live.items())
        ]


class _Ruler(NamedTuple):
    typesetter: Typesetter
    language: Language

    def __call__(self, text: str, font: Font = "display") -> float:
        return self.typesetter.width(self.language.write(text), font)


class Stage:
    """Takes everything to be seen, anew in each frame.

    Mark what is not moving as `still`. It may still change, but each change costs a repaint of
    its part of the window; in between, it costs nothing.
    """

    def __init__(
        self,
        layers: Layers,
        camera: Camera,
        typesetter: Typesetter,
        density: float,
        high: bool,
        language: Language,
    ) -> None:
        self._layers = layers
        self._camera = camera
        self._typesetter = typesetter
        self._pixels_per_unit = _pixels_per_unit(camera) * density
        self.is_high = high
        """Whether the quality is high, where a game can afford more."""
        # Labels are drawn for the next size up, so that a moving camera finds them remembered.
        detail = self._detail_remembered = _step_up(self._pixels_per_unit, 6)
        self._memory = _memory(typesetter, (detail, high, language, typesetter.atlas.generation))
        self._write = language.write
        self.label_width = _Ruler(typesetter, language)
        """`(text, font="display")` to ems. It is equal on every stage, so it can key a cache."""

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
        batch, extras = _surface(mesh, material, glow, min(opacity, 1))
        self._add(batch, pose.to_bytes() + extras, still)
        if glow > 0:
            self._layers.glows = True
            blooms = self.is_high and opacity >= 1  # Bloom sees only what is solid.
            share = HALO_WITH_BLOOM if blooms else opacity
            self._halo(mesh, pose, material.colour, glow * share, still)

    def repeat(self, draw: Callable[..., None], *arguments: Hashable) -> None:
        """Like `draw(self, *arguments)`, but remembered: for pieces too many to describe anew.

        What `draw` puts must follow from its arguments alone, and must not glow.
        """
        kept = self._remembered(draw, arguments)
        for batch, rows in kept.still.items():
            self._layers.still[batch] += rows
        for batch, rows in kept.live.items():
            self._layers.live[batch] += rows

    def stamp(
        self, pose: glm.mat4, draw: Callable[..., None], *arguments: Hashable, still: bool = False
    ) -> None:
        """Like `repeat`, but moved by a pose: the markings of a piece, drawn about its origin."""
        layer = self._layers.still if still else self._layers.live
        for batch, rows in self._remembered(draw, arguments).taken_apart:
            layer[batch] += [(pose * own).to_bytes() + extras for own, extras in rows]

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
        self.shade(pose(at, turn=(-90, turn, 0)), size, blur=blur, strength=strength, still=still)

    def shade(
        self,
        pose: glm.mat4,
        size: tuple[float, float],
        *,
        blur: float = 0.4,
        strength: float = 0.6,
        colour: Colour = BLACK,
        still: bool = False,
    ) -> None:
        """Like `shadow`, but on the xy plane of a pose. In a bright colour it is a glow."""
        w, d = size[0] + 2 * blur, size[1] + 2 * blur
        place = glm.scale(pose, glm.vec3(w, d, 1))
        is_shadow = max(colour[:3]) < 0.5
        ink = colour.faded(strength * (0.65 if self.is_high and is_shadow else 1))
        self._decal(place, _premultiplied(ink), (_BLOB, size[0] / w, size[1] / d, 0), still)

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
        pixels = self._detail(pose)
        self._picture(
            self._typesetter.label(self._write(text), font, pixels), pixels, pose, colour, still
        )

    def icon(self, name: str, pose: glm.mat4, colour: Colour, *, still: bool = False) -> None:
        """Like `label`, but an icon, one unit across."""
        pixels = self._detail(pose)
        self._picture(self._typesetter.icon(name, pixels), pixels, pose, colour, still)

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

    def _remembered(self, draw: Callable[..., None], arguments: tuple[Hashable, ...]) -> _Recording:
        memory = self._memory
        if (kept := memory.get((draw, arguments))) is None:
            if len(memory) >= MOST_REMEMBERED:
                memory.clear()
            recorder = copy.copy(self)
            recorder._layers = Layers(self._layers.viewport, self._layers.backdrop, None)
            recorder._pixels_per_unit = self._detail_remembered
            draw(recorder, *arguments)
            kept = memory[draw, arguments] = _Recording(
                recorder._layers.still, recorder._layers.live
            )
        return kept

    def _detail(self, pose: glm.mat4) -> int:
        """Pixels to a unit of the pose. They go in steps, so a zoom draws nothing anew."""
        least, most = LABEL_PIXELS
        pixels = glm.length(glm.vec3(pose[1])) * self._pixels_per_unit
        return round(_step_up(min(max(pixels, least), most), 2))

    def _picture(
        self, sprite: Sprite, pixels: int, pose: glm.mat4, colour: Colour, still: bool
    ) -> None:
        place = glm.scale(pose, glm.vec3(sprite.w / pixels, sprite.h / pixels, 1))
        self._decal(place, _premultiplied(colour), sprite, still)

    def _halo(self, mesh: Mesh, pose: glm.mat4, colour: Colour, glow: float, still: bool) -> None:
        """Added light around the piece, facing the camera."""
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
        self._add(
            _BATCHES.get(shape[0], _DECALS),
            pose.to_bytes() + _EXTRAS.pack(*colour, *shape),
            still,
        )

    def _add(self, batch: Batch, instance: bytes, still: bool) -> None:
        (self._layers.still if still else self._layers.live)[batch].append(instance)


@lru_cache(maxsize=64)
def _surface(mesh: Mesh, material: Material, glow: float, opacity: float) -> tuple[Batch, bytes]:
    solid = opacity == 1 and material.finish != "glass"
    detail = material.dome if material.finish in ("plastic", "lacquer") else material.grain
    numbers = (*material.albedo, opacity, material.gloss, glow, detail, material.shadowing)
    return Batch("solid" if solid else "translucent", mesh, material.finish), _EXTRAS.pack(*numbers)


def _step_up(size: float, steps_an_octave: int) -> float:
    return float(2 ** (math.ceil(steps_an_octave * math.log2(size)) / steps_an_octave))


@lru_cache(maxsize=4)
def _memory(_typesetter: Typesetter, _manner: Hashable) -> dict[Hashable, _Recording]:
    return {}


def _premultiplied(colour: Colour) -> _Four:
    r, g, b, a = colour
    return r * a, g * a, b * a, a


@lru_cache(maxsize=16)
def _pixels_per_unit(camera: Camera) -> float:
    centre = camera.subject.centre
    x, y, z = glm.vec3(centre) + glm.vec3(glm.inverse(camera.view)[0])
    return camera.project((x, y, z))[0] - camera.project(centre)[0]
