"""Mouse and finger events become one pointer. A second finger makes a pinch."""

import math
from collections.abc import Iterator

import pygame
from pygame.event import Event

from parlour.core.rect import Point, Rect
from parlour.input.intents import Command, Intent, Pointer
from parlour.ui.steer import Steer

MIRROR_TIME = 0.15  # seconds
MIRROR_DISTANCE = 16  # logical pixels
WHEEL_ZOOM = 1.12  # for each notch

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
        self._fingers: dict[tuple[int, int], Point] = {}
        self._pinching = False
        self.carrying = False
        """While a piece is being carried, a second finger turns it instead of pinching."""
        self._mouse = _NOWHERE
        self._mouse_down = False
        self._panning = False
        self._released = {"mouse": (-math.inf, _NOWHERE), "touch": (-math.inf, _NOWHERE)}

    def translate(self, event: Event, now: float, window: Rect, zoom: float) -> Iterator[Intent]:
        if event.type in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
            yield from self._finger(event, (event.x * window.w, event.y * window.h), now)
        elif getattr(event, "touch", False) or self._fingers:
            return
        elif event.type == pygame.MOUSEWHEEL:
            notches = getattr(event, "precise_y", event.y)
            at = self._mouse if window.contains(self._mouse) else None
            yield Steer(zoom=WHEEL_ZOOM**notches, turn=-event.y, at=at)
        elif event.type == pygame.WINDOWLEAVE:
            if not self._mouse_down:
                yield Pointer("cancel", _NOWHERE, "mouse")
        else:
            yield from self._mouse_event(event, (event.pos[0] / zoom, event.pos[1] / zoom), now)

    def release_all(self) -> None:
        """Forget what is held, for when the releases will go to another window."""
        self._fingers.clear()
        self._pinching = self._mouse_down = self._panning = False

    def _mouse_event(self, event: Event, at: Point, now: float) -> Iterator[Intent]:
        if not self._mouse_down and self._mirrors("touch", at, now):
            return
        before, self._mouse = self._mouse, at
        down = event.type == pygame.MOUSEBUTTONDOWN
        if event.type == pygame.MOUSEMOTION:
            if self._panning:
                yield Steer(pan=(at[0] - before[0], at[1] - before[1]))
            yield Pointer("move", at, "mouse")
        elif event.button == pygame.BUTTON_MIDDLE:
            self._panning = down
        elif event.button == pygame.BUTTON_RIGHT and down:
            yield Command("turn", "mouse")
        elif event.button == pygame.BUTTON_X1 and down:
            yield Command("back", "mouse")
        elif event.button == pygame.BUTTON_LEFT and (down or self._mouse_down):
            self._mouse_down = down
            if not down:
                self._released["mouse"] = (now, at)
            yield Pointer("down" if down else "up", at, "mouse")

    def _finger(self, event: Event, at: Point, now: float) -> Iterator[Intent]:
        finger = (event.touch_id, event.finger_id)
        if event.type == pygame.FINGERDOWN:
            if self._mirrors("mouse", at, now):
                return
            if self._fingers and self.carrying:
                yield Command("turn", "touch")
                return
            self._mouse_down = False  # If that press was this touch, the finger takes it over.
            self._fingers[finger] = at
            self._pinching = len(self._fingers) > 1
            yield Pointer("cancel" if self._pinching else "down", at, "touch")
        elif finger not in self._fingers:
            return
        elif event.type == pygame.FINGERUP:
            del self._fingers[finger]
            self._released["touch"] = (now, at)
            if not self._pinching:
                yield Pointer("up", at, "touch")
        else:
            before = list(self._fingers.values())[:2]
            self._fingers[finger] = at
            if not self._pinching:
                yield Pointer("move", at, "touch")
            elif len(before) == 2:
                yield _pinch(before, list(self._fingers.values())[:2])

    def _mirrors(self, device: str, at: Point, now: float) -> bool:
        when, where = self._released[device]
        return now - when <= MIRROR_TIME and math.dist(at, where) <= MIRROR_DISTANCE


def _pinch(before: list[Point], after: list[Point]) -> Steer:
    (x0, y0), (x1, y1) = Rect.around(before).centre, Rect.around(after).centre
    zoom = max(math.dist(*after), 1) / max(math.dist(*before), 1)
    return Steer(pan=(x1 - x0, y1 - y0), zoom=zoom, at=(x0, y0))
