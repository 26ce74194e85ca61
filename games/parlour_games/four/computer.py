"""The computer's moves. A choice depends on the state alone, so undo cannot reroll it."""

from parlour import Rng, Work
from parlour_games.four import mind, questions
from parlour_games.four.bitboard import columns_of
from parlour_games.four.board import Board, Drop
from parlour_games.four.cast import MINDS, PERFECT, STRENGTHS
from parlour_games.four.ideas import passed, wins_now
from parlour_games.four.oracle import ORACLE, Question
from parlour_games.four.solver import Unavailable

STAND_IN = "hard"  # for Perfect and for Hint, where the solver cannot be loaded


def to_move(board: Board) -> bool:
    return board.is_computer(board.turn)


def think(board: Board) -> Work[Drop]:
    return choose(board, board.opponent)


def hint(board: Board) -> Work[Drop]:
    """The best column. Every column's score is left with the oracle, for the view to show."""
    try:
        scores = yield from ORACLE.ask(questions.column_scores, board.position)
    except Unavailable:
        drop = yield from choose(board, STAND_IN)
        return drop if drop.column in board.allowed else Drop(board.allowed[0])
    allowed = {column: scores[column] for column in scores if column in board.allowed}
    return Drop(questions.best_of(board.position, allowed))


def ponder(board: Board) -> None:
    """On the player's turn, let Perfect work out its reply to each move."""
    if board.opponent == PERFECT and not board.is_over and not to_move(board):
        now = board.position
        moves = (column for column in questions.in_order(now) if now.ending(column) is None)
        ORACLE.ponder(_question(board), map(now.play, moves))
    else:
        ORACLE.rest()


def choose(board: Board, level: str) -> Work[Drop]:
    position = board.position
    rng = Rng.seeded(board.rng.bits()[0] ^ position.taken)
    if level != PERFECT:
        return Drop((yield from mind.choose(MINDS[STRENGTHS[level]], position, rng)))
    if urgent := wins_now(position) or wins_now(passed(position)):
        return Drop(rng.choice(columns_of(urgent))[0])
    try:
        return Drop(rng.choice((yield from ORACLE.ask(_question(board), position)))[0])
    except Unavailable:
        return (yield from choose(board, STAND_IN))


def _question(board: Board) -> Question[list[int]]:
    """In a puzzle it defends for as long as it can, and sets no traps."""
    return questions.best_columns if board.is_puzzle else questions.perfect_columns
