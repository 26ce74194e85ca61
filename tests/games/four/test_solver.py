import random
import threading
from functools import cache

import pytest

import build_solver
from four_play import DRAW, RULES, board_after
from parlour.core.jobs import finish
from parlour_games.four import questions
from parlour_games.four.analysis import Analysis
from parlour_games.four.bitboard import Position
from parlour_games.four.board import Drop, Side
from parlour_games.four.computer import choose
from parlour_games.four.ideas import find
from parlour_games.four.oracle import Oracle
from parlour_games.four.puzzles import SHORT_FROM, TASKS, Task, of_the_day, puzzles
from parlour_games.four.reasons import Lost
from parlour_games.four.rules import next_game
from parlour_games.four.solver import Solver
from parlour_games.four.words import explain, standing
from sparring import luck


@pytest.fixture(scope="module")
def solver():
    return Solver()


def exhaustive(board):
    """Plain minimax over the rules themselves: no bitboards, no pruning."""

    @cache
    def value(columns):
        now = type(board)(board.opponent, board.mine, board.starter, board.rng, columns=columns)
        results = (RULES.apply(now, move)[0] for move in RULES.moves(now))
        return max(
            22 - (after.count + 1) // 2
            if after.winner
            else 0
            if after.is_over
            else -value(after.columns)
            for after in results
        )

    return value(board.columns)


def wandering(seed, discs):
    """Random play that passes over every win, so that the board fills."""
    rng = random.Random(seed)
    while True:
        board, moves = board_after(""), ""
        while quiet := [m for m in RULES.moves(board) if not RULES.apply(board, m)[0].is_over]:
            move = rng.choice(quiet)
            board, moves = RULES.apply(board, move)[0], moves + str(move.column + 1)
            position = board.position
            if len(moves) >= discs and (seed % 4 == 0 or questions.sensible(position)):
                return board, moves


def test_the_committed_kernel_was_built_from_this_source():
    source, kernel = build_solver.SOURCE.read_bytes(), build_solver.KERNEL.read_bytes()
    assert kernel.endswith(build_solver.stamp(source)), "run scripts/build_solver.py"
    assert not kernel.endswith(build_solver.stamp(source + b" "))


def test_the_empty_board_and_the_seven_first_moves_have_their_known_values(solver):
    assert solver.score("") == 1
    assert [-solver.score(str(column)) for column in range(1, 8)] == [-2, -1, 0, 1, 0, -1, -2]


def test_late_positions_agree_with_an_exhaustive_search(solver):
    signs = set()
    for seed in range(60):
        board, moves = wandering(seed, 31 + seed % 10)
        expected = exhaustive(board)
        assert solver.score(moves) == expected, moves
        signs.add((expected > 0) - (expected < 0))
    assert signs == {-1, 0, 1}


@pytest.mark.parametrize("seed", range(1, 12))
def test_the_book_agrees_with_the_search_beyond_it(solver, seed):
    position = wandering(seed, 12)[0].position
    assert solver.exact(position) == max(questions.column_scores(solver, position).values())


def test_an_immediate_win_and_the_last_cell_are_scored(solver):
    assert solver.score("112233") == 18 and solver.score("11223") < 18
    assert solver.score("".join(str(int(column) + 1) for column in DRAW[:-1])) == 0


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("448", "Move 3 is '8'"),
        ("40", "Move 2 is '0'"),
        ("4 4", "Move 2 is ' '"),
        ("4444444", "Move 7 is in column 4, which is full"),
        ("1122334", "Move 7, in column 4, ends the game"),
        ("11223345", "Move 7"),
        ("".join(str(int(column) + 1) for column in DRAW), "Move 42"),
    ],
)
def test_an_illegal_or_finished_sequence_names_the_move(solver, moves, words):
    with pytest.raises(ValueError, match=words):
        solver.score(moves)


@pytest.mark.parametrize("seed", range(4))
def test_perfect_moving_first_wins_by_the_shortest_way(solver, seed):
    board, rival = board_after("", seed), ("beginner", "easy", "medium", "hard")[seed]
    while not board.is_over:
        move = finish(choose(board, rival if board.count % 2 else "perfect"))
        if board.count % 2 == 0:
            assert solver.after(board.position, move.column) == solver.exact(board.position) > 0
        board, _ = RULES.apply(board, move)
    assert board.winner is Side.RED


def test_perfect_keeps_a_draw_varies_among_equals_and_when_lost_sets_traps(solver):
    drawn = Position.after("3")
    chosen = {finish(choose(board_after("2", seed), "perfect")).column for seed in range(12)}
    assert len(chosen) > 1 and {solver.after(drawn, column) for column in chosen} == {0}

    def wrong_replies(position, columns):
        after = position.play(columns[0])
        return sum(not solver.reaches(after, c, 1) for c in questions.sensible(after))

    positions = (wandering(seed, 16)[0].position for seed in range(1, 160, 2))
    lost = [position for position in positions if -10 < solver.exact(position) < 0]
    traps, plain = (
        sum(wrong_replies(position, ask(solver, position)) for position in lost)
        for ask in (questions.perfect_columns, questions.best_columns)
    )
    assert traps > plain


