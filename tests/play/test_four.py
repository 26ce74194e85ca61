import itertools
from unittest import mock

import numpy as np
import pytest

from four_play import DOUBLE_LINE, DRAW, RED_WINS, RULES, click_through, played
from parlour import widgets
from parlour.core.jobs import finish
from parlour.driver import Driver
from parlour_games.four.board import Cell, Side, Tally
from parlour_games.four.computer import choose
from playing import DEVICES, press


@pytest.fixture
def hotseat(driver):
    driver.play("four", seed=1, opponent="friend")
    driver.settle()
    return driver


def slot_pixel(driver, cell):
    """The middle of a slot, found from the rectangle of its column."""
    rect = driver.targets[f"column/{cell.column}"].rect
    return round(rect.bottom - rect.h * (cell.row + 0.95) / 7.85), round(rect.centre[0])


@pytest.mark.parametrize("size", [(1280, 720), (800, 1280)], ids=["landscape", "portrait"])
@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.usefixtures("slow_display")
def test_a_whole_game_from_the_menu_to_the_rematch(tmp_path, device, size):
    with Driver(tmp_path, size) as driver:

        def use(target):
            DEVICES[device](driver, target)
            driver.settle()

        for target in ("setup/four", "opponent/beginner", "colour/yellow", "start"):
            use(target)
        while driver.outcome is None:
            before, move = len(driver.history), finish(choose(driver.state, "medium"))
            use(f"column/{move.column}")
            assert driver.history[before] == move
            assert len(driver.history) == before + 2 or driver.outcome
        winner = driver.state.winner
        assert (driver.state.mine, driver.state.opponent) == (Side.YELLOW, "beginner")
        assert ("You win!" if winner is Side.YELLOW else "Pip wins. Good try!") in driver.texts
        use("again")
        assert (driver.state.starter, len(driver.history)) == (Side.RED, 1)
        assert driver.state.tally.wins(winner) == 1


def test_digits_drop_into_their_columns(hotseat):
    for key in "1234567":
        hotseat.press(key)
    assert played(hotseat) == "0123456"


@pytest.mark.parametrize("height", [0.02, 0.5, 0.98])
def test_a_column_can_be_pressed_anywhere(hotseat, height):
    for column in range(7):
        hotseat.click(f"column/{column}", at=(0.5, height))
    assert played(hotseat) == "0123456"


@pytest.mark.parametrize("touch", [False, True])
def test_dragging_along_the_top_drops_where_it_lets_go(hotseat, touch):
    start, end = (hotseat.targets[f"column/{column}"].rect for column in (0, 5))
    hotseat.drag((start.centre[0], start.y + 30), (end.centre[0], end.y + 30), touch=touch)
    assert played(hotseat) == "5"


def test_the_ghost_follows_the_pointer_and_the_landing_slot_is_marked(hotseat):
    click_through(hotseat, "55")
    hotseat.pointer_move("column/5")
    hotseat.step(0.5)
    picture = hotseat.screenshot()
    red = picture[..., 0] > 150
    assert [bool(red[slot_pixel(hotseat, Cell(5, row))]) for row in (2, 3, 6.2)] == [
        True,
        False,
        True,
    ]
    assert not red[slot_pixel(hotseat, Cell(3, 6.2))]


def test_the_disc_falls_behind_the_face_of_the_board(hotseat):
    (y, x), (below, _) = slot_pixel(hotseat, Cell(3, 3)), slot_pixel(hotseat, Cell(3, 2))
    hotseat.key_down("4")
    strip = []
    for _ in range(15):
        hotseat.step(1 / 30)
        strip.append(hotseat.screenshot()[y:below, x])
    red = np.array(strip)[..., 0] > 140
    assert red[:, 0].any() and red[:, -1].any()
    assert not red.any(axis=0).all()  # The plastic between two holes never turns red.


def test_a_full_column_refuses_gently(hotseat):
    click_through(hotseat, "0000000")
    assert played(hotseat) == "000000"
    assert not hotseat.targets["column/0"].enabled
    assert hotseat.sounds[-1][0] == "refuse"
    assert "That column is full" in hotseat.texts


def test_the_clack_rises_as_the_fall_gets_shorter(hotseat):
    click_through(hotseat, "000000")
    landings = [pitch for name, pitch in hotseat.sounds if name == "clack"][::3]
    assert len(landings) == 6 and all(a < b for a, b in itertools.pairwise(landings))
    assert [name for name, _ in hotseat.sounds].count("pop") == 6


