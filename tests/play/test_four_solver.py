"""Perfect, exact hints, the review and the puzzles, through the driver."""

import sys
import threading

import numpy as np
import pytest

from four_play import RED_WINS, click_through, played
from parlour.core.jobs import finish
from parlour.driver import Driver
from parlour_games.four import computer, questions
from parlour_games.four.oracle import ORACLE
from parlour_games.four.puzzles import puzzles
from parlour_games.four.view import hints
from parlour_games.four.view.kits import COLOURS
from playing import DEVICES, press

pytestmark = pytest.mark.usefixtures("slow_display")

SLIPS = "33422411043201604"


def follow_hints(driver, use=Driver.click):
    while driver.outcome is None:
        for _ in range(2):
            use(driver, driver.focused if driver.probe.sitting.hint else "hint")
            driver.settle()


def test_following_hints_from_the_first_move_beats_perfect(driver):
    driver.play("four", seed=1, opponent="perfect")
    driver.settle()
    follow_hints(driver)
    assert driver.outcome.result == "won"


def test_a_hint_marks_every_column_and_explains_the_one_aimed_at(driver):
    driver.play("four", seed=1, opponent="friend", moves="3344")
    press(driver, "hint", "hint")
    labels = [driver.targets[f"column/{column}"].label for column in range(7)]
    assert all(any(word in label for word in ("win in", "draw")) for label in labels)
    assert "Try column 5: it makes two threats at once  ·  You can win in 2 moves" in driver.texts
    assert driver.texts.count("in 2") == 2
    driver.pointer_move("column/0")
    assert labels[0] in driver.texts
    press(driver, "column/4")
    assert driver.targets["column/0"].label == "Column 1"


def test_perfect_thinks_during_the_players_turn(driver):
    driver.play("four", seed=1, opponent="perfect", moves="44444433")
    driver.settle()
    ORACLE._thread.submit(int).result()
    now = driver.state.position
    assert all(ORACLE.recall(questions.perfect_columns, now.play(c)) for c in now.open_columns)


@pytest.mark.parametrize("way_out", ["undo", "restart confirm", "back"])
def test_leaving_a_position_stops_the_search_and_its_answer_is_never_played(
    driver, monkeypatch, way_out
):
    began, ended = threading.Event(), threading.Event()

    def for_ever(solver, position):
        began.set()
        try:
            while True:
                solver.exact(position)
        finally:
            ended.set()

    monkeypatch.setattr(questions, "perfect_columns", for_ever)
    monkeypatch.setattr(computer, "ponder", lambda board: None)
    driver.play("four", seed=1, opponent="perfect")
    driver.click("column/3")
    driver.step(2)
    assert began.wait(30) and len(driver.history) == 1
    for target in way_out.split():
        driver.click(target)
        driver.step(0.6)
    assert ended.wait(30)
    driver.step(2)
    assert not driver.history


def test_without_the_solver_the_game_says_why_and_plays_on(driver, monkeypatch):
    for name, value in (("_solver", None), ("_answers", {}), ("problem", None)):
        monkeypatch.setattr(ORACLE, name, value)
    monkeypatch.setitem(sys.modules, "wasmtime", None)
    driver.play("four", seed=1, opponent="perfect")
    press(driver, "column/3", "hint")
    assert len(driver.history) == 2 and any(text.startswith("Try column") for text in driver.texts)
    assert "wasmtime" in ORACLE.problem
    assert driver.notices == [
        f"The solver did not load ({ORACLE.problem}), so Hard stands in for Perfect and Hint, "
        "and Review is off."
    ]


@pytest.mark.parametrize("device", DEVICES)
def test_a_review_finds_a_slip_and_play_goes_on_from_there(driver, device):
    def use(*targets):
        for target in targets:
            DEVICES[device](driver, target)
            driver.settle()

    driver.play("four", seed=1, opponent="friend")
    assert not driver.targets["review"].enabled
    click_through(driver, SLIPS)
    use("review")
    assert "again" not in driver.targets
    driver.click("graph", at=(0.06, 0.5))
    use("review/next", "review/next", "review/next")
    assert {"Move 3 of 17", "Red let a win slip. Column 4 was better"} <= set(driver.texts)
    use("review/next", "review/previous", "review/try")
    state = driver.state
    assert (state.opening, state.opponent, state.turn, state.mine) == ("44", "hard", "red", "red")
    use("column/3")
    assert driver.state.count == 4
    use("return")
    assert played(driver) == SLIPS and driver.targets["review"].enabled


