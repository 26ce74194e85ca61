"""The rating and Even match, and the ways in which a player might try to cheat them."""

from datetime import date
from random import Random

import pytest

from four_play import click_through
from parlour.core.jobs import finish
from parlour.core.progress import join
from parlour_games.four.computer import choose
from parlour_games.four.ideas import passed, wins_now
from parlour_games.four.rating import Rating, Results
from parlour_games.four.search import is_beaten
from playing import press
from sparring import matching

pytestmark = pytest.mark.usefixtures("slow_display")

NEW = Rating()


def rating(driver):
    return driver.progress("four").get(Rating)


def win(driver):
    driver.settle()
    while driver.outcome is None:
        click_through(driver, [finish(choose(driver.state, "10")).column])
    assert driver.outcome.result == "won"


def blunder(driver):
    now = driver.state.position
    columns = sorted(now.open_columns, key=lambda c: -abs(c - 3))
    gifts = (c for c in columns if not now.cell(c) & (wins_now(now) | wins_now(passed(now))))
    click_through(driver, [next(gifts)])


def get_beaten(driver):
    """Up to a position that is lost, but not yet over."""
    driver.play("four", seed=1, strength=9)
    while not (driver.state.count >= 6 and is_beaten(driver.state.position)):
        blunder(driver)
    assert driver.outcome is None


def test_a_newcomer_gets_an_even_match_and_a_stronger_toy_after_a_win(driver):
    press(driver, "mode/four", "lesson/skip")
    assert driver.state.is_even and "Truffle" in driver.texts
    driver.play("four", seed=1, opponent="even")
    win(driver)
    assert "Your rating rises by 240 to 900" in driver.texts
    press(driver, "again")
    assert (driver.state.strength, driver.state.starter) == (5, "yellow")
    press(driver, "back", "records", "of/four")
    driver.click(next(name for name in driver.targets if name.endswith("opponents")))
    assert {"Truffle", "1 won, 0 lost"} <= set(driver.texts)


@pytest.mark.parametrize("help_taken", [("hint",), ("column/0", "undo")], ids=len)
def test_an_assisted_game_leaves_the_rating_alone(driver, help_taken):
    driver.play("four", seed=1, strength=1)
    press(driver, *help_taken)
    win(driver)
    assert rating(driver) == NEW


@pytest.mark.parametrize(
    "way_out", [("restart", "confirm"), ("setup", "start", "confirm")], ids=len
)
def test_leaving_a_game_loses_it(driver, way_out):
    get_beaten(driver)
    press(driver, *way_out, "column/3")
    assert rating(driver).results == {9: Results(lost=1)} and rating(driver).points < NEW.points


def test_a_game_that_is_left_for_the_menu_or_hardly_begun_costs_nothing(driver):
    driver.play("four", seed=1, strength=9)
    press(driver, "column/3", "restart", "confirm")
    get_beaten(driver)
    press(driver, "back", "mode/four")
    assert rating(driver) == NEW


@pytest.mark.parametrize("escape", ["hint", "undo", "setup analysis back back"])
def test_help_in_a_lost_game_spares_the_rating_but_comes_off_the_next_win(driver, escape):
    get_beaten(driver)
    press(driver, *escape.split())
    assert driver.assisted
    driver.play("four", seed=1, strength=3)
    owed = rating(driver).owed
    assert rating(driver).points == NEW.points and owed > 0
    win(driver)
    assert rating(driver).points == NEW.after(3, 1, date.min).points - owed


def test_undoing_a_loss_or_trying_it_again_does_not_win_it_back(driver):
    get_beaten(driver)
    while driver.outcome is None:
        blunder(driver)
    lost = rating(driver)
    assert lost.games == 1
    press(driver, "undo")
    while driver.outcome is None:
        blunder(driver)
    driver.play("four", seed=1, strength=1, moves="44")
    win(driver)
    assert rating(driver) == lost


def test_ratings_from_two_computers_keep_the_longer_record_and_all_results():
    here = NEW.after(3, 1, date.min)
    there = NEW.after(4, 0, date.min).after(2, 0, date.min)
    both = join(here, there)
    assert both.points == there.points and set(both.results) == {2, 3, 4}


@pytest.mark.parametrize("name", ["small child", "child", "casual adult"])
def test_even_match_finds_a_stand_in_within_fifteen_games(name):
    strength, rng = matching.fairest(name, 100), Random(1)
    assert 0.35 <= matching.score(name, strength, 100).share <= 0.65
    assert sum(abs(matching.settled(name, 100, rng) - strength) <= 1 for _ in range(100)) >= 80
