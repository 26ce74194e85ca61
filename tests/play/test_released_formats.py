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
from parlour_games.four.rules import Tally
from playing import press

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_format_1(tmp_path):
    shutil.copy(FIXTURES / "format-1.sqlite3", tmp_path / DATABASE_NAME)
    with Driver(tmp_path) as driver:
        store = driver._app.launcher.store
        assert store.settings() == Settings(reduced_motion=True, window_size=(900, 700))
        assert store.database.read("SELECT mode, result FROM results") == [("four", "won")]
        assert {"Best: beat Beginner", "Board best: 5"} <= set(driver.texts)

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
        store = driver._app.launcher.store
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
        assert "Trophies: 1 of 30" in driver.texts and not driver.notices
