"""The cached picture of the stages. It is painted multisampled, and only where it changed.

A software renderer needs several frames' time for a large change, so that is painted in bands from
the top, and the rest is owed.
"""

import math
import time
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import Literal, NamedTuple

import moderngl

from parlour.core.rect import Rect
from parlour.gfx import damage
from parlour.gfx.canvas import snapped
from parlour.gfx.frame import Frame
from parlour.gfx.gpu import Gpu
from parlour.gfx.painter import (
    SHADOW_MAP_SIDE,
    paint_pieces,
    paint_quads,
    paint_shadow_map,
    stage_uniforms,
)
from parlour.gfx.pixels import aim, common, from_bottom, outwards
from parlour.gfx.rooms import Rooms
from parlour.gfx.stage import Layers
from parlour.gfx.surfaces import Surfaces

LARGE = 1 / 12  # of the window
BANDS = 24  # to the window
ALLOWANCE = 0.012 / (1280 * 720)  # seconds for a frame's bands, to a pixel of the window

Pace = Literal["at once", "in bands", "later"]
"""How a frame deals with a large change."""


class Debt(NamedTuple):
    pixels: Rect
    showing: list[Layers]
    """What the picture still holds there."""


class Cache:
    """With `top_down`, the picture has its top row first, as a window does."""

    def __init__(self, gpu: Gpu, atlas: moderngl.Texture, top_down: bool) -> None:
        self._gpu = gpu
        self._context = gpu.context
        self._atlas = atlas
        self._top_down = top_down
        self._rooms = Rooms(gpu.context)
        self._painted: list[Layers] = []
        self._painted_as: object = None
        self._depth_is_stale = False
        self._last_was_large = False
        self.debt: Debt | None = None

    def update(self, surfaces: Surfaces, frame: Frame, stages: list[Layers], pace: Pace) -> bool:
        """Make the picture show the still layers of `stages`, and say whether it changed."""
        window, before = Rect(0, 0, *frame.size), self._painted
        manner = (frame.size, frame.density, frame.high, frame.atlas_generation)
        if manner != self._painted_as:
            regions, pace = [damage.EVERYWHERE], "at once"
        elif frame.high and any(stage.camera for stage in stages):  # A shadow falls anywhere.
            regions = [damage.EVERYWHERE] * (stages != before)
        else:
            regions = damage.changed_regions(before, stages, frame.density)
        self._painted, self._painted_as = stages, manner
        changed = [p for r in regions if (p := common(outwards(r.scaled(frame.density)), window))]
        large = [pixels for pixels in changed if pixels.w * pixels.h > LARGE * window.w * window.h]
        would_tear = large and self._last_was_large and pace == "in bands"
        self._last_was_large = bool(large) and pace != "at once"
        pace = "at once" if would_tear else pace
        if large and (self.debt or pace != "at once"):
            self._owe(large, before)

        has_pieces = any(any(stage.still.values()) for stage in stages)
        paint = partial(
            self._paint_sampled if has_pieces else self._paint_bare, surfaces, frame, stages
        )
        owed = self.debt and common(self.debt.pixels, window)
        for pixels in changed:
            if not (owed and common(pixels, owed) == pixels):
                paint(pixels)
        if self.debt:
            rest = owed and self._pay(owed, paint, window.w * window.h, pace)
            self.debt = rest and self.debt._replace(pixels=rest)
        return bool(changed or owed)

    def _owe(self, changes: list[Rect], before: list[Layers]) -> None:
        whole = [*changes, self.debt.pixels] if self.debt else changes
        corners = (corner for r in whole for corner in ((r.x, r.y), (r.right, r.bottom)))
        self.debt = Debt(Rect.around(corners), self.debt.showing if self.debt else before)

    def _pay(
        self, owed: Rect, paint: Callable[[Rect], None], window_area: float, pace: Pace
    ) -> Rect | None:
        """Paint this frame's share, and return what is left."""
        if pace == "later":
            return owed
        left = ALLOWANCE * window_area
        thin = rows = owed.h if pace == "at once" else math.ceil(window_area / BANDS / owed.w)
        while rows:
            began = time.perf_counter()
            band, owed = owed.cut_top(min(rows, owed.h))
            paint(band)
            self._context.finish()
            if not owed.h:
                return None
            took = time.perf_counter() - began
            left -= took
            # Where the picture is cheap, bands go in pairs, which saves draw calls.
            rows = thin * min(int(max(left, 0) / (took * thin / rows)), 2)
        return owed

    def _paint_bare(
        self, surfaces: Surfaces, frame: Frame, stages: list[Layers], pixels: Rect
    ) -> None:
        """Without pieces there is no edge to smooth, so this goes straight into the picture."""
        self._depth_is_stale = True
        for stage, clip in _showing(stages, pixels, 0, frame.density):
            self._paint_backdrop(surfaces.cached.target, frame, stage, clip, self._top_down)

    def _paint_sampled(
        self, surfaces: Surfaces, frame: Frame, stages: list[Layers], pixels: Rect
    ) -> None:
        target = surfaces.multisampled
        if self._depth_is_stale:
            aim(target, Rect(0, 0, *frame.size), frame.size)
            self._gpu.clear_depth(target)
            self._depth_is_stale = False
        # More is painted than is kept, since Mesa is careless with samples at a scissor's edge.
        for stage, clip in _showing(stages, pixels, 2, frame.density):
            self._paint_backdrop(target, frame, stage, clip, flip=False)
            self._paint_pieces(target, frame, stage, clip)
        aim(surfaces.cached.target, _flipped(pixels, frame, self._top_down), frame.size)
        self._context.enable_only(moderngl.NOTHING)
        uniforms = {"u_picture": surfaces.samples, "u_flip": self._top_down}
        uniforms["u_least_alpha"] = float(not frame.high)
        self._gpu.fill(self._gpu.program("screen", "resolve"), uniforms)

    def _paint_backdrop(
        self, target: moderngl.Framebuffer, frame: Frame, stage: Layers, clip: Rect, flip: bool
    ) -> None:
        """With the still parts of the interface, which lie on it."""
        backdrop, viewport = stage.backdrop, snapped(stage.viewport, frame.density)
        aim(target, _flipped(clip, frame, flip), frame.size)
        if stage.clear:
            paint_quads(self._gpu, stage.quads, frame, self._atlas, flip=flip)
            return
        target.viewport = from_bottom(_flipped(viewport, frame, flip), frame.size)
        # It lies at the far plane and always passes, so it also clears the depth.
        self._context.enable_only(moderngl.DEPTH_TEST)
        self._context.depth_func = "1"
        uniforms: dict[str, object] = {
            "u_inner": backdrop.inner[:3],
            "u_outer": backdrop.outer[:3],
            "u_centre": (backdrop.centre[0], 1 - backdrop.centre[1]),
            "u_size": stage.viewport[2:],
            "u_pattern": backdrop.pattern,
            "u_rays": (backdrop.rays, math.radians(backdrop.turn)),
            "u_flip": flip,
            "u_least_alpha": float(not frame.high),
        }
        if room := backdrop.room and self._rooms.texture(backdrop.room):
            uniforms["u_picture"] = room
        defines = ["RAYS"] * (backdrop.rays > 0) + ["ROOM"] * bool(room)
        if room and backdrop.dye:
            uniforms["u_dye"] = backdrop.dye[:3]
            defines.append("DYE")
        self._gpu.fill(self._gpu.program("screen", "backdrop", *defines), uniforms)
        self._context.depth_func = "<="
        target.viewport = (0, 0, *frame.size)
        paint_quads(self._gpu, stage.quads, frame, self._atlas, flip=flip)

    def _paint_pieces(
        self, target: moderngl.Framebuffer, frame: Frame, stage: Layers, clip: Rect
    ) -> None:
        if (camera := stage.camera) is None:
            return
        uniforms = stage_uniforms(camera, stage.backdrop, frame, self._atlas)
        if frame.high:
            paint_shadow_map(self._gpu, self._shadow_map, stage.still, uniforms)
            uniforms["u_shadow_map"] = self._shadow_map.depth_attachment
            target.use()
        region = clip.scaled(1 / frame.density).inset(-damage.MARGIN)
        pieces = stage.still if frame.high else damage.touching(stage.still, camera, region)
        paint_pieces(self._gpu, target, pieces, camera, uniforms, shadows=frame.high)

    @cached_property
    def _shadow_map(self) -> moderngl.Framebuffer:
        depth = self._context.depth_texture((SHADOW_MAP_SIDE, SHADOW_MAP_SIDE))
        depth.repeat_x = depth.repeat_y = False
        depth.filter = (moderngl.LINEAR, moderngl.LINEAR)
        return self._context.framebuffer(depth_attachment=depth)


def _showing(
    stages: list[Layers], pixels: Rect, margin: int, density: float
) -> Iterator[tuple[Layers, Rect]]:
    """The stages that can be seen in `pixels`, each with its part of them and of the margin."""
    viewports = [snapped(stage.viewport, density) for stage in stages]
    covering = (n for n, viewport in enumerate(viewports) if common(viewport, pixels) == pixels)
    first = max((n for n in covering if not stages[n].clear), default=0)
    for stage, viewport in zip(stages[first:], viewports[first:], strict=True):
        if clip := common(viewport, pixels.inset(-margin)):
            yield stage, clip


def _flipped(pixels: Rect, frame: Frame, flip: bool) -> Rect:
    return pixels._replace(y=frame.size[1] - pixels.bottom) if flip else pixels
