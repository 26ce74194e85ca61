"""Stand-ins at the daily puzzle, who try for as long as a medal is to be had."""

from collections import Counter
from collections.abc import Callable
from datetime import date
from random import Random

from parlour import Moment
from parlour.core.jobs import finish
from parlour.core.occasion import Occasion
from parlour.core.progress import Notes
from parlour_games.four import computer, goal, progress, questions, teaching
from parlour_games.four.bitboard import COLUMNS
from parlour_games.four.board import Board, Drop
from parlour_games.four.rules import FourRules

RULES = FourRules()

Puzzler = Callable[[Board, int, Random], int]
"""From the board and a number that rises by one with each try, a column."""


def at_random(board: Board, tries: int, rng: Random) -> int:
    return rng.choice(board.allowed)


def column_by_column(board: Board, tries: int, rng: Random) -> int:
    """Begins each try one column further right, and keeps to that column."""
    return board.allowed[tries % len(board.allowed)]


def watchful(board: Board, tries: int, rng: Random) -> int:
    """Begins each try one column further right, and then takes wins and blocks threes."""
    position = board.position
    if board.count == len(board.opening):
        return column_by_column(board, tries, rng)
    wins = [column for column in board.allowed if RULES.apply(board, Drop(column))[0].winner]
    return rng.choice(wins or questions.sensible(position))


def solver(board: Board, tries: int, rng: Random) -> int:
    return finish(computer.hint(board)).column


PUZZLERS = (at_random, column_by_column, watchful, solver)


def medals(puzzler: Puzzler, first: date, days: int) -> Counter[str | None]:
    """They all move at once, so whatever would be silver is gold."""
    start = first.toordinal()
    return Counter(_medal(puzzler, day) for day in range(start, start + days))


def _medal(puzzler: Puzzler, day: int) -> str | None:
    kept, occasion, rng = Notes({}), Occasion(date.fromordinal(day)), Random(day)
    first = rng.randrange(COLUMNS)
    for tries in range(first, first + goal.MOST_TRIES):
        board, notes = RULES.start(teaching.daily(day), day), Notes({})
        while not board.is_over:
            is_reply = computer.to_move(board)
            move = finish(computer.think(board)) if is_reply else Drop(puzzler(board, tries, rng))
            board, events = RULES.apply(board, move)
            now = Moment(board, events, RULES.outcome(board), kept, notes=notes, occasion=occasion)
            progress.record(now)
        if now.won:
            return goal.GOAL.medal(now)
    return None
