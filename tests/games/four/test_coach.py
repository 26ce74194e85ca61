"""Every reason that the coach gives, checked against a plain grid and the solver."""

import itertools
import random
from collections import Counter

import pytest

from four_play import RULES, board_after
from parlour.core.jobs import finish
from parlour.core.progress import Notes
from parlour_games.four import coaching, ideas, losses, notation, questions
from parlour_games.four.analysis import Analysis
from parlour_games.four.bitboard import Position
from parlour_games.four.board import Drop, Side
from parlour_games.four.course import EXERCISES
from parlour_games.four.ideas import Kind
from parlour_games.four.reasons import Reason, reason
from parlour_games.four.rules import columns_in
from parlour_games.four.solver import Solver
from sparring import games

CELLS = set(itertools.product(range(7), range(6)))
RUNS = (
    {(x + i * dx, y + i * dy) for i in range(4)}
    for (x, y), (dx, dy) in itertools.product(CELLS, [(1, 0), (0, 1), (1, 1), (1, -1)])
)
LINES = [run for run in RUNS if run <= CELLS]
RARER_SLIPS = ("44551", EXERCISES[7].moves + "6", "36424344345334352")


class Grid:
    """Sets of (column, row), with no code of the game's. `mine` is the side to move."""

    def __init__(self, mine=frozenset(), theirs=frozenset()):
        self.mine, self.theirs = mine, theirs
        heights = Counter(x for x, _ in mine | theirs)
        self.slots = {x: (x, heights[x]) for x in range(7) if heights[x] < 6}

    def play(self, column):
        return Grid(self.theirs, self.mine | {self.slots[column]})

    def passed(self):
        return Grid(self.theirs, self.mine)

    def threats(self):
        missing = (line - self.mine for line in LINES)
        return {cell for gap in missing if len(gap) == 1 for cell in gap} - self.theirs

    def wins(self):
        return self.threats() & set(self.slots.values())

    def is_lost_next(self):
        return bool(self.slots) and not self.wins() and all(self.play(c).wins() for c in self.slots)

    def forks(self):
        """A threat that wins whatever the reply."""
        after = {c: self.play(c) for c in self.slots}
        return {c for c, grid in after.items() if grid.passed().wins() and grid.is_lost_next()}

    def forces_a_win(self, column):
        after = self.play(column)
        if after.wins() or not (blocks := after.passed().wins()):
            return False
        blocked = after.play(min(blocks)[0])
        return bool(blocked.wins()) or any(map(blocked.forces_a_win, blocked.slots))


def grid_of(moves):
    grid = Grid()
    for column in columns_in(moves):
        grid = grid.play(column)
    return grid


def cells_of(bits):
    return {divmod(at, 7) for at in range(49) if bits >> at & 1}


def check(idea, moves, solver):
    grid, position, column = grid_of(moves), Position.after(moves), idea.column
    cell, after, slots = grid.slots[column], grid.play(column), cells_of(idea.slots)
    (x, y), score = min(slots), solver.after(position, column)
    lines = [cells_of(four) for four in idea.fours]
    assert all((line in LINES and line & slots) or idea.kind is Kind.GUARD for line in lines)
    assert not any(line & (grid.mine if idea.is_theirs else grid.theirs) for line in lines)
    assert lines or idea.kind in (Kind.QUIET, Kind.PREPARE)
    match idea.kind:
        case Kind.FOUR:
            assert slots == {cell} <= grid.wins()
        case Kind.BLOCK:
            assert slots == {cell} <= grid.passed().wins()
        case Kind.DOUBLE:
            assert slots == after.passed().wins() and len(slots) > 1 and after.is_lost_next()
            assert score >= position.fastest_win - 1
        case Kind.STACK:
            assert (
                slots == {(x, y), (x, y + 1)} <= after.passed().threats() and after.is_lost_next()
            )
            assert score >= position.fastest_win - 1
        case Kind.CHAIN:
            assert slots == after.passed().wins() and grid.forces_a_win(column) and score > 0
        case Kind.PREPARE:
            assert all(after.play(c).wins() or after.play(c).forks() for c in after.slots)
            assert score >= position.fastest_win - 2
        case Kind.GUARD:
            assert x in grid.passed().forks() and not (after.forks() or after.wins())
        case Kind.UNDER:
            assert x != column and (x, y) in grid.play(x).wins()
            assert solver.after(position, x) == -position.fastest_loss
        case Kind.WAIT:
            assert x != column and (x, y) in grid.play(x).passed().wins()
            assert solver.after(position, x) < min(score, 1)
        case Kind.ROWS:
            assert (x, y) in after.passed().threats() and y % 2 == len(moves) % 2 and score > 0
        case Kind.THEIR_ROWS:
            assert (x, y) in after.threats() and y % 2 != len(moves) % 2 and score < 0
        case Kind.THREE:
            assert (x, y) in after.passed().threats() - grid.threats()
        case Kind.QUIET:
            assert len(lines) == sum(cell in line and not line & grid.theirs for line in LINES)


@pytest.fixture(scope="module")
def solver():
    return Solver()


def played_games(count):
    for seed in range(count):
        yield games.play(*map(games.toy, random.Random(seed).choices(range(2, 9), k=2)), seed)[1]


def positions(count):
    return [game[:n] for game in played_games(count) for n in range(16, len(game))]


def test_every_idea_of_a_hint_is_true(solver):
    seen = set()
    for moves in (*positions(45), *(lesson.moves for lesson in EXERCISES)):
        position = Position.after(moves)
        scores = questions.column_scores(solver, position)
        idea = ideas.explain(position, questions.best_of(position, scores), scores)
        assert scores[idea.column] == solver.exact(position)
        check(idea, moves, solver)
        assert coaching.idea_words(RULES.start({"moves": moves}, 0), idea)
        seen.add(idea.kind)
    assert seen == set(Kind)


