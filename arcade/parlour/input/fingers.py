"""Each finger is a pointer of its own, unless two of them are plainly one pinch."""

import math
from collections.abc import Container, Hashable, Iterator
from dataclasses import dataclass

from parlour.core.rect import Point, Rect
from parlour.input.gesture import SLOP
from parlour.input.intents import Command, Intent, Pointer
from parlour.ui.source import Source
from parlour.ui.steer import Steer

EDGE = 40  # logical pixels along the window's sides, in which a finger may only be holding it
TOGETHER = 0.15  # seconds between the landings of one hand's two fingers
OWN_PART = 4  # logical pixels that each of them must move
RESTS_AFTER = 1.0  # seconds that a finger may lie still and yet be half of a pinch


@dataclass
class _Finger:
    start: Point
    at: Point
    landed: float
    base: Point
    """Where it was when the latest finger landed, from which a pinch is measured."""
    stirred: tuple[float, Point]
    """When and where it last showed that it was in use, by landing or by moving."""
    has_moved: bool = False
    is_pointer: bool = True
    """False once it has been part of a pinch, or has turned a piece."""

    def rests(self, now: float) -> bool:
        return now - self.stirred[0] > RESTS_AFTER


class Fingers:
    def __init__(self) -> None:
        self._down: dict[Hashable, _Finger] = {}
        self._pinch: tuple[Hashable, Hashable] | None = None
        self.carrying = False
        """While a finger drags a piece, a second one turns it."""
        self.busy: Container[Hashable] = ()
        """Those that landed on something to slide or to carry. They pinch only as one hand."""

    def is_near(self, at: Point, reach: float) -> bool:
        """Whether a finger is there, or landed there."""
        places = (place for finger in self._down.values() for place in (finger.start, finger.at))
        return any(math.dist(at, place) <= reach for place in places)

    def any_at_work(self, now: float) -> bool:
        return any(finger.has_moved and not finger.rests(now) for finger in self._down.values())

    def knows(self, name: Hashable) -> bool:
        return name in self._down

    def land(self, name: Hashable, at: Point, now: float, window: Rect) -> Iterator[Intent]:
        at_edge = not window.inset(EDGE).contains(at)
        drags = any(f.has_moved and n in self.busy for n, f in self._down.items())
        turns = self.carrying and drags and not at_edge
        for other in self._down.values():
            other.base = other.at
        stirred = -math.inf if at_edge else now
        self._down[name] = _Finger(at, at, now, at, (stirred, at), is_pointer=not turns)
        yield (
            Command("turn", Source("touch", name))
            if turns
            else Pointer("down", at, Source("touch", name), at_edge)
        )

    def move(self, name: Hashable, at: Point, now: float) -> Iterator[Intent]:
        finger = self._down[name]
        before, finger.at = finger.at, at
        if math.dist(at, finger.stirred[1]) > SLOP["touch"]:
            finger.has_moved, finger.stirred = True, (now, at)
        if self._pinch and name in self._pinch:
            (other,) = (self._down[each].at for each in self._pinch if each != name)
            yield _pinch(name, [before, other], [at, other])
        elif not self._pinch and (partner := self._partner(name, now)) is not None:
            self._pinch, pair = (name, partner), (finger, self._down[partner])
            for each in self._pinch:
                self._down[each].is_pointer = False
                yield Pointer("cancel", at, Source("touch", each))
            yield _pinch(name, [each.base for each in pair], [each.at for each in pair])
        elif finger.is_pointer:
            yield Pointer("move", at, Source("touch", name))

    def lift(self, name: Hashable, at: Point) -> Iterator[Intent]:
        if self._pinch and name in self._pinch:
            self._pinch = None
        if self._down.pop(name).is_pointer:
            yield Pointer("up", at, Source("touch", name))

    def release_all(self) -> None:
        self._down.clear()
        self._pinch = None

    def _partner(self, name: Hashable, now: float) -> Hashable | None:
        """The finger with which this one has just begun to pinch, if any."""
        active = {each: finger for each, finger in self._down.items() if not finger.rests(now)}
        if self.carrying or (one := active.pop(name, None)) is None:
            return None
        for partner, other in reversed(active.items()):
            spread = math.dist(one.at, other.at) - math.dist(one.base, other.base)
            moves = [math.dist(each.at, each.base) for each in (one, other)]
            is_one_hand = abs(one.landed - other.landed) <= TOGETHER and min(moves) > OWN_PART
            is_free = is_one_hand or not (name in self.busy or partner in self.busy)
            if is_free and max(abs(spread), moves[0]) > SLOP["touch"]:
                return partner
        return None


def _pinch(finger: Hashable, before: list[Point], after: list[Point]) -> Steer:
    (x0, y0), (x1, y1) = Rect.around(before).centre, Rect.around(after).centre
    zoom = max(math.dist(*after), 1) / max(math.dist(*before), 1)
    return Steer(pan=(x1 - x0, y1 - y0), zoom=zoom, at=(x0, y0), source=Source("touch", finger))
