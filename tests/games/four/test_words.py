"""What is said of moves, boards and slips, with no screen."""

import pytest

from four_play import DOUBLE_LINE, DRAW, RED_WINS, RULES, board_after
from parlour import Moment
from parlour.core.progress import Notes
from parlour.core.seats import Seat
from parlour.words.language import Language
from parlour_games.four import words
from parlour_games.four.board import Drop, Side
from parlour_games.four.game import GAME
from parlour_games.four.options import LEVELS
from parlour_games.four.reasons import Lost, Reason, Slip, Verdict, reason

(MODE,) = GAME.modes
PAIR = (Seat("player", "Ada"), Seat("player", "Bo"))


def moment(columns, seats=(), **options):
    board, events = RULES.apply(board_after(columns[:-1], **options), Drop(int(columns[-1])))
    return Moment(board, events, RULES.outcome(board), Notes({}), seats=seats)


@pytest.mark.parametrize(
    ("now", "said"),
    [
        (moment("3", opponent="easy"), "You drop a disc in column 4, row 1."),
        (moment("33", opponent="easy"), "Clover drops a disc in column 4, row 2."),
        (moment("30"), "Yellow drops a disc in column 1, row 1."),
        (moment("6", PAIR, first="them"), "Bo drops a disc in column 7, row 1."),
    ],
)
def test_a_move_says_who_dropped_where(now, said):
    assert list(MODE.narrate(now)) == [said]


@pytest.mark.parametrize(
    ("columns", "said"),
    [
        (RED_WINS, "A line of 4 across row 1, from column 3 to column 6."),
        ("001133442", "A line of 5 across row 1, from column 1 to column 5."),
        ("0101010", "A line of 4 down column 1."),
        ("01123223353", "A diagonal line of 4, from column 1, row 1 to column 4, row 4."),
        ("65543443313", "A diagonal line of 4, from column 4, row 4 to column 7, row 1."),
        (DRAW, "The board is full."),
    ],
)
def test_the_last_move_and_the_board_both_say_what_ended_the_game(columns, said):
    now = moment(columns)
    assert list(MODE.narrate(now))[1:] == [said] == list(MODE.describe(now))[7:]


def test_each_of_two_lines_is_told():
    assert sum("line of" in said for said in MODE.narrate(moment(DOUBLE_LINE))) == 2


def test_a_puzzle_that_runs_out_of_moves_does_not_call_the_board_full():
    assert list(MODE.narrate(moment("0", puzzle="3")))[1:] == ["No moves are left."]


def test_a_board_is_described_by_its_players_its_columns_and_its_turn():
    assert list(MODE.describe(moment("001", PAIR, colour="yellow"))) == [
        "Ada is Yellow.",
        "Bo is Red.",
        "Column 1, from the bottom: yellow, red.",
        "Column 2, from the bottom: yellow.",
        *(f"Column {n} is empty." for n in range(3, 8)),
        "Bo plays next.",
    ]


def test_a_player_who_is_called_you_is_still_named():
    said = words.standing(board_after(RED_WINS), Verdict(Side.RED), ("You", "Bo"))
    assert Language("pseudo").write(said).startswith("You ")


def test_every_side_level_and_slot_has_a_name_that_translates():
    names = [MODE.name_of(name) for name in ("red", "yellow", *LEVELS, "puzzle", "try")]
    assert all(Language("pseudo").write(name) != name for name in names)


def test_a_block_that_comes_too_late_is_a_reason_of_its_own():
    position = board_after("00112").position
    assert [reason(position, 3, score) for score in (1, -1)] == [
        Reason.BLOCKS,
        Reason.BLOCKS_TOO_LATE,
    ]


@pytest.mark.parametrize("lost", Lost)
def test_a_slip_is_spoken_whole_where_it_is_shown_briefly(lost):
    board, slip = board_after("3", opponent="easy"), Slip(lost, 3)
    whole, brief = (words.slipped(board, slip, None, briefly=b) for b in (False, True))
    assert brief.startswith("Column 4") and Language().speak(brief) == whole