def test_the_graph_steps_by_arrows_and_by_pointer_and_back_returns_to_the_result(driver):
    driver.play("four", seed=1, opponent="friend")
    click_through(driver, RED_WINS)
    for _ in range(2):  # The second time while the first is still being worked out.
        driver.click("review")
        driver.press("esc")
        driver.step(0.6)
    press(driver, "review")
    driver.click("graph", at=(0.99, 0.5))
    driver.press("left")
    assert "Move 6 of 7" in driver.texts
    driver.click("graph", at=(0.06, 0.5))
    assert {"The empty board", "Red can win in 21 moves"} <= set(driver.texts)
    driver.press("esc")
    driver.settle()
    assert driver.targets["again"].enabled and played(driver) == RED_WINS


def test_puzzles_keep_their_progress_and_leave_the_game_in_progress_alone(tmp_path):
    with Driver(tmp_path) as driver:
        driver.play("four", seed=1, opponent="friend")
        click_through(driver, "33")
        press(driver, "setup", "puzzles", "puzzle/1")
        position = driver.state.position
        wrong, *_, right = sorted(position.open_columns, key=lambda c: position.ending(c) or 0)
        press(driver, f"column/{wrong}")
        assert {"Not quite. Good try!", "Try again"} <= set(driver.texts)
        press(driver, "again", f"column/{right}", "again")
        assert driver.state.puzzle == 2
        follow_hints(driver)
    with Driver(tmp_path) as driver:
        assert f"2 of {len(puzzles())} puzzles" in driver.texts
        press(driver, "setup/four", "puzzles")
        assert driver.focused == "puzzle/3"
        press(driver, "back", "back", "records", "of/four", "kind/puzzle")
        assert {"Puzzles", "Puzzle 2", "Solved", "Tried"} <= set(driver.texts)
        assert not {"Won", "Lost"} & set(driver.texts)
        press(driver, "back", "mode/four")
        assert played(driver) == "33"


@pytest.mark.parametrize("colour", ["red", "yellow"])
def test_a_puzzles_picture_has_the_discs_of_its_board(driver, colour):
    press(driver, "setup/four", f"colour/{colour}", "puzzles")
    x, y, w, h = map(round, driver.targets["puzzle/3"].rect)
    picture = driver.screenshot()[y : y + h, x : x + w].astype(int)
    red, yellow = (
        (abs(picture - [255 * part for part in ink[:3]]).max(axis=2) < 3).sum()
        for ink in COLOURS.values()
    )
    press(driver, "puzzle/3")
    sides = list(driver.state.discs().values())
    assert red / yellow == pytest.approx(sides.count("red") / sides.count("yellow"), rel=0.02)
    assert red != yellow


def test_trying_again_after_a_loss_goes_back_to_the_players_own_slip(driver):
    driver.play("four", seed=1, opponent="perfect")
    while driver.outcome is None:
        press(driver, f"column/{6 * (driver.state.count % 4 > 0)}")
    press(driver, "review", "review/try")
    assert (driver.state.count, driver.state.opponent, driver.outcome) == (6, "perfect", None)


def test_a_puzzle_says_when_it_is_let_go_and_its_review_marks_that_move_alone(driver):
    driver.play("four", seed=1, puzzle=28)
    press(driver, "hint", "hint")
    labels = {name: target.label for name, target in driver.targets.items() if "column" in name}
    slow = next(
        name
        for name, label in labels.items()
        if "win in 4" not in label and ("moves" in label or "draw" in label)
    )
    press(driver, slow)
    assert "That move cannot win in time. Try Undo" in driver.texts
    while driver.outcome is None:
        press(driver, f"column/{driver.state.position.open_columns[0]}")
    press(driver, "review")
    assert any(text.startswith(f"Move 1 of {len(driver.history)}") for text in driver.texts)
    press(driver, "review/previous")
    assert "The puzzle as it was set" in driver.texts
    assert not driver.targets["review/previous"].enabled


def test_a_try_from_the_first_move_leaves_the_match_alone_and_leads_back_when_it_is_over(driver):
    driver.play("four", seed=1, opponent="friend")
    click_through(driver, RED_WINS)
    press(driver, "review")
    assert not driver.targets["undo"].enabled
    driver.click("graph", at=(0.06, 0.5))
    press(driver, "review/try")
    assert driver.state.count == 0 and "Just a try" in driver.texts
    while driver.outcome is None:
        press(driver, f"column/{driver.state.position.open_columns[0]}")
    press(driver, "return")
    assert played(driver) == RED_WINS and driver.targets["undo"].enabled


def test_a_try_starts_where_a_distant_loss_became_a_near_one_and_esc_ends_it(driver):
    driver.play("four", seed=1, opponent="friend")
    click_through(driver, "03026461")
    ended, places = driver.state, driver.targets["undo"].rect
    press(driver, "review", "review/try")
    assert driver.state.is_try and driver.state.count == 4
    assert driver.targets["undo"].rect == places
    while driver.outcome is None:
        press(driver, f"column/{6 * (driver.state.count % 4 > 0)}")
    driver.press("esc")
    assert driver.state == ended
    press(driver, "back", "records")
    assert driver.texts[driver.texts.index("Games") + 1] == "1"
    assert ended.opponent == "friend" and f"{ended.winner.title()} won" in driver.texts


