"""Who the opponent is, and the rules for two: a series, a clock and a handicap."""

import pytest

from four_play import DRAW, RED_WINS, RULES, board_after
from parlour import IllegalMove
from parlour_games.four.board import Drop, Flag, Side, Spend, Tally
from parlour_games.four.options import hotseat
from parlour_games.four.rules import next_game
from sparring import matching


@pytest.mark.parametrize(
    ("options", "strength"),
    [
        ({}, 5),
        ({"opponent": "hard"}, 12),
        ({"opponent": "perfect", "strength": "2"}, 2),
        ({"opponent": "even"}, 3),
        ({"opponent": "even", "matched": "7"}, 7),
        ({"opponent": "even", "matched": "7", "strength": "1"}, 1),
        ({"players": "2", "strength": "4"}, 0),
        ({"opponent": "friend"}, 0),
    ],
)
def test_the_options_name_one_opponent(options, strength):
    assert RULES.start(options, 0).strength == strength
    assert hotseat(options) == (strength == 0)


def test_a_best_of_three_ends_at_two_wins_and_a_draw_is_played_again():
    board, headlines = board_after("", best_of="3"), []
    for game in (RED_WINS, DRAW, RED_WINS):
        for column in game:
            board, _ = RULES.apply(board, Drop(int(column)))
        headlines.append(RULES.outcome(board).headline)
        board = next_game(board, 1)
    assert headlines == ["Red wins!", "It’s a draw", "Red takes the series!"]
    assert (board.tally, board.best_of, board.turn) == (Tally(), 3, Side.YELLOW)


def test_a_clock_runs_for_the_side_to_move_and_starts_afresh_in_the_next_game():
    board, _ = RULES.apply(board_after("3", clock="1"), Spend(1500))
    assert [board.time_left(side) for side in Side] == [60_000, 58_500]
    board, _ = RULES.apply(board, Flag())
    assert (RULES.outcome(board).headline, board.tally) == ("Red wins on time!", Tally(red=1))
    assert next_game(board, 1).time_left(Side.YELLOW) == 60_000
    with pytest.raises(IllegalMove, match="no clock"):
        RULES.apply(board_after("3"), Flag())


@pytest.mark.parametrize(
    ("columns", "step", "allowed"),
    [
        ("01010", "1", [0]),
        ("0101616", "1", [1]),
        ("334", "1", [0, 1, 2, 3, 4, 5, 6]),
        ("334", "2", [2, 5]),
        ("", "3", [0, 1, 5, 6]),
        ("030363", "3", [0, 1, 3, 5, 6]),
    ],
)
def test_a_handicap_closes_columns(columns, step, allowed):
    board = board_after(columns, handicap=step)
    assert [move.column for move in RULES.moves(board)] == allowed
    for column in {*range(7)} - {*allowed}:
        with pytest.raises(IllegalMove, match="handicap"):
            RULES.apply(board, Drop(column))


def test_a_handicap_gives_a_small_child_a_chance_against_a_casual_adult():
    plain, helped = (matching.with_handicap("small child", "casual adult", n, 200) for n in (0, 2))
    assert plain.share < 0.2 and 0.35 <= helped.share <= 0.65


def test_the_rules_for_two_do_not_follow_a_player_to_the_computer():
    assert board_after("", opponent="easy", clock="1", handicap="3", best_of="3") == board_after(
        "", opponent="easy"
    )
