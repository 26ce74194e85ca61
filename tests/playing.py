"""Pressing targets as a player would, with each device."""

from copy import copy

import pytest

from parlour.driver import Driver
from parlour.ui import focus


def arrow_ways(driver):
    """Each target that the arrows reach, and the way there, shortest first.

    Each side of a split table has arrows of its own.
    """
    scene = driver.probe.scene
    sides = scene.side_targets()
    own = {name: target for name, target in driver.probe.targets.items() if name not in sides}
    yield from _ways(scene.attention, own)
    for seat, side in enumerate(scene.split.sides if scene.split else ()):
        yield from ((f"seat/{seat}/{n}", way) for n, way in _ways(side.attention, side.targets))


def way_to(attention, targets, target):
    return next(way for name, way in _ways(attention, targets) if name == target)


def _ways(start, targets):
    seen = set()
    for attention, way in (queue := [(start, [])]):
        yield attention.focused, way
        here = targets[attention.focused]
        stepped = ("up",) if here.is_piece else ("up", "down")  # Down does not leave what is aimed.
        for direction in stepped if here.on_step else focus.DIRECTIONS:
            if found := focus.step(after := copy(attention), direction, targets):
                after.focused = found.id
                focus.keep_valid(after, targets, after.suggested)
                if (after.focused, after.way_back) not in seen:
                    seen.add((after.focused, after.way_back))
                    queue.append((after, [*way, direction]))


def with_buttons(press, accept):
    def use(driver, target):
        """Take the shortest way by arrows, and press."""
        way = next((way for name, way in arrow_ways(driver) if name == target), ())
        for direction in way:
            press(driver, direction)
        if driver.focused != target:
            pytest.fail(f"the arrows did not reach {target}")
        press(driver, accept)

    return use


DEVICES = {
    "mouse": Driver.click,
    "touch": Driver.tap,
    "mirrored touch": lambda driver, target: driver.tap(target, mirrored=True),
    "keyboard": with_buttons(Driver.press, "enter"),
    "gamepad": with_buttons(Driver.pad, "a"),
}


def press(driver, *targets):
    for target in targets:
        driver.click(target)
        driver.settle()
