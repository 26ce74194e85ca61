"""Each finger is a pointer of its own, unless two of them are plainly one pinch."""

import math
from collections.abc import Hashable, Iterator
from dataclasses import dataclass

from parlour.core.rect import Point, Rect
from parlour.input.gesture import SLOP
from parlour.input.intents import Command, Intent, Pointer
from parlour.ui.steer import Steer

EDGE = 40  # logical pixels along the window's sides, in which a finger may only be holding it
HAND_SPAN = 480  # logical pixels; fingers that land further apart are two people's
TOGETHER = 0.15  # seconds between the landings of a pinch's two fingers
PINCH_SLOP = 7  # logical pixels by which their distance must change


@dataclass
class _Finger:
    start: Point
    at: Point
    landed: float
    at_edge: bool
    has_moved: bool = False
    is_pointer: bool = True
    """False once it has been part of a pinch, or has turned a piece."""


class Fingers:
    def __init__(self) -> None:
        self._down: dict[Hashable, _Finger] = {}
        self._pinch: tuple[Hashable, Hashable] | None = None
        self.carrying = False
        """While a finger drags a piece, a second one turns it."""

    def is_near(self, at: Point, reach: float) -> bool:
        """Whether a finger is there, or landed there."""
        places = (place for finger in self._down.values() for place in (finger.start, finger.at))
        return any(math.dist(at, place) <= reach for place in places)

    @property
    def any_at_work(self) -> bool:
        return any(finger.has_moved and not finger.at_edge for finger in self._down.values())

    def knows(self, name: Hashable) -> bool:
        return name in self._down

    def land(self, name: Hashable, at: Point, now: float, window: Rect) -> Iterator[Intent]:
        turns = self.carrying and any(f.has_moved and f.is_pointer for f in self._down.values())
        at_edge = not window.inset(EDGE).contains(at)
        self._down[name] = _Finger(at, at, now, at_edge, is_pointer=not turns)
        yield Command("turn", "touch") if turns else Pointer("down", at, "touch", name, at_edge)

    def move(self, name: Hashable, at: Point) -> Iterator[Intent]:
        finger = self._down[name]
        before, finger.at = finger.at, at
        finger.has_moved |= math.dist(at, finger.start) > SLOP["touch"]
        if self._pinch and name in self._pinch:
            (other,) = (self._down[each].at for each in self._pinch if each != name)
            yield _pinch([before, other], [at, other])
        elif not self._pinch and (partner := self._partner(name)) is not None:
            self._pinch, pair = (name, partner), (finger, self._down[partner])
            for each in self._pinch:
                self._down[each].is_pointer = False
                yield Pointer("cancel", at, "touch", each)
            yield _pinch([each.start for each in pair], [each.at for each in pair])
        elif finger.is_pointer:
            yield Pointer("move", at, "touch", name)

    def lift(self, name: Hashable, at: Point) -> Iterator[Intent]:
        if self._pinch and name in self._pinch:
            self._pinch = None
        if self._down.pop(name).is_pointer:
            yield Pointer("up", at, "touch", name)

    def release_all(self) -> None:
        self._down.clear()
        self._pinch = None

    def _partner(self, name: Hashable) -> Hashable | None:
        """The finger with which this one has just begun to pinch, if any."""
        one = self._down[name]
        for partner, other in self._down.items():
            apart = math.dist(one.start, other.start)
            if partner == name or self.carrying or apart > HAND_SPAN:
                continue
            has_spread = abs(math.dist(one.at, other.at) - apart) > PINCH_SLOP
            came_together = abs(one.landed - other.landed) <= TOGETHER
            is_one_hand = came_together and not (one.at_edge or other.at_edge)
            if one.has_moved and other.has_moved:
                return partner
            if is_one_hand and (has_spread or one.has_moved):
                return partner
        return None


def _pinch(before: list[Point], after: list[Point]) -> Steer:
    (x0, y0), (x1, y1) = Rect.around(before).centre, Rect.around(after).centre
    zoom = max(math.dist(*after), 1) / max(math.dist(*before), 1)
    return Steer(pan=(x1 - x0, y1 - y0), zoom=zoom, at=(x0, y0))
