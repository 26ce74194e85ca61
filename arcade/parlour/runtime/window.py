"""Where frames go: a real window, or a picture that no one sees."""

import logging
import os
import sys
from contextlib import suppress
from functools import cache, cached_property
from typing import TYPE_CHECKING, Protocol

import moderngl
import numpy as np
import pygame
from numpy.typing import NDArray

from parlour.gfx.gpu import Gpu
from parlour.gfx.software import Software, spread_threads
from parlour.gfx.surfaces import Picture
from parlour.platform import sdl, x11
from parlour.resources import locate
from parlour.ui.layout import SMALLEST_WINDOW
from parlour.words import tr

if TYPE_CHECKING:
    from parlour.platform.screen_reader import ScreenReader

Size = tuple[int, int]

SOFTWARE_RENDERERS = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
TITLE_BAR, BORDER = 40, 8  # points that a desktop may add above a window, and on its other sides

NO_DISPLAY = tr("Parlour found no display to open its window on. Start it from a desktop.")

_HINTS = {
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_VIDEO_X11_WMCLASS": "parlour",
    "SDL_VIDEO_WAYLAND_WMCLASS": "parlour",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_IME_SHOW_UI": "1",  # Without it Windows shows no candidates.
    "SDL_APP_NAME": "Parlour",
}


class CannotOpen(RuntimeError):
    """There is no display or no OpenGL 3.3. The message is for the player."""


class Screen(Protocol):
    gpu: Gpu
    scale: float
    """Units of SDL's pointer events to a point."""
    opened_maximised: bool

    @property
    def size(self) -> Size:
        """In points."""

    @property
    def is_fullscreen(self) -> bool:
        """Whoever made it so."""

    def set_fullscreen(self, on: bool, size_after: Size | None) -> None: ...

    @property
    def pixels(self) -> Size: ...

    @property
    def refresh_rate(self) -> int:
        """In hertz, or 0 if that is not known."""

    @property
    def target(self) -> moderngl.Framebuffer: ...

    @property
    def reader(self) -> "ScreenReader | None":
        """What screen readers see it through. It is made when it is first asked for."""

    def show(self) -> None: ...


class Window:
    """The app's window. `exact` keeps a size that is larger than the desktop."""

    def __init__(self, size: Size, *, exact: bool, maximised: bool = False) -> None:
        if not has_display():
            raise CannotOpen(NO_DISPLAY)
        self._desktop: x11.Desktop | None = None
        if pygame.display.get_driver() == "x11":
            with suppress(OSError):
                self._desktop = x11.Desktop()
        room = sdl.display_bounds(None, usable=True)
        most = max(min(room.w, room.h) / (SMALLEST_WINDOW[1] + TITLE_BAR + BORDER), 1)
        self.scale = min(self._desktop.scale, most) if self._desktop else 1.0
        place = fitted(size, room, self.scale)
        self._window, self.gpu = _open(self._in_units(size) if exact else place.size)
        self._window.position = place.topleft
        self._window.minimum_size = self._in_units(SMALLEST_WINDOW)
        self._window.set_icon(pygame.image.load(locate("assets", "icon.png")))
        self.opened_maximised = maximised
        if maximised:
            self._window.maximize()
        pygame.key.stop_text_input()  # Or a touchscreen would raise its keyboard.
        sdl.request_vsync()
        if sys.platform in ("win32", "darwin"):
            _ = self.reader  # There it cannot be attached to a window that has been shown.
        # Only now: setting the minimum size would undo a resize that came in the meantime.
        self._window.show()

    @property
    def size(self) -> Size:
        width, height = self._window.size
        return round(width / self.scale), round(height / self.scale)

    @property
    def pixels(self) -> Size:
        return sdl.drawable_size(self._window)

    @property
    def refresh_rate(self) -> int:
        return sdl.refresh_rate(self._window)

    @property
    def target(self) -> moderngl.Framebuffer:
        return self.gpu.context.screen

    @cached_property
    def reader(self) -> "ScreenReader | None":
        try:
            from parlour.platform.screen_reader import ScreenReader
        except ImportError as error:
            logging.getLogger(__name__).info("Screen readers cannot be served: %s", error)
            return None
        return ScreenReader(self._window)

    @property
    def is_fullscreen(self) -> bool:
        window = self._window
        if self._desktop and self._desktop.is_fullscreen(sdl.x11_window(window)):
            return True
        # SDL 2 hears of no switch that the desktop makes, such as by the green button on a Mac.
        fills = window.size == sdl.display_bounds(window, usable=False).size
        if sys.platform == "darwin":
            return fills or sdl.is_fullscreen(window)
        return sdl.is_fullscreen(window) and (fills or not self._desktop)

    def set_fullscreen(self, on: bool, size_after: Size | None) -> None:
        """With no `size_after`, the window comes back maximised."""
        # SDL ignores a request for what it believes already, and may believe wrongly.
        by_desktop = not on and not sdl.is_fullscreen(self._window)
        if on and sdl.is_fullscreen(self._window):
            self._window.set_windowed()
        if on or by_desktop:
            self._window.set_fullscreen(desktop=True)
        if not on:
            self._window.set_windowed()
        if not (on or size_after):
            self._window.maximize()
        elif by_desktop and size_after:  # SDL has taken the whole screen for the window's own size.
            place = fitted(size_after, sdl.display_bounds(self._window, usable=True), self.scale)
            self._window.size, self._window.position = place.size, place.topleft

    def show(self) -> None:
        self._window.flip()

    def _in_units(self, size: Size) -> Size:
        width, height = at_least_smallest(size)
        return round(width * self.scale), round(height * self.scale)


