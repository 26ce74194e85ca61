"""What a released version stored opens whole. These files are never regenerated."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from four_play import played
from parlour import find_modes
from parlour.core import daily
from parlour.driver import Driver
from parlour.storage import schema
from parlour.storage.files import DATABASE_NAME
from parlour.storage.settings import Settings
from parlour_games.dice.board.progress import Record as DiceRecord
from parlour_games.four.rules import Tally
from playing import press

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_format_4(tmp_path):
    shutil.copy(FIXTURES / "format-4.sqlite3", tmp_path / DATABASE_NAME)
    with Driver(tmp_path) as driver:
        driver.play("four")
        assert played(driver) == "12" and "In all: 2 to 0" in driver.texts
        press(driver, "back", "players", "restore/3", "back", "records", "tab/unfinished")
        press(driver, "open/2")
        assert played(driver) == "33"
        press(driver, "back", "players", "player/3", "records", "tab/history")
        assert "Red won" in driver.texts


def test_format_3_as_a_kill_left_it_with_its_latest_games_in_the_log(tmp_path):
    for suffix in ("", "-wal"):
        shutil.copy(
            f"{FIXTURES}/killed-format-3.sqlite3{suffix}", tmp_path / f"{DATABASE_NAME}{suffix}"
        )
    with Driver(tmp_path) as driver:
        assert not driver.notices and not (tmp_path / f"{DATABASE_NAME}-wal").exists()
        driver.play("dice/board")
        assert len(driver.history) == 1
        driver.play("four")
        assert "In all: 2 to 1" in driver.texts
        press(driver, "setup", "start")
        assert "The series so far will be lost." in driver.texts


@pytest.mark.parametrize("version", [3, 4])
def test_a_leftover_log_does_not_override_a_database_that_was_synced_in(tmp_path, version):
    shutil.copy(FIXTURES / f"format-{version}.sqlite3", tmp_path / DATABASE_NAME)
    shutil.copy(FIXTURES / "killed-format-3.sqlite3-wal", tmp_path / f"{DATABASE_NAME}-wal")
    with Driver(tmp_path) as driver:
        assert {"Zoë", "3 of 108 stars"} <= set(driver.texts)


def test_an_upgrade_keeps_the_file_as_it_was_among_the_backups(tmp_path):
    shutil.copy(FIXTURES / "format-3.sqlite3", tmp_path / DATABASE_NAME)
    Driver(tmp_path).close()
    assert (tmp_path / "parlour.1.backup").read_bytes() == (
        FIXTURES / "format-3.sqlite3"
    ).read_bytes()


def test_export_1(driver):
    driver.drop_file(FIXTURES / "export-1.json")
    press(driver, "players", "player/2", "mode/dice/board")
    assert len(driver.history) == 1
    press(driver, "back", "records", "of/four")
    assert driver.texts[driver.texts.index("Games") + 1] == "3"


def test_export_2(driver):
    driver.drop_file(FIXTURES / "export-2.json")
    press(driver, "players", "player/2", "mode/four")
    assert played(driver) == "12" and driver.state.tally == Tally(red=1)
    press(driver, "back", "records", "of/four")
    assert driver.texts[driver.texts.index("Games") :][:4] == ["Games", "2", "Wins", "2"]


def test_format_1(tmp_path):
    shutil.copy(FIXTURES / "format-1.sqlite3", tmp_path / DATABASE_NAME)
    with Driver(tmp_path) as driver:
        store = driver.probe.household.store
        assert store.settings() == Settings(reduced_motion=True, window_size=(900, 700))
        assert store.database.read("SELECT mode, result FROM results") == [("four", "won")]
        assert "Best: beat Beginner" in driver.texts
        assert driver.progress("dice").get(DiceRecord).board.unaided == 5

        driver.play("four")
        assert (played(driver), driver.state.tally) == ("530", Tally(yellow=1))
        driver.click("redo")
        assert played(driver).startswith("5304")

        driver.play("dice/board")
        state = driver.state
        assert (state.cells[::10], state.piece, state.held, state.score) == (
            (1, 2, 2),
            (1, 1),
            (3, 2),
            5,
        )
        driver.click("undo")
        assert (len(driver.history), driver.state.cells[20]) == (3, 0)
        assert not driver.notices


@pytest.mark.parametrize("version", range(2, schema.VERSION + 1))
def test_each_format_since_2_has_a_game_in_progress_in_every_mode(tmp_path, version):
    shutil.copy(FIXTURES / f"format-{version}.sqlite3", tmp_path / DATABASE_NAME)
    for _ in ("as it was released", "as it was then upgraded"):
        with Driver(tmp_path) as driver:
            for mode in find_modes():
                driver.play(mode)
                assert (driver.mode, driver.outcome) == (mode, None) and driver.history
            assert not driver.notices


@pytest.mark.parametrize("version", [2, 3])
def test_formats_2_and_3_which_hold_the_same_household(tmp_path, monkeypatch, version):
    monkeypatch.setattr(daily, "today", lambda: date(2026, 12, 25))
    shutil.copy(FIXTURES / f"format-{version}.sqlite3", tmp_path / DATABASE_NAME)
    with Driver(tmp_path) as driver:
        store = driver.probe.household.store
        assert store.settings() == Settings(left_handed=True, guest=1, keys={"undo": "u"})
        assert {"Zoë", "3 of 108 stars"} <= set(driver.texts)

        driver.play("four")
        assert played(driver) == "33" and {"Player", "In all: 1 to 0"} <= set(driver.texts)
        press(driver, "setup", "puzzles", "puzzle/12")
        assert (driver.state.puzzle, driver.state.count) == (12, 17)

        driver.play("dice/board")
        assert driver.state.cells[12] and driver.state.score == 1
        driver.play("dice/jar")
        dice = [(die.rung, round(die.pose.x, 2)) for die in driver.state.dice]
        assert dice == [(1, -8.49), (3, -2.63), (1, 7.28)]

        driver.play("mahjong")
        assert (driver.state.topics, driver.state.pairs_left) == (("x5",), 3)
        press(driver, "setup")
        assert driver.targets["layouts"].label == "Layout: Rows"
        press(driver, "tab/progress")
        assert {"7 × 9 = 63", "7 × 4 = 28"} <= set(driver.texts)
        press(driver, "tab/levels", "level/22")
        assert (driver.state.level, driver.state.pairs_left) == (22, 39)

        driver.play("shells")
        driver.settle()
        press(driver, "shell/2")
        assert driver.state.purse == 150

        press(driver, "back", "daily")
        press(driver, "of/dice/board")
        press(driver, "day/2026-12-25")
        assert len(driver.history) == 1
        press(driver, "back", "trophies")
        assert any(text.startswith("Trophies: 1 of ") for text in driver.texts)
        assert not driver.notices
