"""A result belongs to all who played it, every screen tells one story, and nothing comes free."""

import zlib
from dataclasses import replace
from datetime import date, timedelta

import pytest
from msgspec import Struct

from dice_play import place_anywhere
from four_play import RED_WINS, click_through
from mahjong_play import match
from parlour import Emblem, Option, Trophy, find_modes
from parlour.core import daily
from parlour.core.progress import Notes
from parlour.driver import Driver
from playing import press
from sample_game import GAME, SampleView, variant
from shell_play import play_rounds, win_bout
from staging.staged import games
from staging.staged_dice import LONG_CHAIN, tray
from storing import FIXTURES, by_hand

pytestmark = pytest.mark.usefixtures("slow_display")

TODAY = date(2026, 3, 4)
STARTER_WINS, OTHER_WINS = "0101010", "01010161"


@pytest.fixture(autouse=True)
def _today(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: TODAY)


def seat_ann_against_player(driver):
    press(driver, "players", "add")
    driver.type("Ann")
    press(driver, "done", "back", "setup/four", "players/friend", "guest/next", "start")


def figures(driver, player):
    press(driver, "players", f"player/{player}", "records", "of/four")
    found = [int(driver.texts[driver.texts.index(name) + 1]) for name in ("Games", "Wins")]
    press(driver, "back")
    return found


@pytest.fixture
def rivals(driver):
    """Ann, who is player 2, leads 4 to 1."""
    seat_ann_against_player(driver)
    for columns in (STARTER_WINS, OTHER_WINS, STARTER_WINS, OTHER_WINS, OTHER_WINS):
        click_through(driver, columns)
        press(driver, "again")
    assert "In all: 4 to 1" in driver.texts
    press(driver, "back")
    return driver


def test_deleting_a_player_changes_no_figure_of_another_and_can_be_undone(rivals):
    for gone, stays, theirs in ((2, 1, [5, 1]), (1, 2, [5, 4])):
        press(rivals, "players", f"delete/{gone}", "confirm", "back")
        assert figures(rivals, stays) == theirs
        press(rivals, "players", f"restore/{gone}", "back")
    press(rivals, "mode/four")
    assert "In all: 4 to 1" in rivals.texts


def test_two_exports_hold_all_their_games_and_find_their_head_to_head_again(rivals, tmp_path):
    for player in (1, 2):
        press(rivals, "players", f"player/{player}", "players", "data", "export", "back", "back")
    with Driver() as other:
        other.drop_file(tmp_path / "exports" / "Parlour Player.json")
        assert figures(other, 2) == [5, 1]
        other.drop_file(tmp_path / "exports" / "Parlour Ann.json")
        assert figures(other, 3) == [5, 4]
        press(other, "setup/four", "guest/next", "guest/next")
        assert "Player 2  ·  4 to 1" in other.texts


def test_after_an_undone_win_every_screen_keeps_to_the_first_ending(driver):
    def table():
        texts = driver.texts
        return (
            texts[texts.index("Ann") - 1],
            texts[texts.index("Player") - 1],
            "In all: 1 to 0" in texts,
        )

    seat_ann_against_player(driver)
    click_through(driver, STARTER_WINS)
    for target in ("undo", "column/6", "column/1"):
        press(driver, target)
        assert table() == ("1", "0", True) and "The first ending counts: Ann won" in driver.texts
    assert "Just for fun!" in driver.texts and not {"Player wins!", "Winner"} & set(driver.texts)
    driver.play("four")
    press(driver, "again")
    assert table() == ("1", "0", True)
    press(driver, "back", "records", "tab/history")
    assert "Won" in driver.texts and "Lost" not in driver.texts


