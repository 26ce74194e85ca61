import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from four_play import DOUBLE_LINE, DRAW, RED_WINS, RULES, board_after
from parlour import IllegalMove
from parlour_games.four.board import Cell, Connected, Drop, Filled, Landed, Side, Tally
from parlour_games.four.rules import next_game
from parlour_games.four.view import fall

FOURS = [
    [(x + i * dx, y + i * dy) for i in range(4)]
    for x, y, (dx, dy) in itertools.product(range(7), range(6), [(1, 0), (0, 1), (1, 1), (1, -1)])
    if x + 3 * dx < 7 and 0 <= y + 3 * dy < 6
]


def test_a_disc_takes_the_lowest_free_slot():
    _, events = RULES.apply(board_after("33"), Drop(3))
    assert events == (Landed(Cell(3, 2), Side.RED),)


@pytest.mark.parametrize(
    ("columns", "line"),
    [
        (RED_WINS, [(2, 0), (3, 0), (4, 0), (5, 0)]),
        ("0101010", [(0, 0), (0, 1), (0, 2), (0, 3)]),
        ("01123223363", [(0, 0), (1, 1), (2, 2), (3, 3)]),
        ("65543443303", [(3, 3), (4, 2), (5, 1), (6, 0)]),
        ("001133442", [(0, 0), (1, 0), (2, 0), (3, 0), (4, 0)]),
    ],
)
def test_four_or_more_in_any_direction_win(columns, line):
    board, events = RULES.apply(board_after(columns[:-1]), Drop(int(columns[-1])))
    assert events[1:] == (Connected(tuple(line)),)
    assert RULES.outcome(board).headline == "Red wins!"


def test_one_disc_can_make_two_lines():
    assert len(board_after(DOUBLE_LINE).lines) == 2


def test_a_full_board_draws():
    board, events = RULES.apply(board_after(DRAW[:-1]), Drop(int(DRAW[-1])))
    assert (events[1:], RULES.outcome(board).result, board.tally) == (
        (Filled(),),
        "drawn",
        Tally(draws=1),
    )


@pytest.mark.parametrize(
    ("columns", "column", "reason"),
    [
        ("000000", 0, "column 1 is full"),
        ("", 7, "no column 8"),
        ("", -1, "no column 0"),
        (RED_WINS, 0, "over"),
    ],
)
def test_an_illegal_move_says_why(columns, column, reason):
    with pytest.raises(IllegalMove, match=reason):
        RULES.apply(board_after(columns), Drop(column))


@pytest.mark.parametrize(
    ("colour", "first", "turn", "result"),
    [
        ("red", "me", "red", "won"),
        ("red", "them", "yellow", "lost"),
        ("yellow", "me", "yellow", "won"),
        ("yellow", "them", "red", "lost"),
    ],
)
def test_colour_and_first_decide_who_starts(colour, first, turn, result):
    assert board_after("", colour=colour, first=first).turn == turn
    outcome = RULES.outcome(board_after(RED_WINS, opponent="easy", colour=colour, first=first))
    assert (outcome.winner, outcome.result) == (turn, result)


def test_a_rematch_swaps_who_starts_and_a_restart_does_not():
    rematch = next_game(board_after(RED_WINS), 1)
    assert (rematch.turn, rematch.tally, rematch.count) == (Side.YELLOW, Tally(red=1), 0)
    restarted = next_game(RULES.apply(rematch, Drop(0))[0], 2)
    assert (restarted.turn, restarted.tally, restarted.count) == (Side.YELLOW, Tally(red=1), 0)


def test_the_number_of_positions_after_each_move_is_the_known_one():
    level, counts = {board_after("")}, []
    for _ in range(6):
        level = {RULES.apply(board, move)[0] for board in level for move in RULES.moves(board)}
        counts.append(len(level))
    assert counts == [7, 49, 238, 1120, 4263, 16422]


@given(st.randoms(use_true_random=False))
def test_random_games_agree_with_a_plain_look_at_all_69_lines(random):
    board = board_after("")
    assert len(FOURS) == 69
    while moves := RULES.moves(board):
        assert RULES.outcome(board) is None
        before, mover = board.discs(), board.turn
        board, (landed, *_) = RULES.apply(board, random.choice(moves))
        discs = board.discs()
        assert discs == before | {landed.cell: mover} and board.turn is mover.other
        winning = {
            cell for four in FOURS if all(discs.get(c) is mover for c in four) for cell in four
        }
        assert winning == {cell for line in board.lines for cell in line}
    assert RULES.outcome(board).winner == (mover if winning else None)
    assert winning or len(discs) == 42


@pytest.mark.parametrize("distance", [1.3, 6.3])
def test_a_disc_speeds_up_bounces_lower_and_comes_to_rest(distance):
    first, second, last = fall.impacts(distance)
    assert fall.height(distance, 0) == pytest.approx(distance)
    assert fall.height(distance, first.time / 2) == pytest.approx(0.75 * distance)
    hops = [
        fall.height(distance, (a.time + b.time) / 2) for a, b in ((first, second), (second, last))
    ]
    assert 0.5 > hops[0] > hops[1] > 0 == fall.height(distance, last.time)
