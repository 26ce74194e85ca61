"""Four in a Row for a player who cannot see it, and in a language that is not English."""

import pytest

from cataloguing.proofing import untranslated, words_of
from four_play import click_through
from parlour.driver import Driver
from playing import press

pytestmark = pytest.mark.usefixtures("slow_display")


def heard(driver, *keys):
    before = len(driver.spoken)
    for key in keys:
        driver.press(key)
        driver.settle()
    return driver.spoken[before:]


def test_a_game_tells_its_board_and_then_each_move_once(driver):
    driver.play("four", seed=1, opponent="easy", colour="yellow")
    driver.settle()
    assert "You are Yellow. The board is empty. It is your turn." in driver.spoken
    drops = [said for said in heard(driver, "4") if "a disc" in said]
    reply = driver.history[1].column
    assert drops == [
        "You drop a disc in column 4, row 1.",
        f"Clover drops a disc in column {reply + 1}, row {1 + (reply == 3)}.",
    ]


def test_a_column_says_what_is_in_it(driver):
    driver.play("four", seed=1, opponent="friend", moves="111111223")
    driver.settle()
    assert heard(driver, "left")[-1] == "Column 3, 1 disc: red"
    assert heard(driver, "left") == ["Column 2, 2 discs, from the bottom: red, yellow"]
    assert driver.targets["column/0"].value.startswith("full, from the bottom: red, yellow, red")
    assert driver.targets["column/6"].value == "empty"


def test_a_hint_is_spoken_and_each_column_says_its_mark_once(driver):
    driver.play("four", seed=1, opponent="friend", moves="3344")
    press(driver, "hint", "hint")
    assert "Try column 5: it makes two threats at once. You can win in 2 moves" in driver.spoken
    heard(driver, "right")
    assert heard(driver, "right") == ["Column 7: Yellow can then win in 16 moves, empty"]


def test_a_review_says_each_move_its_slip_and_who_was_winning(driver):
    driver.play("four", seed=1, opponent="friend")
    click_through(driver, "3030313")
    press(driver, "review")
    graph = "Who was winning, slider, 1 slip, at move 6. Accuracy: Red: "
    assert any(said.startswith(graph) for said in driver.spoken)
    heard(driver, "right")
    assert heard(driver, "left") == [
        "Move 6 of 7. Turning point 1 of 1",
        "Yellow drops a disc in column 2, row 1.",
        "Column 4 would have lasted longer",
        "It leaves Red a line to finish in column 4.",
        "Red can win in 1 move",
    ]


def test_a_puzzles_card_says_whether_it_is_solved(driver):
    driver.play("four", seed=1, puzzle=2)
    press(driver, "column/6", "setup", "puzzles")
    assert driver.targets["puzzle/2"].label == "Puzzle 2"
    assert driver.targets["puzzle/2"].value.startswith("solved, with a star")
    assert driver.targets["puzzle/3"].value.startswith("not solved")


def test_a_failed_puzzle_and_its_review_are_translated_and_fit_a_small_window():
    with Driver(size=(640, 480), language="pseudo") as driver:
        driver.play("four", seed=1, puzzle=10)
        before = len(driver.spoken)
        for target in ("column/0", "column/0", "review", "review/done", "again", "hint"):
            press(driver, target)
            assert not untranslated(words_of(driver) + driver.spoken[before:])
            assert not driver.clipped


def test_the_reading_keys_read_the_board_that_a_review_shows(driver):
    driver.play("four", seed=1, opponent="friend")
    click_through(driver, "0101010")
    press(driver, "review")
    while driver.targets["review/previous"].enabled:
        press(driver, "review/previous")
    press(driver, "review/next")
    assert heard(driver, "f2") == ["Row 1, from the left: red" + ", empty" * 6 + "."]
    assert "Column 2 is empty." in heard(driver, "f4")[0]
