import math

import pygame
import pytest

from four_play import played
from parlour.input import synthetic
from sample_game import Carry, SampleView


@pytest.fixture
def hotseat(driver):
    driver.play("four", seed=1, opponent="friend")
    driver.settle()
    return driver


def send(driver, target, script):
    """Post events such as "finger-down mouse-down" at a target. A slash lets a frame pass."""
    at = driver.targets[target].rect.centre
    for word in [*script.split(), "/"]:
        device, _, phase = word.partition("-")
        if word == "/":
            driver.step(1 / 60)
        else:
            pygame.event.post(
                synthetic.mouse(phase, at)
                if device == "mouse"
                else synthetic.finger(phase, at, (1280, 720))
            )


MIRRORS = [
    "finger-down mouse-down / finger-up mouse-up",
    "mouse-move mouse-down finger-down / mouse-up finger-up",
    "finger-down / finger-up / / mouse-move mouse-down mouse-up",
    "mouse-down mouse-up / finger-down finger-up",
    "mouse-down / finger-down / finger-up / / / / / / / / / / / / mouse-up",
]


@pytest.mark.parametrize("script", MIRRORS)
def test_a_touch_mirrored_as_a_click_is_one_action(hotseat, script):
    for column in "333":
        send(hotseat, f"column/{column}", script)
        hotseat.settle()
    assert played(hotseat) == "333"
    send(hotseat, "undo", script)
    assert played(hotseat) == "33"


@pytest.mark.parametrize("how", ["click", "tap"])
def test_the_second_half_of_a_double_click_plays_no_move(hotseat, how):
    getattr(hotseat, how)("column/3")
    hotseat.step(0.1)
    getattr(hotseat, how)("column/3")
    hotseat.settle()
    assert played(hotseat) == "3"


def test_a_double_click_on_the_menu_does_not_reach_the_board(driver):
    at = driver.targets["mode/four"].rect.centre
    for _ in range(2):
        driver.pointer_down(at)
        driver.pointer_up(at)
    driver.settle()
    assert (driver.mode, played(driver)) == ("four", "")


def test_quick_presses_in_other_columns_count_while_discs_fall(hotseat):
    for column in "0123":
        hotseat.click(f"column/{column}")
    assert played(hotseat) == "0123"
    for _ in range(3):
        hotseat.click("undo")
    assert played(hotseat) == "0"


@pytest.mark.parametrize("touch", [False, True])
def test_letting_go_somewhere_else_presses_nothing(hotseat, touch):
    hotseat.drag("column/3", (5, 400), touch=touch)
    hotseat.drag("column/3", "pause", touch=touch)
    hotseat.drag("pause", "column/3", touch=touch)
    assert played(hotseat) == ""
    assert "resume" not in hotseat.targets


def test_two_events_in_one_frame_meet_the_screens_in_turn(hotseat):
    pygame.event.post(synthetic.key("p", down=True))
    send(hotseat, "column/0", "mouse-down mouse-up")
    assert played(hotseat) == ""


def test_a_near_miss_counts_for_a_finger_and_not_for_the_mouse(hotseat):
    rect = hotseat.targets["column/0"].rect
    for touch, expected in ((False, ""), (True, "0")):
        hotseat.pointer_down((rect.x - 10, rect.centre[1]), touch=touch)
        hotseat.pointer_up((rect.x - 10, rect.centre[1]), touch=touch)
        assert played(hotseat) == expected


def test_a_pinch_zooms_and_presses_nothing(sample):
    sample.pinch("finish", 2)
    assert math.prod(steer.zoom for steer in SampleView.latest.steers) == pytest.approx(2, rel=0.01)
    assert sample.history == ()


def test_the_wheel_a_drag_held_keys_and_the_right_stick_all_steer(sample):
    def total(action):
        SampleView.latest.steers.clear()
        action()
        sample.step(0.25)
        steers = SampleView.latest.steers
        return sum(s.drag[0] for s in steers), math.prod(s.zoom for s in steers)

    assert total(lambda: sample.wheel(1))[1] > 1
    assert total(lambda: sample.drag((400, 60), (500, 60)))[0] == pytest.approx(100, abs=2)
    assert total(lambda: sample.key_down("a"))[0] < -50
    assert total(lambda: sample.key_up("a")) == (0, 1)
    assert total(lambda: sample.stick("right", 1, 0))[0] > 50
    assert total(sample.lose_focus) == (0, 1)


CARRIES = {
    "mouse drag": lambda d: d.drag("cube", "pad/1"),
    "finger drag": lambda d: d.drag("cube", "pad/1", touch=True),
    "tap then tap": lambda d: [d.tap("cube"), d.tap("pad/1")],
    "keys": lambda d: [d.press(key) for key in ("enter", "down", "right", "enter")],
    "pad": lambda d: [d.pad(button) for button in ("a", "down", "right", "a")],
}


@pytest.mark.parametrize("how", CARRIES)
def test_every_device_picks_up_aims_and_puts_down(sample, how):
    CARRIES[how](sample)
    assert sample.history == (Carry(1),)


def test_a_drop_on_nothing_and_esc_both_put_the_piece_back(sample):
    sample.drag("cube", (640, 30))
    sample.click("pad/1")
    sample.click("cube")
    sample.press("esc")
    sample.click("pad/2")
    assert (sample.mode, sample.history) == ("sample", ())


def test_a_disabled_piece_hears_the_press_but_is_not_chosen(sample):
    sample.drag("cube", "pad/3")
    assert (sample.history, SampleView.latest.refusals) == ((), 1)


def test_losing_the_focus_ends_a_press(hotseat):
    hotseat.pointer_down("column/3")
    hotseat.lose_focus()
    hotseat.gain_focus()
    hotseat.pointer_up("column/3")
    assert played(hotseat) == ""