def test_a_cancelled_search_stops_and_leaves_no_false_answer():
    oracle, began, ended = Oracle(), threading.Event(), threading.Event()

    def for_ever(solver, position):
        began.set()
        try:
            while True:
                solver.exact(position)
        finally:
            ended.set()

    work = oracle.ask(for_ever, Position())
    while not began.is_set():
        next(work)
    work.close()
    assert ended.wait(30) and oracle.recall(for_ever, Position()) is None
    assert finish(oracle.ask(questions.score, Position())) == 1


@pytest.mark.parametrize(
    ("columns", "column", "words"),
    [
        ("001122", 3, "makes four in a row"),
        ("00112", 3, "blocks three in a row"),
        ("00112", 6, "lets Red finish a line"),
        ("2233", 4, "makes two threats at once  ·  You can win in 2 moves"),
        ("334", 2, "stops Red making two threats"),
        ("223", 6, "lets Red make two threats  ·  Red can then win in 2 moves"),
        ("1002162", 3, "lets Red win above it"),
    ],
)
def test_a_hint_gives_the_result_and_a_plain_reason(solver, columns, column, words):
    board = board_after(columns)
    assert words in explain("Column", board, column, solver.after(board.position, column))


def test_an_analysis_marks_each_thrown_result_with_a_move_that_keeps_it(solver):
    columns = [int(digit) for digit in "33422411043201604"]
    analysis = Analysis(board_after(columns), columns)
    finish(analysis.work())
    for number, column in enumerate(columns):
        position = analysis.boards[number].position
        best, played = solver.exact(position), solver.after(position, column)
        slip = analysis.slips.get(number + 1)
        expected = Lost.WIN if best > 0 >= played else Lost.DRAW if best == 0 > played else None
        assert (slip and slip.lost) == expected
        assert not slip or solver.after(position, slip.better) == best
    first, last = (standing(analysis.boards[n], analysis.verdict(n), None) for n in (0, 17))
    assert len(analysis.slips) > 3 and (first, last) == ("Red can win in 21 moves", "Red wins")


def test_each_puzzle_has_one_first_move_that_does_its_task(solver):
    assert len({Position.after(each.moves) for each in puzzles().values()}) == len(puzzles()) >= 600
    assert {each.task for each in puzzles().values()} == set(TASKS)
    assert {each.grade for each in puzzles().values()} == {1, 2, 3, 4, 5}
    for (holds, length), moves, idea, _ in puzzles().values():
        position = Position.after(moves)
        goal = length - position.fastest_loss if holds else 22 - len(moves) // 2 - length
        (right,) = (c for c in position.open_columns if solver.reaches(position, c, goal))
        assert holds or not solver.reaches(position, right, goal + 1)
        assert any(find(idea, position, right))


def test_dailies_are_short_from_2027_and_never_repeat_within_a_year():
    days = [of_the_day(day) for day in range(SHORT_FROM - 366, SHORT_FROM + 1200)]
    assert all(days[n] not in days[n - 366 : n] for n in range(366, len(days)))
    assert {puzzles()[number].task.length for number in days[366:]} == {2, 3}


def test_guessing_seldom_solves_a_daily(solver):
    def chance(moves, task, guesser):
        return luck.chance(solver, Position.after(moves), Task.named(task), guesser)

    # Two columns of seven make an open three, and one of seven then finishes it.
    assert chance("4455", "win-2", luck.at_random) * 49 == 2
    assert chance("4455", "win-2", luck.watchful) * 7 == 2
    for day in range(SHORT_FROM, SHORT_FROM + 400, 8):
        task, moves, *_ = puzzles()[of_the_day(day)]
        assert chance(moves, task.name, luck.at_random) * 49 <= 1
        assert chance(moves, task.name, luck.in_one_column) * 49 <= 1
        assert chance(moves, task.name, luck.watchful) * 7 <= 1


@pytest.mark.parametrize("number", [*range(1, 64, 4), *range(64, 700, 50)])
def test_in_a_puzzle_the_computer_holds_out_to_the_last_move_and_a_slow_start_fails(solver, number):
    def play_out(first):
        board = start
        while not board.is_over:
            mine = board.turn is board.mine
            best = Drop(questions.best_columns(solver, board.position)[0])
            move = first if board is start else best if mine else finish(choose(board, "perfect"))
            board, _ = RULES.apply(board, move)
        return board

    start = RULES.start({"puzzle": str(number), "colour": "yellow"}, 1)
    (right,) = map(Drop, questions.best_columns(solver, start.position))
    solved, failed = play_out(right), play_out(next(m for m in RULES.moves(start) if m != right))
    assert start.turn is Side.YELLOW and solved.count == start.last_disc
    assert [RULES.outcome(board).result for board in (solved, failed)] == ["won", "lost"]
    assert next_game(failed, 1).columns == start.columns
