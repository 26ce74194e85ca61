"""Pressing targets as a player would, with each device."""

import pytest

from parlour.driver import Driver
from parlour.ui import focus


def with_buttons(press, accept):
    def use(driver, target):
        """Take the shortest way by arrows, and press."""
        targets, ways = driver._app.compositor.targets, {driver.focused: []}
        for name in (reached := [driver.focused]):
            if target in ways:
                break
            for direction in ("up", "down") if targets[name].on_step else focus.DIRECTIONS:
                step = focus.towards(targets[name], direction, targets.values())
                if step and step.id not in ways:
                    ways[step.id] = [*ways[name], direction]
                    reached.append(step.id)
        for direction in ways.get(target, ()):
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