def is_true(why, grid, column, score):
    (x, y), after = grid.slots[column], grid.play(column)
    blocks = (x, y) in grid.passed().wins()
    return {
        Reason.MAKES_FOUR: lambda: (x, y) in grid.wins(),
        Reason.MISSES_A_BLOCK: lambda: grid.passed().wins() & after.wins(),
        Reason.OPENS_THE_SLOT_ABOVE: lambda: (x, y + 1) in after.wins(),
        Reason.ALLOWS_TWO_THREATS: after.forks,
        Reason.BLOCKS_BUT_ALLOWS_TWO_THREATS: lambda: blocks and after.forks(),
        Reason.MAKES_TWO_THREATS: lambda: len(after.passed().wins()) > 1 and score > 0,
        Reason.STACKS_THREATS: lambda: column in grid.forks(),
        Reason.BLOCKS: lambda: blocks and score >= 0,
        Reason.BLOCKS_TOO_LATE: lambda: blocks and score < 0,
        Reason.PREVENTS_TWO_THREATS: lambda: grid.passed().forks() and not after.forks(),
        Reason.FORCES_A_BLOCK: after.passed().wins,
    }[why]()


def test_every_reason_for_a_columns_result_is_true(solver):
    seen = set()
    for moves in positions(25):
        position, grid = Position.after(moves), grid_of(moves)
        for column, score in questions.column_scores(solver, position).items():
            if why := reason(position, column, score):
                assert is_true(why, grid, column, score), (moves, column, why)
                seen.add(why)
    assert seen == set(Reason)


def analysed(moves, first=0):
    columns = columns_in(moves)
    analysis = Analysis(board_after(columns), columns)
    analysis.first = first
    finish(analysis.work())
    return analysis


def test_every_fault_and_better_line_of_a_review_is_true(solver):
    seen = set()
    for game in (*played_games(30), *RARER_SLIPS):
        analysis = analysed(game, first=min(15, len(game) - 1))
        assert min(len(analysis.slips), 3) == len(analysis.lines)
        for number, (idea, is_allowed) in analysis.faults.items():
            before, played = Position.after(game[: number - 1]), analysis.columns[number - 1]
            better = analysis.slips[number].better
            assert (
                solver.after(before, played) < solver.after(before, better) == solver.exact(before)
            )
            check(idea, game[: number - 1 + is_allowed], solver)
            if is_allowed:
                assert solver.after(before.play(played), idea.column) > 0
            else:
                assert idea.column == better
                assert idea.kind is not Kind.WAIT or idea.slots == before.cell(played) << 1
            assert coaching.fault_words(
                analysis.boards[number - 1], played, analysis.faults[number]
            )
            for column in analysis.lines.get(number, ()):
                assert solver.after(before, column) == solver.exact(before)
                before = before.play(column)
            seen.add((idea.kind, is_allowed))
    assert {kind for kind, _ in seen} == set(ideas.ATTACKS)


def test_best_play_is_wholly_accurate_and_careless_play_is_not(solver):
    def best(position, rng):
        return questions.best_column(solver, position)

    moves = games.play(best, games.toy(1), 3)[1]
    accuracies = analysed(moves).accuracies
    assert accuracies[Side.RED] == 1 and accuracies[Side.YELLOW] < 0.9


@pytest.mark.parametrize("number", range(1, len(EXERCISES) + 1))
def test_a_lesson_draws_a_true_idea_whose_move_does_its_task(solver, number):
    lesson, board = EXERCISES[number - 1], RULES.start({"lesson": str(number)}, 0)
    check(lesson.idea, lesson.moves, solver)
    scores = questions.column_scores(solver, board.position)
    right = [column for column, score in scores.items() if board.meets_task(score)]
    assert lesson.idea.column in right and len(right) < len(scores)


def test_a_lost_game_gives_puzzles_at_the_win_and_the_defence_that_were_missed(solver):
    progress = Notes({})
    progress.update(losses.Losses, lambda own: own.with_game("1212127372"))
    finish(losses.search(progress))
    found = progress.get(losses.Losses).puzzles
    assert {moves: task.name for moves, task in found.items()} == {"12121273": "win-1"}
    progress.update(losses.Losses, lambda own: own.with_game("4455763"))
    finish(losses.search(progress))
    moves, task = next(iter(progress.get(losses.Losses).puzzles.items()))
    assert (moves, task.name) == ("445", "hold-2")
    board = RULES.start({"moves": moves, "task": task.name}, 0)
    for column in (2, 6, 6, 6):
        board, _ = RULES.apply(board, Drop(column))
    assert RULES.outcome(board).result == "won"


@pytest.mark.parametrize(
    "text", ["4453", " 4 4 5 3\r\n", "\ufeff4,4,5,3", "\uff14\uff14\uff15\uff13", '"44-53"']
)
def test_a_position_reads_as_people_write_it(text):
    assert notation.read(text) == [3, 3, 4, 2]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("4 4 8", "Move 3 is “8”"),
        ("40", "Move 2 is “0”"),
        ("44x", "Move 3 is “x”"),
        ("4444444", "Move 7 is in column 4, which is full"),
        ("12121212", "Move 8 comes after the end"),
        ("1" * 10**6, "too long"),
    ],
    ids=range(6),
)
def test_a_bad_position_names_its_move(text, said):
    with pytest.raises(ValueError, match=said):
        notation.read(text)
