"""What the engine offers to every game: its desk, charts, reviews, and ways to start."""

import csv

import pytest

from parlour import Best, Chart, Option, QuickStart, Reading, Trophy
from parlour.driver import Driver
from parlour.platform import clipboard
from playing import DEVICES, press
from sample_game import variant

pytestmark = pytest.mark.usefixtures("slow_display")


def test_text_is_pasted_with_its_lines_and_stays_when_it_is_refused(sample, monkeypatch):
    taken = []

    def take(text):
        if "?" in text:
            raise ValueError("Line 3 is a riddle.")
        taken.append(text)

    monkeypatch.setattr(clipboard, "get", lambda: "Ann\r\nBo\xa0Li\r\n")
    sample.probe.view.table.desk.ask("Names", "One on each line.", take)
    sample.settle()
    press(sample, "paste", "keys/line")
    sample.type("?")
    press(sample, "done")
    assert "Line 3 is a riddle." in sample.texts and not taken
    sample.press("backspace")
    press(sample, "done")
    assert taken == ["Ann\nBo Li\n"] and "cube" in sample.targets


def test_text_past_its_limit_is_refused_and_never_cut(sample, monkeypatch):
    monkeypatch.setattr(clipboard, "get", lambda: "7x8," * 100)
    sample.probe.view.table.desk.ask("Facts", "", pytest.fail, longest=50)
    sample.settle()
    press(sample, "paste", "done")
    assert "That is more than 50 characters." in sample.texts


def test_players_are_added_once_and_a_table_keeps_their_names_as_text(sample, tmp_path):
    desk, long = sample.probe.view.table.desk, "Maximiliana Longname "
    added = desk.add_players(["=1+1", " player ", "", f"{long}A", f"{long}B", "=1+1"])
    assert len(added) == len(set(added)) == 3
    assert [each.is_playing for each in desk.members] == [True, False, False, False]
    desk.export_table("Class", [("Name",), *((each.name,) for each in desk.members)])
    sample.settle()
    with (tmp_path / "exports" / "Parlour Class.csv").open(encoding="utf-8-sig") as file:
        assert [*csv.reader(file)][2] == ["“=1+1”"]


def test_a_chart_has_a_page_of_records_on_which_the_house_compares():
    def charts(progress):
        best = progress.get(Best).unaided
        steps = [Reading(f"Week {n}", best * n, f"{best * n} m") for n in (1, 2) if best]
        return [Chart("reach", "Reach", steps)]

    with Driver(games=[variant(charts=charts)]) as driver:
        press(driver, "records")
        assert "kind/chart/reach" not in driver.targets
        driver.play("sample")
        desk = driver.probe.view.table.desk
        desk.add_players(["Ada"])
        for member, reach in zip(desk.members, (3, 5), strict=True):
            member.progress.update(Best, lambda _, reach=reach: Best(reach))
        press(driver, "back", "records", "kind/chart/reach")
        assert {"Reach: 6 m", "Week 1: 3 m"} <= set(driver.texts)
        press(driver, "tab/household")
        assert [text for text in driver.texts if text.endswith(" m")] == [
            "10 m",
            "6 m",
            "Latest: next to beat is Ada, 10 m",
        ]


@pytest.mark.parametrize("device", ["touch", "gamepad"])
def test_history_opens_a_finished_game_and_that_changes_nothing(device):
    heard = []
    with Driver(games=[variant(reviews=True, record=heard.append)]) as driver:
        driver.play("sample", seed=1)
        driver.drag("cube", "pad/2")
        press(driver, "finish")
        moves, count = driver.history, len(heard)
        press(driver, "again", "back", "records", "tab/history")
        DEVICES[device](driver, "game/0")
        driver.settle()
        assert driver.history == moves and driver.probe.view.table.occasion.review
        assert not {"undo", "restart"} & set(driver.targets)
        driver.step(1)
        press(driver, "again")
        assert "game/0" in driver.targets and "game/1" not in driver.targets
        press(driver, "back")
        assert len(heard) == count and driver.targets["mode/sample"].label == "Play"


def test_history_reaches_back_past_the_latest_games():
    with Driver(games=[variant(reviews=True)]) as driver:
        for seed in range(21):
            driver.play("sample", seed=seed)
            driver.click("finish")
        press(driver, "back", "records", "tab/history")
        while "older" not in driver.targets:
            press(driver, "page/next")
        press(driver, "older", "game/20")
        assert driver.probe.sitting.session.seed == 0


def test_a_newcomer_gets_the_first_options_and_a_quick_start_goes_on_with_its_game():
    game = variant(
        options=(Option("rival", ("easy", "even", "friend"), "easy"),),
        first_options={"rival": "even"},
        quick_starts=(QuickStart("two", "Two players", "player", {"rival": "friend"}),),
    )
    with Driver(games=[game]) as driver:
        press(driver, "mode/sample")
        assert driver.probe.sitting.session.options == {"rival": "even"}
        press(driver, "back", "quick/two")
        driver.drag("cube", "pad/1")
        press(driver, "back", "quick/two")
        assert driver.probe.sitting.session.options == {"rival": "friend"} and driver.history


def test_a_trophys_tier_is_said_on_the_shelf():
    trophy = Trophy("far", "Far", "go far", lambda _: 0, tier="silver")
    with Driver(games=[variant(trophies=(trophy,))]) as driver:
        press(driver, "trophies")
        assert any(words.startswith("Far, silver, not earned") for words in driver.spoken)
