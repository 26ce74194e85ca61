"""Turns a `Frame` into pixels.

On high quality, everything on the stages goes into the cached picture, with a shadow map and bloom.
On low quality only the still layer does; what moves is drawn over a copy of the picture, and joins
it once it comes to rest.
"""

from collections.abc import Collection
from dataclasses import replace

import moderngl

from parlour.core.rect import Rect
from parlour.gfx.atlas import SIDE, Atlas
from parlour.gfx.cache import Cache
from parlour.gfx.canvas import snapped
from parlour.gfx.colour import Colour
from parlour.gfx.frame import Frame
from parlour.gfx.gpu import Gpu
from parlour.gfx.painter import paint_pieces, paint_quads, stage_uniforms
from parlour.gfx.pixels import aim
from parlour.gfx.stage import Layers
from parlour.gfx.surfaces import Surfaces

BLOOM_STEP = 1.3  # bloom pixels between the taps of the blur
VEIL = Colour(0.03, 0.02, 0.09, 0.72)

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
        self._cache = Cache(gpu, self._atlas_texture, top_down)
        self._has_previous_scene = False

    def draw(
        self, frame: Frame, target: moderngl.Framebuffer, *, moving: Collection[int] = ()
    ) -> None:
        """Draw a frame. `moving` numbers the stages that have not come to rest."""
        self._prepare(frame)
        live = () if frame.high or frame.veiled is not None or frame.spot else moving
        still = [_cached_part(stage, n not in live) for n, stage in enumerate(frame.stages)]
        if self._cache.update(self._surfaces, frame, still) and _blooms(frame):
            self._blur_glow()
        self._present(frame, target)
        self._draw_live(frame, target, [frame.stages[n] for n in live if frame.stages[n].live])
        self._draw_interface(frame, target)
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
        aim(target, Rect(0, 0, *frame.size), frame.size)
        plain = not frame.high and frame.veiled is None and not frame.spot
        if self._gpu.software and plain and self._top_down == (target is self._context.screen):
            cached = self._surfaces.cached.target
            self._gpu.software.copy(cached, flipped=self._top_down, shift=_upwards(frame.nudge))
            return
        self._show_cached(frame, veiled=frame.veiled is not None)

    def _show_cached(self, frame: Frame, *, veiled: bool) -> None:
        self._context.enable_only(moderngl.NOTHING)
        shift = (frame.nudge[0] / frame.size[0], -frame.nudge[1] / frame.size[1])
        uniforms = {"u_picture": self._surfaces.cached.texture, "u_shift": shift, "u_veil": VEIL}
        uniforms["u_flip"] = self._top_down
        if _blooms(frame):
            uniforms["u_bloom"] = self._surfaces.bloom[1].texture
        if frame.spot:
            uniforms["u_spot"] = frame.spot
        defines = ["BLOOM"] * _blooms(frame) + ["VEIL"] * veiled + ["SPOT"] * bool(frame.spot)
        smooth = moderngl.LINEAR if frame.spot else moderngl.NEAREST
        self._surfaces.cached.texture.filter = (smooth, smooth)
        self._gpu.fill(self._gpu.program("screen", "present", *defines), uniforms)

    def _draw_interface(self, frame: Frame, target: moderngl.Framebuffer) -> None:
        whole, drawn = Rect(0, 0, *frame.size), frame.veiled or 0
        aim(target, whole, frame.size)
        paint_quads(self._gpu, frame.quads[:drawn], frame, self._atlas_texture, veil=VEIL)
        for viewport, under in frame.insets:
            paint_quads(self._gpu, frame.quads[drawn:under], frame, self._atlas_texture)
            aim(target, snapped(viewport, frame.density), frame.size)
            self._show_cached(frame, veiled=False)
            aim(target, whole, frame.size)
            drawn = under
        paint_quads(self._gpu, frame.quads[drawn:], frame, self._atlas_texture)

    def _draw_live(self, frame: Frame, target: moderngl.Framebuffer, stages: list[Layers]) -> None:
        if not stages:
            return
        self._gpu.clear_depth(target)
        for stage in stages:
            assert stage.camera is not None
            aim(target, snapped(stage.viewport, frame.density), frame.size)
            target.viewport = (*_upwards(frame.nudge), *frame.size)
            uniforms = stage_uniforms(stage.camera, stage.backdrop, frame, self._atlas_texture)
            uniforms |= {"u_still_depth": self._surfaces.depth, "u_nudge": _upwards(frame.nudge)}
            alone = stage.in_front or not any(stage.still.values())
            paint_pieces(
                self._gpu, target, stage.live, stage.camera, uniforms, live=True, alone=alone
            )


def _cached_part(stage: Layers, everything: bool) -> Layers:
    """The stage as the cache should hold it, all in its still layer."""
    still = dict(stage.still)
    if everything:
        for batch, rows in stage.live.items():
            still[batch] = still.get(batch, []) + rows
    return replace(stage, still=still, live={})


def _blooms(frame: Frame) -> bool:
    return frame.high and any(stage.glows for stage in frame.stages)


def _upwards(nudge: tuple[int, int]) -> tuple[int, int]:
    return nudge[0], -nudge[1]
