import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from four_play import RULES, board_after
from parlour.core.jobs import finish
from parlour_games.four import search
from parlour_games.four.bitboard import Position
from parlour_games.four.cast import MINDS
from parlour_games.four.computer import choose
from parlour_games.four.options import LEVELS
from sparring import games


def winning_moves(board):
    return [move for move in RULES.moves(board) if RULES.apply(board, move)[0].winner]


def wins_of(player, rival, games):
    """How many games each wins, taking turns to start. A player is a level or a function."""
    wins = [0, 0]
    for seed in range(games):
        board = board_after("", seed, first=("me", "them")[seed % 2])
        while not board.is_over:
            who = player if board.turn is board.mine else rival
            board, _ = RULES.apply(
                board, who(board) if callable(who) else finish(choose(board, who))
            )
        if board.winner:
            wins[board.winner is not board.mine] += 1
    return wins


@pytest.mark.parametrize("level", LEVELS[1:])
@given(rng=st.randoms(use_true_random=False))
def test_from_easy_up_it_takes_a_win_and_blocks_a_loss(level, rng):
    board = board_after("", rng.randrange(99))
    while not board.is_over:
        passed = replace(board, starter=board.starter.other)
        if urgent := winning_moves(board) or winning_moves(passed):
            assert finish(choose(board, level)) in urgent
        board, _ = RULES.apply(board, rng.choice(RULES.moves(board)))


def chosen(strength, moves, tries=200):
    position = Position.after(moves)
    return [games.toy(strength)(position, random.Random(seed)) for seed in range(tries)]


@pytest.mark.parametrize("strength", [2, 3, 4])
def test_a_weak_toy_misses_a_diagonal_more_than_an_upright_three(strength):
    upright, diagonal = (
        chosen(strength, "41414").count(3),
        chosen(strength, "443436414533").count(4),
    )
    assert diagonal + 25 < upright


def test_a_toy_that_sees_every_three_can_still_miss_a_trap_two_moves_off():
    easy, medium = ({*chosen(strength, "445", 40)} - {2, 5} for strength in (5, 9))
    assert easy and not medium


@pytest.mark.parametrize("strength", range(2, 8))
def test_each_quick_toy_wins_60_to_80_percent_against_the_one_below(strength):
    results = games.results(games.toy(strength), games.toy(strength - 1), 300)
    assert 0.6 <= games.Score.of(results).share <= 0.8


@pytest.mark.parametrize(
    ("level", "below", "count"),
    [("easy", "beginner", 60), ("medium", "easy", 40), ("hard", "medium", 8)],
)
def test_each_level_beats_the_one_below(level, below, count):
    won, lost = wins_of(level, below, count)
    assert won > 2 * lost


@pytest.mark.parametrize("level", LEVELS[:-1])  # Perfect's first moves have no equals.
def test_it_varies_between_games_but_not_for_one_state(level):
    def opening(seed):
        board = board_after("", seed)
        for _ in range(4):
            board, _ = RULES.apply(board, finish(choose(board, level)))
        return board.columns

    openings = [opening(seed) for seed in range(6)]
    assert len(set(openings)) >= 3
    assert opening(0) == openings[0]


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_medium_and_hard_see_an_open_three_coming(level):
    assert {finish(choose(board_after("334", seed), level)).column for seed in range(4)} <= {2, 5}


def test_hard_looks_at_a_bounded_number_of_positions_between_yields(monkeypatch):
    looked, value = [], search._Search.value
    monkeypatch.setattr(search._Search, "value", lambda *a: looked.append(1) or value(*a))
    slices = [len(looked) for _ in choose(board_after("33"), "hard")] + [len(looked)]
    assert (
        max(b - a for a, b in zip([0, *slices], slices, strict=False)) <= search.POSITIONS_A_SLICE
    )
    assert slices[-1] == MINDS[12].budget
