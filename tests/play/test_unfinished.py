"""No game or series is thrown away without the player's word."""

import pytest

from four_play import RED_WINS, click_through, played
from parlour import find_modes
from parlour.core import daily
from parlour.driver import Driver
from playing import DEVICES, press

pytestmark = pytest.mark.usefixtures("slow_display")


def rows(driver):
    return [target.label for name, target in driver.targets.items() if name.startswith("open/")]


def show_unfinished(driver, mode="four"):
    press(driver, *["back"] * bool(driver.mode), "records", f"of/{mode}", "tab/unfinished")


@pytest.fixture
def series(driver):
    """It stands at 2 to 1, with the last game still on the table."""
    driver.play("four", seed=1, opponent="friend")
    for game in range(3):
        press(driver, *["again"] * bool(game))
        click_through(driver, RED_WINS)
    assert (driver.state.tally.red, driver.state.tally.yellow) == (2, 1)
    return driver


def test_the_command_starts_a_new_game_and_keeps_the_one_that_it_displaced(tmp_path):
    for columns in ("01", "23", ""):
        with Driver(tmp_path) as driver:
            driver.play("four", opponent="friend")
            assert not driver.history and ("is kept" in "".join(driver.notices)) == (
                columns != "01"
            )
            click_through(driver, columns)
    with Driver(tmp_path) as driver:
        driver.play("four")
        assert not driver.history
        show_unfinished(driver)
        assert len(rows(driver)) == 3 and "No moves yet" in " ".join(driver.texts)
        press(driver, "open/2")
        assert played(driver) == "01"
        click_through(driver, "6")
        show_unfinished(driver)
        press(driver, "open/1")
        assert played(driver) == "23"
        press(driver, "back", "mode/four")
        assert played(driver) == "23"
        show_unfinished(driver)
        press(driver, "open/1")
        assert played(driver) == "016"


@pytest.mark.parametrize("device", DEVICES)
def test_every_device_opens_and_discards_an_unfinished_game(driver, device):
    for column in "012":
        driver.play("four", opponent="friend")
        click_through(driver, column)
    for target in ("back", "records", "tab/unfinished", "discard/1", "confirm", "open/1"):
        DEVICES[device](driver, target)
        driver.settle()
    assert played(driver) == "0"


def test_the_page_has_the_games_of_every_slot_newest_first(driver):
    today = daily.today()
    press(driver, "daily", "of/mahjong", f"day/{today}", "shuffle")
    for options in ({"level": 3}, {"topics": "x2"}):
        driver.play("mahjong", **options)
        press(driver, "shuffle")
    show_unfinished(driver, "mahjong")
    assert rows(driver) == ["Times 2", "Level 3", f"Daily, {today.day} {today:%b %Y}"]
    assert not driver.targets["discard/2"].enabled
    press(driver, "open/2")
    assert "Daily puzzle" in driver.texts and len(driver.history) == 1


@pytest.mark.parametrize("mode", find_modes())
def test_each_mode_has_the_page(driver, mode):
    show_unfinished(driver, mode)
    assert not rows(driver)
    driver.play(mode, seed=3)
    state = driver.state
    show_unfinished(driver, mode)
    press(driver, "open/0")
    assert driver.state == state


@pytest.mark.parametrize("first", [(), ("again",)])
def test_mode_and_start_ask_before_they_wipe_a_series(series, first):
    press(series, *first, "setup", "start")
    assert "The series so far will be lost." in series.texts
    press(series, "cancel", "back")
    assert series.state.tally.red == 2
    press(series, "setup", "start", "confirm")
    assert series.state.tally.red == 0


def test_quick_match_takes_one_press_and_keeps_the_series_that_it_ends(series):
    press(series, "back", "mode/four")
    assert series.state.tally.red == 0 and "earlier series is kept" in series.notices[0]
    show_unfinished(series)
    press(series, "open/1", "again")
    assert (series.state.tally.red, series.state.tally.yellow) == (2, 1)


def test_a_single_finished_game_or_a_puzzle_tried_again_is_no_series(driver):
    driver.play("four", seed=1, opponent="friend")
    click_through(driver, RED_WINS)
    press(driver, "setup", "start")
    assert "confirm" not in driver.targets
    driver.play("four", puzzle=1)
    press(driver, "restart", "setup", "puzzles", "puzzle/2")
    assert driver.state.puzzle == 2
