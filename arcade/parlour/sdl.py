"""The SDL calls that pygame does not offer, through ctypes. Each has a fallback."""

import ctypes
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import pygame

POLL_INTERVAL = 20  # milliseconds, for waiting without SDL's help


@cache
def library() -> ctypes.CDLL | None:
    """The very copy of SDL that pygame uses. A frozen build holds a second one."""
    with suppress(OSError):
        if sys.platform == "win32":
            return ctypes.CDLL(str(Path(pygame.__file__).with_name("SDL2.dll")))
        return ctypes.CDLL(pygame.base.__file__)
    return None


def drawable_size(window: pygame.Window) -> tuple[int, int]:
    """The window's size in device pixels."""
    find = _function("SDL_GetWindowFromID", ctypes.c_void_p, ctypes.c_uint32)
    measure = _function("SDL_GL_GetDrawableSize", None, *[ctypes.c_void_p] * 3)
    width, height = ctypes.c_int(), ctypes.c_int()
    if find and measure:
        measure(find(window.id), ctypes.byref(width), ctypes.byref(height))
    return (width.value, height.value) if width.value and height.value else window.size


def request_vsync() -> None:
    """Frames are capped as well, because some drivers refuse this and some ignore it."""
    if set_interval := _function("SDL_GL_SetSwapInterval", ctypes.c_int, ctypes.c_int):
        set_interval(1)


def refresh_rate(window: pygame.Window) -> int:
    """The hertz of the display that the window is on, or 0 if that is not known."""
    find = _function("SDL_GetWindowFromID", ctypes.c_void_p, ctypes.c_uint32)
    display_of = _function("SDL_GetWindowDisplayIndex", ctypes.c_int, ctypes.c_void_p)
    get_mode = _function("SDL_GetCurrentDisplayMode", ctypes.c_int, ctypes.c_int, ctypes.c_void_p)
    mode = (ctypes.c_int * 8)()  # SDL_DisplayMode: format, width, height, rate, and a pointer
    if find and display_of and get_mode:
        get_mode(display_of(find(window.id)), mode)
    return int(mode[3])


def wait_for_event(milliseconds: int) -> None:
    """Sleep until there is an event. pygame's own wait wakes a thousand times a second."""
    if wait := _function("SDL_WaitEventTimeout", ctypes.c_int, ctypes.c_void_p, ctypes.c_int):
        wait(None, milliseconds)
    else:
        pygame.time.wait(min(milliseconds, POLL_INTERVAL))


class GlLoader:
    """Hands moderngl the functions of SDL's context, whichever of GLX, EGL or WGL made it."""

    def __init__(self, find: Any) -> None:
        self._find = find

    @classmethod
    def if_available(cls) -> "GlLoader | None":
        find = _function("SDL_GL_GetProcAddress", ctypes.c_void_p, ctypes.c_char_p)
        return cls(find) if find else None

    def load_opengl_function(self, name: str) -> int:
        return self._find(name.encode()) or 0

    def release(self) -> None:
        """The context belongs to SDL."""


@cache
def _function(name: str, result: Any, *arguments: Any) -> Any:
    function = getattr(library(), name, None)
    if function is not None:
        function.restype, function.argtypes = result, arguments
    return function