def test_a_review_marks_a_missed_block_in_a_game_that_was_lost_already(driver):
    driver.play("four", seed=1, opponent="friend")
    click_through(driver, "3030313")
    press(driver, "review")
    driver.click("graph", at=(0.99, 0.5))
    seen = set()
    for _ in range(7):
        press(driver, "review/previous")
        seen |= set(driver.texts)
    assert "Column 4 would have lasted longer" in seen


def test_a_puzzle_restarted_after_a_hint_earns_no_star_and_says_why(driver):
    press(driver, "setup/four", "puzzles", "puzzle/1", "hint")
    shown = driver.focused
    press(driver, "restart", shown)
    assert driver.outcome.result == "won" and driver.assisted
    assert "You saw the answer. Come back to puzzle 1 for its star" in driver.texts


def fail_puzzle(driver):
    """Puzzle 10 is a win in 2 that begins in column 4."""
    driver.play("four", seed=1, puzzle=10)
    press(driver, "column/0")
    assert "That move cannot win in time. Restart for the star" in driver.texts
    press(driver, "column/0")
    assert "Try again for the star, or Review for the answer" in driver.texts


@pytest.mark.parametrize(
    "look", [(), ("review", "review/done"), ("review", "review/try", "return")], ids=len
)
def test_a_puzzle_tried_again_earns_its_star_unless_the_review_was_seen(driver, look):
    fail_puzzle(driver)
    press(driver, *look, "again")
    while driver.outcome is None:
        press(driver, f"column/{finish(computer.hint(driver.state)).column}")
    assert driver.outcome.result == "won"
    assert ("You have earned this puzzle’s star" in driver.texts) == (not look)


def test_the_review_of_a_failed_puzzle_opens_on_its_answer_every_time(driver):
    fail_puzzle(driver)
    for _ in range(2):
        press(driver, "review")
        assert any(text.endswith("Column 4 was better") for text in driver.texts)
        assert any(text.startswith("Move 1 of") for text in driver.texts)
        press(driver, "review/done")
        assert driver.targets["again"].enabled


@pytest.mark.parametrize(("size", "way"), [((1280, 720), "up"), ((800, 1280), "down")])
def test_a_reviews_main_button_is_one_step_from_its_graph_and_back_only_ends_it(driver, size, way):
    driver.resize(size)
    fail_puzzle(driver)
    press(driver, "review")
    driver.pad(way)
    assert driver.focused == "review/try"
    press(driver, "back")
    assert driver.targets["again"].enabled


@pytest.mark.parametrize("start", [{"puzzle": 7}, {"opponent": "friend", "moves": "444444"}])
def test_a_position_with_a_full_middle_opens_on_a_column_that_takes_a_disc(driver, start):
    driver.play("four", seed=1, **start)
    driver.settle()
    assert driver.state.is_full(3) and "That column is full" not in driver.texts
    before = driver.state.count
    driver.press("enter")
    assert driver.state.count > before


def test_where_every_move_loses_at_once_a_hint_blocks_and_says_so(driver):
    driver.play("four", seed=1, opponent="friend", moves="141573")
    press(driver, "hint", "hint")
    assert "Try column 2, but Yellow can win after any move" in driver.texts


@pytest.mark.parametrize(("moves", "green"), [("141573", False), ("121212", True)])
def test_a_hint_shows_no_green_where_its_column_loses(driver, moves, green):
    driver.play("four", seed=1, opponent="friend", moves=moves)
    press(driver, "hint", "hint")
    assert (driver.screenshot() == (0x6D, 0xFF, 0xB8)).all(axis=2).any() == green


def test_a_hint_rings_no_column_once_a_puzzle_is_out_of_reach(driver, monkeypatch):
    rings = []
    monkeypatch.setattr(hints, "draw_ring", lambda *args: rings.append(args))
    driver.play("four", seed=1, puzzle=15)
    press(driver, "hint", "hint")
    assert rings
    press(driver, "column/0")
    rings.clear()
    press(driver, "hint", "hint")
    assert any("cannot win in time" in text for text in driver.texts) and not rings


@pytest.mark.parametrize("size", [(640, 480), (1280, 720)])
def test_a_hints_marks_say_in_how_many_moves_and_its_ring_is_whole_beside_a_post(driver, size):
    driver.resize(size)
    driver.play("four", seed=1, opponent="friend", moves="12121")
    press(driver, "hint", "hint")
    assert driver.texts.count("in 1") == 6
    ys, xs = np.nonzero((driver.screenshot() == (0x6D, 0xFF, 0xB8)).all(axis=2))
    assert abs(np.ptp(xs) - np.ptp(ys)) <= 1 and np.ptp(xs) > 40
