"""What Math Mahjong teaches with, as a child and a grown-up use it."""

import csv

import pytest

from cataloguing.proofing import untranslated, words_of
from mahjong_play import match, worth
from parlour import today
from parlour.cli import main
from parlour.driver import Driver
from parlour_games.mahjong.homework import Homework
from parlour_games.mahjong.progress import OwnList, Record
from playing import press

pytestmark = pytest.mark.usefixtures("slow_display")

TEN = "7x8,6x9,3x4,5x5,2x9,4x8,6x7,9x9,8x8,7x7"


def slip(driver):
    """A free sum with a wrong number. Returns the sum."""
    board = driver.state
    free = sorted(board.shape.free(board.present), key=lambda tile: -len(board.faces[tile]))
    fact = board.faces[free[0]]
    match(driver, (free[0], next(t for t in free[::-1] if worth(board.faces[t]) != worth(fact))))
    return fact


def enter(driver, button, text):
    press(driver, button)
    driver.type(text)
    press(driver, "done")


def test_a_mistake_shows_its_picture_and_the_result_lists_the_fact(driver):
    driver.play("mahjong", seed=1, facts=TEN)
    fact = slip(driver)
    solved = f"{fact} = {worth(fact)}"
    assert solved in driver.texts
    press(driver, "why/close")
    assert solved not in driver.texts
    match(driver, *driver.state.solution)
    assert f"Missed: {solved}" in driver.texts
    press(driver, "missed")
    assert {"Missed facts", solved} <= set(driver.texts)


def test_hints_say_where_then_how_and_only_then_show_the_pair(driver):
    driver.play("mahjong", seed=1, facts=TEN)
    steps = []
    for _ in range(3):
        before = len(driver.spoken)
        press(driver, "hint")
        steps.append((" ".join(driver.spoken[before:]), "why" in driver.targets))
    assert [has_picture for _, has_picture in steps] == [False, True, False]
    assert ["Hint: match" in said for said, _ in steps] == [False, False, True]
    assert "has a partner" in steps[0][0]


def test_a_run_of_guesses_brings_help_and_no_points(driver):
    driver.play("mahjong", seed=1, facts=TEN)
    for _ in range(3):
        assert not driver.assisted
        slip(driver)
    assert driver.assisted and any("has a partner" in words for words in driver.spoken)
    match(driver, driver.state.solution[0])
    assert driver.state.score == driver.progress("mahjong").get(Record).in_all.right == 0


def test_a_one_minute_round_ends_by_the_clock(driver):
    press(driver, "setup/mahjong", "tab/practice", "tables", "topic/divide-7", "done")
    press(driver, "minute", "start")
    assert "divide-7" in driver.state.topics
    match(driver, driver.state.solution[0])
    for _ in range(50):
        driver.tick(1)
    assert driver.outcome is None
    for _ in range(10):
        driver.tick(1)
    driver.settle()
    assert driver.outcome.score == 10 and {"Time is up!", "0:00"} <= set(driver.texts)
    for _ in driver.targets:
        driver.press("tab")
        if driver.focused.startswith("tile/"):
            driver.press("enter")
    assert not any(target.state == "chosen" for target in driver.targets.values())


def test_a_bad_list_changes_nothing_and_a_good_one_is_played(driver, tmp_path, capsys):
    press(driver, "setup/mahjong", "tab/practice")
    enter(driver, "list", "7x8=54")
    assert any("is 56, not 54" in text for text in driver.texts)
    press(driver, "back")
    for text in ("Sums\n13x4\n56/7", "2+2=5"):
        (tmp_path / "list.txt").write_text(text)
        driver.drop_file(tmp_path / "list.txt")
    assert driver.progress("mahjong").get(OwnList) == OwnList("13x4,56/7", True)
    press(driver, "start")
    assert {"13 × 4", "56 ÷ 7"} <= {target.label for target in driver.targets.values()}
    with pytest.raises(SystemExit, match="2"):
        main(["--data-dir", str(tmp_path), "play", "mahjong", "--set", "facts=7x8=54"])
    assert "7 × 8 is 56, not 54" in capsys.readouterr().err


def test_a_practice_that_adapted_has_a_code_which_counts_for_another_child(driver):
    driver.play("mahjong", seed=1, facts=TEN)
    fact = slip(driver)
    driver.play("mahjong", seed=2, topics="tables")
    board, code = driver.state, driver.code
    assert fact in board.faces
    with Driver() as other:
        press(other, "code")
        other.type(code)
        other.press("enter")
        assert other.state == board
        match(other, board.solution[0])
        assert other.progress("mahjong").get(Record).topics["tables"].right == 1


def test_a_missed_fact_is_on_the_heat_map_and_in_todays_practice(driver):
    driver.play("mahjong", seed=1, facts=TEN)
    fact = slip(driver)
    press(driver, "setup", "tab/progress", "maps")
    assert "To work on: 1" in driver.texts
    press(driver, "back", "tab/practice", "today")
    assert fact in driver.state.faces and len(driver.state.facts) == 14


def test_a_grown_up_adds_a_class_sets_homework_and_exports_how_it_went(tmp_path):
    names = [f"Bear {n}" for n in range(29)]
    with Driver(tmp_path, size=(480, 480)) as driver:
        press(driver, "setup/mahjong", "grown-ups")
        enter(driver, "add", ",".join(names))
        assert set(names) <= set(driver.texts) and not driver.clipped
        press(driver, "assign")
        enter(driver, "list", "7x8")
        press(driver, "assign/all", "back", "tab/practice", "homework")
        match(driver, *driver.state.solution)
        press(driver, "setup")
        assert "homework" not in driver.targets
        press(driver, "grown-ups", "export")
    (file,) = tmp_path.rglob("*.csv")
    rows = list(csv.DictReader(file.read_text("utf-8-sig").splitlines()))
    assert [row["Homework done"] for row in rows] == [str(today())] + [""] * 29
    assert {(row["Date"], row["Homework set"]) for row in rows} == {(str(today()),) * 2}


def test_homework_is_not_done_on_a_smaller_board(driver):
    press(driver, "setup/mahjong", "grown-ups", "assign", "assign/all")
    homework = driver.progress("mahjong").get(Homework)
    driver.play("mahjong", seed=1, **homework.options | {"layout": "pyramid"})
    match(driver, *driver.state.solution)
    assert driver.outcome and driver.progress("mahjong").get(Homework).is_waiting


def test_the_fullest_practice_page_fits_the_smallest_window():
    with Driver(size=(480, 480), language="pseudo") as driver:
        driver.play("mahjong", seed=1, topics="x7", layout="cat")
        match(driver, driver.state.solution[0])
        press(driver, "setup", "grown-ups", "assign", "assign/all", "back")
        assert {"homework", "today", "continue", "fit"} <= driver.targets.keys()
        assert not driver.clipped and not untranslated(words_of(driver))
