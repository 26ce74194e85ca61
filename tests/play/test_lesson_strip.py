"""What a lesson says and shows, for the device in hand."""

from dataclasses import replace
from unittest import mock

import pytest

from parlour import Lesson
from parlour.driver import Driver
from parlour.gfx.canvas import Canvas
from parlour.scenes.table.lesson_strip import PIP
from parlour_games.four.game import GAME as FOUR
from playing import press
from staging import staged, staged_dice

pytestmark = pytest.mark.usefixtures("slow_display")


@pytest.mark.parametrize(
    ("mode", "words"),
    [
        ("shells", "Press A on Start, and keep your eye on the ball."),
        ("dice/board", "Aim at a free cell, and press A to place the dice."),
        ("dice/jar", "Aim left or right, and press A to drop the die."),
        ("mahjong", "Press A on two bright tiles that are worth the same."),
        ("four", "Choose a column, and press A to drop your disc."),
    ],
)
def test_a_lesson_names_the_pads_button_to_a_player_with_a_pad(driver, mode, words):
    driver.click(f"mode/{mode}")
    driver.settle()
    assert words not in " ".join(driver.texts)
    driver.pad("left")
    assert words in " ".join(driver.texts)


@pytest.mark.parametrize("size", [(640, 480), (800, 1280)])
def test_a_narrow_lesson_fills_a_pip_for_each_step(size):
    with Driver(size=size) as driver:
        press(driver, "mode/dice/board")
        filled = []
        for _ in range(4):
            with mock.patch.object(Canvas, "box", autospec=True, side_effect=Canvas.box) as box:
                driver.frame()
            filled.append(len({c.args[1] for c in box.mock_calls if c.args[1][2:] == (PIP, PIP)}))
            press(driver, "lesson/next")
        assert filled == [1, 2, 3, 4]


def test_the_hint_that_a_lesson_points_at_ends_it_and_is_explained():
    mode = replace(FOUR.modes[0], lessons=(Lesson("Press Hint.", target="hint"),))
    with Driver(games=[replace(FOUR, modes=(mode,))]) as driver:
        press(driver, "mode/four")
        assert "Press Hint." in driver.texts
        press(driver, "hint")
        assert "lesson/next" not in driver.targets
        assert [text for text in driver.texts if text.startswith("Try column")]


def test_the_shell_games_last_lesson_ends_with_a_pick_and_never_in_a_shuffle(driver):
    press(driver, "mode/shells", "lesson/next", "lesson/next", "start")
    assert "lesson/next" in driver.targets
    press(driver, "shell/0")
    assert "lesson/next" not in driver.targets


def test_a_lesson_says_paused_out_of_focus_and_a_result_does_not():
    with Driver(games=staged.games()) as driver:
        press(driver, "mode/dice/jar")
        driver.lose_focus()
        assert "Paused" in driver.texts and "lesson/next" in driver.targets
        driver.gain_focus()
        driver.play("dice/board", seed=staged_dice.LAST_CELL)
        press(driver, "cell/12")
        driver.lose_focus()
        assert "Paused" not in driver.texts and "again" in driver.targets


def test_mahjongs_hint_is_explained_during_a_lesson(driver):
    press(driver, "mode/mahjong", "hint")
    assert "lesson/next" in driver.targets and any("with a bulb" in text for text in driver.texts)
