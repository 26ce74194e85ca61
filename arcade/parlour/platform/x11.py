"""What an X11 desktop knows and SDL 2 does not ask: its scale, and what it has done to a window."""

import ctypes
import os
import re
from contextlib import suppress
from ctypes import POINTER, byref, c_char_p, c_int, c_long, c_ulong, c_void_p

LIBRARY = "libX11.so.6"  # The system's own. PyInstaller would bundle one that a call names.
PLAIN_DPI = 96
LARGEST_SCALE = 4.0
MOST_STATES = 32


class Desktop:
    """It has a connection of its own to the X server. XWayland is one too."""

    def __init__(self) -> None:
        """Raises `OSError`."""
        self._x = x = ctypes.CDLL(LIBRARY)
        x.XOpenDisplay.restype, x.XResourceManagerString.restype = c_void_p, c_char_p
        x.XInternAtom.restype = c_ulong
        self._display = c_void_p(x.XOpenDisplay(None))
        if not self._display:
            raise OSError("no X server")

    @property
    def scale(self) -> float:
        """Pixels to a point. Where the compositor enlarges windows itself, it says 1."""
        resources = self._x.XResourceManagerString(self._display) or b""
        stated = re.search(rb"^Xft\.dpi:\s*(\d+(\.\d+)?)", resources, re.MULTILINE)
        scale = float(stated[1]) / PLAIN_DPI if stated else 1.0
        with suppress(KeyError, ValueError):  # Xfce and MATE may say it only so.
            scale = max(scale, int(os.environ["GDK_SCALE"]))
        return min(max(scale, 1.0), LARGEST_SCALE)

    def is_fullscreen(self, window: int) -> bool:
        if not window:
            return False
        x, states = self._x, POINTER(c_ulong)()
        name, wanted = (
            x.XInternAtom(self._display, atom, False)
            for atom in (b"_NET_WM_STATE", b"_NET_WM_STATE_FULLSCREEN")
        )
        kind, bits, count, more = c_ulong(), c_int(), c_ulong(), c_ulong()
        question = (
            c_ulong(window),
            c_ulong(name),
            c_long(0),
            c_long(MOST_STATES),
            False,
            c_ulong(0),
        )
        x.XGetWindowProperty(
            self._display, *question, *map(byref, (kind, bits, count, more, states))
        )
        found = wanted in states[: count.value] if states else False
        x.XFree(states)
        return found
