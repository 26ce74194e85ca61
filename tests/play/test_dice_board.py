import itertools
from unittest import mock

import numpy as np
import pygame
import pytest
from msgspec.structs import replace
from pygame.event import Event

from parlour.driver import Driver
from parlour.input import synthetic
from parlour_games.dice.board.moves import Hold, Place
from parlour_games.dice.board.rules import RULES
from parlour_games.dice.view import points
from playing import DEVICES, press
from staging.staged import games
from staging.staged_dice import LAST_CELL, LONG_CHAIN, MIDGAME, TRAYS, tray

TURNS = {
    "mouse": lambda driver: driver.right_click("piece"),
    "touch": lambda driver: driver.tap("piece"),
    "mirrored touch": lambda driver: driver.tap("piece", mirrored=True) or driver.step(0.2),
    "keyboard": lambda driver: driver.press("r"),
    "gamepad": lambda driver: driver.pad("x"),
}


@pytest.fixture
def table(tmp_path):
    """In the middle of a game: the piece is a 1 and a 4, and a 3 is held."""
    with Driver(tmp_path, games=games()) as driver:
        start(driver, MIDGAME)
        yield driver


def start(driver, seed):
    driver.play("dice/board", seed=seed)
    driver.settle()


def patch(driver, target):
    x, y, w, h = map(round, driver.targets[target].rect)
    return driver.screenshot()[y : y + h, x : x + w].astype(int)


def heard(driver, name):
    return [pitch for sound, pitch in driver.sounds if sound == name]


@pytest.mark.parametrize("device", [*DEVICES, "mouse drag", "finger drag"])
@pytest.mark.usefixtures("slow_display")
def test_a_whole_game_from_the_menu_to_the_next(driver, device, monkeypatch):
    monkeypatch.setattr("random.getrandbits", lambda _: 7)
    base = {"mouse drag": "mouse", "finger drag": "touch"}.get(device, device)

    def use(target):
        DEVICES[base](driver, target)
        driver.settle()

    for target in ("mode/dice/board", "hold"):
        use(target)
    while driver.outcome is None:
        moves = [m for m in RULES.moves(driver.state) if isinstance(m, Place) and not m.from_hold]
        move = moves[7 * len(driver.history) % len(moves)]
        for _ in range(move.turn):
            TURNS[base](driver)
        if "drag" in device:
            driver.drag("piece", f"cell/{move.cell}", touch=base == "touch")
            driver.settle()
        else:
            use(f"cell/{move.cell}")
        assert driver.history[-1] == move
    assert driver.history[0] == Hold() and {move.turn for move in driver.history[1:]} == {
        0,
        1,
        2,
        3,
    }
    assert {"The board is full", f"{driver.state.score:,}", "points"} <= set(driver.texts)
    assert len(heard(driver, "over")) == 1
    score = driver.state.score
    use("again")
    assert (driver.history, driver.state.score) == ((), 0)
    assert f"{score:,}" in driver.texts


def test_quick_taps_and_the_wheel_turn_the_piece_with_a_whoosh(table):
    for _ in range(3):
        table.click("piece")
    table.step(0.1)
    table.wheel(1)
    assert len(heard(table, "whoosh")) == 4
    press(table, "cell/23")
    assert table.history == (Place(23, turn=2),)


def test_the_piece_can_be_turned_in_the_middle_of_a_drag(table):
    table.pointer_down("piece")
    table.pointer_move("cell/3")
    table.press("r")
    table.pointer_up("cell/3")
    assert table.history == (Place(3, turn=1),)


def test_hold_by_press_by_key_by_drag_and_playing_straight_from_it(table):
    press(table, "hold")
    table.press("c")
    table.pad("back")
    table.drag("piece", "hold")
    table.settle()
    assert (table.history, table.targets["hold"].label) == ((Hold(),) * 4, "Hold: 3")
    table.drag("hold", "cell/4", touch=True)
    assert (table.history[-1], table.state.piece) == (Place(4, from_hold=True), (1, 4))


def test_under_a_finger_the_piece_rides_above_the_touch_and_lands_where_it_rides(table):
    x, y = table.targets["cell/8"].rect.centre
    finger = (x, y + 12)
    table.pointer_down("piece", touch=True)
    table.pointer_move(finger, touch=True)
    table.step(0.4)
    red = table.screenshot()[:, round(x) - 22, 0] > 180
    assert red[round(y) - 95] and not red[round(y) - 20 : round(y) + 40].any()
    table.pointer_up(finger, touch=True)
    assert table.history == (Place(3),)


