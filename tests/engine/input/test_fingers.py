"""Touchscreens and trackpads, through SDL's own events."""

import math

import pytest

import raw_events
from four_play import played
from parlour.driver import Driver
from sample_game import Carry, SampleView
from staging.staged import games
from staging.staged_dice import tray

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


@pytest.mark.parametrize(("apart", "later"), [(80, 0.3), (600, 0)])
def test_a_pinch_may_begin_late_or_wide(sample, apart, later):
    touch(sample, "down", 0, (60, 100))
    sample.step(later)
    touch(sample, "down", 1, (60 + apart, 100))
    for tenth in range(11, 16):
        touch(sample, "move", 1, (60 + apart * tenth / 10, 100))
    assert zoom_so_far() == pytest.approx(1.5, rel=0.01)


@pytest.mark.parametrize("thumb", [(20, 400), (70, 400)])
def test_a_thumb_that_has_drifted_spoils_neither_slide_nor_click(hotseat, thumb):
    touch(hotseat, "down", 9, thumb)
    touch(hotseat, "move", 9, (thumb[0], thumb[1] + 20))
    hotseat.drag("column/0", "column/2", touch=True)
    hotseat.step(1.5)
    hotseat.click("column/3")
    assert played(hotseat) == "23"


def test_two_people_slide_at_once(hotseat):
    for number, column in ((1, 0), (2, 4)):
        touch(hotseat, "down", number, f"column/{column}")
        hotseat.step(0.4)
    for phase in ("move", "up"):
        for number, column in ((1, 1), (2, 5)):
            touch(hotseat, phase, number, f"column/{column}")
    assert played(hotseat) == "15"


def test_two_presses_that_slip_apart_are_no_pinch(driver):
    driver.play("mahjong", seed=1, level=1)
    driver.settle()
    places = sorted(driver.targets[f"tile/{tile}"].rect.centre for tile in driver.state.solution[0])
    for phase, slip in (("down", 0), ("move", 4), ("up", 4)):
        for way, (x, y) in zip((-1, 1), places, strict=True):
            touch(driver, phase, 2 + way, (x + way * slip, y))
    assert len(driver.history) == 1


@pytest.mark.parametrize(("seconds", "asks"), [(3, True), (6, False)])
def test_a_finger_that_lay_on_a_button_presses_nothing_as_it_lifts(hotseat, seconds, asks):
    hotseat.click("column/0")
    touch(hotseat, "down", 0, "hint")
    hotseat.step(seconds)
    touch(hotseat, "up", 0, "hint")
    hotseat.settle()
    assert hotseat.assisted is asks


@pytest.mark.parametrize(("stray", "when"), [((5, 400), "during"), ((60, 420), "before")])
def test_a_stray_touch_neither_turns_nor_drops_the_dice_being_dragged(stray, when):
    with Driver(games=games({1: tray("", "12")})) as driver:
        driver.play("dice/board", seed=1)
        driver.settle()
        steps = [("down", 0, "piece"), ("move", 0, "cell/17"), ("up", 0, "cell/17")]
        steps.insert({"before": 0, "during": 2}[when], ("down", 9, stray))
        for step in steps:
            touch(driver, *step)
        assert [move.turn for move in driver.history] == [0]


def test_inertia_turns_a_piece_once_as_it_slows_or_wavers(sample):
    notches = [(-1, frames) for frames in (1, 1, 1, 2, 2, 3, 4, 5, 6, 8, 10, 13, 30)]
    for speed, frames in [*notches, *[(-0.3, 1), (-0.3, 1), (0.01, 1)] * 3]:
        raw_events.wheel(speed)
        sample.step(frames / 60)
    assert sum(steer.turn for steer in SampleView.latest.steers) == 2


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


@pytest.mark.parametrize(("finger", "slip"), [(False, 12), (True, 20)])
def test_a_press_that_slips_on_the_dice_in_hand_turns_them(finger, slip):
    with Driver(games=games({1: tray("", "12")})) as driver:
        driver.play("dice/board", seed=1)
        driver.settle()
        x, y = driver.targets["piece"].rect.centre
        driver.drag((x, y), (x + slip, y), touch=finger)
        driver.settle()
        driver.click("cell/12")
        assert [move.turn for move in driver.history] == [1]