@pytest.mark.parametrize(
    ("columns", "sound", "words"), [(RED_WINS, "win", "Red wins!"), (DRAW, "thud", "It’s a draw")]
)
def test_the_end_is_heard_and_seen_after_the_last_disc_lands(hotseat, columns, sound, words):
    click_through(hotseat, columns[:-1])
    hotseat.click(f"column/{columns[-1]}")
    assert words not in hotseat.texts
    hotseat.settle()
    assert words in hotseat.texts
    assert [name for name, _ in hotseat.sounds].count(sound) == 1


@pytest.mark.parametrize("size", [(1280, 720), (800, 1280), (640, 480)], ids=str)
@pytest.mark.usefixtures("slow_display")
def test_every_winning_disc_pulses_in_plain_view_and_no_other(size):
    with Driver(size=size) as driver:
        driver.play("four", seed=1, opponent="friend")
        click_through(driver, DOUBLE_LINE)
        driver.step(3)  # The confetti has fallen.
        pictures = np.array([driver.step(0.2) or driver.screenshot() for _ in range(4)], int)
        change = np.ptp(pictures, axis=0).max(axis=2)
        pulsing = {cell for cell in driver.state.discs() if change[slot_pixel(driver, cell)] > 8}
        assert pulsing == {cell for line in driver.state.lines for cell in line}


def test_reduced_motion_has_no_confetti_pulse_or_nudge(driver):
    press(driver, "settings", "settings/reduced_motion")
    driver.play("four", seed=1, opponent="friend")
    click_through(driver, RED_WINS)
    driver.step(0.4)
    before = driver.screenshot()
    driver.step(0.3)
    assert np.array_equal(before, driver.screenshot())


def test_a_landing_nudges_the_picture(hotseat):
    hotseat.key_down("1")
    nudges = {hotseat.step(1 / 60) or hotseat.probe.frame.nudge for _ in range(60)}
    assert 0 < max(y for _, y in nudges) <= 5


def test_a_press_on_the_computers_turn_is_dropped(driver):
    driver.play("four", seed=1, opponent="hard")
    driver.click("column/3")
    assert any(text.startswith("Thinking") for text in driver.texts)
    driver.click("column/0")
    driver.press("2")
    driver.pointer_down("column/6")
    driver.settle()
    driver.pointer_up("column/6")
    assert len(driver.history) == 2
    assert "Your turn" in driver.texts


def test_undo_takes_back_the_move_and_the_reply_and_cannot_reroll(driver):
    driver.play("four", seed=5, opponent="easy")
    click_through(driver, "33")
    after = driver.state
    press(driver, "undo")
    assert len(driver.history) == 2
    press(driver, "redo")
    assert driver.state == after
    press(driver, "undo", "column/3")
    assert driver.state == after


@pytest.mark.parametrize("wait", [0.1, 0.6])
@pytest.mark.parametrize("level", ["easy", "hard"])
def test_undo_while_the_computer_thinks_drops_its_answer(driver, level, wait):
    driver.play("four", seed=1, opponent=level)
    driver.click("column/3")
    driver.step(wait)
    driver.click("undo")
    driver.step(5)
    assert driver.history == ()


def test_the_tally_counts_a_game_once_through_undo_and_a_restart_of_the_app(tmp_path):
    with Driver(tmp_path) as driver:
        driver.play("four", seed=1, opponent="friend")
        click_through(driver, RED_WINS)
        press(driver, "undo")
        assert driver.state.tally == Tally()
        press(driver, "redo", "again")
        click_through(driver, RED_WINS)
    with Driver(tmp_path) as driver:
        driver.play("four")
        driver.settle()
        assert "Yellow wins!" in driver.texts
        press(driver, "again")
        assert driver.state.tally == Tally(red=1, yellow=1)
        assert "Game 3" in driver.texts


@pytest.mark.parametrize(
    "way", [["restart"], ["setup", "start"], ["pause", "restart"], ["back", "setup/four", "start"]]
)
@pytest.mark.usefixtures("slow_display")
def test_dropping_a_game_in_progress_asks_first(hotseat, way):
    press(hotseat, "column/3", *way, "cancel")
    hotseat.play("four")
    assert played(hotseat) == "3"
    press(hotseat, *way, "confirm")
    assert (hotseat.mode, played(hotseat)) == ("four", "")
    press(hotseat, *way)
    assert "column/3" in hotseat.targets


@pytest.mark.parametrize("size", [(1280, 720), (800, 1280)], ids=str)
def test_restart_and_mode_sit_well_away_from_the_board(hotseat, size):
    hotseat.resize(size)
    columns = [target.rect for name, target in hotseat.targets.items() if name.startswith("column")]
    for name in ("restart", "setup"):
        assert not any(
            hotseat.targets[name].rect.inset(-100).overlaps(column) for column in columns
        )


