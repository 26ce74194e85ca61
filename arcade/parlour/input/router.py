"""Brings intents to targets, so that one gesture is one action."""

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple

from parlour.core.rect import Point
from parlour.input.gesture import SLOP, Gesture, Surface
from parlour.input.intents import Command, Pointer, Request
from parlour.input.picking import pick
from parlour.ui import focus
from parlour.ui.shortcuts import ALIASES, STEERING
from parlour.ui.source import Device
from parlour.ui.steer import Steer
from parlour.ui.targets import Attention, Target
from parlour.ui.widgets import SLIDER_STEPS

DOUBLE_CLICK_TIME = 0.3  # seconds from a release to the next press, on one piece
CLICK_THROUGH_TIME = 0.5  # seconds, where the first press put something else in its place
LONGEST_EDGE_PRESS = 1.5  # seconds
LONGEST_BUTTON_PRESS = 5.0  # seconds, by a finger anywhere else


class _Click(NamedTuple):
    when: float
    where: Point | None
    """None for a key or a gamepad."""
    attention: Attention
    target: Target


class Router:
    def __init__(self, sound: Callable[[str], None]) -> None:
        self._sound = sound
        self._gestures: dict[Hashable, Gesture] = {}
        """By finger, with None for the mouse."""
        self._resting: dict[Hashable, float] = {}
        """When each finger turns out to be only holding the computer."""
        self._click: _Click | None = None
        self._mouse: Point | None = None
        self.device: Device = "mouse"

    @property
    def busy_fingers(self) -> set[Hashable]:
        return {finger for finger, gesture in self._gestures.items() if gesture.is_made_to_move}

    def in_double_click(self, now: float) -> bool:
        """Whether a press where the last one was would be its second half."""
        if (first := self._click) is None:
            return False
        return now - first.when < (
            DOUBLE_CLICK_TIME if first.target.is_piece else CLICK_THROUGH_TIME
        )

    def refresh(self, on: Surface, now: float) -> None:
        """Bring the hover up to date, since targets come and go under a resting mouse."""
        attention = on.attention
        attention.device = self.device
        for finger, gesture in list(self._gestures.items()):
            is_at_work = gesture.is_dragging and not gesture.is_on_button
            rests = now > self._resting.get(finger, math.inf) and not is_at_work
            has_lost_its_screen = gesture.attention is not attention
            if rests or has_lost_its_screen:
                self._end(finger)
        if not self._gestures:
            attention.pointer = self._mouse if self.device == "mouse" else None
            under = pick(on.targets.values(), attention.pointer) if attention.pointer else None
            attention.hovered = under.id if under else None

    def forget_click(self) -> None:
        """The screen has changed, and not by a press: the next one is no second half."""
        self._click = None

    def cancel(self) -> None:
        """End the gestures under way, without their actions."""
        for finger in list(self._gestures):
            self._end(finger)

    def point(self, intent: Pointer, on: Surface, now: float) -> None:
        finger = intent.source.unit
        on.attention.inputs += intent.phase == "down"
        if intent.device == "mouse":
            self._mouse = intent.at
        if intent.phase in ("down", "cancel"):
            self._end(finger)
        if intent.phase != "cancel" and finger not in self._gestures:
            self._begin(intent, on, now)
        if gesture := self._gestures.get(finger):
            gesture.follow(intent, on)
            self._show_gestures(on.attention)
            if intent.phase == "up":
                if chosen := gesture.release(on):
                    self.device, on.attention.pointer = intent.device, intent.at
                    self._click = _Click(now, intent.at, on.attention, chosen)
                    self._choose(chosen, on, intent.at)
                self._end(finger)

    def command(self, intent: Command, on: Surface, now: float) -> None:
        on.attention.inputs += not intent.repeated
        if intent.name in STEERING:  # The steering itself comes as `Steer`, for as long as is held.
            self.device = self.device if self._gestures else intent.device
            return
        shortcut = _shortcut(intent, on)
        if intent.name == "turn" and not shortcut:  # It may come in the middle of a drag.
            self.device = "pad" if intent.device == "pad" else self.device
            on.steer(Steer(turn=1, source=intent.source))
            return
        carrying = on.attention.carried
        self.cancel()
        self.device, name = intent.device, intent.name
        attention, targets = on.attention, on.targets.values()
        focused = on.targets.get(attention.focused or "")
        if name == "back" and carrying:
            attention.carried = None
        elif name == "back":
            self._sound("back")
            on.back()
        elif shortcut:
            if shortcut.slides:  # The aim follows a digit, but stays put for a key such as Hold's.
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
        elif (
            name in focus.DIRECTIONS
            and focused.is_piece
            and focused.on_step
            and (name == "down" or intent.leaning)
        ):
            return  # It is being aimed. Only a plain Up leaves it.
        elif name in focus.DIRECTIONS:
            found = focus.step(attention, name, on.targets)
            # A held key stops at the edge of the board instead of running on to a button.
            if found and not (intent.repeated and focused.is_piece and not found.is_piece):
                self._focus(found, attention)

    def request(self, intent: Request, on: Surface) -> None:
        if (target := on.targets.get(intent.target)) is None:
            return
        self.cancel()
        self.device, steps = intent.source.device, intent.steps
        if target.focusable:
            on.attention.focused = target.id
        if intent.amount is not None and target.amount is not None:
            steps = round((min(max(intent.amount, 0), 1) - target.amount) * SLIDER_STEPS)
        if intent.press:
            self._choose(target, on)
        elif steps and target.on_step and target.enabled:
            target.on_step(steps)

    def _begin(self, intent: Pointer, on: Surface, now: float) -> None:
        """A pointer with no gesture hovers or lands."""
        under = pick(on.targets.values(), intent.at, touch=intent.device == "touch")
        if intent.device == "touch" and (intent.phase != "down" or (intent.at_edge and not under)):
            return
        self.device = intent.device
        if under and under.is_piece:
            on.attention.focused = under.id
        if intent.phase == "down" and not self._is_second_half(under, intent.at, on, now):
            if under and under.instant:
                self._click = _Click(now, intent.at, on.attention, under)
                self._choose(under, on, intent.at)
            else:
                gesture = self._gestures[intent.source.unit] = Gesture(
                    on.attention, under, intent.at
                )
                if intent.at_edge:
                    self._resting[intent.source.unit] = now + LONGEST_EDGE_PRESS
                elif intent.device == "touch" and gesture.is_on_button:
                    self._resting[intent.source.unit] = now + LONGEST_BUTTON_PRESS

    def _end(self, finger: Hashable) -> None:
        self._resting.pop(finger, None)
        if gesture := self._gestures.pop(finger, None):
            gesture.end()
            self._show_gestures(gesture.attention)

    def _show_gestures(self, attention: Attention) -> None:
        """Every pressed target looks so. The latest gesture that has a target does the aiming."""
        gestures = [each for each in self._gestures.values() if each.attention is attention]
        attention.pressed = tuple(each.pressed for each in gestures if each.pressed)
        leading = max(
            reversed(gestures), key=lambda g: (bool(g.hovered), g.is_dragging), default=None
        )
        attention.hovered = leading.hovered if leading else None
        attention.pointer = leading.at if leading else attention.pointer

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

    def _is_second_half(self, under: Target | None, at: Point, on: Surface, now: float) -> bool:
        """A double-click presses twice only what repeats, and never reaches a new screen."""
        first = self._click
        if first is None or under is None or not self.in_double_click(now):
            return False
        same = first.attention is on.attention and first.target.id == under.id
        if same:
            return not under.repeats
        return first.where is not None and math.dist(at, first.where) <= SLOP[self.device]

    def _choose(self, target: Target, on: Surface, at: Point | None = None) -> None:
        """The step that ends every gesture: press, pick up, or put down."""
        attention = on.attention
        attention.presses += 1
        attention.pressed_at = at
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


def _shortcut(intent: Command, on: Surface) -> Target | None:
    """The target that a key or a pad's button presses."""
    if intent.device not in ("keys", "pad"):
        return None
    named = (
        t for t in on.targets.values() if ALIASES.get(t.shortcut or "", t.shortcut) == intent.name
    )
    return next(named, None)
