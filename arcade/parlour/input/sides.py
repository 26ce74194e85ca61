"""Input at a split table. Each side has pointers and a router of its own, so none can cross."""

from collections.abc import Callable, Hashable, Iterator

import pygame
from pygame.event import Event

from parlour.core.rect import Rect
from parlour.input.gesture import Surface
from parlour.input.intents import Command, Intent, Pointer, Request
from parlour.input.pointers import Pointers
from parlour.input.router import Router
from parlour.ui.shortcuts import STEERING
from parlour.ui.source import MOUSE, Source
from parlour.ui.split import HALVES, Side, Split
from parlour.ui.steer import Steer

FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
MOUSE_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
TOUCH = Source("touch")


class Sides:
    def __init__(self, split: Split, sound: Callable[[str], None]) -> None:
        self.split = split
        self._routers = [Router(sound) for _ in split.sides]
        self._pointers = [Pointers() for _ in split.sides]
        self._held: dict[Hashable, int | None] = {}
        """The side on which each finger, or the mouse's button, came down."""
        self._mouse: int | None = None

    def side_of(self, event: Event, window: Rect, zoom: float) -> int | None:
        """None for a pointer event between the sides. A pointer that is down keeps its side."""
        if event.type in FINGER_EVENTS:
            name: Hashable = (event.touch_id, event.finger_id)
            at, phase = (event.x * window.w, event.y * window.h), FINGER_EVENTS.index(event.type)
        elif event.type in MOUSE_EVENTS and not getattr(event, "touch", False):
            name, at = MOUSE, (event.pos[0] / zoom, event.pos[1] / zoom)
            phase = MOUSE_EVENTS.index(event.type)
        else:
            return self._mouse
        side = self._held.get(name, self.split.at(at))
        if phase == 0:
            self._held[name] = side
        elif phase == 2:
            self._held.pop(name, None)
        if name == MOUSE:
            self._mouse = side
        return side

    def translate(
        self, number: int, event: Event, now: float, window: Rect, zoom: float
    ) -> Iterator[Intent]:
        pointers, side = self._pointers[number], self.split.sides[number]
        pointers.fingers.carrying = side.attention.carried is not None
        pointers.fingers.busy = self._routers[number].busy_fingers
        return pointers.translate(event, now, window, zoom)

    def act(self, intent: Intent, pointed: int | None, now: float) -> None:
        """`pointed` is the side of a pointer's event. The press that claims a side does no more."""
        source = TOUCH if intent.source.device == "touch" else intent.source
        number = self.split.owned_by(source) if pointed is None else pointed
        side = None if number is None else self.split.sides[number]
        if isinstance(intent, Command) and intent.name == "back" and not (side and side.is_open):
            self.split.sides[0].back()
        elif number is None or side is None or side.owner is None:
            is_key = isinstance(intent, Command) and intent.name not in STEERING
            if is_key or (isinstance(intent, Pointer) and intent.phase == "down"):
                self.split.claim(source, pointed)
        elif side.is_open and (pointed is None or side.owner == source):
            match intent:
                case Command():
                    self._routers[number].command(intent, _surface(side), now)
                case Pointer():
                    self._routers[number].point(intent, _surface(side), now)
                case Steer():
                    side.steer(intent)

    def request(self, intent: Request, number: int) -> None:
        """A screen reader plays a side that the keyboard has, or claims a free one for it."""
        side = self.split.sides[number]
        if side.owner is None and intent.press:
            self.split.claim(HALVES[number], number)
        elif side.owner in HALVES and side.is_open:
            self._routers[number].request(intent, _surface(side))

    def refresh(self, now: float) -> None:
        for router, side in zip(self._routers, self.split.sides, strict=True):
            if side.owner:
                router.device = side.owner.device
            if not side.is_open:
                router.cancel()
            router.refresh(_surface(side), now)

    def cancel(self) -> None:
        for router in self._routers:
            router.cancel()


def _surface(side: Side) -> Surface:
    return Surface(side.attention, side.targets, side.back, side.steer)