def test_quick_match_starts_with_the_last_settings_and_continue_goes_on(tmp_path):
    with Driver(tmp_path) as driver:
        press(driver, "setup/four", "players/friend", "first/them", "start")
        click_through(driver, RED_WINS)
    with Driver(tmp_path) as driver:
        assert driver.targets["mode/four"].label == "Quick Match"
        press(driver, "mode/four")
        assert (driver.state.opponent, driver.state.turn, driver.history) == (
            "friend",
            Side.YELLOW,
            (),
        )
        press(driver, "column/2", "back")
        assert driver.targets["mode/four"].label == "Continue"
        press(driver, "mode/four")
        assert played(driver) == "2"


def test_a_game_left_on_the_computers_turn_resumes_with_its_reply(tmp_path):
    with Driver(tmp_path) as driver:
        driver.play("four", seed=1, opponent="medium")
        driver.click("column/3")
    with Driver(tmp_path) as driver:
        driver.play("four")
        driver.settle()
        assert len(driver.history) == 2


@pytest.mark.parametrize("helped", [False, True])
def test_the_card_shows_the_best_level_beaten_without_help(driver, helped):
    driver.play("four", seed=3, opponent="beginner")
    if helped:
        press(driver, "hint")
    while driver.outcome is None:
        press(driver, f"column/{finish(choose(driver.state, 'medium')).column}")
    assert driver.outcome.result == "won"
    press(driver, "back")
    assert any(text.startswith("Best: beat Beginner") for text in driver.texts) is not helped


def test_a_hint_names_the_block(hotseat):
    click_through(hotseat, "01010")
    press(hotseat, "hint", "hint")
    assert [text for text in hotseat.texts if text.startswith("Try column 1") and "blocks" in text]
    assert len(RULES.moves(hotseat.state)) == 7 and played(hotseat) == "01010"


@pytest.mark.parametrize("how", ["enter", "click"])
def test_pressing_on_after_the_winning_move_does_not_wipe_the_win(hotseat, how):
    click_through(hotseat, "404040")
    rect = hotseat.targets["column/4"].rect
    hotseat.pointer_move("column/4")
    for _ in range(12):
        if how == "enter":
            hotseat.press("enter")
        else:
            hotseat.pointer_down((rect.centre[0], rect.y + 30))
            hotseat.pointer_up((rect.centre[0], rect.y + 30))
        hotseat.step(0.35)
    assert "Red wins!" in hotseat.texts


def test_a_player_who_never_stops_pressing_does_get_a_rematch(hotseat):
    click_through(hotseat, "404040")
    hotseat.press("5")
    for _ in range(24):
        hotseat.press("enter")
        hotseat.step(0.3)
    assert hotseat.outcome is None


def test_up_down_and_a_slanted_stick_stay_on_the_board(hotseat):
    for key in ("4", "down", "up"):
        hotseat.press(key)
    hotseat.stick("left", 0.75, -0.65)
    hotseat.stick("left", 0, 0)
    hotseat.pad("a")
    assert played(hotseat) == "34"


def test_the_focus_comes_back_to_the_board_after_hint_and_restart(hotseat):
    hotseat.press("7")
    for targets in (["hint"], ["restart", "confirm"]):
        for target in targets:
            DEVICES["keyboard"](hotseat, target)
            hotseat.settle()
        assert hotseat.focused.startswith("column/")


def test_a_double_enter_on_the_menu_drops_no_disc(driver):
    DEVICES["keyboard"](driver, "mode/four")
    driver.press("enter")
    assert (driver.mode, played(driver)) == ("four", "")


def test_a_series_survives_a_visit_to_the_menu_between_games(hotseat):
    click_through(hotseat, RED_WINS)
    press(hotseat, "again", "back", "mode/four")
    assert (hotseat.state.tally, hotseat.state.turn) == (Tally(red=1), Side.YELLOW)


def test_a_slide_that_strays_above_the_board_still_drops(hotseat):
    rect = hotseat.targets["column/5"].rect
    hotseat.drag("column/1", (rect.centre[0], rect.y - 15))
    assert played(hotseat) == "5"


def test_a_game_that_is_stopped_by_focus_loss_says_so(hotseat):
    hotseat.lose_focus()
    hotseat.step(0.1)
    assert "Paused" in hotseat.texts


@pytest.mark.parametrize("size", [(640, 480), (1280, 720)])
def test_the_table_hides_no_part_of_a_card(driver, size):
    driver.resize(size)
    with mock.patch.object(widgets, "panel", side_effect=widgets.panel) as panel:
        driver.click("mode/four")  # The first lesson makes the board small and the table high.
        driver.settle()
    x, y = panel.call_args.args[1].cut_bottom(12)[0].centre
    red, _, blue = driver.screenshot()[round(y), round(x)]
    assert blue > red
