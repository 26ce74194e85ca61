"""What both modes say, with no screen."""

import pytest
from msgspec.structs import replace

from cataloguing.proofing import untranslated
from parlour import Moment
from parlour.core.progress import Notes
from parlour.words.language import ENGLISH, Language
from parlour_games.dice.board.moves import Hold, Place
from parlour_games.dice.game import GAME
from parlour_games.dice.jar.rules import Drop, Tick
from parlour_games.dice.jar.state import WARN_AFTER
from staging.staged_dice import LONG_CHAIN, MIDGAME, TRAYS, tray
from staging.staged_jar import jar

BOARD, JAR = GAME.modes


def aloud(messages):
    messages = list(messages)
    assert not untranslated([*map(Language("pseudo").speak, messages)])
    return [*map(ENGLISH.speak, messages)]


def told(mode, state, *moves):
    said = []
    for move in moves:
        state, events = mode.rules.apply(state, move)
        said += aloud(mode.narrate(Moment(state, events, None, Notes({}))))
    return said


def described(mode, state):
    return aloud(mode.describe(Moment(state, (), None, Notes({}))))


def tick(state, **report):
    return Tick(tuple(die.pose for die in state.dice), **report)


def test_each_half_of_a_double_is_placed_and_then_the_new_piece_is_named():
    *placed, dealt = told(BOARD, tray("", "14"), Place(7, turn=1))
    assert placed == ["Placed 1 at row 2, column 3.", "Placed 4 at row 3, column 3."]
    assert dealt.startswith("New piece: ")


def test_a_chain_is_told_step_by_step_to_its_explosion():
    assert told(BOARD, tray("66.J. ..JJ1 ...2.", "6"), Place(2))[:-1] == [
        "Placed 6 at row 1, column 3.",
        "3 dice merge into jewel at row 1, column 3.",
        "180 points.",
        "4 jewels explode at row 1, column 3.",
        "2 dice are cleared.",
        "Combo times 2: 4,560 points.",
        "You have 1 hammer.",
    ]


def test_hold_says_what_it_keeps_and_what_there_is_to_play():
    assert told(BOARD, TRAYS[MIDGAME], Hold()) == ["Hold: 1 and 4", "Piece: 3"]
    kept, dealt = told(BOARD, tray("", "2"), Hold())
    assert kept == "Hold: 2" and dealt.startswith("New piece: ")
    from_hold = told(BOARD, TRAYS[MIDGAME], Place(4, from_hold=True))
    assert from_hold == ["Placed 3 at row 1, column 5.", "Hold: empty"]


def test_the_board_is_read_row_by_row():
    assert described(BOARD, tray("J6..1", "14", held="3")) == [
        "Row 1: jewel, 6, empty, empty, 1.",
        *(f"Row {row}: empty." for row in range(2, 6)),
        "Piece: 1 and 4. Hold: 3.",
        "Next: 2.",
    ]
    assert described(BOARD, tray("", "2")) == [
        "The board is empty, with 5 rows and 5 columns.",
        "Piece: 2. Hold: empty.",
        "Next: 2.",
    ]
    assert len(described(BOARD, TRAYS[LONG_CHAIN])) == 7


@pytest.mark.parametrize(("x", "place"), [(-99, "far left"), (0, "middle"), (5, "right")])
def test_a_drop_says_where_it_fell_and_what_is_in_hand_now(x, place):
    assert told(JAR, jar(hand=2), Drop(x)) == [f"Dropped: D eight, {place}.", "In hand: D six."]


def test_of_many_ticks_only_the_one_with_a_merge_speaks():
    pair = jar((1, -11, 2), (1, -9, 2))
    ticks = [tick(pair, contacts=((0, 1),))] * 9
    assert told(JAR, pair, *ticks) == ["Merged into D eight, far left."]


def test_danger_is_told_once_as_it_comes_and_once_as_it_goes():
    high = jar((6, 9, 13))
    above, below = tick(high, struck=(0,), above=(0,)), tick(high)
    assert told(JAR, high, *[above] * (WARN_AFTER - 1), below) == []
    assert told(JAR, high, *[above] * 100, below, below) == [
        "Too high: D hundred, far right.",
        "The danger has passed.",
    ]


def test_the_jar_is_described_by_what_lies_on_top():
    assert described(JAR, jar()) == ["The jar is empty.", "In hand: D four."]
    pile = jar((5, 6, 3), (0, -8, 1), (3, -8, 4))
    dice = tuple(replace(die, landed=True, high=WARN_AFTER * (die.rung == 3)) for die in pile.dice)
    assert described(JAR, replace(pile, dice=dice)) == [
        "The jar holds 3 dice.",
        "On top, from left to right: D ten, D twenty.",
        "Too high: D ten, far left.",
        "In hand: D four.",
    ]
