"""Turns a `Frame` into pixels.

Stages are painted, multisampled, into a cached picture, and only where they changed. On high
quality that is everything, with a shadow map and bloom. On low quality it is only the still
layer; what moves is drawn over a copy of the picture, and joins it once it comes to rest.
"""

import math
from collections.abc import Collection
from dataclasses import replace
from functools import cached_property

import moderngl

from parlour.core.rect import Rect
from parlour.gfx import damage
from parlour.gfx.atlas import SIDE, Atlas
from parlour.gfx.canvas import snapped
from parlour.gfx.colour import Colour
from parlour.gfx.frame import Frame
from parlour.gfx.gpu import Gpu
from parlour.gfx.painter import SHADOW_MAP_SIDE, camera_uniforms, paint_pieces, paint_shadow_map
from parlour.gfx.stage import Layers
from parlour.gfx.surfaces import Surfaces

BLOOM_STEP = 1.3  # bloom pixels between the taps of the blur
VEIL = Colour(0.03, 0.02, 0.09, 0.72)

_NO_VEIL = Colour(0, 0, 0, 0)
# Colours are premultiplied, and alpha is left alone: it holds the glow.
_OVER = (moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA, moderngl.ZERO, moderngl.ONE)


class Renderer:
    """For a window, `top_down` keeps the cached picture with its top row first as well."""

    def __init__(self, gpu: Gpu, atlas: Atlas, *, top_down: bool = False) -> None:
        self._top_down = top_down
        self._gpu = gpu
        self._context = gpu.context
        self._atlas = atlas
        self._atlas_texture = self._context.texture((SIDE, SIDE), 1)
        self._surfaces = Surfaces(gpu, (1, 1))
        self._painted: list[Layers] = []
        self._painted_as: object = None
        self._has_previous_scene = False

    def draw(
        self, frame: Frame, target: moderngl.Framebuffer, *, moving: Collection[int] = ()
    ) -> None:
        """Draw a frame. `moving` numbers the stages that have not come to rest."""
        self._prepare(frame)
        live = () if frame.high or frame.veiled is not None else moving
        numbered = enumerate(frame.stages)
        self._update_cache(frame, [_cached_part(stage, n not in live) for n, stage in numbered])
        self._present(frame, target)
        self._draw_live(frame, target, [frame.stages[n] for n in live if frame.stages[n].live])
        _aim(target, Rect(0, 0, *frame.size), frame)
        self._draw_quads(frame, frame.quads[: frame.veiled or 0], VEIL)
        self._draw_quads(frame, frame.quads[frame.veiled or 0 :])
        if frame.fade > 0 and self._has_previous_scene:
            picture = self._surfaces.previous_scene.texture
            uniforms = {"u_picture": picture, "u_opacity": frame.fade}
            self._gpu.fill(self._gpu.program("screen", "fade"), uniforms)
        self._context.gc()

    def keep_for_fade(self, frame: Frame) -> None:
        """Keep a picture of this frame, for later frames to fade out of."""
        self._prepare(frame)
        self.draw(replace(frame, fade=0), self._surfaces.previous_scene.target)
        self._has_previous_scene = True

    def _prepare(self, frame: Frame) -> None:
        if frame.size != self._surfaces.size:
            self._surfaces = Surfaces(self._gpu, frame.size)
            self._has_previous_scene = False
        for place, picture in self._atlas.take_new():
            self._atlas_texture.write(picture, place)
        self._context.blend_func = _OVER  # type: ignore[assignment]  # The stub lacks this form.

    def _update_cache(self, frame: Frame, stages: list[Layers]) -> None:
        manner = (frame.size, frame.density, frame.high, frame.atlas_generation)
        regions = damage.changed_regions(self._painted, stages, frame.density)
        shadowed = frame.high and any(stage.camera for stage in stages)  # A shadow falls anywhere.
        if manner != self._painted_as or (regions and shadowed):
            regions = [damage.EVERYWHERE]
        self._painted, self._painted_as = stages, manner
        for region in regions:
            if pixels := _common(_outwards(region.scaled(frame.density)), Rect(0, 0, *frame.size)):
                self._repaint(frame, stages, pixels)
        if regions and _blooms(frame):
            self._blur_glow()

    def _repaint(self, frame: Frame, stages: list[Layers], pixels: Rect) -> None:
        covers = (_common(snapped(s.viewport, frame.density), pixels) == pixels for s in stages)
        hidden = max((number for number, does in enumerate(covers) if does), default=0)
        for stage in stages[hidden:]:
            # More is painted than is kept, since Mesa is careless with samples at a scissor's edge.
            if clip := _common(snapped(stage.viewport, frame.density), pixels.inset(-2)):
                self._paint(frame, stage, clip)
        if self._top_down:
            pixels = pixels._replace(y=frame.size[1] - pixels.bottom)
        _aim(self._surfaces.cached.target, pixels, frame)
        self._context.enable_only(moderngl.NOTHING)
        uniforms = {"u_picture": self._surfaces.samples, "u_flip": self._top_down}
        uniforms["u_least_alpha"] = float(not frame.high)
        self._gpu.fill(self._gpu.program("screen", "resolve"), uniforms)

    def _paint(self, frame: Frame, stage: Layers, clip: Rect) -> None:
        target, camera = self._surfaces.multisampled, stage.camera
        self._paint_backdrop(frame, stage, clip)
        _aim(target, clip, frame)
        self._draw_quads(frame, stage.quads)
        if camera is None:
            return
        uniforms = self._stage_uniforms(frame, stage)
        if frame.high:
            paint_shadow_map(self._gpu, self._shadow_map, stage.still, uniforms)
            uniforms["u_shadow_map"] = self._shadow_map.depth_attachment
            target.use()
        region = clip.scaled(1 / frame.density).inset(-damage.MARGIN)
        pieces = stage.still if frame.high else damage.touching(stage.still, camera, region)
        paint_pieces(self._gpu, target, pieces, camera, uniforms, shadows=frame.high)

    def _paint_backdrop(self, frame: Frame, stage: Layers, clip: Rect) -> None:
        target, backdrop = self._surfaces.multisampled, stage.backdrop
        _aim(target, clip, frame)
        target.viewport = _from_bottom(snapped(stage.viewport, frame.density), frame)
        # It lies at the far plane and always passes, so it also clears the depth.
        self._context.enable_only(moderngl.DEPTH_TEST)
        self._context.depth_func = "1"
        uniforms = {
            "u_inner": backdrop.inner[:3],
            "u_outer": backdrop.outer[:3],
            "u_centre": (backdrop.centre[0], 1 - backdrop.centre[1]),
            "u_size": stage.viewport[2:],
            "u_pattern": backdrop.pattern,
            "u_rays": (backdrop.rays, math.radians(backdrop.turn)),
        }
        defines = ["RAYS"] * (backdrop.rays > 0)
        self._gpu.fill(self._gpu.program("screen", "backdrop", *defines), uniforms)
        self._context.depth_func = "<="

    def _blur_glow(self) -> None:
        across, down = self._surfaces.bloom
        width, height = across.texture.size
        self._context.enable_only(moderngl.NOTHING)
        for source, picture, step, defines in (
            (self._surfaces.cached, across, (BLOOM_STEP / width, 0), ["GLOWING"]),
            (across, down, (0, BLOOM_STEP / height), []),
        ):
            picture.target.use()
            program = self._gpu.program("screen", "blur", *defines)
            self._gpu.fill(program, {"u_picture": source.texture, "u_step": step})

    def _present(self, frame: Frame, target: moderngl.Framebuffer) -> None:
        _aim(target, Rect(0, 0, *frame.size), frame)
        plain = not frame.high and frame.veiled is None
        if self._gpu.software and plain and self._top_down == (target is self._context.screen):
            cached = self._surfaces.cached.target
            self._gpu.software.copy(cached, flipped=self._top_down, shift=_upwards(frame.nudge))
            return
        self._context.enable_only(moderngl.NOTHING)
        shift = (frame.nudge[0] / frame.size[0], -frame.nudge[1] / frame.size[1])
        uniforms = {"u_picture": self._surfaces.cached.texture, "u_shift": shift, "u_veil": VEIL}
        uniforms["u_flip"] = self._top_down
        if _blooms(frame):
            uniforms["u_bloom"] = self._surfaces.bloom[1].texture
        defines = ["BLOOM"] * _blooms(frame) + ["VEIL"] * (frame.veiled is not None)
        self._gpu.fill(self._gpu.program("screen", "present", *defines), uniforms)

    def _draw_live(self, frame: Frame, target: moderngl.Framebuffer, stages: list[Layers]) -> None:
        if not stages:
            return
        self._gpu.clear_depth(target)
        for stage in stages:
            assert stage.camera is not None
            _aim(target, snapped(stage.viewport, frame.density), frame)
            target.viewport = (*_upwards(frame.nudge), *frame.size)
            uniforms = self._stage_uniforms(frame, stage)
            uniforms |= {"u_still_depth": self._surfaces.depth, "u_nudge": _upwards(frame.nudge)}
            alone = stage.in_front or not any(stage.still.values())
            paint_pieces(
                self._gpu, target, stage.live, stage.camera, uniforms, live=True, alone=alone
            )

    def _draw_quads(self, frame: Frame, quads: list[bytes], veil: Colour = _NO_VEIL) -> None:
        self._context.enable_only(moderngl.BLEND)
        uniforms = {"u_window": frame.size, "u_atlas": self._atlas_texture, "u_veil": veil}
        self._gpu.quads(b"".join(quads), uniforms)

    def _stage_uniforms(self, frame: Frame, stage: Layers) -> dict[str, object]:
        window = Rect(0, 0, *frame.size).scaled(1 / frame.density)
        return {**camera_uniforms(stage.camera, window), "u_atlas": self._atlas_texture}

    @cached_property
    def _shadow_map(self) -> moderngl.Framebuffer:
        depth = self._context.depth_texture((SHADOW_MAP_SIDE, SHADOW_MAP_SIDE))
        depth.repeat_x = depth.repeat_y = False
        depth.filter = (moderngl.LINEAR, moderngl.LINEAR)
        return self._context.framebuffer(depth_attachment=depth)


