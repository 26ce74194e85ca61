"""Giving a command another key, and naming the keys in use."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from four_play import played
from parlour.driver import Driver
from parlour.ui.shortcuts import (
    REMAPPABLE,
    STEERING,
    Controls,
    key_commands,
    rebound,
    shortcut_name,
)
from playing import press

pytestmark = pytest.mark.usefixtures("slow_display")

KEYS = (*"wasdhzq+", "space", "left", "enter", "esc")


def bind(driver, command, key):
    while f"key/{command}" not in driver.targets:
        press(driver, "page/next")
    press(driver, f"key/{command}")
    driver.press(key)


def moves_the_tiles(driver, key):
    before = driver.targets["tile/0"].rect
    driver.key_down(key)
    driver.step(0.3)
    driver.key_up(key)
    driver.settle()
    return driver.targets["tile/0"].rect != before


def test_the_keys_that_tilt_and_zoom_are_swapped_and_listed_like_any_other(driver):
    press(driver, "settings", "tab/keys")
    bind(driver, "redo", "d")
    assert "“Tilt right” is now on the Y key." in driver.notices
    bind(driver, "zoom-in", "i")
    driver.play("mahjong", seed=2, level=24)
    driver.settle()
    assert [key for key in "dy=i" if moves_the_tiles(driver, key)] == ["y", "i"]
    assert "W, A, S, Y to move the board" in driver.texts
    press(driver, "help", "tab/controls")
    assert "view|W|A|S|Y|Right stick|Zoom in and out|I|Minus|" in "|".join(driver.texts)


def test_tilting_gives_up_its_keys_to_the_arrows_and_says_so(driver):
    press(driver, "settings", "tab/keys")
    for command, key in (("left", "a"), ("right", "d"), ("up", "w"), ("down", "s")):
        bind(driver, command, key)
        assert f"“Tilt {command}” now has no key." in driver.notices
    driver.play("mahjong", seed=2, level=24)
    driver.settle()
    assert moves_the_tiles(driver, "=")
    assert not [text for text in driver.texts if "move the board" in text]


@pytest.mark.parametrize("key", ["left ctrl", "right alt", "left shift", "left meta"])
def test_a_key_that_only_goes_with_others_is_refused(driver, key):
    press(driver, "settings", "tab/keys")
    bind(driver, "undo", key)
    assert "Choose a single key, without Ctrl, Alt or Shift." in driver.notices
    assert driver.targets["key/undo"].label == "Z"


def test_turning_the_page_ends_the_wait_for_a_key(driver):
    press(driver, "settings", "tab/keys", "key/left", "page/next")
    driver.press("j")
    press(driver, "page/previous")
    assert driver.targets["key/left"].label == "Left"


def test_a_command_takes_back_a_key_that_it_lost_or_left(driver):
    press(driver, "settings", "tab/keys")
    for command, key in (("back", "b"), ("up", "w"), ("left", "q"), ("tilt-up", "w")):
        bind(driver, command, key)
    assert "“Up” is now on the Up key." in driver.notices
    bind(driver, "left", "left")
    bind(driver, "back", "esc")
    assert key_commands(driver.settings.keys) == key_commands({})


@given(st.lists(st.tuples(st.sampled_from(REMAPPABLE), st.sampled_from(KEYS)), max_size=30))
def test_a_binding_takes_and_strands_nothing_and_touches_only_the_keys_owner(bindings):
    chosen = {}
    for command, key in bindings:
        try:
            before, chosen = chosen, rebound(chosen, command, key)
        except ValueError:
            continue
        assert key_commands(chosen)[key] == command
        for other in set(REMAPPABLE) - {command}:
            was, now = (shortcut_name(other, "keys", Controls(each)) for each in (before, chosen))
            assert now or other in STEERING
            assert now == was or was is None or key_commands(before).get(key) == other


def test_a_pushed_right_stick_is_the_pad_in_use_and_a_drifting_one_is_not(driver):
    driver.play("mahjong", seed=2, level=24)
    driver.settle()
    for lean, hinted in ((0.25, "Click two"), (1, "D-pad and A")):
        driver.stick("right", lean, 0)
        driver.step(0.1)
        assert [text for text in driver.texts if text.startswith(hinted)]


def test_keys_and_buttons_are_named_as_they_are_printed():
    named = [
        shortcut_name(c, device, Controls()) for device in ("keys", "pad") for c in ("up", "help")
    ]
    assert named == ["Up", "F1", "Up", "LS"]


def test_a_key_is_remapped_swapped_kept_named_in_prompts_and_reset(tmp_path):
    with Driver(tmp_path) as driver:
        press(driver, "settings", "tab/keys")
        for command, key in (("undo", "y"), ("pause", "esc"), ("turn", "t"), ("left", "a")):
            bind(driver, command, key)
        bind(driver, "right", "h")
        assert "“Hint or Show me” has that key. Move it first." in driver.notices
    with Driver(tmp_path) as driver:
        driver.play("four", opponent="friend")
        for key in ("a", "left", "enter", "y"):
            driver.press(key)
        assert played(driver) == ""
        driver.press("z")
        assert played(driver) == "1"
        driver.play("dice/board")
        driver.press("up")
        assert [text for text in driver.texts if "T to turn" in text]
        driver.press("p")
        press(driver, "settings", "tab/keys", "page/previous", "keys/reset")
        assert driver.settings.keys == {}


def test_hints_name_the_moving_keys_once_all_four_have_been_chosen(driver):
    def said(keys):
        driver.change_setting("keys", keys)
        driver.press("left")
        return " ".join(driver.texts)

    driver.play("dice/board", seed=1)
    assert "Arrows to aim" in said({"up": "i", "left": "j"})
    chosen = {"up": "i", "left": "j", "down": "k", "right": "l", "hold": "q"}
    assert "I, J, K, L to aim" in said(chosen) and "Q" in driver.texts
    press(driver, "help", "tab/controls")
    assert "Aim|I|J|K|L|" in "|".join(driver.texts) and "Arrows" not in driver.texts


@pytest.mark.parametrize(
    ("mode", "piece", "there", "back"),
    [("dice/jar", "jar", "up", "down"), ("dice/board", "cell/4", "right", "left")],
)
def test_the_opposite_arrow_undoes_a_step_off_the_board(driver, mode, piece, there, back):
    driver.play(mode, seed=1)
    for key in ("up", "up", "right", "right") * (mode == "dice/board"):
        driver.press(key)
    assert driver.focused == piece
    driver.press(there)
    assert driver.focused == {"up": "back", "right": "hint"}[there]
    driver.press(back)
    assert driver.focused == piece


def test_a_command_says_when_it_loses_its_second_key(driver):
    press(driver, "settings", "tab/keys")
    bind(driver, "hint", "space")
    assert "“Press” gave up that key, and keeps Enter." in driver.notices


@pytest.mark.parametrize("size", [(640, 480), (1280, 720)])
@pytest.mark.parametrize("group", ["key/", "key/tilt-"])
def test_four_directions_share_a_page(driver, size, group):
    driver.resize(size)
    press(driver, "settings", "tab/keys")
    while f"{group}left" not in driver.targets:
        press(driver, "page/next")
    assert {group + way for way in ("right", "up", "down")} <= set(driver.targets)
