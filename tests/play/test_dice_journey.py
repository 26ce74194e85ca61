"""The board's hammer, story, Journey and daily, through real input."""

import shutil
from datetime import date
from unittest import mock

import pytest
from msgspec.structs import replace

from cataloguing.proofing import untranslated, words_of
from parlour import Best
from parlour.core import daily
from parlour.driver import Driver
from parlour.scenes.table import daily_news
from parlour.storage.files import DATABASE_NAME
from parlour_games.dice.board.moves import Hold, Place, Smash
from parlour_games.dice.board.progress import Journey, Record, Runs
from parlour_games.dice.board.puzzles import building, journey
from parlour_games.dice.board.rules import RULES
from playing import DEVICES, press
from staging.staged import games
from staging.staged_dice import LAST_CELL, LONG_CHAIN, MIDGAME, NO_ROOM, TRAYS
from storing import FIXTURES

pytestmark = pytest.mark.usefixtures("slow_display")


@pytest.fixture
def player():
    higher = replace(TRAYS[LAST_CELL], score=9000, rng=TRAYS[LAST_CELL].rng.bits()[1])
    with Driver(size=(640, 480), games=games({**TRAYS, 2: higher})) as driver:
        yield driver


def start(driver, seed=1, **options):
    driver.play("dice/board", seed=seed, **options)
    driver.settle()


def make(driver, *moves):
    for move in moves:
        driver.settle()
        if move == Hold():
            driver.click("hold")
            continue
        source = "hold" if move.from_hold else "piece"
        driver.pointer_move(source)
        for _ in range(move.turn):
            driver.press("r")
        driver.drag(source, f"cell/{move.cell}")
        assert driver.history[-1] == move
    driver.settle()


def test_the_next_piece_is_shown_and_then_dealt(player):
    start(player)
    assert player.targets["next"].label == "Next: 3 and 2"
    press(player, "cell/0")
    assert player.targets["piece"].label == "Piece: 3 and 2"


def test_each_score_is_explained_as_it_is_paid(player):
    start(player, LONG_CHAIN)
    player.click("cell/12")
    seen = {text for _ in range(30) for text in player.step(0.1) or player.texts}
    assert {"4 pips: +4", "3 dice × 40", "3 dice × 50 × 2", "(4 jewels × 70 + 2,000) × 4"} <= seen


@pytest.mark.parametrize("device", DEVICES)
def test_a_hammer_breaks_a_die_and_is_no_assistance(player, device):
    start(player, NO_ROOM)
    assert "No room left: use a hammer" in player.texts
    for target in ("hammer", "cell/7"):
        DEVICES[device](player, target)
        player.settle()
    assert (player.history, player.state.hammers, player.assisted) == ((Smash(7),), 1, False)
    DEVICES[device](player, "cell/7")
    assert player.history[-1] == Place(7)


def test_the_hammer_has_a_key_and_escape_puts_it_down(player):
    start(player, MIDGAME)
    assert not player.targets["hammer"].enabled
    start(player, NO_ROOM)
    player.press("b")
    assert player.targets["cell/0"].enabled
    player.press("escape")
    assert player.mode == "dice/board" and not player.targets["cell/0"].enabled


def test_one_press_follows_a_hint_for_the_hammer(player):
    start(player, NO_ROOM)
    player.press("h")
    player.settle()
    player.press("enter")
    assert isinstance(player.history[0], Smash)


def test_one_press_follows_a_hint_for_hold(player):
    start(player, level=30)
    for _ in range(6):
        press(player, "hint")
        player.press("enter")
    assert Hold() in player.history and player.history == journey.setting_of(30).proof[:6]


def test_a_run_ends_with_its_story_and_is_counted_once(player):
    for seed in (2, LAST_CELL):
        start(player, seed)
        press(player, "cell/12")
    assert {"Best chain", "×3", "Jewels", "#2 of 2"} <= set(player.texts)
    assert any("Best chain: 3" in line and "number 2 of 2" in line for line in player.spoken)
    press(player, "undo", "cell/12")
    assert player.progress("dice").get(Runs).played == 2


def test_the_journey_leads_from_level_to_level_beside_the_endless_game(player):
    start(player)
    press(player, "cell/0", "setup")
    assert not player.targets["level/2"].enabled
    press(player, "level/1")
    make(player, *journey.setting_of(1).proof)
    assert player.progress("dice").get(Journey).stars == {1: 3}
    assert player.targets["again"].label == "Next level"
    press(player, "again", "cell/12", "back")
    assert "Journey: 3 stars" in player.targets["card/dice"].value
    press(player, "mode/dice/board")
    assert (player.state.puzzle, player.history) == (None, (Place(0),))
    press(player, "setup", "level/2")
    assert (player.state.puzzle.level, player.history) == (2, (Place(12),))
    player.play("dice/board")
    assert player.state.puzzle is None
    assert player.progress("dice").get(Record).endless == Best(1)


def test_hints_win_two_stars_and_no_trophy(player):
    start(player, level=52)
    while player.outcome is None:
        press(player, "hint")
        player.press("enter")
    player.settle()
    assert player.progress("dice").get(Journey).stars == {52: 2} and not player.trophies


def test_a_lost_level_is_tried_again_with_the_same_pieces(player):
    start(player, level=51)
    first = player.state
    while player.outcome is None:
        make(player, RULES.moves(player.state)[0])
    assert "Out of pieces" in player.texts and not player.progress("dice").get(Journey).stars
    press(player, "again")
    assert player.state == first


@pytest.mark.parametrize("number", [21, 41, 58])
def test_a_level_is_played_to_its_end_in_another_language_in_the_smallest_window(number):
    with Driver(size=(480, 480), language="pseudo") as driver:
        start(driver, level=number)
        for move in journey.setting_of(number).proof:
            assert not untranslated(words_of(driver)) and not driver.clipped
            make(driver, move)
        assert driver.outcome.result == "won" and not driver.clipped
        assert not untranslated(words_of(driver) + driver.spoken)


def test_the_daily_is_a_puzzle_that_earns_no_stars_and_no_best(player, monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2027, 3, 4))
    press(player, "daily", "of/dice/board", "day/2027-03-04")
    make(player, *building.daily(player.state.rng).proof)
    assert {"Daily solved!", "4 spare pieces: +4,000", "Gold medal"} <= set(player.texts)
    assert "Done!" not in player.texts
    progress = player.progress("dice")
    assert (progress.get(Journey), progress.get(Record)) == (Journey(), Record())


def test_the_result_of_a_lost_daily_leaves_the_house_in_sight(player, monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2027, 3, 4))
    monkeypatch.setattr(daily_news, "_draw_bar", bar := mock.Mock())
    press(player, "daily", "of/dice/board", "day/2027-03-04")
    while not player.outcome:
        player.probe.sitting.play(RULES.moves(player.state)[0])
    player.settle()
    assert player.outcome.result == "lost"
    assert not bar.call_args.args[1].overlaps(player.probe.targets["again"].rect)


def test_a_released_game_plays_on_to_its_end_and_competes_with_nothing(tmp_path):
    shutil.copy(FIXTURES / "format-1.sqlite3", tmp_path / DATABASE_NAME)
    with Driver(tmp_path, (640, 480)) as driver:
        driver.play("dice/board")
        driver.settle()
        assert "Earlier rules" in driver.texts
        while driver.outcome is None:
            make(driver, RULES.moves(driver.state)[0])
        assert "Begun under earlier rules" in " ".join(driver.texts)
        progress = driver.progress("dice")
        assert (progress.get(Record), progress.get(Runs)) == (Record(board=Best(5)), Runs())
