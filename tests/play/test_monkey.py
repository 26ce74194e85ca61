"""Random input on every device. The suite fails any test in which a game raises."""

import random

import moderngl
import pytest

from parlour import find_modes
from parlour.driver import Driver

KEYS = [
    "left",
    "right",
    "up",
    "down",
    "enter",
    "tab",
    "z",
    "y",
    "h",
    "r",
    "c",
    "p",
    "m",
    "4",
    "esc",
]
BUTTONS = ["left", "right", "up", "down", "a", "b", "x", "y", "lt", "rt", "rb", "back", "start"]
SIZES = [(480, 480), (640, 480), (500, 900), (1400, 480)]


@pytest.mark.parametrize("mode", find_modes())
def test_random_input_raises_nothing_and_the_save_keeps_up(tmp_path, monkeypatch, mode):
    rng = random.Random(mode)
    monkeypatch.setattr("random.getrandbits", rng.getrandbits)
    with Driver(tmp_path, SIZES[0]) as driver:

        def somewhere():
            names = [name for name in driver.targets if "quality" not in name]
            return driver.targets[rng.choice(names)].rect.centre

        def pointer(*phases):
            touch, at = rng.random() < 0.5, somewhere()
            for phase in phases:
                getattr(driver, f"pointer_{phase}")(at, touch=touch)

        actions = [
            lambda: pointer("down", "up"),
            lambda: pointer(rng.choice(["down", "move", "up"])),
            lambda: driver.drag(somewhere(), somewhere(), rng.random() < 0.5),
            lambda: driver.press(rng.choice(KEYS)),
            lambda: driver.pad(rng.choice(BUTTONS)),
            lambda: driver.step(rng.uniform(0, 3 if mode == "shells" else 0.5)),
            lambda: driver.pinch(somewhere(), 1.5),
            lambda: driver.wheel(rng.choice([-1, 1])),
            lambda: driver.resize(rng.choice(SIZES)),
            driver.lose_focus,
            driver.frame,
        ]
        states = set()
        for number in range(600):
            if number % 30 == 0:
                driver.play(mode)
            rng.choices(actions, [20, 6, 4, 8, 6, 6, 1, 2, 1, 1, 1])[0]()
            states.add(driver.state)
        driver.play(mode)
        last = driver.state
        assert len(states) > 20
        assert moderngl.get_context().error == "GL_NO_ERROR"
    with Driver(tmp_path) as driver:
        driver.lose_focus()  # Or the jar would move on in the frame that opens it.
        driver.play(mode)
        assert driver.state == last
