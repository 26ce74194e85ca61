import itertools
import struct
import subprocess
import sys
from unittest import mock

import pytest

from parlour.driver import Driver
from parlour.gfx.canvas import Canvas
from parlour_games.dice.jar.ladder import CLASSIC
from parlour_games.dice.jar.rules import Merged
from parlour_games.dice.jar.state import Die, Pose
from parlour_games.dice.jar.view import models
from parlour_games.dice.view.styles import CARD_ROOM
from playing import DEVICES, press
from staging.staged import games
from staging.staged_jar import BRIMFUL, SIXTY_DICE

RUNGS, WIDTH = CLASSIC.rungs, CLASSIC.width


@pytest.fixture
def jar(tmp_path):
    with Driver(tmp_path, games=games()) as driver:
        driver.play("dice/jar", seed=1)
        driver.settle()
        yield driver


def stored(driver):
    household = driver.probe.household
    return household.store.slot(household.registry.find("dice/jar")[1]).session


def lowest_drawn(driver, rung):
    """The height of the lowest such die over the jar's floor, as the renderer is told it."""
    live, mesh = driver.probe.frame.stages[0].live, models.mesh(RUNGS[rung], CARD_ROOM)
    rows = (row for batch, rows in live.items() if batch.mesh is mesh for row in rows)
    places = [struct.unpack_from("48x2f", row) for row in rows]
    return min(y for x, y in places if y > 0 and abs(x) < WIDTH / 2)


@pytest.mark.parametrize("device", [name for name in DEVICES if name != "mirrored touch"])
@pytest.mark.usefixtures("slow_display")
def test_a_whole_game_from_the_menu_to_the_next(device):
    with Driver(size=(640, 480)) as driver:
        DEVICES[device](driver, "mode/dice/jar")
        driver.settle()
        while driver.outcome is None:
            DEVICES[device](driver, "jar")
            driver.step(0.5)
        score = driver.state.score
        driver.settle()
        assert len(driver.history) > 40 and driver.outcome.score == score > 100
        DEVICES[device](driver, "again")
        driver.settle()
        assert not driver.state.dice and f"{score:,}" in driver.texts
        press(driver, "back")
        assert f"Jar best: {score:,}" in driver.texts


@pytest.mark.parametrize("touch", [False, True])
def test_a_die_falls_where_the_pointer_lets_go(jar, touch):
    (jar.tap if touch else jar.click)("jar", at=(0.2, 0.5))
    assert jar.history[0].x == pytest.approx(-0.3 * WIDTH, abs=0.1)
    jar.settle()
    x, y, w, h = jar.targets["jar"].rect
    jar.drag((x + 10, y + 50), (x + 0.75 * w, y + h + 20), touch)
    assert jar.history[1].x == pytest.approx(0.25 * WIDTH, abs=0.1)


def test_held_arrows_and_the_stick_aim_smoothly_and_a_tap_is_one_small_step(jar):
    def dropped_after(aim):
        before = jar.history[-1].x if jar.history else 0
        aim()
        jar.press("enter")
        jar.settle()
        return jar.history[-1].x - before

    def hold(start, stop):
        return lambda: (start(), jar.step(0.5), stop())

    assert (
        dropped_after(lambda: jar.press("left")) == dropped_after(lambda: jar.pad("left")) == -0.25
    )
    assert dropped_after(hold(lambda: jar.key_down("right"), lambda: jar.key_up("right"))) > 4
    slow = dropped_after(hold(lambda: jar.stick("left", -0.3, 0), lambda: jar.stick("left", 0, 0)))
    fast = dropped_after(hold(lambda: jar.stick("left", -1, 0), lambda: jar.stick("left", 0, 0)))
    assert fast < 3 * slow < -3 and jar.focused == "jar"


def test_drops_are_half_a_second_apart_and_only_they_are_history(jar):
    jar.tap("jar", mirrored=True)
    for _ in range(2):
        jar.click("jar")
    jar.settle()
    assert len(jar.history) == len(jar.state.dice) == 1 and "undo" not in jar.targets
    assert "die" in [name for name, _ in jar.sounds]


def test_the_pile_is_the_same_at_30_60_and_144_hz():
    def after_two_seconds(rate):
        with Driver(size=(640, 480), games=games()) as driver:
            driver.play("dice/jar", seed=SIXTY_DICE)
            for _ in range(2 * rate):
                driver.tick(1 / rate)
            return driver.state

    assert after_two_seconds(30) == after_two_seconds(60) == after_two_seconds(144)