def test_a_failed_puzzle_that_is_undone_and_then_solved_stays_tried(driver):
    driver.play("four", puzzle=1)
    rules = find_modes()["four"].rules
    wins = {
        rules.outcome(rules.apply(driver.state, m)[0]).result: m for m in rules.moves(driver.state)
    }
    press(driver, f"column/{wins['lost'].column}", "undo", f"column/{wins['won'].column}", "back")
    assert not [text for text in driver.texts if "puzzles" in text]


def test_an_assisted_score_is_never_cheered_as_a_best(tmp_path):
    trays = {n: tray("12413 31526 56.43 23612 125J3", "1", score=n - 1) for n in (2764, 5000)}
    with Driver(tmp_path, games=games(trays)) as driver:
        driver.play("dice/board", seed=2764)
        press(driver, "cell/12")
        driver.play("dice/board", seed=5000)
        press(driver, "hint", "cell/12")
        assert "Your unaided best is 2,764" in driver.texts and "New best!" not in driver.texts


def test_a_hinted_time_gives_way_to_an_unaided_one_and_is_no_best(driver, tmp_path):
    def clear(*first, wait=0):
        driver.play("mahjong", seed=1, level=1)
        driver.step(wait)
        press(driver, *first)
        match(driver, *driver.state.solution)
        query = "SELECT max(json_extract(data, '$.@Record.levels.1.seconds')) FROM progress"
        return by_hand(tmp_path, query)[0][0]

    assert clear("hint") < 30 < (unaided := clear(wait=30)) == clear("hint")
    assert unaided and "New best!" not in driver.texts


@pytest.mark.parametrize("mode", find_modes())
@pytest.mark.parametrize("way", ["reveal", "copy"])
def test_seeing_the_code_of_a_live_game_is_a_help(driver, mode, way):
    driver.play(mode, seed=5)
    code = driver.code
    press(driver, "pause", "code")
    assert code not in driver.texts and not driver.assisted
    press(driver, way)
    assert code in driver.texts
    driver.play(mode)
    assert driver.assisted


def test_the_code_of_a_finished_game_is_free(driver):
    driver.play("four", seed=1, opponent="friend")
    click_through(driver, RED_WINS)
    press(driver, "pause", "code")
    assert driver.code in driver.texts and not driver.assisted


def test_a_deal_that_could_be_rehearsed_earns_no_trophy_for_skill(tmp_path):
    with Driver(tmp_path, games=games()) as driver:
        driver.play("dice/board", seed=LONG_CHAIN)
        press(driver, "pause", "code", "copy", "back", "menu", "code", "paste", "play")
        driver.click("cell/12")
        assert driver.state.score > 6120 and not driver.trophies


def habit(driver):
    press(driver, "trophies")
    found = next((text for text in driver.texts if text.endswith(" / 20")), None)
    earned = not any(text.startswith("Trophies: 0 of ") for text in driver.texts)
    press(driver, "back")
    return found, earned


def play_shell_daily(driver, day, *, right):
    press(driver, "daily", "of/shells", f"day/{day}")
    if right:
        win_bout(driver)
    else:
        play_rounds(driver, "MMM")
    press(driver, "back")


def test_a_habit_takes_completed_dailies_on_different_days(driver, monkeypatch):
    days = (TODAY - timedelta(ago) for ago in range(9))
    play_shell_daily(driver, next(days), right=False)
    assert habit(driver) == ("0 / 20", False)
    for _ in range(2):
        play_shell_daily(driver, next(days), right=True)
    assert habit(driver) == ("1 / 20", True)
    for today, count in ((TODAY + timedelta(1), 2), (TODAY, 2)):
        monkeypatch.setattr(daily, "today", lambda today=today: today)
        play_shell_daily(driver, next(days), right=True)
        assert habit(driver)[0] == f"{count} / 20"


def test_the_calendar_follows_the_date_and_keeps_a_played_day_open(driver, monkeypatch):
    tomorrow = TODAY + timedelta(1)
    press(driver, "daily")
    monkeypatch.setattr(daily, "today", lambda: tomorrow)
    driver.settle()
    press(driver, f"day/{tomorrow}")
    place_anywhere(driver)
    press(driver, "back")
    monkeypatch.setattr(daily, "today", lambda: TODAY)
    press(driver, "daily", f"day/{tomorrow}")
    assert len(driver.history) == 1


