"""The SDL calls that pygame does not offer, through ctypes. Each has a fallback."""

import ctypes
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import pygame

POLL_INTERVAL = 20  # milliseconds, for waiting without SDL's help
UNUSED_EVENT = 0x7000  # a kind that neither SDL nor pygame gives a meaning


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
    measure = function("SDL_GL_GetDrawableSize", None, *[ctypes.c_void_p] * 3)
    width, height = ctypes.c_int(), ctypes.c_int()
    if measure:
        measure(_handle(window), ctypes.byref(width), ctypes.byref(height))
    return (width.value, height.value) if width.value and height.value else window.size


def request_vsync() -> None:
    """Frames are capped as well, because some drivers refuse this and some ignore it."""
    if set_interval := function("SDL_GL_SetSwapInterval", ctypes.c_int, ctypes.c_int):
        set_interval(1)


def refresh_rate(window: pygame.Window) -> int:
    """The hertz of the display that the window is on, or 0 if that is not known."""
    get_mode = function("SDL_GetCurrentDisplayMode", ctypes.c_int, ctypes.c_int, ctypes.c_void_p)
    mode = (ctypes.c_int * 8)()  # SDL_DisplayMode: format, width, height, rate, and a pointer
    if get_mode:
        get_mode(_display_of(window), mode)
    return int(mode[3])


def display_bounds(window: pygame.Window | None, *, usable: bool) -> pygame.Rect:
    """Of the window's display or the first, in SDL's units. The usable part has no panel on it."""
    name = "SDL_GetDisplayUsableBounds" if usable else "SDL_GetDisplayBounds"
    ask, bounds = function(name, ctypes.c_int, ctypes.c_int, ctypes.c_void_p), (ctypes.c_int * 4)()
    if ask and ask(_display_of(window) if window else 0, bounds) == 0:
        return pygame.Rect(*bounds)
    return pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])


def is_fullscreen(window: pygame.Window) -> bool:
    """As far as SDL knows."""
    flags = function("SDL_GetWindowFlags", ctypes.c_uint32, ctypes.c_void_p)
    return bool(flags and flags(_handle(window)) & 1)


def x11_window(window: pygame.Window) -> int:
    """The X server's number for it, or 0."""
    info = (ctypes.c_ulong * 16)()  # SDL_SysWMinfo: version and system, the display, the window
    info[0] = 2
    ask = function("SDL_GetWindowWMInfo", ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)
    return int(info[2]) if ask and ask(_handle(window), info) else 0


def key_at(scancode: int, otherwise: int) -> int:
    """The key that the present layout has in a place."""
    ask = function("SDL_GetKeyFromScancode", ctypes.c_int, ctypes.c_int)
    return int(ask(scancode)) if ask else otherwise


def pad_type(instance: int) -> int:
    """An SDL_GameControllerType, which is 0 for a pad of no known make."""
    find = function("SDL_GameControllerFromInstanceID", ctypes.c_void_p, ctypes.c_int)
    ask = function("SDL_GameControllerGetType", ctypes.c_int, ctypes.c_void_p)
    return int(ask(find(instance))) if find and ask else 0


def set_hint(name: str, value: str) -> None:
    """A variable of that name in the environment overrules it."""
    if hint := function("SDL_SetHint", ctypes.c_int, ctypes.c_char_p, ctypes.c_char_p):
        hint(name.encode(), value.encode())


def wait_for_event(milliseconds: int) -> None:
    """Sleep until there is an event. pygame's own wait wakes a thousand times a second."""
    if wait := function("SDL_WaitEventTimeout", ctypes.c_int, ctypes.c_void_p, ctypes.c_int):
        wait(None, milliseconds)
    else:
        pygame.time.wait(min(milliseconds, POLL_INTERVAL))


def wake() -> None:
    """End `wait_for_event`, from any thread. pygame's own post would hold Python's lock."""
    if push := function("SDL_PushEvent", ctypes.c_int, ctypes.c_void_p):
        push((ctypes.c_uint32 * 14)(UNUSED_EVENT))


class GlLoader:
    """Hands moderngl the functions of SDL's context, whichever of GLX, EGL or WGL made it."""

    def __init__(self, find: Any) -> None:
        self._find = find

    @classmethod
    def if_available(cls) -> "GlLoader | None":
        find = function("SDL_GL_GetProcAddress", ctypes.c_void_p, ctypes.c_char_p)
        return cls(find) if find else None

    def load_opengl_function(self, name: str) -> int:
        return self._find(name.encode()) or 0

    def release(self) -> None:
        """The context belongs to SDL."""


@cache
def function(name: str, result: Any, *arguments: Any) -> Any:
    """None if SDL cannot be reached. Python's lock is free while it runs."""
    found = getattr(library(), name, None)
    if found is not None:
        found.restype, found.argtypes = result, arguments
    return found


def _handle(window: pygame.Window) -> Any:
    return function("SDL_GetWindowFromID", ctypes.c_void_p, ctypes.c_uint32)(window.id)


def _display_of(window: pygame.Window) -> int:
    return int(
        function("SDL_GetWindowDisplayIndex", ctypes.c_int, ctypes.c_void_p)(_handle(window))
    )