class Offscreen:
    """A framebuffer in place of a window. All of them share one hidden OpenGL context."""

    refresh_rate = 0
    reader = None
    scale = 1.0
    opened_maximised = False

    def __init__(self, size: Size, density: float) -> None:
        if not pygame.display.get_init():
            _hidden_context.cache_clear()
        self.gpu = _hidden_context()[1]
        self.is_fullscreen = False
        self._density = density
        self.resize(size)

    def resize(self, size: Size) -> None:
        self.size = size
        self.pixels = round(size[0] * self._density), round(size[1] * self._density)
        self._picture = Picture(self.gpu, self.pixels, depth=True)
        self.target = self._picture.target

    def set_fullscreen(self, on: bool, size_after: Size | None) -> None:
        self.is_fullscreen = on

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


def fitted(size: Size, room: pygame.Rect, scale: float) -> pygame.Rect:
    """A window of so many points in the middle of the room, shrunk until its frame fits there."""
    top, side = TITLE_BAR * scale, BORDER * scale
    inside = pygame.FRect(room.x + side, room.y + top, room.w - 2 * side, room.h - top - side)
    shrink = min(1, inside.w / scale / size[0], inside.h / scale / size[1])
    width, height = at_least_smallest((int(size[0] * shrink), int(size[1] * shrink)))
    place = pygame.Rect(0, 0, round(width * scale), round(height * scale))
    place.center = round(inside.centerx), round(inside.centery)
    place.top = max(place.top, round(inside.top))
    return place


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
        raise _no_opengl(str(error)) from error
    context = moderngl.get_context()
    if context.version_code < 330:
        raise _no_opengl(tr("found {version}", version=context.info["GL_VERSION"]))
    gpu = Gpu(context)
    if loader and is_software(gpu):
        gpu.software = Software(loader.load_opengl_function)
        spread_threads()
    return window, gpu


def _no_opengl(cause: str) -> CannotOpen:
    return CannotOpen(
        tr(
            "Parlour needs OpenGL 3.3, and this computer's graphics driver does not offer it. "
            "Updating the driver, or on Linux installing Mesa, usually helps. ({cause})",
            cause=cause,
        )
    )
