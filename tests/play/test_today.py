"""Medals, the streak, the badge and the household's table, through the driver."""

from datetime import date, datetime, timedelta
from unittest import mock

import pytest

from parlour import Goal
from parlour.core import daily
from parlour.driver import Driver
from parlour.play.medals import medals_of
from parlour.storage import excerpt
from playing import press
from sample_game import Carry, variant

pytestmark = pytest.mark.usefixtures("slow_display")

TODAY = date(2026, 3, 4)
GAME = variant(goal=Goal.of_scores(1000, 1100, 1200))
INSERT = (
    "INSERT INTO results (profile, run, mode, slot, finished_at, seconds, result, score, assisted,"
    " options) VALUES (?, hex(randomblob(8)), 'sample', ?, ?, 1, ?, ?, ?, '{}')"
)


@pytest.fixture(autouse=True)
def in_march(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: TODAY)


@pytest.fixture
def home(tmp_path):
    with Driver(tmp_path, games=[GAME]) as driver:
        yield driver


def stored(driver, *rows):
    driver.probe.household.store.database.write(lambda db: db.executemany(INSERT, rows))


def result(ago, score, player=1, slot="main", how="finished", assisted=False):
    noon = datetime(2026, 3, 4, 12) - timedelta(ago)
    return player, slot, noon.timestamp(), how, score, assisted


def old_daily(ago, score=5, player=1):
    return result(ago, score, player, daily.slot_of(TODAY - timedelta(ago)))


def finish(driver, score):
    with mock.patch("sample_game.GOAL", score):
        press(driver, "finish")
        return " | ".join(driver.texts)


def add_players(driver, *names):
    return [driver.probe.household.profiles.add(name, "#62b6ff").id for name in names]


def test_a_daily_shows_its_goal_then_its_medal_and_the_house(home):
    (ann,) = add_players(home, "Ann")
    stored(home, old_daily(0, 777, ann))
    assert home.targets["daily"].value == "1 puzzle waits today"
    press(home, "daily", f"day/{TODAY}")
    assert "Score 1,000 for bronze, 1,100 for silver, 1,200 for gold." in home.texts
    assert "Silver medal" in finish(home, 1100)
    told = "Silver medal. 1 day in a row. Player, Silver medal, 1,100. Ann, Bronze medal, 777"
    assert told in home.spoken
    press(home, "again")
    assert "Silver medal" in home.targets[f"day/{TODAY}"].value and "777" in home.texts
    press(home, "back")
    assert home.targets["daily"].value == "All played today  ·  1 day in a row"


def test_help_or_a_later_try_earns_bronze_at_most_and_the_first_ending_stands(home):
    press(home, "daily", f"day/{TODAY}")
    with mock.patch("sample_game.GOAL", 999):
        press(home, "finish")
        assert "No medal" in home.texts
        press(home, "restart")
    assert "Bronze medal" in finish(home, 1200)
    press(home, "again", "day/2026-03-03")
    home.probe.sitting.play(Carry(1))
    press(home, "undo")
    assert "Bronze medal" in finish(home, 1200)
    press(home, "again", "day/2026-03-02")
    with mock.patch("sample_game.GOAL", 1200):
        press(home, "finish", "undo", "finish")
        assert "Gold medal" in home.texts


def test_a_mode_with_no_goal_gets_one(sample):
    press(sample, "back", "daily", f"day/{TODAY}", "finish")
    assert "Silver medal" in sample.texts


def test_old_dailies_are_bronze_and_a_missed_day_mends_the_streak_and_earns_the_badge(tmp_path):
    with Driver(tmp_path, games=[GAME]) as driver:
        stored(driver, *(old_daily(ago, score=5 * (ago != 6)) for ago in range(1, 41)))
        stored(driver, *[result(0, 1)] * excerpt.LATEST_RESULTS)
    with Driver(tmp_path, games=[GAME]) as driver:
        driver.settle()
        assert driver.targets["daily"].value.endswith("5 days in a row")
        press(driver, "daily")
        assert "Bronze medal" in driver.targets["day/2026-03-03"].value
        press(driver, "day/2026-02-26")
        assert "40 days in a row" in finish(driver, 1200) and "Feb 2026" in driver.trophies
        press(driver, "back", "trophies")
        assert driver.targets["trophy/2026-02-01"].value.startswith("bronze, earned")
    with Driver(tmp_path, games=[GAME]) as driver:
        store = driver.probe.household.store
        with mock.patch.object(store.database, "recall", side_effect=AssertionError):
            assert medals_of(store).streak(TODAY) == 40


def test_the_panel_shows_the_day_on_which_the_mouse_rests(home):
    press(home, "daily")
    home.pointer_move("day/2026-03-01")
    home.pointer_move("day/2026-02-10")
    assert "4 March" in home.texts
    home.step(0.6)
    assert "10 February" in home.texts


def test_a_finger_looks_at_a_finished_day_before_it_plays_it_again(home):
    stored(home, old_daily(2, 4321))
    press(home, "daily")
    home.tap("day/2026-03-02")
    home.settle()
    assert home.mode is None and "2 March" in home.texts
    home.tap("day/2026-03-02")
    assert home.mode == "sample"


def test_the_household_has_a_row_for_each_player_and_names_the_next_score_to_beat(home):
    ann, bo, _ = add_players(home, "Ann", "Bo", "Cy")
    stored(home, result(0, 100), result(9, 300), result(0, 990, assisted=True))
    stored(home, result(2, 150, ann), result(3, 900, ann), result(1, 50, ann))
    stored(home, result(30, 400, bo))
    press(home, "records", "tab/household")
    assert home.spoken[-2].split(". ")[1:] == [
        "Place 1, Ann, This week: 150, 2 March 2026, All time: 900, 1 March 2026",
        "Place 2, Bo, All time: 400, 2 February 2026",
        "Place 3, Player, This week: 100, 4 March 2026, All time: 300, 23 February 2026",
        "Cy, none yet",
        "This week: next to beat is Ann, 150",
        "All time: next to beat is Bo, 400",
    ]


@pytest.mark.parametrize("scored", [True, False])
def test_thirty_players_are_paged_from_results_that_are_on_the_disk(tmp_path, scored):
    with Driver(tmp_path, games=[GAME]) as driver:
        for player in add_players(driver, *(f"Pupil {n}" for n in range(30))):
            games = (result(ago, player if scored else None, player, how="won") for ago in (1, 20))
            stored(driver, *games)
        stored(driver, *[result(0, 1, slot="other")] * excerpt.LATEST_RESULTS)
    with Driver(tmp_path, (480, 480), games=[GAME]) as driver:
        press(driver, "records", "kind/main", "tab/household")
        seen = set()
        for _ in range(11):
            seen |= set(driver.texts)
            press(driver, "page/next")
    assert {f"Pupil {n}" for n in range(30)} <= seen
    assert f"This week: next to beat is Pupil 0, {2 if scored else '1 won'}" in seen
