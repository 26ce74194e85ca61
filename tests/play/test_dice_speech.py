"""Dice Merge as it is heard, and as it looks in another language."""

import pytest

from cataloguing.proofing import untranslated, words_of
from parlour.driver import Driver
from playing import press
from staging.staged import games
from staging.staged_dice import LONG_CHAIN, MIDGAME
from staging.staged_jar import BRIMFUL

pytestmark = pytest.mark.usefixtures("slow_display")


@pytest.fixture
def player():
    with Driver(size=(640, 480), games=games()) as driver:
        yield driver


def heard(driver, act):
    before = len(driver.spoken)
    act()
    driver.settle()
    return driver.spoken[before:]


def start(driver, mode, seed):
    return heard(driver, lambda: driver.play(mode, seed=seed))


def test_the_board_is_read_on_opening_and_after_an_undo(player):
    rows = "Row 1: jewel, 6, empty, empty, empty. Row 2: 3, 4, 1, empty, empty."
    assert any(line.startswith(rows) for line in start(player, "dice/board", MIDGAME))
    press(player, "cell/22")
    assert any(line.startswith(rows) for line in heard(player, lambda: player.press("z")))


def test_a_hint_names_its_cell_which_says_how_the_piece_lies_and_what_it_makes(player):
    start(player, "dice/board", MIDGAME)
    said = heard(player, lambda: player.press("h"))
    assert "Try row 5, column 3" in said
    assert said[-1] == "Row 5, column 3: empty, second die to the right, makes 5"
    assert heard(player, lambda: player.press("r"))[-1] == (
        "Row 5, column 3: empty, second die below, not available"
    )


def test_a_chain_gives_its_score_once_and_not_at_each_step(player):
    start(player, "dice/board", LONG_CHAIN)
    said = heard(player, lambda: player.click("cell/12"))
    assert "Combo times 4: 9,120 points." in said
    assert [line for line in said if line.startswith(("Score", "Best"))] == ["Score: 16,204"]


def test_the_prompt_is_not_read_again_when_a_single_die_follows_a_double(player):
    start(player, "dice/board", MIDGAME)
    assert "Drag the dice or click a cell  ·  Click the dice to turn" in player.texts
    said = heard(player, lambda: player.click("hold"))
    assert "Drag the dice or click a cell" in player.texts
    assert "Piece: 3" in said and not any("Drag" in line for line in said)


def test_a_falling_die_is_silent_and_the_jar_then_says_what_is_under_the_hand(player):
    start(player, "dice/jar", 7)
    player.press("left")
    assert player.targets["jar"].value == "middle, over the floor"
    said = heard(player, lambda: player.press("enter"))
    assert said[0].startswith("Dropped: D ") and said[1].startswith("In hand: D ")
    assert said[-1].startswith("Jar, middle, over D ") and len(said) <= 4


def test_an_overflow_names_the_die_before_the_end(player):
    said = start(player, "dice/jar", BRIMFUL)
    warning = next(n for n, line in enumerate(said) if line.startswith("Too high: D "))
    assert "Over the line! Merge it down" in said[warning:]


def test_refusals_hints_and_points_are_translated():
    with Driver(size=(480, 480), games=games(), language="pseudo") as driver:
        start(driver, "dice/board", LONG_CHAIN)
        for target in ("cell/0", "hint", "cell/12"):
            driver.click(target)
            for _ in range(8):
                driver.step(0.2)
                assert not untranslated(words_of(driver)) and not driver.probe.frame.clipped
