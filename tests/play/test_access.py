"""The settings that make Parlour playable by more people."""

import numpy as np
import pytest

from parlour import find_modes
from parlour.driver import Driver
from playing import press
from staging import staged, staged_dice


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
    assert picture[:12].max() < 48 and picture[y + 4, x + w // 4].min() > 240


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
        assert all(driver.point(name) for name, target in driver.targets.items() if target.enabled)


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
    driver.settle()
    blocked = f"tile/{driver.state.places.index((2, 4, 0))}"
    driver.click(blocked)
    pictures = [driver.step(0.15) or driver.screenshot()[100:620] for _ in range(2)]
    assert np.array_equal(*pictures)
    for tile in driver.state.solution[0]:
        driver.click(f"tile/{tile}")
    driver.step(0.75)
    pictures = [driver.step(0.15) or driver.screenshot()[100:620] for _ in range(2)]
    assert np.array_equal(*pictures)


@pytest.mark.parametrize("reduced", [False, True])
def test_a_result_and_a_sheet_slide_in_unless_motion_is_reduced(reduced):
    def heights(target):
        frames_until(driver, lambda: target in driver.targets)
        return {driver.step(1 / 60) or driver.targets[target].rect.y for _ in range(10)}

    with Driver(games=staged.games()) as driver:
        if reduced:
            press(driver, "settings", "settings/reduced_motion")
        driver.play("dice/board", seed=staged_dice.LAST_CELL)
        driver.click("cell/12")
        assert (len(heights("again")) == 1) == reduced
        driver.click("pause")
        assert (len(heights("resume")) == 1) == reduced


def test_high_contrast_outlines_the_empty_part_of_a_bar(driver):
    choose(driver, "high_contrast")
    press(driver, "settings")
    x, y, w, h = map(round, driver.targets["settings/music_volume"].rect)
    assert driver.screenshot()[y + h // 2 - 6 : y + h // 2 + 6, x + round(0.7 * w)].max() > 200