def _cached_part(stage: Layers, everything: bool) -> Layers:
    """The stage as the cache should hold it, all in its still layer."""
    still = dict(stage.still)
    if everything:
        for batch, rows in stage.live.items():
            still[batch] = still.get(batch, []) + rows
    return Layers(stage.viewport, stage.backdrop, stage.camera, stage.quads, still, {})


def _blooms(frame: Frame) -> bool:
    return frame.high and any(stage.glows for stage in frame.stages)


def _aim(target: moderngl.Framebuffer, clip: Rect, frame: Frame) -> None:
    """Draw into `target` from now on, within `clip`."""
    target.use()
    target.viewport = (0, 0, *frame.size)
    target.scissor = _from_bottom(clip, frame)


def _from_bottom(pixels: Rect, frame: Frame) -> tuple[int, int, int, int]:
    return int(pixels.x), int(frame.size[1] - pixels.bottom), int(pixels.w), int(pixels.h)


def _upwards(nudge: tuple[int, int]) -> tuple[int, int]:
    return nudge[0], -nudge[1]


def _outwards(rect: Rect) -> Rect:
    x, y = math.floor(rect.x), math.floor(rect.y)
    return Rect(x, y, math.ceil(rect.right) - x, math.ceil(rect.bottom) - y)


def _common(a: Rect, b: Rect) -> Rect | None:
    x, y = max(a.x, b.x), max(a.y, b.y)
    w, h = min(a.right, b.right) - x, min(a.bottom, b.bottom) - y
    return Rect(x, y, w, h) if w > 0 and h > 0 else None
