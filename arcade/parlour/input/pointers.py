"""Mouse and finger events become pointers."""

import math
from collections.abc import Iterator

import pygame
from pygame.event import Event

from parlour.core.rect import Point, Rect
from parlour.input.fingers import Fingers
from parlour.input.intents import Command, Intent, Pointer
from parlour.input.wheel import Wheel
from parlour.ui.source import MOUSE
from parlour.ui.steer import Steer

MIRROR_TIME = 0.15  # seconds
MIRROR_DISTANCE = 16  # logical pixels

EVENTS = frozenset(
    {
        pygame.MOUSEMOTION,
        pygame.MOUSEBUTTONDOWN,
        pygame.MOUSEBUTTONUP,
        pygame.MOUSEWHEEL,
        pygame.WINDOWLEAVE,
        pygame.FINGERDOWN,
        pygame.FINGERMOTION,
        pygame.FINGERUP,
    }
)
_NOWHERE = (-1e6, -1e6)


class Pointers:
    """Some drivers send each touch again as a mouse click, unflagged, before or after it.

    So the mouse is ignored under a finger, and each is ignored where the other has just let go.
    """

    def __init__(self) -> None:
        self.fingers = Fingers()
        self._wheel = Wheel()
        self._mouse = _NOWHERE
        self._mouse_down = False
        self._panning = False
        self._released = {"mouse": (-math.inf, _NOWHERE), "touch": (-math.inf, _NOWHERE)}

    def translate(self, event: Event, now: float, window: Rect, zoom: float) -> Iterator[Intent]:
        """`zoom` is the mouse's units to a logical pixel."""
        if event.type in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
            yield from self._finger(event, (event.x * window.w, event.y * window.h), now, window)
        elif getattr(event, "touch", False):
            return
        elif event.type == pygame.MOUSEWHEEL:
            notches = getattr(event, "precise_y", event.y)
            at = self._mouse if window.contains(self._mouse) else None
            yield self._wheel.steer(notches, at, now)
        elif event.type == pygame.WINDOWLEAVE:
            if not self._mouse_down:
                yield Pointer("cancel", _NOWHERE, MOUSE)
        else:
            yield from self._mouse_event(event, (event.pos[0] / zoom, event.pos[1] / zoom), now)

    def release_all(self) -> None:
        """Forget what is held, for when the releases will go to another window."""
        self.fingers.release_all()
        self._mouse_down = self._panning = False

    def _mouse_event(self, event: Event, at: Point, now: float) -> Iterator[Intent]:
        under_finger = self.fingers.any_at_work(now) or self.fingers.is_near(at, MIRROR_DISTANCE)
        if not self._mouse_down and (under_finger or self._mirrors("touch", at, now)):
            return
        before, self._mouse = self._mouse, at
        down = event.type == pygame.MOUSEBUTTONDOWN
        if event.type == pygame.MOUSEMOTION:
            if self._panning:
                yield Steer(pan=(at[0] - before[0], at[1] - before[1]))
            yield Pointer("move", at, MOUSE)
        elif event.button == pygame.BUTTON_MIDDLE:
            self._panning = down
        elif event.button == pygame.BUTTON_RIGHT and down:
            yield Command("turn", MOUSE)
        elif event.button == pygame.BUTTON_X1 and down:
            yield Command("back", MOUSE)
        elif event.button == pygame.BUTTON_LEFT and (down or self._mouse_down):
            self._mouse_down = down
            if not down:
                self._released["mouse"] = (now, at)
            yield Pointer("down" if down else "up", at, MOUSE)

    def _finger(self, event: Event, at: Point, now: float, window: Rect) -> Iterator[Intent]:
        finger = (event.touch_id, event.finger_id)
        if event.type == pygame.FINGERDOWN:
            if self._mirrors("mouse", at, now):
                return
            if self._mouse_down and math.dist(at, self._mouse) <= MIRROR_DISTANCE:
                self._mouse_down = False  # That press was this touch, so the finger takes it over.
                yield Pointer("cancel", at, MOUSE)
            yield from self.fingers.land(finger, at, now, window)
        elif not self.fingers.knows(finger):
            return
        elif event.type == pygame.FINGERUP:
            self._released["touch"] = (now, at)
            yield from self.fingers.lift(finger, at)
        else:
            yield from self.fingers.move(finger, at, now)

    def _mirrors(self, device: str, at: Point, now: float) -> bool:
        when, where = self._released[device]
        return now - when <= MIRROR_TIME and math.dist(at, where) <= MIRROR_DISTANCE
