"""The coach, the lessons, the analysis board and the game for two, through the driver."""

import pytest

from four_play import RED_WINS, click_through, played
from parlour.core.jobs import finish
from parlour.platform import clipboard
from parlour_games.four import computer
from parlour_games.four.progress import Record
from playing import DEVICES, press

pytestmark = pytest.mark.usefixtures("slow_display")


def shows(driver, words):
    return words in " ".join(driver.texts)


def solve(driver):
    while driver.outcome is None:
        click_through(driver, [finish(computer.hint(driver.state)).column])


def test_a_hint_gives_its_idea_first_and_the_results_at_a_second_press(driver):
    driver.play("four", seed=1, opponent="friend", moves="17273")
    press(driver, "hint")
    assert shows(driver, "Red has three in a row. Block it in column 4")
    assert driver.targets["column/0"].label == "Column 1"
    press(driver, "hint")
    assert "lets Red finish a line" in driver.targets["column/0"].label


def test_history_opens_a_review_on_the_deciding_move_and_plays_the_better_line(driver):
    driver.play("four", seed=1, opponent="friend")
    click_through(driver, RED_WINS)
    press(driver, "back", "records", "of/four", "tab/history", "game/0")
    assert shows(driver, "Turning point 1 of") and "Accuracy" in driver.texts
    assert driver.spoken[-1].startswith("The better line, column by column")
    for _ in range(3):
        if not shows(driver, "It lets Red make two threats at once"):
            press(driver, "review/slip")
    assert shows(driver, "It lets Red make two threats at once")
    press(driver, "review/try")
    assert driver.state.is_try and driver.state.turn == driver.state.mine == "yellow"


def test_a_lesson_is_done_on_the_board_and_leads_to_the_next(driver):
    press(driver, "setup/four", "lessons", "learn/1")
    assert "Block a three" in driver.texts
    press(driver, "column/0")
    assert driver.outcome.result == "lost"
    press(driver, "again", "column/3", "again")
    assert driver.state.lesson == 2 and driver.progress("four").get(Record).lessons == {1}


def test_a_lost_game_becomes_a_puzzle_with_a_star(driver):
    driver.play("four", seed=1, strength=9)
    while driver.outcome is None:
        click_through(driver, [6 * (driver.state.count % 4 > 0)])
    lost = "".join(str(move.column + 1) for move in driver.history)
    press(driver, "setup", "puzzles", "shelf/own", "own/1")
    assert driver.state.is_own and lost.startswith(driver.state.opening)
    solve(driver)
    press(driver, "setup", "puzzles", "shelf/own")
    assert driver.targets["own/1"].value.startswith("solved, with a star")


@pytest.mark.parametrize("device", DEVICES)
def test_the_analysis_board_moves_for_both_sides_and_copies_its_columns(
    driver, monkeypatch, device
):
    copied = []
    monkeypatch.setattr(clipboard, "put", lambda text: copied.append(text) or True)
    press(driver, "setup/four", "analysis")
    for target in ("column/3", "column/3", "column/4", "analysis/previous", "analysis/copy"):
        DEVICES[device](driver, target)
        driver.settle()
    assert copied == ["44"] and "Red can win in 20 moves" in driver.texts


def test_a_bad_paste_names_its_move_and_leaves_the_board_alone(driver, monkeypatch):
    pastes = iter(["4 4 5 5\n", "44444445"])
    monkeypatch.setattr(clipboard, "get", lambda: next(pastes))
    press(driver, "setup/four", "analysis", "analysis/paste")
    driver.click("analysis/paste")
    assert driver.notices == ["Move 7 is in column 4, which is full."]
    assert {"4455", "Red can win in 2 moves"} <= set(driver.texts)


def test_one_press_on_the_menu_starts_a_game_for_two(driver):
    press(driver, "quick/friend", "column/3", "column/4")
    assert (driver.state.opponent, played(driver)) == ("friend", "34")


def test_a_clock_waits_for_the_first_disc_and_the_pause_and_then_runs_out(driver):
    press(driver, "setup/four", "players/friend", "match", "clock/1", "back", "start")
    driver.tick(100)
    press(driver, "column/3", "pause")
    driver.tick(100)
    press(driver, "resume")
    assert driver.state.time_left(driver.state.turn) > 50_000
    for _ in range(60):
        driver.tick(1, unseen=True)
    driver.settle()
    assert "Red wins on time!" in driver.texts
    press(driver, "back", "records", "of/four", "tab/history", "game/0")
    assert "Move 1 of 1" in driver.texts


def test_a_closed_column_tells_the_child_why(driver):
    driver.play("four", seed=1, players=2, handicap=1)
    click_through(driver, "010106")
    assert played(driver) == "01010" and "Look again: that would let Red win" in driver.texts
