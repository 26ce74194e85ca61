"""What the game asks of the solver."""

from collections.abc import Mapping

from parlour_games.four.bitboard import Position, playable, threats
from parlour_games.four.solver import Solver

CENTRE_FIRST = (3, 2, 4, 1, 5, 0, 6)
TRICK_SLACK = 1  # moves sooner that a lost game may end, for the sake of a trap
TRICKS_TRIED = 3


def score(solver: Solver, position: Position) -> int:
    return solver.exact(position)


def column_scores(solver: Solver, position: Position) -> dict[int, int]:
    return {column: solver.after(position, column) for column in in_order(position)}


def best_columns(solver: Solver, position: Position) -> list[int]:
    """Those that win soonest, or else draw, or else hold out longest."""
    return _reaching(solver, position, solver.exact(position))


def sound_columns(solver: Solver, position: Position) -> list[int]:
    """Those that keep a win, or else a draw, or else all."""
    return _reaching(solver, position, 1) or _reaching(solver, position, 0) or in_order(position)


def best_column(solver: Solver, position: Position) -> int:
    """The most central of the best."""
    best = solver.exact(position)
    return next(column for column in in_order(position) if solver.reaches(position, column, best))


def perfect_columns(solver: Solver, position: Position) -> list[int]:
    """The best, except that a lost game is steered to where the most likely replies are wrong."""
    if (best := solver.exact(position)) >= 0:
        return _reaching(solver, position, best)
    longest = _reaching(solver, position, best)
    others = [c for c in _reaching(solver, position, best - TRICK_SLACK) if c not in longest]
    tried = [c for c in longest + others if sensible(position.play(c))][:TRICKS_TRIED]
    if len(tried) < 2:
        return tried or longest
    merits = {c: (_chance_of_a_slip(solver, position.play(c)), c in longest) for c in tried}
    return [column for column in tried if merits[column] == max(merits.values())]


def best_of(position: Position, scores: Mapping[int, int]) -> int:
    """Of columns that lose alike, one that blocks."""
    likely = sensible(position)
    return max(scores, key=lambda column: (scores[column], column in likely))


def in_order(position: Position) -> list[int]:
    return [column for column in CENTRE_FIRST if column in position.open_columns]


def sensible(position: Position) -> list[int]:
    """The columns that a person would weigh up. None where the game is about to be won."""
    own, taken = position
    cells, theirs = playable(taken), threats(own ^ taken, taken)
    if cells & threats(own, taken):
        return []
    cells = (cells & theirs or cells) & ~(theirs >> 1) or cells
    return [column for column in in_order(position) if cells & position.cell(column)]


def _reaching(solver: Solver, position: Position, goal: int) -> list[int]:
    return [column for column in in_order(position) if solver.reaches(position, column, goal)]


def _chance_of_a_slip(solver: Solver, position: Position) -> float:
    """That the player to move lets the win go, choosing as people do: the nearer the centre."""
    liking = {column: 4 - abs(column - 3) for column in sensible(position)[:3]}
    slips = (weight for c, weight in liking.items() if not solver.reaches(position, c, 1))
    return sum(slips) / sum(liking.values())
