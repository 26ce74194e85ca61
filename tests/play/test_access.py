"""The settings that make Parlour playable by more people."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from four_play import played
from parlour import find_modes
from parlour.driver import Driver
from parlour.ui.shortcuts import REMAPPABLE, STEERING, key_commands, rebound, shortcut_name
from playing import press


def choose(driver, *settings):
    press(driver, "settings", "tab/access", *(f"settings/{each}" for each in settings), "back")


def frames_until(driver, done):
    return next(frame for frame in range(5000) if done() or driver.step(1 / 60))


def test_text_size_magnifies_as_far_as_the_window_allows(driver):
    height = driver.targets["mute"].rect.h
    choose(driver, "text_size/150")
    assert driver.targets["mute"].rect.h == 1.5 * height
    driver.resize((800, 600))
    assert driver.targets["mute"].rect.h == 1.25 * height


@pytest.mark.parametrize("mode", find_modes())
def test_high_contrast_gives_a_dark_plain_ground_and_white_edged_buttons(driver, mode):
    choose(driver, "high_contrast")
    driver.play(mode, seed=1)
    driver.settle()
    picture, (x, y, w, _) = driver.screenshot(), map(round, driver.targets["pause"].rect)
    assert picture[:12].max() < 48 and picture[y + 1, x + w // 2].min() > 240


@pytest.mark.parametrize("size", [(1280, 720), (800, 1280)])
@pytest.mark.parametrize("mode", ["dice/board", "four", "mahjong"])
def test_the_left_handed_layout_mirrors_the_buttons_and_leaves_pieces_within_reach(size, mode):
    with Driver(size=size) as driver:
        driver.play(mode, seed=1)
        usual = driver.targets["hint"].rect
        press(driver, "back")
        choose(driver, "left_handed")
        driver.play(mode, seed=1)
        assert driver.targets["hint"].rect == pytest.approx(usual._replace(x=size[0] - usual.right))
        assert all(driver._point(name) for name, target in driver.targets.items() if target.enabled)


def test_animation_speed_hurries_a_falling_disc_and_never_the_shuffle_or_the_jar():
    def timings(speed):
        with Driver() as driver:
            choose(driver, f"animation/{speed}")
            driver.play("four", opponent="friend")
            driver.click("column/0")
            disc = frames_until(driver, lambda: driver.sounds[-1][0] == "clack")
            driver.play("dice/jar", seed=1)
            driver.click("jar")
            die = frames_until(driver, lambda: driver.state.dice[0].landed)
            driver.play("shells", seed=1)
            driver.click("start")
            return disc, die, frames_until(driver, lambda: driver.targets["shell/0"].enabled)

    slow, fast = timings("slow"), timings("fast")
    assert slow[0] > 2 * fast[0] and slow[1:] == fast[1:]


def test_the_slower_shell_game_is_slower_and_assisted(driver):
    def shuffle():
        driver.play("shells", seed=1)
        driver.click("start")
        frames = frames_until(driver, lambda: driver.targets["shell/0"].enabled)
        assisted = "Balance · assisted" in driver.texts
        press(driver, "back")
        return frames, assisted

    usual = shuffle()
    choose(driver, "slower")
    assert shuffle() == (pytest.approx(usual[0] / 0.6, abs=2), True) and not usual[1]


def test_under_reduced_motion_a_wrong_pair_does_not_shake_and_a_match_throws_nothing(driver):
    press(driver, "settings", "settings/reduced_motion", "back")
    driver.play("mahjong", seed=1, level=1)
    blocked = f"tile/{driver.state.places.index((2, 4, 0))}"
    driver.click(blocked)
    pictures = [driver.step(0.15) or driver.screenshot()[100:620] for _ in range(2)]
    assert np.array_equal(*pictures)
    for tile in driver.state.solution[0]:
        driver.click(f"tile/{tile}")
    driver.step(0.75)
    pictures = [driver.step(0.15) or driver.screenshot()[100:620] for _ in range(2)]
    assert np.array_equal(*pictures)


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
    assert {"W, A, S, Y", "Right stick", "I, Minus"} <= set(driver.texts)


def test_tilting_gives_up_its_keys_to_the_arrows_and_says_so(driver):
    press(driver, "settings", "tab/keys")
    for command, key in (("left", "a"), ("right", "d"), ("up", "w"), ("down", "s")):
        bind(driver, command, key)
        assert f"“Tilt {command}” now has no key." in driver.notices
    driver.play("mahjong", seed=2, level=24)
    driver.settle()
    assert moves_the_tiles(driver, "=")
    assert not [text for text in driver.texts if "move the board" in text]


def test_a_command_takes_back_a_key_that_it_lost_or_left(driver):
    press(driver, "settings", "tab/keys")
    for command, key in (("back", "b"), ("up", "w"), ("left", "q"), ("tilt-up", "w")):
        bind(driver, command, key)
    assert "“Up” is now on the Up key." in driver.notices
    bind(driver, "left", "left")
    bind(driver, "back", "esc")
    assert key_commands(driver._app.launcher.preferences.now.keys) == key_commands({})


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
            was, now = (shortcut_name(other, "keys", each) for each in (before, chosen))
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
    named = [shortcut_name(c, device, {}) for device in ("keys", "pad") for c in ("up", "help")]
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
        assert driver._app.launcher.preferences.now.keys == {}
