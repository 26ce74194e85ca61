"""Touchscreens and trackpads, through SDL's own events."""

import math

import pytest

import raw_events
from four_play import played
from parlour.driver import Driver
from sample_game import Carry, SampleView
from staged import games, tray

EDGES = [(3, 400), (1277, 300), (640, 718)]


@pytest.fixture
def hotseat(driver):
    driver.play("four", seed=1, opponent="friend")
    driver.settle()
    return driver


def touch(driver, phase, number, place):
    raw_events.finger(
        phase, number, driver.targets[place].rect.centre if isinstance(place, str) else place
    )
    driver.step(1 / 60)


def zoom_so_far():
    return math.prod(steer.zoom for steer in SampleView.latest.steers)


@pytest.mark.parametrize("resting", [*EDGES, (150, 600)])
def test_a_resting_finger_leaves_taps_and_clicks_alone(hotseat, resting):
    touch(hotseat, "down", 9, resting)
    for number, column in enumerate("0356"):
        touch(hotseat, "down", number, f"column/{column}")
        touch(hotseat, "move", 9, (resting[0], resting[1] - number % 2))
        touch(hotseat, "up", number, f"column/{column}")
        hotseat.settle()
    hotseat.click("column/1")
    touch(hotseat, "up", 9, resting)
    assert played(hotseat) == "03561"


CARRIES = {
    "drag": lambda d: d.drag("cube", "pad/1", touch=True),
    "tap then tap": lambda d: [d.tap("cube"), d.tap("pad/1")],
}


@pytest.mark.parametrize("how", CARRIES)
def test_a_piece_is_carried_and_the_view_pinched_beside_a_resting_finger(sample, how):
    sample.pointer_down(EDGES[0], finger=9)
    CARRIES[how](sample)
    sample.pinch((640, 300), 2)
    assert sample.history == (Carry(1),) and zoom_so_far() == pytest.approx(2, rel=0.01)
    assert not any(steer.turn for steer in SampleView.latest.steers)


def test_a_thumb_that_held_the_corner_presses_nothing_as_it_lets_go(hotseat):
    x, y, _, _ = hotseat.targets["back"].rect
    for seconds, mode in ((3, "four"), (0.2, None)):
        touch(hotseat, "down", 0, (x + 2, y + 2))
        hotseat.step(seconds)
        touch(hotseat, "up", 0, (x + 2, y + 2))
        assert hotseat.mode == mode


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_two_people_press_at_once(hotseat, order):
    for finger in (1, 2):
        hotseat.pointer_down(f"column/{finger}", finger=finger)
    for finger in order:
        hotseat.pointer_up(f"column/{finger}", finger=finger)
    assert played(hotseat) == "".join(map(str, order))


def test_a_pinch_about_a_finger_that_stays_put_zooms_and_presses_nothing(sample):
    x, y = sample.targets["finish"].rect.centre
    for number in (0, 1):
        touch(sample, "down", number, (x + 100 * number, y))
    for reach in range(110, 201, 10):
        touch(sample, "move", 1, (x + reach, y))
    touch(sample, "up", 1, (x + 200, y))
    touch(sample, "up", 0, (x, y))
    assert zoom_so_far() == pytest.approx(2, rel=0.01) and not sample.history


@pytest.mark.parametrize("parts", [1, 4, 40])
def test_a_smooth_scroll_zooms_as_far_as_the_same_distance_in_notches(sample, parts):
    for _ in range(4 * parts):
        raw_events.wheel(1 / parts)
        sample.step(1 / 60)
    assert zoom_so_far() == pytest.approx(1.12**4)


@pytest.mark.parametrize("speeds", [[3 * 0.9**n for n in range(60)], [3, 3, 2, 2, 1, 1, 1, 1]])
def test_a_flick_turns_a_piece_once_and_each_notch_of_a_wheel_does(sample, speeds):
    def turns():
        return sum(steer.turn for steer in SampleView.latest.steers)

    for speed in speeds:
        raw_events.wheel(-speed)
        sample.step(1 / 60)
    assert turns() == 1
    sample.step(0.3)
    for _ in range(3):
        raw_events.wheel(-1)
        sample.step(0.1)
    assert turns() == 4


@pytest.mark.parametrize(("finger", "slip"), [(False, 9), (False, 30), (True, 20)])
def test_a_press_that_slips_within_its_tile_is_a_press(driver, finger, slip):
    driver.play("mahjong", seed=1, level=1)
    driver.settle()
    before = driver.targets["tile/0"].rect
    for tile in driver.state.solution[0]:
        x, y = driver.targets[f"tile/{tile}"].rect.centre
        driver.pointer_down((x - slip / 2, y), touch=finger)
        driver.pointer_move((x + slip / 2, y), touch=finger)
        assert driver.targets["tile/0"].rect == before
        driver.pointer_up((x + slip / 2, y), touch=finger)
    assert len(driver.history) == 1


def test_a_drag_from_a_tile_still_tilts_the_board_and_chooses_nothing(driver):
    driver.play("mahjong", seed=1, level=1)
    driver.settle()
    first, second = (f"tile/{tile}" for tile in driver.state.solution[0])
    before = driver.targets[first].rect
    driver.drag(first, before.moved(200, 0).centre)
    driver.settle()
    assert driver.targets[first].rect != before
    for target in ("view", second):
        driver.click(target)
        driver.settle()
    assert not driver.history


def test_a_press_that_slips_on_the_dice_in_hand_turns_them():
    with Driver(games=games({1: tray("", "12")})) as driver:
        driver.play("dice/board", seed=1)
        driver.settle()
        x, y = driver.targets["piece"].rect.centre
        driver.drag((x, y), (x + 12, y))
        driver.settle()
        driver.click("cell/12")
        assert [move.turn for move in driver.history] == [1]
