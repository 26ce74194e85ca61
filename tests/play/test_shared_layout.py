"""Buttons and titles have the same places and sizes in every game."""

from itertools import pairwise
from unittest import mock

import pytest

from parlour import find_modes
from parlour.driver import Driver
from parlour.gfx import canvas
from parlour.gfx.text import Typesetter
from playing import press

pytestmark = pytest.mark.usefixtures("slow_display")


ICONS = ("undo", "redo", "restart", "setup", "help", "mute", "pause")


@pytest.mark.parametrize("size", [(1280, 720), (800, 1280), (640, 480), (480, 480)])
def test_every_mode_has_one_row_of_icons_in_one_order_and_few_buttons_with_words(size):
    with Driver(size=size) as driver:
        for mode in find_modes():
            driver.play(mode, seed=1)
            rects = [driver.targets[name].rect for name in ICONS if name in driver.targets]
            assert all((a.right, a.y) == (b.x, b.y) for a, b in pairwise(rects)), mode
            buttons = [t.label for t in driver.targets.values() if t.role == "button"]
            assert sum(label in driver.texts for label in buttons) <= 3, mode


@pytest.mark.parametrize("size", [(1280, 720), (640, 480), (900, 700)])
def test_the_engines_buttons_keep_their_places_in_every_game(driver, size):
    driver.resize(size)
    corners = set()
    for mode in find_modes():
        driver.play(mode, seed=1)
        corners.add(tuple(driver.targets[name].rect for name in ("back", "help", "mute", "pause")))
    assert len(corners) == 1


@pytest.mark.parametrize("size", [(1280, 720), (640, 480)])
def test_the_left_handed_corners_are_the_same_in_every_game(driver, size):
    driver.resize(size)
    press(driver, "settings", "tab/access", "settings/left_handed", "back")
    corners = set()
    for mode in find_modes():
        driver.play(mode, seed=1)
        corners.add(tuple(driver.targets[name].rect for name in ("back", "help", "mute", "pause")))
    assert len(corners) == 1 and driver.targets["back"].rect.x > size[0] / 2


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (900, 720), (800, 1280), (640, 480)])
def test_start_is_never_in_smaller_type_than_the_bets(size):
    with Driver(size=size) as driver:
        sizes = type_sizes(driver, "shells")
        assert sizes["Start"] >= sizes["Max"]


def type_sizes(driver, mode):
    """Of each text in a mode's first frame, in window points."""
    canvas._memory.cache_clear()
    with mock.patch.object(Typesetter, "line", autospec=True, side_effect=Typesetter.line) as line:
        driver.play(mode, seed=1)
    return {call.args[1]: call.args[3] for call in line.mock_calls}


@pytest.mark.parametrize(
    ("size", "titled"),
    [((1280, 720), True), ((1280, 800), True), ((800, 1280), True), ((1024, 768), False)],
)
def test_every_mode_has_its_title_in_one_size_or_none_has(size, titled):
    with Driver(size=size) as driver:
        modes = driver.probe.household.registry.modes
        sizes = {type_sizes(driver, name).get(mode.title) for name, mode in modes.items()}
        assert len(sizes) == 1 and (None not in sizes) == titled


def test_larger_text_never_shrinks_mahjongs_large_buttons(driver):
    sizes = []
    for text_size in ("100", "125", "150"):
        driver.change_setting("text_size", text_size)
        sizes.append(type_sizes(driver, "mahjong"))
    assert all(each[name] >= sizes[0][name] for each in sizes for name in ("Shuffle", "Hint"))
