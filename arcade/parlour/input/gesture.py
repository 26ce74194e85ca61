"""One pointer from down to up: a press, a slide, a scrub, a carry or a drag of the view."""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from parlour.core.rect import Point
from parlour.input.intents import Pointer
from parlour.input.picking import pick
from parlour.ui.steer import Steer
from parlour.ui.targets import Attention, Target

SLIDE_REACH = 48  # logical pixels that a slide may stray from its row
SLOP = {"mouse": 8.0, "touch": 16.0}  # logical pixels that a press may wander and stay a press


class Surface(NamedTuple):
    """The screen on top, as last drawn."""

    attention: Attention
    targets: Mapping[str, Target]
    back: Callable[[], object]
    steer: Callable[[Steer], None]


class Gesture:
    """What it becomes depends on the target that it began on, and on whether it moves."""

    def __init__(self, attention: Attention, origin: Target | None, start: Point) -> None:
        self.attention = attention
        self.at = start
        self.hovered: str | None = None
        self.pressed: str | None = None
        self.is_dragging = False
        self.is_made_to_move = bool(origin and (origin.slides or origin.on_drop or origin.on_scrub))
        self.is_on_button = bool(origin and not (origin.is_piece or self.is_made_to_move))
        self._origin = origin
        self._start = start
        self._has_left = self._carries = False

    def follow(self, pointer: Pointer, on: Surface) -> None:
        attention, at = self.attention, pointer.at
        origin = on.targets.get(self._origin.id) if self._origin else None
        moved, self.at = (at[0] - self.at[0], at[1] - self.at[1]), at
        self.is_dragging |= math.dist(at, self._start) > SLOP[pointer.device]
        # The place counts and not the target, which follows a pointer that drags the view.
        is_home = self._origin is not None and self._origin.rect.contains(at)
        self._has_left |= self.is_dragging and not is_home
        if origin and origin.on_drop and origin.enabled and self.is_dragging:
            attention.carried = origin.id
        self._carries = bool(attention.carried and origin and self.is_dragging)
        under, self.pressed = self._under(pointer, on), None

        if self._carries:
            self.hovered = under.id if under and under.is_piece else None
            return
        if origin and origin.on_scrub and origin.enabled:
            self.pressed = origin.id
            origin.on_scrub((at[0] - origin.rect.x) / origin.rect.w)
        elif origin and origin.slides:
            siblings = (target for target in on.targets.values() if target.is_sibling(origin))
            nearest = under or min(siblings, key=lambda t: t.rect.distance(at), default=origin)
            if nearest.is_sibling(origin) and nearest.rect.distance(at) <= SLIDE_REACH:
                self.pressed = attention.focused = nearest.id
        else:
            steers = self._has_left and (origin is None or origin.is_piece)
            self.pressed = (
                origin.id if origin and under is origin and (is_home or not steers) else None
            )
            if steers:
                on.steer(Steer(drag=moved, source=pointer.source))
        self.hovered = self.pressed

    def release(self, on: Surface) -> Target | None:
        """What letting go presses, or puts the carried piece down on."""
        target, origin = on.targets.get(self.hovered or ""), self._origin
        if self._carries and origin and not self._has_left and self.attention.carried == origin.id:
            self.attention.carried, self._carries = None, False  # It only slipped.
            return on.targets.get(origin.id)
        # A press that began out of turn does not become a move by being held until the turn comes.
        if target and origin and target.enabled and not (origin.enabled or self._has_left):
            return None
        return target

    def end(self) -> None:
        if self._carries:
            self.attention.carried = None

    def _under(self, pointer: Pointer, on: Surface) -> Target | None:
        """What the pointer is over or, for a finger, what the piece that it carries is over."""
        (x, y), touch, targets = pointer.at, pointer.device == "touch", on.targets.values()
        carried = on.targets.get(self.attention.carried or "")
        if not (carried and carried.lift and touch and self._carries):
            return pick(targets, (x, y), touch=touch)
        # Off the board it is the finger that counts: a wobble at the start must not make a move.
        touched = pick(targets, (x, y))
        if touched and touched.is_piece and not touched.slides:
            return touched
        return pick(targets, (x, y - carried.lift), touch=True)
