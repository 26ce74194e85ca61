"""Dailies and game codes: what counts, what does not, and what is kept between visits."""

from datetime import date

import pytest

from mahjong_play import match
from parlour.core import codes, daily
from parlour.core.jobs import finish
from parlour.core.options import resolve_options
from parlour_games.four import computer
from parlour_games.four import progress as four
from parlour_games.mahjong import progress as mahjong
from playing import press
from shell_play import play_rounds, win_bout

pytestmark = pytest.mark.usefixtures("slow_display")
TODAY = date(2026, 3, 4)


@pytest.fixture(autouse=True)
def _today(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: TODAY)


def open_daily(driver, mode):
    press(driver, "daily", f"of/{mode}", f"day/{TODAY}")


def enter_code(driver, name, **options):
    mode = driver.probe.household.registry.modes[name]
    press(driver, "code")
    driver.type(codes.encode(mode, resolve_options(mode.options, options), 7))
    press(driver, "play")


def progress(driver, game):
    return driver.progress(game)


@pytest.mark.parametrize(
    ("mode", "helps"),
    [
        ("four", ["hint"]),
        ("mahjong", ["hint"]),
        ("dice/board", ["hold", "undo"]),
        ("dice/jar", ["jar", "restart", "confirm"]),
    ],
)
def test_a_daily_that_is_left_at_its_start_stays_assisted(driver, mode, helps):
    open_daily(driver, mode)
    press(driver, *helps)
    assert not driver.history
    press(driver, "back")
    open_daily(driver, mode)
    assert driver.assisted


def test_a_finished_code_is_dealt_anew_and_gives_its_level_no_stars(driver):
    enter_code(driver, "mahjong", level="2")
    dealt = driver.state
    match(driver, *dealt.solution)
    driver.settle()
    assert "Level 2 cleared!" in driver.texts and "No hints" not in driver.texts
    assert not progress(driver, "mahjong").get(mahjong.Record).levels
    press(driver, "back")
    enter_code(driver, "mahjong", level="2")
    assert driver.state == dealt


def test_beating_the_computer_in_a_code_is_no_best(driver):
    def win():
        for _ in range(21):
            if not driver.outcome:
                press(driver, f"column/{finish(computer.hint(driver.state)).column}")
        assert driver.outcome.result == "won"
        press(driver, "back")
        return progress(driver, "four").get(four.Record).beaten

    enter_code(driver, "four", opponent="easy", first="me")
    assert not win()
    driver.play("four", seed=7, opponent="easy", first="me")
    assert win() == {"easy"}


@pytest.mark.parametrize(
    ("pages", "day"), [(0, "2026-02-09"), (1, "2026-02-08"), (2, "2025-12-15")]
)
def test_more_dailies_goes_back_to_the_day_that_was_played(driver, pages, day):
    press(driver, "daily", "of/shells", *["weeks/previous"] * pages, f"day/{day}")
    play_rounds(driver, "W")
    press(driver, "leave")
    assert driver.outcome is None and "Give up now?" in driver.texts
    press(driver, "cancel")
    win_bout(driver)
    press(driver, "again")
    assert driver.focused == f"day/{day}" and driver.targets[f"day/{day}"].enabled


def test_a_second_try_at_a_daily_is_called_a_replay_and_ends_without_a_warning(driver):
    def win_a_round_and_finish():
        play_rounds(driver, "W")
        press(driver, "leave")

    open_daily(driver, "shells")
    win_a_round_and_finish()
    press(driver, "confirm")
    assert "Daily puzzle" in driver.texts
    press(driver, "restart")
    win_a_round_and_finish()
    assert driver.outcome and "Daily replay" in driver.texts


def test_a_first_try_keeps_its_title_after_a_try_and_is_counted_among_the_dailies(driver):
    press(driver, "daily", "of/four", "day/2026-03-02")
    while driver.outcome is None:
        press(driver, f"column/{driver.state.position.open_columns[0]}")
    press(driver, "review", "review/try", "return")
    assert not [text for text in driver.texts if "Replay" in text]
    assert "Daily, 2 Mar" in driver.texts
    press(driver, "again")
    assert "Replay, 2 Mar" in driver.texts
    press(driver, "back", "records")
    for page, games in (("daily/", "1"), ("main", "0")):
        press(driver, f"kind/{page}")
        assert driver.texts[driver.texts.index("Games") + 1] == games


@pytest.mark.parametrize("mode", ["dice/board", "dice/jar"])
def test_a_dice_game_that_sets_no_best_says_what_it_is_in_the_smallest_window(driver, mode):
    driver.resize((640, 480))
    open_daily(driver, mode)
    assert {"Daily", "4 Mar"} <= set(driver.texts) and "Best" not in driver.texts
    press(driver, "back")
    enter_code(driver, mode)
    assert {"From a code", "For fun"} <= set(driver.texts)