def test_cells_light_green_where_it_fits_and_red_with_a_cross_where_not(table):
    def glance(cell, at):
        table.pointer_move(f"cell/{at}")
        table.step(0.3)
        return patch(table, f"cell/{cell}")

    plain = glance(14, at=3).mean(axis=(0, 1))
    assert (glance(4, at=3).mean(axis=(0, 1)) - plain)[1] > 15
    misfit = glance(14, at=14)
    assert (misfit.mean(axis=(0, 1)) - plain)[0] > 60
    assert (misfit[30:60, 30:60].min(axis=2) > 200).sum() > 60  # the white cross


def test_the_dice_that_would_merge_lean_in_and_no_others(table):
    before = {cell: patch(table, f"cell/{cell}")[20:-20, 20:-20] for cell in (18, 24, 15, 12)}
    table.pointer_move("cell/22")
    table.step(0.3)
    moved = {
        c
        for c, was in before.items()
        if np.abs(patch(table, f"cell/{c}")[20:-20, 20:-20] - was).mean() > 3
    }
    assert moved == {18, 24}


@pytest.mark.parametrize("goal", ["cell/0", "cell/14", (1000, 600)])
def test_a_bad_drop_springs_back(table, goal):
    before = patch(table, "piece")
    table.drag("piece", goal)
    assert np.abs(patch(table, "piece") - before).mean() > 10
    table.pointer_move((1000, 600))
    table.settle()
    assert table.history == ()
    assert np.abs(patch(table, "piece") - before).mean() < 1


def test_a_chain_plays_step_by_step_with_climbing_chimes_and_floating_points(table):
    start(table, LONG_CHAIN)
    table.click("cell/12")
    seen = [text for _ in range(40) for text in table.step(0.1) or table.texts if text[0] == "+"]
    assert list(dict.fromkeys(seen)) == ["+120", "+300", "+540", "+9,120"]
    chimes = heard(table, "chime")
    assert len(chimes) == 3 and all(a < b for a, b in itertools.pairwise(chimes))
    assert len(heard(table, "blast")) == 1
    assert "16,204" in table.texts


@pytest.mark.parametrize("interruption", ["quit", "undo and redo", "play on"])
@pytest.mark.parametrize("wait", [0.05, 0.7, 1.9])
@pytest.mark.usefixtures("slow_display")
def test_the_board_is_right_after_an_interruption_in_the_middle_of_a_chain(
    tmp_path, interruption, wait
):
    def board(driver):
        driver.pointer_move((0, 0))
        driver.step(6)
        return np.array(
            [patch(driver, f"cell/{n}")[:50, :50].mean(axis=(0, 1)) for n in (0, 2, 7, 12, 13, 24)]
        )

    expected = RULES.apply(TRAYS[LONG_CHAIN], Place(12))[0]
    with Driver(tmp_path, (640, 480), games=games()) as driver:
        start(driver, LONG_CHAIN)
        driver.click("cell/12")
        driver.step(wait)
        if interruption == "undo and redo":
            driver.press("z")
            driver.step(0.05)
            driver.press("y")
        elif interruption == "play on":
            driver.click("cell/0")
            expected = RULES.apply(expected, Place(0))[0]
        shown = None if interruption == "quit" else board(driver)
    with Driver(tmp_path, (640, 480)) as driver:
        driver.play("dice/board")
        assert driver.state == expected
        assert shown is None or np.abs(shown - board(driver)).max() < 2


@pytest.mark.parametrize("device", ["mouse", "touch"])
@pytest.mark.parametrize("cell", [22, 23])
def test_either_gold_cell_follows_a_hint(table, device, cell):
    press(table, "hint")
    DEVICES[device](table, f"cell/{cell}")
    assert table.history == (Place(22, 0),)


def test_a_hint_turns_the_piece_so_that_one_press_follows_it(table):
    table.press("r")
    press(table, "hint")
    assert "Try the gold cells" in table.texts
    press(table, "cell/22")
    assert table.history == (Place(22),)


@pytest.mark.parametrize(
    ("help_", "best"),
    [([], "7,481"), (["hint"], "7,481 assisted"), (["hold", "undo"], "7,480  ·  7,481 assisted")],
)
def test_the_best_is_kept_and_a_score_made_with_help_is_marked(table, help_, best):
    start(table, LAST_CELL)
    press(table, *help_, "cell/12")
    assert ("points, assisted" in table.texts) is bool(help_)
    press(table, "back")
    assert f"Board best: {best}" in "  ·  ".join(table.texts)


def test_beating_the_best_is_celebrated(table):
    press(table, "cell/22")
    start(table, LAST_CELL)
    press(table, "cell/12")
    assert table.texts.count("New best!") == 2  # Beside the score, and on the result's ribbon.
    assert heard(table, "win")


def test_the_hold_key_leaves_the_aim_on_the_board(table):
    for key in ("down", "c", "enter"):
        table.press(key)
    assert table.history == (Hold(), Place(17))


