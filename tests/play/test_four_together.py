"""Four in a Row as a duel, its daily's medals, its looks and its table in the menu."""

from datetime import date

import pytest

from four_play import RED_WINS, RULES, click_through
from parlour.core import daily
from parlour.core.jobs import finish
from parlour.driver import Driver
from parlour.play import medals
from parlour_games.four import computer, goal
from parlour_games.four.board import Side
from parlour_games.four.game import GAME
from playing import press

pytestmark = pytest.mark.usefixtures("slow_display")

DAY = date(2027, 3, 4)


def with_ada(driver):
    driver.play("four")
    driver.probe.view.table.desk.add_players(["Ada"])
    press(driver, "back")


def drop(driver, device, column):
    if device == "pad":
        while (at := int(driver.focused[-1])) != column:
            driver.pad("right" if at < column else "left")
        driver.pad("a")
    elif device == "keys":
        driver.press(str(column + 1))
    else:
        (driver.tap if device == "touch" else driver.click)(f"column/{column}")
    driver.settle()


@pytest.mark.parametrize(
    ("size", "devices"), [((1280, 720), ("mouse", "keys")), ((800, 1280), ("touch", "pad"))]
)
def test_a_duel_has_no_help_survives_a_restart_and_counts_for_both(tmp_path, size, devices):
    with Driver(tmp_path, size, games=[GAME]) as driver:
        with_ada(driver)
        driver.play("four", seed=1, players=2)
        click_through(driver, "03")
        assert not {"hint", "undo", "redo", "review", "lesson/skip"} & driver.targets.keys()
        driver.press("h")
        driver.press("z")
        assert driver.state.count == 2 and not driver.assisted
    with Driver(tmp_path, size, games=[GAME]) as driver:
        driver.play("four")
        driver.settle()
        for number, column in enumerate("031303"):
            drop(driver, devices[number % 2], int(column))
        assert driver.outcome.seat == 1 and "Ada wins!" in driver.texts
        household = driver.probe.household
        assert household.store.records.head_to_head("four", 2) == (0, 1, 0)
        press(driver, "again")
        assert driver.state.count == 0 and driver.state.turn is Side.YELLOW
        press(driver, "back", "players", "player/2")
        assert household.store.records.head_to_head("four", 1) == (1, 0, 0)


@pytest.mark.parametrize(("seat", "side"), [(0, Side.RED), (1, Side.YELLOW)])
def test_the_help_chosen_under_together_is_the_games_own_handicap(seat, side):
    with Driver(games=[GAME]) as driver:
        press(driver, "together", f"help/{seat}", f"help/{seat}", "start")
        assert (driver.state.handicap, driver.state.helped) == (2, side)


def test_a_cup_has_one_game_in_each_bout():
    with Driver(games=[GAME]) as driver:
        with_ada(driver)
        press(driver, "together", "tab/cup", "start")
        for _ in range(3):
            press(driver, "play")
            is_first = driver.probe.view.table.players[0] == "Ada"
            click_through(driver, RED_WINS if is_first else "03031303")
            press(driver, "again")
        assert "Ada wins the Cup!" in driver.texts


@pytest.mark.parametrize(
    ("misses", "seconds", "mark"),
    [(0, 0, medals.GOLD), (0, 61, medals.SILVER), (1, 0, medals.BRONZE), (2, 0, medals.TRIED)],
)
def test_the_dailys_medal_follows_the_tries_and_the_time(monkeypatch, misses, seconds, mark):
    monkeypatch.setattr(daily, "today", lambda: DAY)
    with Driver(games=[GAME]) as driver:
        press(driver, "daily", f"day/{DAY}")
        answer = finish(computer.hint(driver.state)).column
        for move in [move for move in RULES.moves(driver.state) if move.column != answer][:misses]:
            press(driver, f"column/{move.column}", "undo")
        for _ in range(seconds):
            driver.tick(1, unseen=True)
        while not driver.outcome:
            press(driver, f"column/{finish(computer.hint(driver.state)).column}")
        assert driver.outcome.result == "won"
        assert medals.medals_of(driver.probe.household.store).mark("four", DAY) == mark


@pytest.mark.parametrize("way", ["restart", f"back daily day/{DAY}"])
def test_thinking_before_the_first_move_stays_on_the_dailys_clock(monkeypatch, way):
    monkeypatch.setattr(daily, "today", lambda: DAY)
    with Driver(size=(640, 480), games=[GAME]) as driver:
        press(driver, "daily", f"day/{DAY}")
        for _ in range(61):
            driver.tick(1, unseen=True)
        press(driver, *way.split())
        while not driver.outcome:
            press(driver, f"column/{finish(computer.hint(driver.state)).column}")
        assert medals.medals_of(driver.probe.household.store).mark("four", DAY) == medals.SILVER


def test_a_pause_that_stops_the_dailys_clock_hides_its_discs(monkeypatch):
    def things_drawn():
        driver.step(0.1)
        stage = driver.probe.frame.stages[0]
        return sum(len(rows) for layer in (stage.still, stage.live) for rows in layer.values())

    monkeypatch.setattr(daily, "today", lambda: DAY)
    with Driver(size=(640, 480), games=[GAME]) as driver:
        press(driver, "daily", f"day/{DAY}")
        playing = things_drawn()
        driver.lose_focus()
        assert things_drawn() <= playing - driver.state.count
        driver.gain_focus()
        assert things_drawn() == playing


def test_the_first_visit_waits_for_a_game_where_any_column_will_do(driver):
    press(driver, "setup/four", "puzzles", "puzzle/1")
    assert "lesson/next" not in driver.targets
    press(driver, "help")
    assert "teach" not in driver.targets
    press(driver, "back", "setup", "start")
    assert "lesson/next" in driver.targets


def test_a_try_that_is_carried_on_or_retraced_is_counted_once():
    tries = goal.Tries().after("day", "41").after("day", "4123").after("day", "41")
    assert tries.lines == {"day": {"4123"}}
    assert tries.joined(goal.Tries().after("day", "42")).lines == {"day": {"4123", "42"}}


def test_the_menu_shows_the_players_board_in_their_look_unless_it_has_a_clock():
    def table_after(columns, **options):
        driver.play("four", seed=1, opponent="friend", **options)
        click_through(driver, columns)
        press(driver, "back")
        driver.step(10)  # Any toast goes by.
        driver.settle()
        return driver.screenshot()

    with Driver(size=(640, 480), games=[GAME]) as driver:
        classic = table_after("00")
        assert (classic != table_after("66")).any()
        assert (table_after("00", clock=5) == table_after("66", clock=5)).all()
        driver.change_setting("looks", {"four": "walnut"})
        assert (classic != table_after("00")).any()
