"""The few steps that teach a mode on the first visit."""

from itertools import pairwise

import pytest

from mahjong_play import match
from parlour import Figure, Rect, Scoreboard, find_modes
from parlour.scenes.table.scoreboard import CARD, arrange
from playing import press

pytestmark = pytest.mark.usefixtures("slow_display")


def test_the_first_visit_teaches_by_doing_and_only_once(driver):
    press(driver, "mode/mahjong")
    for step, pair in enumerate(driver.state.solution[:3], start=1):
        assert f"{step}/3" in driver.texts
        match(driver, pair)
    assert "lesson/next" not in driver.targets
    press(driver, "back", "mode/mahjong")
    assert "lesson/next" not in driver.targets
    press(driver, "help", "teach")
    assert "1/3" in driver.texts


@pytest.mark.parametrize("mode", find_modes())
def test_every_mode_has_lessons_to_skip_and_rules_one_press_away(driver, mode):
    declared = find_modes()[mode]
    driver.play(mode)
    assert "lesson/skip" not in driver.targets and 3 <= len(declared.lessons) <= 4
    press(driver, "back", f"mode/{mode}")
    assert all(each.target in (None, *driver.targets) for each in declared.lessons)
    press(driver, "lesson/next", "lesson/skip", "back", f"mode/{mode}")
    assert "lesson/next" not in driver.targets
    for push, button in ((driver.press, "f1"), (driver.pad, "ls")):
        push(button)
        assert " ".join(declared.how_to_play) in " ".join(driver.texts)
        driver.press("esc")


def test_a_hint_stands_in_for_one_lesson_and_not_for_the_next(driver):
    def advice():
        return [text for text in driver.texts if "Try column" in text]

    driver.play("four", seed=1, opponent="friend", moves="3344")
    press(driver, "help", "teach", "hint")
    assert advice()
    press(driver, "lesson/next")
    assert "lesson/next" in driver.targets and not advice()


def test_a_warning_is_shown_during_a_lesson(driver):
    press(driver, "mode/shells")
    driver.click("start")
    driver.step(1)
    for _ in range(2):
        driver.click("pause" if "pause" in driver.targets else "resume")
        driver.step(0.3)
    assert "lesson/next" in driver.targets
    assert "Another pause in this round counts as assisted" in " ".join(driver.texts)


def test_a_lesson_gives_way_to_the_reason_for_a_refusal(driver):
    driver.play("dice/board", seed=1)
    press(driver, "cell/12", "help", "teach")
    driver.click("cell/12")
    reason = driver.probe.view.prompt("mouse")
    assert "lesson/next" in driver.targets and reason in driver.texts and "Drag" not in reason


def test_the_board_glides_into_the_room_that_the_last_lesson_leaves(driver):
    driver.resize((640, 480))
    press(driver, "mode/dice/board", "lesson/next", "lesson/next", "lesson/next")
    before = driver.targets["cell/22"].rect
    driver.click("cell/0")
    assert "lesson/next" not in driver.targets
    assert driver.targets["cell/22"].rect.contains(before.centre)
    heights = [driver.step(0.1) or driver.targets["cell/22"].rect.y for _ in range(6)]
    assert heights == sorted(heights) and len(set(heights)) >= 4 and heights[-1] > before.bottom


def test_the_jars_cards_glide_with_the_jar():
    board = Scoreboard([Figure(name, name, 0) for name in "abc"])
    heights = [arrange(board, Rect(0, 0, 220, h)).cells[0].h for h in range(200, 420)]
    assert max(abs(a - b) for a, b in pairwise(heights)) < 1 and heights[-1] == CARD
