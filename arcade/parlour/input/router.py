"""Brings intents to targets, so that one gesture is one action."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from parlour.core.rect import Point
from parlour.input.intents import Axes, Command, Pointer
from parlour.input.picking import pick
from parlour.ui import focus
from parlour.ui.shortcuts import Device
from parlour.ui.targets import Attention, Target

DOUBLE_CLICK_TIME = 0.3  # seconds from a release to the next press, on one piece
CLICK_THROUGH_TIME = 0.5  # seconds, where the first press put something else in its place
SLIDE_REACH = 48  # logical pixels that a slide may stray from its row
SLOP = {"mouse": 8.0, "touch": 16.0}  # logical pixels that a press may wander and stay a press


class Surface(NamedTuple):
    """The screen on top, as last drawn."""

    attention: Attention
    targets: Mapping[str, Target]
    back: Callable[[], None]
    steer: Callable[[Axes], None]


@dataclass
class _Gesture:
    attention: Attention
    origin: Target | None
    start: Point
    last: Point
    dragging: bool = False


class _Click(NamedTuple):
    when: float
    where: Point | None
    """None for a key or a gamepad."""
    attention: Attention
    target: Target


class Router:
    def __init__(self, sound: Callable[[str], None]) -> None:
        self._sound = sound
        self._gesture: _Gesture | None = None
        self._click: _Click | None = None
        self._mouse: Point | None = None
        self.device: Device = "mouse"

    def in_double_click(self, now: float) -> bool:
        """Whether a press where the last one was would be its second half."""
        if (first := self._click) is None:
            return False
        return now - first.when < (
            DOUBLE_CLICK_TIME if first.target.is_piece else CLICK_THROUGH_TIME
        )

    def refresh(self, on: Surface) -> None:
        """Bring the hover up to date, since targets come and go under a resting mouse."""
        attention = on.attention
        attention.device = self.device
        if self._gesture and self._gesture.attention is not attention:
            self.cancel()
        if self._gesture is None:
            attention.pointer = self._mouse if self.device == "mouse" else None
            under = pick(on.targets.values(), attention.pointer) if attention.pointer else None
            attention.hovered = under.id if under else None

    def cancel(self) -> None:
        """End the gesture under way, without its action."""
        if gesture := self._gesture:
            gesture.attention.pressed = gesture.attention.hovered = None
            if gesture.dragging:
                gesture.attention.carried = None
        self._gesture = None

    def point(self, intent: Pointer, on: Surface, now: float) -> None:
        self._mouse = intent.at if intent.device == "mouse" else None
        if intent.phase == "cancel":
            self.cancel()
            return
        self.device = intent.device
        if intent.phase == "down" or (
            self._gesture and self._gesture.attention is not on.attention
        ):
            self.cancel()
        under = self._under(intent, on)
        if under and under.is_piece:
            on.attention.focused = under.id
        if intent.phase == "down" and not self._is_second_half(under, intent.at, on, now):
            self._gesture = _Gesture(on.attention, under, intent.at, intent.at)
        if self._gesture:
            self._follow(self._gesture, intent.at, under, on)
            under = self._under(intent, on)  # Again, since this move may have picked a piece up.
            carried_over = under.id if under and on.attention.carried else None
            on.attention.hovered = on.attention.pressed or carried_over
            if intent.phase == "up":
                self._release(self._gesture, under, on, now)

    def command(self, intent: Command, on: Surface, now: float) -> None:
        if intent.name == "turn":  # The one command that may come in the middle of a drag.
            self.device = "pad" if intent.device == "pad" else self.device
            on.steer(Axes(turn=1))
            return
        self.cancel()
        self.device, name = intent.device, intent.name
        attention, targets = on.attention, on.targets.values()
        focused = on.targets.get(attention.focused or "")
        if name == "back" and attention.carried:
            attention.carried = None
        elif name == "back":
            self._sound("back")
            on.back()
        elif shortcut := next((target for target in targets if target.shortcut == name), None):
            if shortcut.is_piece:
                attention.focused = shortcut.id
            self._choose(shortcut, on)
        elif focused is None:
            return
        elif name == "accept":
            self._accept(focused, on, now)
        elif name in ("next", "previous"):
            self._focus(focus.along(focused, 1 if name == "next" else -1, targets), attention)
        elif name in ("left", "right") and focused.on_step:
            focused.on_step(focus.DIRECTIONS[name][0])
        elif name in focus.DIRECTIONS:
            found = focus.towards(focused, name, targets)
            # A held key stops at the edge of the board instead of running on to a button.
            if found and not (intent.repeated and focused.is_piece and not found.is_piece):
                self._focus(found, attention)

    def _accept(self, target: Target, on: Surface, now: float) -> None:
        """Enter or A. Pressed twice on a button, it does not go on to play a move."""
        first = self._click
        if (
            target.is_piece
            and first
            and first.where is None
            and now - first.when < DOUBLE_CLICK_TIME
        ):
            return
        if not target.is_piece:
            self._click = _Click(now, None, on.attention, target)
        self._choose(target, on)

    def _under(self, intent: Pointer, on: Surface) -> Target | None:
        """What the pointer is over or, for a finger, what the piece that it carries is over."""
        (x, y), touch = intent.at, intent.device == "touch"
        carried = on.targets.get(on.attention.carried or "")
        if touch and carried and self._gesture and self._gesture.dragging:
            y -= carried.lift
        return pick(on.targets.values(), (x, y), touch=touch)

    def _is_second_half(self, under: Target | None, at: Point, on: Surface, now: float) -> bool:
        """A double-click presses twice only what repeats, and never reaches a new screen."""
        first = self._click
        if first is None or under is None or not self.in_double_click(now):
            return False
        same = first.attention is on.attention and first.target.id == under.id
        if same:
            return not under.repeats
        return first.where is not None and math.dist(at, first.where) <= SLOP[self.device]

    def _follow(self, gesture: _Gesture, at: Point, under: Target | None, on: Surface) -> None:
        attention = on.attention
        origin = on.targets.get(gesture.origin.id) if gesture.origin else None
        moved, gesture.last = (at[0] - gesture.last[0], at[1] - gesture.last[1]), at
        gesture.dragging |= math.dist(at, gesture.start) > SLOP[self.device]
        attention.pointer, attention.pressed = at, None
        if origin and origin.on_scrub and origin.enabled:
            attention.pressed = origin.id
            origin.on_scrub((at[0] - origin.rect.x) / origin.rect.w)
        elif origin and origin.slides:
            siblings = [t for t in on.targets.values() if t.is_sibling(origin)]
            nearest = under or min(siblings, key=lambda target: target.rect.distance(at))
            if nearest.is_sibling(origin) and nearest.rect.distance(at) <= SLIDE_REACH:
                attention.pressed = attention.focused = nearest.id
        elif origin and not (origin.is_piece and gesture.dragging):
            attention.pressed = origin.id if under is origin else None
        elif origin and origin.on_drop and origin.enabled:
            attention.carried = origin.id
        elif gesture.dragging:
            on.steer(Axes(drag=moved))

    def _release(self, gesture: _Gesture, under: Target | None, on: Surface, now: float) -> None:
        attention, origin = on.attention, gesture.origin
        chosen = on.targets.get(attention.pressed or "")
        if gesture.dragging and attention.carried and under and under.is_piece:
            chosen = under
        attention.pressed = None
        # A press that began out of turn does not become a move by being held until the turn comes.
        too_early = origin and chosen and origin.id == chosen.id and chosen.enabled > origin.enabled
        if chosen and not (too_early and not gesture.dragging):
            self._click = _Click(now, gesture.last, attention, chosen)
            self._choose(chosen, on)
        self.cancel()

    def _choose(self, target: Target, on: Surface) -> None:
        """The step that ends every gesture: press, pick up, or put down."""
        attention = on.attention
        attention.presses += 1
        carried = on.targets.get(attention.carried or "")
        if not target.enabled:
            if target.on_refuse:
                target.on_refuse()
        elif carried and carried.on_drop and target.is_piece:
            attention.carried = None
            if target is not carried:
                carried.on_drop(target.id)
        elif target.on_press:
            if not target.is_piece:
                self._sound("press")
            target.on_press()
        elif target.on_drop:
            attention.carried = target.id

    def _focus(self, target: Target, attention: Attention) -> None:
        attention.focused = target.id
        if not target.is_piece:
            self._sound("tick")
