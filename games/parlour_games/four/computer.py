"""The computer's levels. A choice depends on the state alone, so undo cannot reroll it."""

from typing import NamedTuple

from parlour import Rng, Work
from parlour_games.four import questions
from parlour_games.four.bitboard import columns_of, playable, threats
from parlour_games.four.oracle import ORACLE, Question
from parlour_games.four.rules import PERFECT, Board, Drop
from parlour_games.four.search import DECIDED, rate_columns
from parlour_games.four.solver import Unavailable

STAND_IN = "hard"  # for Perfect and for Hint, where the solver cannot be loaded
BEGINNER_TAKES_A_WIN = 0.15
BEGINNER_BLOCKS = 0.1
EASY_SEES_A_TRAP = 0.5
EASY_LIKING = (1, 2, 3, 4, 3, 2, 1)  # for each column


class Strength(NamedTuple):
    depth: int  # discs ahead
    budget: int  # positions
    margin: int  # how far below the best score a move may be and still be played


STRENGTHS = {"medium": Strength(4, 2_000, 6), "hard": Strength(42, 12_000, 2)}


def to_move(board: Board) -> bool:
    return board.is_computer(board.turn)


def think(board: Board) -> Work[Drop]:
    return choose(board, board.opponent)


def hint(board: Board) -> Work[Drop]:
    """The best column. Every column's score is left with the oracle, for the view to show."""
    try:
        scores = yield from ORACLE.ask(questions.column_scores, board.position)
    except Unavailable:
        return (yield from choose(board, STAND_IN))
    likely = questions.sensible(board.position)  # Of columns that lose alike, one that blocks.
    return Drop(max(scores, key=lambda column: (scores[column], column in likely)))


def ponder(board: Board) -> None:
    """On the player's turn, let Perfect work out its reply to each move."""
    if board.opponent == PERFECT and not board.is_over and not to_move(board):
        now = board.position
        moves = (column for column in questions.in_order(now) if now.ending(column) is None)
        ORACLE.ponder(_question(board), map(now.play, moves))
    else:
        ORACLE.rest()


def choose(board: Board, level: str) -> Work[Drop]:
    own, taken = board.position
    rng = Rng.seeded(board.rng.bits()[0] ^ taken)
    cells, theirs = playable(taken), threats(taken ^ own, taken)
    wins, blocks = cells & threats(own, taken), cells & theirs

    if level == "beginner":
        takes, rng = rng.chance(BEGINNER_TAKES_A_WIN)
        defends, rng = rng.chance(BEGINNER_BLOCKS)
        # What it does not notice it stays clear of, so that it cannot get there by luck.
        options = wins * takes or blocks * defends or cells & ~wins & ~blocks or cells
        return Drop(rng.choice(columns_of(options))[0])
    if wins or blocks:
        return Drop(rng.choice(columns_of(wins or blocks))[0])
    if level == PERFECT:
        try:
            return Drop(rng.choice((yield from ORACLE.ask(_question(board), board.position)))[0])
        except Unavailable:
            level = STAND_IN
    if level == "easy":
        careful, rng = rng.chance(EASY_SEES_A_TRAP)
        columns = columns_of((cells & ~(theirs >> 1) if careful else 0) or cells)
        return Drop(rng.choice(columns, [EASY_LIKING[column] for column in columns])[0])

    strength = STRENGTHS[level]
    scores = yield from rate_columns(own, taken, *strength)
    best = max(scores.values())
    margin = 0 if abs(best) >= DECIDED else strength.margin
    return Drop(rng.choice([c for c in sorted(scores) if scores[c] >= best - margin])[0])


def _question(board: Board) -> Question[list[int]]:
    """In a puzzle it defends for as long as it can, and sets no traps."""
    return questions.best_columns if board.puzzle else questions.perfect_columns
