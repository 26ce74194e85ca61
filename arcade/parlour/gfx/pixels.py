"""Rectangles of device pixels, which run from the top, and OpenGL's, which run from the bottom."""

import math

import moderngl

from parlour.core.rect import Rect


def aim(target: moderngl.Framebuffer, clip: Rect, size: tuple[int, int]) -> None:
    """Draw into `target` from now on, within `clip`."""
    target.use()
    target.viewport = (0, 0, *size)
    target.scissor = from_bottom(clip, size)


def from_bottom(pixels: Rect, size: tuple[int, int]) -> tuple[int, int, int, int]:
    return int(pixels.x), int(size[1] - pixels.bottom), int(pixels.w), int(pixels.h)


def outwards(rect: Rect) -> Rect:
    x, y = math.floor(rect.x), math.floor(rect.y)
    return Rect(x, y, math.ceil(rect.right) - x, math.ceil(rect.bottom) - y)


def common(a: Rect, b: Rect) -> Rect | None:
    x, y = max(a.x, b.x), max(a.y, b.y)
    w, h = min(a.right, b.right) - x, min(a.bottom, b.bottom) - y
    return Rect(x, y, w, h) if w > 0 and h > 0 else None
