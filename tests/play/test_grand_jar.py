"""The two jars side by side: choosing one, their records, the shake and the prizes."""

from dataclasses import replace

import pytest

from parlour import Best
from parlour.driver import Driver
from parlour_games.dice.jar.progress import JarRecord, Shelf
from parlour_games.dice.jar.rules import Drop, Shake
from playing import DEVICES, press
from staging.staged import games
from staging.staged_jar import BRIMFUL, FULL_GRAND, GRAND_OVER, TWO_D60S, TWO_D120S

pytestmark = pytest.mark.usefixtures("slow_display")


@pytest.fixture
def driver(tmp_path):
    with Driver(tmp_path, (640, 480), games=games()) as driver:
        yield driver


def record(driver):
    return driver.progress("dice").get(JarRecord)


def test_each_jar_is_chosen_on_the_set_up_page_and_keeps_its_own_game(driver):
    press(driver, "mode/dice/jar", "jar")
    classic = driver.state
    press(driver, "setup", "option/jar/grand", "start", "jar", "jar")
    assert (classic.kind_id, driver.state.kind_id, len(driver.history)) == ("classic", "grand", 2)
    assert not driver.targets["shake"].enabled
    press(driver, "setup", "option/jar/classic", "continue")
    assert driver.state == classic and "shake" not in driver.targets


@pytest.mark.parametrize(
    "shake", [*DEVICES.values(), lambda d, _: d.press("k"), lambda d, _: d.pad("x")]
)
def test_any_device_shakes_the_jar_and_is_then_back_at_the_hand(driver, shake):
    driver.play("dice/jar", seed=FULL_GRAND, jar="grand")
    driver.step(0.4)
    shake(driver, "shake")
    driver.step(1.3)
    driver.press("enter")
    assert [*map(type, driver.history)] == [Shake, Drop] and not driver.assisted
    assert any("You shake the jar." in said for said in driver.spoken)


def test_a_game_left_in_the_middle_of_a_shake_goes_on_with_it(tmp_path):
    with Driver(tmp_path, (640, 480), games=games()) as driver:
        driver.play("dice/jar", seed=FULL_GRAND, jar="grand")
        driver.step(0.2)
        driver.press("k")
        driver.step(0.2)
    with Driver(tmp_path, (640, 480)) as driver:
        driver.play("dice/jar")
        assert driver.state.shaking and not driver.state.shakes


def test_a_d120_is_an_event_and_joins_the_collection(driver):
    for note in ("Your very first", "Number 2 in your collection"):
        driver.play("dice/jar", seed=TWO_D60S, jar="grand")
        driver.step(1.2)
        assert {"A d120!", note} <= set(driver.texts) and ("fanfare", 1) in driver.sounds
    assert record(driver) == JarRecord(grand=Shelf(Best(driver.state.score), tops=2))


def test_a_burst_is_told_and_earns_its_trophy(driver):
    driver.play("dice/jar", seed=TWO_D120S, jar="grand")
    driver.step(1.2)
    assert "They burst!" in driver.texts and any("burst." in said for said in driver.spoken)
    assert "Supernova" in driver.trophies + driver.texts and not record(driver).grand.tops


def test_each_jar_has_its_own_best(driver):
    scores = []
    for seed, jar in ((GRAND_OVER, "grand"), (BRIMFUL, "classic")):
        driver.play("dice/jar", seed=seed, jar=jar)
        driver.settle()
        scores.append(driver.outcome.score)
        assert "Your first score. Well played!" in " ".join(driver.texts)
    assert [record(driver).grand.best, record(driver).classic.best] == [*map(Best, scores)]


def test_a_game_begun_under_combos_by_time_plays_on_and_sets_no_best(tmp_path):
    def as_released(game):
        return replace(game, modes=tuple(replace(m, scoring={}, record=None) for m in game.modes))

    with Driver(tmp_path, (640, 480), games=[*map(as_released, games())]) as driver:
        driver.play("dice/jar", seed=BRIMFUL)
        driver.click("jar")
    with Driver(tmp_path, (640, 480)) as driver:
        driver.play("dice/jar")
        driver.step(0.1)
        assert "Earlier rules" in driver.texts
        driver.settle()
        assert driver.outcome.score >= 2310 and record(driver) == JarRecord()


def test_joined_shelves_keep_the_better_of_each():
    assert Shelf(Best(900), 1).joined(Shelf(Best(500), 4)) == Shelf(Best(900), 4)


def test_grand_fills_a_portrait_window():
    with Driver(size=(800, 1280)) as driver:
        driver.play("dice/jar", seed=1, jar="grand")
        driver.settle()
        (_, top, width, height), buttons = driver.targets["jar"].rect, driver.targets["shake"].rect
    assert (
        height > 1.5 * width > 0.8 * 800 and top < 1280 / 4 and buttons[1] - top - height < 1280 / 8
    )