def shelf(folder, installed):
    with Driver(folder, games=installed) as driver:
        press(driver, "trophies")
        return next(text for text in driver.texts if text.startswith("Trophies: "))


def test_what_is_earned_stays_earned_whichever_games_are_installed(tmp_path):
    own = variant(trophies=(Trophy("end", "The end", "finish", lambda now: bool(now.outcome)),))
    with Driver(tmp_path, games=[own]) as driver:
        driver.play("sample")
        driver.click("finish")
    assert shelf(tmp_path, [own]) == "Trophies: 2 of 5"
    assert shelf(tmp_path, [own, variant("plug-in")]) == "Trophies: 2 of 5"
    assert shelf(tmp_path, [variant("plug-in")]) == "Trophies: 2 of 5"


def test_an_all_rounder_from_format_3_survives_a_plug_in(tmp_path):
    (tmp_path / "parlour.sqlite3").write_bytes((FIXTURES / "format-3.sqlite3").read_bytes())
    data = b'{"reached":{"modes":5}}'
    crc = zlib.crc32(data, zlib.crc32(b"2/parlour/trophies"))
    by_hand(
        tmp_path, f"REPLACE INTO progress VALUES (2, 'parlour/trophies', x'{data.hex()}', {crc})"
    )
    assert shelf(tmp_path, [*games(), GAME]).startswith("Trophies: 1 of ")


class Wins(Struct):
    count: int = 0


class Coins(Struct):
    count: int = 0


@pytest.mark.parametrize("where", ["progress", "notes"])
def test_two_kinds_with_a_field_of_one_name_keep_apart(sample, where):
    getattr(SampleView.latest.table, where).update(Wins, lambda _: Wins(1))
    getattr(SampleView.latest.table, where).update(Coins, lambda now: Coins(now.count + 50))
    sample.play("sample")
    kept = getattr(SampleView.latest.table, where)
    assert (kept.get(Wins), kept.get(Coins)) == (Wins(1), Coins(50))


def test_two_kinds_of_one_name_are_refused_by_it():
    notes, twin = Notes({}), type("Wins", (Struct,), {"__module__": "elsewhere"})
    notes.get(Wins)
    with pytest.raises(TypeError, match=r"elsewhere\.Wins"):
        notes.get(twin)


@pytest.mark.faults
@pytest.mark.parametrize(
    ("newcomer", "words"),
    [
        (replace(variant("other"), id="sample"), "id “sample” is taken"),
        (replace(GAME, id="other"), "mode “sample” is taken"),
        (replace(variant("other"), id="parlour/trophies"), "is taken"),
        (variant("game250"), "“game250” from “sample”"),
        (variant("other", trophies=(Trophy("a", "A", "a", bool),) * 2), "two trophies called “a”"),
        (variant("other", trophies=(Trophy("a", "A", "a", bool, 0),)), "goal below 1"),
        (variant("other", emblem=Emblem("unicorn", "#7db8ff")), "unknown icon “unicorn”"),
        (variant("other", emblem=Emblem("die", "blue")), "the colour “blue”"),
        (variant("other", options=(Option("size", ("s",), "s"),) * 2), "two options called “size”"),
        (variant("other", options=(Option("size", ("s",), "m"),)), "a default for “size”"),
    ],
)
def test_a_game_with_a_bad_or_clashing_record_is_refused_by_name(newcomer, words):
    with Driver(games=[GAME, newcomer]) as driver:
        assert [name for name in driver.targets if name.startswith("mode/")] == ["mode/sample"]
        assert f"“{newcomer.id}”" in driver.notices[0] and words in driver.notices[0]
