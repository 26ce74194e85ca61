"""Words for a player who has no window yet, or has lost it, and perhaps has no terminal either."""

import ctypes
import io
import os
import sys
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress

TITLE = "Parlour"
BOX_WIDTH = 70  # characters; SDL's own box does not wrap its lines
UNSEEN_DRIVERS = ("offscreen", "dummy")
# The flags of MessageBoxW
ERROR_ICON, INFORMATION_ICON, IN_FRONT = 0x10, 0x40, 0x10000


def complain(message: str) -> None:
    """Say it on the terminal and, for a player who double-clicked, in a box."""
    if sys.stderr:
        print(f"parlour: {message}", file=sys.stderr, flush=True)
    show_box(message, error=True)


@contextmanager
def readable_output() -> Iterator[None]:
    """What is printed inside reaches the player: in a box at the end, where there is no console."""
    if sys.stdout is not None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            # On Windows a pipe takes the local code page, which may lack a letter of a path.
            sys.stdout.reconfigure(errors="backslashreplace")
        yield
        return
    printed = io.StringIO()
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            yield
    finally:
        if text := printed.getvalue().strip():
            show_box(text, error=False)


def show_box(message: str, *, error: bool) -> None:
    """Wait until it has been read. With no display it does nothing."""
    if os.environ.get("SDL_VIDEODRIVER") in UNSEEN_DRIVERS:
        return
    with suppress(Exception):  # It may be pygame itself that is broken.
        if "pygame" in sys.modules:
            sys.modules["pygame"].display.quit()  # Or a dead window would stand behind the box.
    if sys.platform == "win32":
        icon = ERROR_ICON if error else INFORMATION_ICON
        ctypes.windll.user32.MessageBoxW(None, message, TITLE, icon | IN_FRONT)
    else:
        with suppress(Exception):
            _show_sdl_box(message, error)


def _show_sdl_box(message: str, error: bool) -> None:
    import pygame

    # A path stays in one piece.
    wrapper = textwrap.TextWrapper(BOX_WIDTH, break_long_words=False, break_on_hyphens=False)
    text = "\n".join(map(wrapper.fill, message.splitlines()))
    pygame.display.init()
    try:
        if pygame.display.get_driver() not in UNSEEN_DRIVERS:
            readable = text.encode(errors="replace").decode()
            pygame.display.message_box(TITLE, readable, message_type="error" if error else "info")
    finally:
        pygame.display.quit()
