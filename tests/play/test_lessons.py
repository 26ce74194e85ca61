"""The few steps that teach a mode on the first visit."""

import pytest

from mahjong_play import match
from parlour import find_modes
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
    lessons = driver.probe.sitting.run.course.lessons
    assert "lesson/skip" not in driver.targets and 3 <= len(lessons) <= 4
    press(driver, "back", f"mode/{mode}")
    assert all(each.target in (None, *driver.targets) for each in lessons)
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


def test_the_board_takes_the_room_that_the_last_lesson_leaves_only_in_a_lull(driver):
    driver.resize((640, 480))
    press(driver, "mode/dice/board")
    while driver.targets["lesson/next"].label != "Done":
        press(driver, "lesson/next")
    before = driver.targets["cell/22"].rect
    driver.click("lesson/next")
    for _ in range(3):
        driver.step(0.4)
        assert "lesson/next" not in driver.targets and driver.targets["cell/22"].rect == before
        driver.press("left")
    while driver.targets["cell/22"].rect == before:
        driver.tick(1 / 60)
    assert driver.targets["cell/22"].rect.y > before.y and driver.probe.frame.fade > 0.5


def test_a_hand_shows_the_first_gesture_and_then_lets_the_app_rest(driver):
    press(driver, "mode/four")
    quads = [driver.step(0.3) or list(driver.probe.frame.quads) for _ in range(2)]
    assert quads[0] != quads[1] and not driver.resting
    driver.step(6)
    driver.settle()
    assert not driver.probe.scene.lively


def test_an_ending_is_staged_once_and_a_press_skips_that(driver):
    driver.play("four", seed=1, opponent="friend")
    for key in "1212121":
        driver.press(key)
    while "again" not in driver.targets:
        driver.step(0.1)
    driver.step(0.6)
    assert driver.probe.frame.spot[2] == 1 and driver.probe.scene.music_level < 0.5
    driver.press("left")
    assert driver.probe.frame.spot is None and driver.probe.scene.music_level == 1
    press(driver, "undo", "redo")
    assert driver.probe.frame.spot is None
