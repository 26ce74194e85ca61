"""What reaches the disk and when, and what the player is told about it."""

import sqlite3
from contextlib import closing

import pygame
import pytest

from four_play import RED_WINS, click_through, played
from parlour.driver import Driver
from parlour.storage import files, news
from parlour.storage.files import DATABASE_NAME
from playing import press
from storing import FIXTURES, by_hand, full_disk, lone_copy, names, posix_only

pytestmark = pytest.mark.usefixtures("slow_display")

SAVED = "Your games are saved."


def results(folder):
    return by_hand(folder, "SELECT count(*) FROM results")[0][0]


def test_a_move_and_the_records_that_it_earns_reach_the_disk_together(
    driver, tmp_path, monkeypatch
):
    driver.play("dice/board", seed=1)
    driver.settle()
    statements, connect = [], files.connect

    def traced(path, *access):
        connection = connect(path, *access)
        connection.set_trace_callback(statements.append if path.name == DATABASE_NAME else None)
        return connection

    monkeypatch.setattr(files, "connect", traced)
    press(driver, "cell/12")
    (commit,) = (each for each in " ".join(statements).split("COMMIT") if " INTO " in each)
    assert "INTO saves" in commit and "INTO progress" in commit


def test_the_file_alone_holds_a_game_that_ended_two_seconds_ago(driver, tmp_path):
    driver.play("four", seed=1, opponent="friend")
    click_through(driver, RED_WINS[:-1])
    driver.click(f"column/{RED_WINS[-1]}")
    driver.step(2)
    assert results(lone_copy(tmp_path, tmp_path / "copy")) == 1


def test_play_goes_on_while_another_program_holds_the_database(driver, tmp_path):
    driver.play("four", seed=1, opponent="friend")
    with closing(sqlite3.connect(tmp_path / DATABASE_NAME)) as shell:
        driver.settle()
        shell.execute("BEGIN EXCLUSIVE")
        click_through(driver, RED_WINS)
        press(driver, "back", "records", "tab/history")
        assert "Red won" in driver.texts
        press(driver, "back", "quit")
        assert SAVED not in driver.texts
    driver.step(2)
    assert SAVED in driver.texts and results(tmp_path) == 1


def close_the_window(driver):
    for kind in (pygame.WINDOWCLOSE, pygame.QUIT):
        pygame.event.post(pygame.Event(kind))
    driver.step(0.1)


WAYS_OUT = {
    "keys": lambda driver: driver.press("ctrl+q"),
    "window": close_the_window,
    "button": lambda driver: press(driver, "pause", "quit"),
}


@posix_only
@pytest.mark.parametrize("way", WAYS_OUT)
def test_on_a_full_disk_quitting_asks_and_freed_space_is_used_at_once(
    driver, tmp_path, caplog, way
):
    caplog.set_level("CRITICAL")  # The captured log is a file too.
    driver.play("four", seed=1, opponent="friend")
    driver.settle()
    with full_disk():
        click_through(driver, RED_WINS)
        WAYS_OUT[way](driver)
        assert driver.running and driver.targets["confirm"].label == "Quit anyway"
        assert SAVED not in driver.texts and not results(tmp_path)
    driver.step(2)
    assert (
        SAVED in driver.texts and results(tmp_path) == 1 and driver.notices == [news.SAVING_AGAIN]
    )
    press(driver, "confirm")
    assert not driver.running


@posix_only
def test_a_player_may_quit_without_saving(driver, caplog):
    caplog.set_level("CRITICAL")
    with full_disk():
        driver.play("four", seed=1, opponent="friend")
        driver.press("ctrl+q")
        press(driver, "cancel")
        assert driver.running and driver.mode == "four"
        driver.press("ctrl+q")
        press(driver, "confirm")
    assert not driver.running


@pytest.mark.parametrize("way", ["keys", "window"])
def test_with_everything_saved_quitting_asks_nothing(driver, way):
    driver.play("four", seed=1, opponent="friend")
    driver.click("column/3")
    WAYS_OUT[way](driver)
    assert not driver.running


@pytest.mark.parametrize(
    "deletion", ["UPDATE profiles SET deleted_at = strftime('%s')", "DELETE FROM profiles"]
)
def test_a_player_deleted_elsewhere_is_told_and_their_game_is_still_saved(
    driver, tmp_path, deletion
):
    press(driver, "players", "add")
    driver.type("Ann")
    press(driver, "done", "back")
    driver.play("four", seed=1, opponent="friend")
    click_through(driver, "33")
    by_hand(tmp_path, f"{deletion} WHERE id = 2")
    click_through(driver, "4")
    assert "Ann was deleted in another window" in driver.notices[0]
    press(driver, "back")
    assert "Player" in driver.texts
    press(driver, "players", "restore/2", "player/2", "mode/four")
    assert played(driver) == "334"


def test_a_player_renamed_by_hand_during_play_shows_on_the_menu(driver, tmp_path):
    by_hand(tmp_path, "UPDATE profiles SET name = 'Ann'")
    driver.settle()
    assert "Ann" in driver.texts and not driver.notices


def test_your_data_restores_a_backup_that_a_sync_tool_went_behind(tmp_path):
    with Driver(folder := tmp_path / "data") as driver:
        lone_copy(folder, tmp_path)
        driver.play("four", seed=1, opponent="friend")
        click_through(driver, RED_WINS)
    with Driver(lone_copy(tmp_path, folder)) as driver:
        assert driver.notices == [news.BACKUP_IS_AHEAD]
        press(driver, "players", "data", "backups")
        assert driver.texts.count("Has more play") == 1
        press(driver, "restore/1", "confirm")
        assert driver.notices[0] == "Brought in: 1 game result." and results(folder) == 1
        assert "Has more play" not in driver.texts


def test_a_database_that_is_dropped_on_the_window_is_taken_under_any_name(driver, tmp_path):
    (tmp_path / "from the laptop").write_bytes((FIXTURES / "format-3.sqlite3").read_bytes())
    (tmp_path / "notes.db").write_bytes(b"Milk, eggs")
    driver.drop_file(tmp_path / "notes.db")
    assert driver.notices == ["Nothing was changed by that file. It is not a Parlour database."]
    driver.drop_file(tmp_path / "from the laptop")
    assert names(tmp_path) == ["Player", "Zoë"]
    press(driver, "players", "player/2", "mode/four")
    assert played(driver) == "33" and "In all: 1 to 0" in driver.texts