def test_a_falling_die_moves_in_every_frame_at_144_hz_and_a_stall_does_not_skip_ahead(jar):
    rung = jar.state.hand
    jar.click("jar")
    jar.step(0.2)
    heights = [jar.tick(1 / 144) or lowest_drawn(jar, rung) for _ in range(30)]
    falls = [a - b for a, b in itertools.pairwise(heights)]
    assert 0 < max(falls) < 2.5 * min(falls)
    jar.tick(5)
    assert 0 < heights[-1] - lowest_drawn(jar, rung) < 1.5


def test_a_settled_jar_lets_the_app_sleep_and_a_pause_freezes_a_moving_one(jar):
    jar.click("jar")
    jar.step(0.4)
    jar.lose_focus()
    held = jar.state
    jar.step(2)
    assert jar.state == held and not held.is_settled
    jar.gain_focus()
    jar.step(0.3)
    assert not jar.resting
    jar.settle()
    jar.step(0.2)
    assert jar.resting and stored(jar).state == jar.state


@pytest.mark.parametrize("seconds", [0.7, 12])
def test_quitting_at_any_time_resumes_to_the_same_pile(tmp_path, seconds):
    with Driver(tmp_path, games=games()) as driver:
        driver.play("dice/jar", seed=SIXTY_DICE)
        driver.click("jar")
        driver.step(seconds)
        left = driver.state
    with Driver(tmp_path) as driver:
        assert "Continue: Jar" in driver.texts and stored(driver).state == left
        driver.play("dice/jar")
        assert [die.id for die in driver.state.dice] == [die.id for die in left.dice]
        assert (driver.state == left) == left.is_settled == (seconds > 10)


def test_a_moving_pile_is_saved_every_few_seconds_and_its_save_stays_small(jar):
    jar.play("dice/jar", seed=SIXTY_DICE)
    first = stored(jar).state
    jar.step(3.1)
    assert stored(jar).state != first
    for _ in range(20):
        jar.click("jar", at=(0.1, 0.5))
        jar.step(0.5)
    assert len(stored(jar).save()) < 60_000


def test_an_overflow_warns_first_and_its_result_is_saved_at_once(jar):
    jar.play("dice/jar", seed=BRIMFUL)
    warned = 0
    while jar.outcome is None:
        jar.step(0.1)
        warned += "Over the line! Merge it down" in jar.texts
    assert warned >= 15 and stored(jar).outcome and not jar.targets["jar"].enabled


def test_the_launcher_opens_without_the_physics():
    code = (
        "import sys; from parlour.driver import Driver; d = Driver(); d.settle(); d.frame();"
        "print('rapier3d' in sys.modules); d.play('dice/jar'); print('rapier3d' in sys.modules);"
        "d.close()"
    )
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert run.stdout.split()[-2:] == ["False", "True"]


def test_a_press_just_too_early_waits_and_one_beside_the_glass_drops_at_the_wall(jar):
    jar.click("jar")
    jar.step(0.33)
    jar.click("beside/right")
    assert len(jar.history) == 1
    jar.step(0.2)
    assert jar.history[1].x == CLASSIC.mouth / 2 - 1


def test_down_and_a_slanted_stick_do_not_take_the_aim_away_and_up_reaches_the_buttons(jar):
    jar.press("down")
    for lean in ((0.6, 0.7), (0, 0), (-0.6, -0.7), (0, 0)):
        jar.stick("left", *lean)
        jar.step(0.5)
    assert jar.focused == "jar"
    jar.press("up")
    assert jar.focused != "jar"


def test_a_tag_of_points_gives_way_only_to_one_that_is_worth_as_much(jar):
    def merge(points):
        die = Die(points, 1, Pose(0, 1, (0, 0, 0, 1)))
        jar.probe.view.show([Merged((die, die), die, points, 1)])
        jar.frame()
        return [text for text in jar.texts if text.startswith("+")]

    assert [merge(points) for points in (20, 1, 40)] == [["+20"], ["+20"], ["+40"]]


@pytest.mark.parametrize("size", [(480, 480), (640, 480), (900, 480)])
def test_the_prompt_leaves_the_names_under_the_ladder_in_sight(size):
    with Driver(size=size) as driver:
        driver.play("dice/jar", seed=1)
        driver.settle()
        with mock.patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as text:
            driver.resize((size[0] + 1, size[1]))
            driver.frame()
    places = {call.args[1]: call.args[2] for call in text.call_args_list}
    prompt = next(rect for words, rect in places.items() if words.startswith("Point and click"))
    assert all(places[rung.name].bottom <= prompt.y for rung in RUNGS)
