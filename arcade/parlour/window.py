"""Where frames go: a real window, or a picture that no one sees."""

import os
import sys
from functools import cache
from typing import Protocol

import moderngl
import numpy as np
import pygame
from numpy.typing import NDArray

from parlour import sdl
from parlour.gfx.gpu import Gpu
from parlour.gfx.software import Software, spread_threads
from parlour.gfx.surfaces import Picture
from parlour.resources import locate
from parlour.ui.layout import SMALLEST_WINDOW

Size = tuple[int, int]

SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
DESKTOP_SHARE = 0.92  # the most of the desktop that a remembered size may take

NO_DISPLAY = "Parlour found no display to open its window on. Start it from a desktop."
NO_OPENGL = (
    "Parlour needs OpenGL 3.3, and this computer's graphics driver does not offer it. "
    "Updating the driver, or on Linux installing Mesa, usually helps. ({})"
)

_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_VIDEO_X11_WMCLASS": "parlour",
    "SDL_VIDEO_WAYLAND_WMCLASS": "parlour",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_APP_NAME": "Parlour",
}


class CannotOpen(RuntimeError):
    """There is no display or no OpenGL 3.3. The message is for the player."""


class Screen(Protocol):
    gpu: Gpu
    fullscreen: bool

    @property
    def size(self) -> Size:
        """In points, as pointer events are."""

    @property
    def pixels(self) -> Size: ...

    @property
    def refresh_rate(self) -> int:
        """In hertz, or 0 if that is not known."""

    @property
    def target(self) -> moderngl.Framebuffer: ...

    def show(self) -> None: ...


class Window:
    """The app's window. `exact` keeps a size that is larger than the desktop."""

    def __init__(self, size: Size, *, exact: bool) -> None:
        if not has_display():
            raise CannotOpen(NO_DISPLAY)
        if not exact:
            width, height = pygame.display.get_desktop_sizes()[0]
            shrink = min(1, DESKTOP_SHARE * width / size[0], DESKTOP_SHARE * height / size[1])
            if size[0] > width or size[1] > height:
                size = round(size[0] * shrink), round(size[1] * shrink)
        self._window, self.gpu = _open(at_least_smallest(size))
        self._window.minimum_size = SMALLEST_WINDOW
        self._window.set_icon(pygame.image.load(locate("assets", "icon.png")))
        self._fullscreen = False
        pygame.key.stop_text_input()  # Or a touchscreen would raise its keyboard.
        sdl.request_vsync()
        # Only now: setting the minimum size would undo a resize that came in the meantime.
        self._window.show()

    @property
    def size(self) -> Size:
        return self._window.size

    @property
    def pixels(self) -> Size:
        return sdl.drawable_size(self._window)

    @property
    def refresh_rate(self) -> int:
        return sdl.refresh_rate(self._window)

    @property
    def target(self) -> moderngl.Framebuffer:
        return self.gpu.context.screen

    @property
    def fullscreen(self) -> bool:
        return self._fullscreen

    @fullscreen.setter
    def fullscreen(self, on: bool) -> None:
        if on and not self._fullscreen:
            self._window.set_fullscreen(desktop=True)
        elif self._fullscreen and not on:
            self._window.set_windowed()
        self._fullscreen = on

    def show(self) -> None:
        self._window.flip()


class Offscreen:
    """A framebuffer in place of a window. All of them share one hidden OpenGL context."""

    refresh_rate = 0

    def __init__(self, size: Size, density: float) -> None:
        if not pygame.display.get_init():
            _hidden_context.cache_clear()
        self.gpu = _hidden_context()[1]
        self.fullscreen = False
        self._density = density
        self.resize(size)

    def resize(self, size: Size) -> None:
        self.size = size
        self.pixels = round(size[0] * self._density), round(size[1] * self._density)
        self._picture = Picture(self.gpu, self.pixels, depth=True)
        self.target = self._picture.target

    def show(self) -> None:
        self.gpu.context.finish()

    def read(self) -> NDArray[np.uint8]:
        """Height x width x 3, from the top."""
        data = self.target.read(viewport=(0, 0, *self.pixels), components=3)
        return np.frombuffer(data, np.uint8).reshape(*self.pixels[::-1], 3)[::-1].copy()


def has_display() -> bool:
    """Start SDL's video. With no display it quietly picks a driver that shows nothing."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    try:
        pygame.display.init()
    except pygame.error:
        return False
    driver = pygame.display.get_driver()
    return driver not in ("offscreen", "dummy") or driver == os.environ.get("SDL_VIDEODRIVER")


def is_software(gpu: Gpu) -> bool:
    renderer = gpu.context.info["GL_RENDERER"].lower()
    return any(name in renderer for name in SOFTWARE_RENDERERS)


def at_least_smallest(size: Size) -> Size:
    return max(size[0], SMALLEST_WINDOW[0]), max(size[1], SMALLEST_WINDOW[1])


@cache
def _hidden_context() -> tuple[pygame.Window, Gpu]:
    asked = os.environ.get("SDL_VIDEODRIVER")
    if sys.platform.startswith("linux") and asked in (None, "dummy"):
        os.environ["SDL_VIDEODRIVER"] = "offscreen"
    try:
        if not has_display():
            raise CannotOpen(NO_DISPLAY)
    finally:
        # Programs started from this one should see the environment as it was.
        os.environ.pop("SDL_VIDEODRIVER", None)
        os.environ.update({"SDL_VIDEODRIVER": asked} if asked else {})
    return _open((64, 64))


def _open(size: Size) -> tuple[pygame.Window, Gpu]:
    """A window that is still hidden, and its context."""
    try:
        for attribute, value in (
            (pygame.GL_CONTEXT_MAJOR_VERSION, 3),
            (pygame.GL_CONTEXT_MINOR_VERSION, 3),
            (pygame.GL_CONTEXT_PROFILE_MASK, pygame.GL_CONTEXT_PROFILE_CORE),
            (pygame.GL_CONTEXT_FLAGS, pygame.GL_CONTEXT_FORWARD_COMPATIBLE_FLAG),  # for macOS
            (pygame.GL_DEPTH_SIZE, 24),
        ):
            pygame.display.gl_set_attribute(attribute, value)
        window = pygame.Window(
            "Parlour", size, opengl=True, resizable=True, allow_high_dpi=True, hidden=True
        )
        loader = sdl.GlLoader.if_available()
        moderngl.init_context(loader)
    except Exception as error:  # moderngl raises plain exceptions.
        raise CannotOpen(NO_OPENGL.format(error)) from error
    context = moderngl.get_context()
    if context.version_code < 330:
        raise CannotOpen(NO_OPENGL.format(f"found {context.info['GL_VERSION']}"))
    gpu = Gpu(context)
    if loader and is_software(gpu):
        gpu.software = Software(loader.load_opengl_function)
        spread_threads()
    return window, gpu
