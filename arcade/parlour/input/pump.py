"""Takes the events from SDL.

pygame's filter drops every wheel event of less than a whole notch, as most of a trackpad's are.
So the filter is taken out of SDL, and the other events are passed through it here. Wrapping it
would not do: SDL calls a filter from any thread, under a lock that could deadlock with Python's.
"""

import ctypes
import struct
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from ctypes import c_int, c_uint32, c_void_p

import pygame
from pygame.event import Event

from parlour.platform import sdl

EVENT_SIZE = 56  # bytes
ADD, GET = 0, 2
LAST_KIND = 0xFFFF
WHEEL = struct.Struct("12xI2iI2f")  # which mouse, whole x and y, direction, precise x and y
TOUCH_MOUSE = 0xFFFFFFFF
WINDOW_EVENT, EXPOSED = 0x200, 3

_Filter = ctypes.PYFUNCTYPE(c_int, c_void_p, c_void_p)
_Watch = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p)
_filters: list[Callable[..., int]] = []
"""pygame's, which it installs again whenever the display is started."""


def events(around_pump: AbstractContextManager[None] | None = None) -> list[Event]:
    pump = sdl.function("SDL_PumpEvents", None)
    if pump is None:
        return pygame.event.get()
    earlier = _take_over_filter()
    with around_pump or nullcontext():
        pump()
    peep = sdl.function("SDL_PeepEvents", c_int, c_void_p, c_int, c_int, c_uint32, c_uint32)
    queued = []
    while peep(raw := ctypes.create_string_buffer(EVENT_SIZE), 1, GET, 0, LAST_KIND) == 1:
        queued.append(raw)
    for raw in queued:
        if struct.unpack_from("I", raw) == (pygame.MOUSEWHEEL,):
            mouse, x, y, _, _, precise = WHEEL.unpack_from(raw)
            touch = mouse == TOUCH_MOUSE
            pygame.event.post(
                Event(pygame.MOUSEWHEEL, x=x, y=y, precise_y=precise or y, touch=touch)
            )
        elif not _filters or _filters[0](None, raw):
            peep(raw, 1, ADD, 0, 0)
    return earlier + pygame.event.get(pump=False)


@contextmanager
def while_held_up(redraw: Callable[[], None]) -> Iterator[None]:
    """Windows and macOS do not return from a pump or a wait while the window is being dragged.

    SDL then reports the window as exposed many times a second, and this answers each report.
    Python's lock is free whenever SDL's is asked for, as long as only `sdl` is called in here.
    """

    def hear(_: int, event: int) -> int:
        kind = struct.unpack_from("I8xB", ctypes.string_at(event, 16))
        if kind == (WINDOW_EVENT, EXPOSED) and not drawing.locked():  # Drawing may expose it too.
            with drawing:
                redraw()
        return 1

    add, remove = (
        sdl.function(f"SDL_{verb}EventWatch", None, _Watch, c_void_p) for verb in ("Add", "Del")
    )
    watch, drawing = _Watch(hear), threading.Lock()
    if add:
        add(watch, None)
    try:
        yield
    finally:
        if remove:
            remove(watch, None)


def _take_over_filter() -> list[Event]:
    """Returns the events that have been through it already, since SDL would now drop them."""
    found, unused = c_void_p(), c_void_p()
    get = sdl.function("SDL_GetEventFilter", c_int, c_void_p, c_void_p)
    if not (get(ctypes.byref(found), ctypes.byref(unused)) and found.value):
        return []
    _filters[:], filtered = [_Filter(found.value)], pygame.event.get()
    sdl.function("SDL_SetEventFilter", None, c_void_p, c_void_p)(None, None)
    return filtered
