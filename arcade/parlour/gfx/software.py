"""Ways to spare a software renderer work and waiting, which moderngl has no calls for.

Mesa copies a picture as plain memory, thirty times faster than a shader does, if it is laid out
just as its target is. A window is blue, green, red, and has its top row first.
"""

import ctypes
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import moderngl

_TEXTURE_2D, _RGBA, _BGRA, _UNSIGNED_BYTE = 0x0DE1, 0x1908, 0x80E1, 0x1401
_READ_FRAMEBUFFER, _NEAREST = 0x8CA8, 0x2600
_COLOUR, _DEPTH, _STENCIL = 0x4000, 0x0100, 0x0400

MOST_QUEUED = 9000  # triangles


class Software:
    def __init__(self, address_of: Callable[[str], int]) -> None:
        def function(name: str, integers: int, *more: Any) -> Callable[..., None]:
            return ctypes.CFUNCTYPE(None, *[ctypes.c_int] * integers, *more)(address_of(name))

        self._define = function("glTexImage2D", 8, ctypes.c_void_p)
        self._bind = function("glBindFramebuffer", 2)
        self._blit = function("glBlitFramebuffer", 10)
        self._clear = function("glClear", 1)
        self._queued = 0

    def is_full(self, triangles: int) -> bool:
        """Whether to finish what is queued before these. Mesa would hold 30 MB of a repaint."""
        self._queued += triangles
        full = self._queued > MOST_QUEUED
        self._queued = triangles if full else self._queued
        return full

    def order_as_a_window(self, texture: moderngl.Texture) -> None:
        """Shaders see no difference. What the texture held is lost."""
        texture.use()
        self._define(_TEXTURE_2D, 0, _RGBA, *texture.size, 0, _BGRA, _UNSIGNED_BYTE, None)

    def copy(self, source: moderngl.Framebuffer, *, flipped: bool, shift: tuple[int, int]) -> None:
        """Onto the framebuffer in use, moved right and up. The edge left bare is filled unmoved."""
        (width, height), target = source.size, source.ctx.fbo
        self._bind(_READ_FRAMEBUFFER, source.glo)
        for dx, dy in dict.fromkeys([(0, 0), shift]):
            left, right = max(dx, 0), width + min(dx, 0)
            low, high = max(dy, 0), height + min(dy, 0)
            first, last = (height - y + dy if flipped else y - dy for y in (low, high))
            self._blit(
                left - dx, first, right - dx, last, left, low, right, high, _COLOUR, _NEAREST
            )
        self._bind(_READ_FRAMEBUFFER, target.glo)
        self._queued = 0

    def clear_depth(self) -> None:
        """With the stencil that shares its memory, since sparing that is what takes the time."""
        self._clear(_DEPTH | _STENCIL)


def spread_threads() -> None:
    """Give each of Mesa's drawing threads cores of its own, out of those that the app may use.

    They all wake at one moment, while the main thread still holds a core. Left alone, Linux then
    often puts two on one core, and that frame takes twice as long to draw.
    """
    if sys.platform != "linux":
        return
    threads = {}
    for task in Path("/proc/self/task").glob("*"):
        with suppress(OSError):  # It has ended.
            family, _, digits = (task / "comm").read_bytes().strip().partition(b"-")
            if family == b"llvmpipe" and digits.isdigit():
                threads[int(task.name)] = int(digits)
    cores, count = sorted(os.sched_getaffinity(0)), len(set(threads.values()))
    for thread, number in threads.items() if count <= len(cores) else ():
        with suppress(OSError):  # A sandbox may forbid it.
            os.sched_setaffinity(thread, cores[number::count])