def test_in_portrait_a_wobbly_tap_on_the_piece_places_nothing(table):
    table.resize((800, 1280))
    rect = table.targets["piece"].rect
    for _ in range(4):  # Each is a press, and turns the dice by a quarter.
        table.drag((rect.centre[0], rect.y + 60), (rect.centre[0], rect.y + 30), touch=True)
        table.settle()
        assert table.history == ()
    table.drag("piece", "cell/22", touch=True)
    assert table.history == (Place(22),)


def test_a_finger_that_lets_go_on_hold_holds(table):
    table.drag(*(table.targets[name].rect.centre for name in ("piece", "hold")), touch=True)
    assert table.history == (Hold(),)


def test_a_second_finger_turns_the_piece_that_the_first_is_carrying(table):
    table.pointer_down("piece", touch=True)
    table.pointer_move("cell/13", touch=True)
    for phase in ("down", "up"):
        pygame.event.post(synthetic.finger(phase, (1000, 600), (1280, 720), number=1))
        table.step(0.1)
    table.pointer_up("cell/13", touch=True)
    assert table.history == (Place(3, turn=1),)


@pytest.mark.parametrize("follow", [lambda d: d.click("cell/2"), lambda d: d.press("enter")])
def test_one_press_follows_a_hint_for_the_held_piece(follow):
    with Driver(games=games({1: tray("33... 12...", "56", held="3")})) as driver:
        start(driver, 1)
        driver.press("h")
        driver.settle()
        follow(driver)
        assert driver.history == (Place(2, from_hold=True),)


def test_a_move_in_the_middle_of_a_chain_lands_at_once_and_the_score_catches_up(table):
    start(table, LONG_CHAIN)
    table.click("cell/12")
    table.step(0.3)
    table.click("cell/7")
    table.step(0.2)
    assert len(heard(table, "die")) == 2
    table.settle()
    assert f"{table.state.score:,}" in table.texts


def test_a_resumed_game_does_not_compete_with_itself(table):
    press(table, "cell/22", "back", "mode/dice/board", "hold", "cell/3")
    assert len(table.history) == 3
    assert "New best!" not in table.texts


@pytest.mark.usefixtures("slow_display")
def test_a_first_game_is_still_a_first_score_after_undo(table):
    start(table, LAST_CELL)
    press(table, "cell/12", "undo", "cell/12")
    assert {"Your first score. Well played!", "points"} <= set(table.texts)
    assert "New best!" not in table.texts


def test_the_hinted_cells_stay_gold_under_the_cursor(table):
    table.press("h")
    table.settle()
    table.step(0.3)  # The cursor reaches the hint a frame after it is found.
    red, green, _ = patch(table, "cell/22").transpose(2, 0, 1)
    assert table.focused == "cell/22"
    assert ((green > 220) & (red < 160)).sum() == 0  # none of the green of a plain fit


def test_turning_over_an_empty_hold_turns_the_piece():
    with Driver(games=games({1: tray("", "12")})) as driver:
        start(driver, 1)
        driver.pointer_move("hold")
        driver.right_click("hold")
        driver.click("cell/0")
        assert driver.history == (Place(0, turn=1),)


@pytest.mark.parametrize("change", ["wheel", "flick"])
def test_a_release_in_the_frame_that_changed_the_piece_is_refused_where_it_does_not_fit(
    tmp_path, change
):
    crowded = tray("123.. 45612 12345 4561. 12345", "14", held="23" if change == "flick" else "")
    if change == "flick":
        crowded = replace(crowded, piece=(1,))
    with Driver(tmp_path, games=games({1: crowded})) as driver:
        start(driver, 1)
        goal = driver.targets["cell/3" if change == "wheel" else "cell/19"].rect.centre
        driver.pointer_down(goal if change == "wheel" else "hold")
        if change == "wheel":
            pygame.event.post(Event(pygame.MOUSEWHEEL, x=0, y=1, precise_y=1, touch=False))
        driver.pointer_up(goal)
        assert (driver.mode, driver.history, driver.sounds[-1][0]) == ("dice/board", (), "refuse")


@pytest.mark.parametrize(
    ("rows", "cell"), [(".11.. 22... ..... ..... .....", 0), ("2.... .11.. 2.... ..... .....", 5)]
)
def test_floating_points_leave_the_new_die_in_sight(rows, cell):
    with Driver(size=(640, 480), games=games({1: tray(rows, "1")})) as driver:
        start(driver, 1)
        driver.click(f"cell/{cell}")
        with mock.patch.object(points, "_write", wraps=points._write) as floated:
            driver.step(2)
        die = driver.targets[f"cell/{cell}"].rect
    assert {"+30", "Combo ×2"} <= {call.args[1] for call in floated.call_args_list}
    assert not any(call.args[2].overlaps(die.inset(die.w / 4)) for call in floated.call_args_list)
