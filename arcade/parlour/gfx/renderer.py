"""Turns a `Frame` into pixels.

On high quality, everything on the stages goes into the cached picture, with a shadow map and bloom.
On low quality only the still layer does; what moves is drawn over a copy of the picture, and joins
it once it comes to rest.
"""

from collections.abc import Collection
from dataclasses import replace
from itertools import filterfalse

import moderngl

from parlour.core.rect import Rect
from parlour.gfx.atlas import SIDE, Atlas
from parlour.gfx.cache import Cache, Debt, Pace
from parlour.gfx.canvas import snapped
from parlour.gfx.colour import Colour
from parlour.gfx.frame import Frame
from parlour.gfx.gpu import Gpu
from parlour.gfx.painter import paint_pieces, paint_quads, stage_uniforms
from parlour.gfx.pixels import aim, common
from parlour.gfx.stage import Layers
from parlour.gfx.surfaces import Picture, Surfaces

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
        self._has_previous_scene = self._is_hurried = self._has_veiled = False

    @property
    def is_behind(self) -> bool:
        """Whether the last frame left part of the picture for the next."""
        return self._cache.debt is not None

    def draw(
        self,
        frame: Frame,
        target: moderngl.Framebuffer,
        *,
        moving: Collection[int] = (),
        promptly: bool = False,
    ) -> None:
        """Draw a frame. `moving` numbers the stages that have not come to rest.

        `promptly` lets a software renderer spread a large repaint over the frames that follow.
        """
        self._prepare(frame)
        plain = not frame.high and frame.veiled is None
        live = moving if plain else ()
        still = [_cached_part(stage, n not in live) for n, stage in enumerate(frame.stages)]
        spreads = promptly and not frame.high and self._gpu.software
        pace: Pace = ("later" if self._is_hurried else "in bands") if spreads else "at once"
        self._is_hurried = False
        if self._cache.update(self._surfaces, frame, still, pace):
            self._has_veiled = False
            if _blooms(frame):
                self._blur_glow()
        else:  # This frame has time to make it, and the first change of screen has none.
            _ = self._surfaces.previous_scene
        pieces = [(frame.stages[n], Rect(0, 0, *frame.size)) for n in live]
        if debt := self._cache.debt:
            pieces = _with_debt(pieces, still, debt) if plain else []
        pieces = [each for each in pieces if each[0].live]
        if frame.spot and pieces and not frame.fade:  # What moves must come under the light too.
            spare, self._has_previous_scene = self._surfaces.previous_scene, False
            self._present(replace(frame, spot=None), spare.target)
            self._draw_live(frame, spare.target, pieces)
            aim(target, Rect(0, 0, *frame.size), frame.size)
            self._show(spare, frame, veiled=False, flip=False)
        else:
            self._present(frame, target)
            self._draw_live(frame, target, pieces)
        self._draw_interface(frame, target)
        if frame.fade > 0 and self._has_previous_scene:
            picture = self._surfaces.previous_scene.texture
            uniforms = {"u_picture": picture, "u_opacity": frame.fade}
            self._gpu.fill(self._gpu.program("screen", "fade"), uniforms)
        self._context.gc()

    def keep_for_fade(
        self, frame: Frame, moving: Collection[int] = (), *, promptly: bool = False
    ) -> None:
        """Keep a picture of this frame, for later frames to fade out of."""
        self._prepare(frame)
        self._is_hurried = True
        target = self._surfaces.previous_scene.target
        self.draw(replace(frame, fade=0, spot=None), target, moving=moving, promptly=promptly)
        self._has_previous_scene = self._is_hurried = True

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
        whole, software = Rect(0, 0, *frame.size), self._gpu.software
        veiled, picture = frame.veiled is not None, self._surfaces.cached
        copies = not (frame.high or frame.spot) and self._top_down == (
            target is self._context.screen
        )
        if not (software and copies):
            aim(target, whole, frame.size)
            self._show(self._surfaces.cached, frame, veiled=veiled, flip=self._top_down)
            return
        if veiled:  # It is dimmed once, and copied from then on.
            picture = self._surfaces.veiled
            if not self._has_veiled:
                aim(picture.target, whole, frame.size)
                self._show(
                    self._surfaces.cached, replace(frame, nudge=(0, 0)), veiled=True, flip=False
                )
                self._has_veiled = True
        aim(target, whole, frame.size)
        software.copy(picture.target, flipped=self._top_down, shift=_upwards(frame.nudge))

    def _show(self, picture: Picture, frame: Frame, *, veiled: bool, flip: bool) -> None:
        self._context.enable_only(moderngl.NOTHING)
        shift = (frame.nudge[0] / frame.size[0], -frame.nudge[1] / frame.size[1])
        uniforms = {"u_picture": picture.texture, "u_shift": shift, "u_veil": VEIL}
        uniforms["u_flip"] = flip
        if _blooms(frame):
            uniforms["u_bloom"] = self._surfaces.bloom[1].texture
        if frame.spot:
            uniforms["u_spot"] = frame.spot
        defines = ["BLOOM"] * _blooms(frame) + ["VEIL"] * veiled + ["SPOT"] * bool(frame.spot)
        smooth = moderngl.LINEAR if frame.spot else moderngl.NEAREST
        picture.texture.filter = (smooth, smooth)
        self._gpu.fill(self._gpu.program("screen", "present", *defines), uniforms)

    def _draw_interface(self, frame: Frame, target: moderngl.Framebuffer) -> None:
        whole, drawn = Rect(0, 0, *frame.size), frame.veiled or 0
        aim(target, whole, frame.size)
        paint_quads(self._gpu, frame.quads[:drawn], frame, self._atlas_texture, veil=VEIL)
        for viewport, under in frame.insets:
            paint_quads(self._gpu, frame.quads[drawn:under], frame, self._atlas_texture)
            aim(target, snapped(viewport, frame.density), frame.size)
            self._show(self._surfaces.cached, frame, veiled=False, flip=self._top_down)
            aim(target, whole, frame.size)
            drawn = under
        paint_quads(self._gpu, frame.quads[drawn:], frame, self._atlas_texture)

    def _draw_live(
        self, frame: Frame, target: moderngl.Framebuffer, stages: list[tuple[Layers, Rect]]
    ) -> None:
        """Each stage within its own part of the window."""
        if not stages:
            return
        self._gpu.clear_depth(target)
        for stage, part in stages:
            assert stage.camera is not None
            if not (clip := common(snapped(stage.viewport, frame.density), part)):
                continue
            aim(target, clip, frame.size)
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


def _with_debt(
    live: list[tuple[Layers, Rect]], still: list[Layers], debt: Debt
) -> list[tuple[Layers, Rect]]:
    """What the picture lacks is drawn as if it moved. Over another scene, nothing is drawn."""
    if [stage.camera for stage in still] != [stage.camera for stage in debt.showing]:
        return [(stage, part._replace(h=debt.pixels.y)) for stage, part in live]
    late = []
    for stage, old in zip(still, debt.showing, strict=True):
        lacking = {
            batch: own
            for batch, rows in stage.still.items()
            if (own := list(filterfalse(set(old.still.get(batch, ())).__contains__, rows)))
        }
        late.append((replace(stage, still=old.still, live=lacking, in_front=False), debt.pixels))
    return late + live


def _blooms(frame: Frame) -> bool:
    return frame.high and any(stage.glows for stage in frame.stages)


def _upwards(nudge: tuple[int, int]) -> tuple[int, int]:
    return nudge[0], -nudge[1]
