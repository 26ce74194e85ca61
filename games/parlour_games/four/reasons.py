"""Why a move is good or bad, as values. `words` puts them into sentences."""

from enum import Enum, auto
from typing import NamedTuple

from parlour_games.four.bitboard import Position, playable, threats
from parlour_games.four.board import Board, Side
from parlour_games.four.ideas import Kind, find, forks

NEAR, FAR = 2, 6  # a loss in so many of the winner's discs


class Verdict(NamedTuple):
    """How a game ends with best play."""

    winner: Side | None = None
    moves: int = 0
    """The discs that the winner has yet to play."""


class Reason(Enum):
    """What a move does that can be seen on the board."""

    MAKES_FOUR = auto()
    MISSES_A_BLOCK = auto()
    OPENS_THE_SLOT_ABOVE = auto()
    ALLOWS_TWO_THREATS = auto()
    BLOCKS_BUT_ALLOWS_TWO_THREATS = auto()
    MAKES_TWO_THREATS = auto()
    STACKS_THREATS = auto()
    BLOCKS = auto()
    BLOCKS_TOO_LATE = auto()
    PREVENTS_TWO_THREATS = auto()
    FORCES_A_BLOCK = auto()


class Lost(Enum):
    """What a move threw away. In a game that was lost already, that is a defence or a block."""

    WIN = auto()
    DRAW = auto()
    PUZZLE = auto()
    DEFENCE = auto()
    BLOCK = auto()


class Slip(NamedTuple):
    lost: Lost
    better: int
    """The column."""


def verdict(board: Board, score: int) -> Verdict:
    """From an exact score for the side to move."""
    if board.is_over or score == 0:
        return Verdict(board.winner)
    winner = board.turn if score > 0 else board.turn.other
    return Verdict(winner, board.position.moves_to_end(score))


def reason(position: Position, column: int, score: int) -> Reason | None:
    (own, taken), cell = position, position.cell(column)
    theirs, after = threats(own ^ taken, taken), taken | cell
    ours = threats(own | cell, after)
    now, blocks = ours & playable(after), cell & theirs
    if cell & threats(own, taken):
        return Reason.MAKES_FOUR
    if theirs & playable(taken) & ~cell:
        return Reason.MISSES_A_BLOCK
    if cell << 1 & theirs:
        return Reason.OPENS_THE_SLOT_ABOVE
    if forks(position.play(column)):
        return Reason.BLOCKS_BUT_ALLOWS_TWO_THREATS if blocks else Reason.ALLOWS_TWO_THREATS
    if now.bit_count() > 1:
        return Reason.MAKES_TWO_THREATS
    if now << 1 & ours:
        return Reason.STACKS_THREATS
    if blocks:
        return Reason.BLOCKS_TOO_LATE if score < 0 else Reason.BLOCKS
    if score < 0:
        return None
    if any(find(Kind.GUARD, position, column)):
        return Reason.PREVENTS_TWO_THREATS
    return Reason.FORCES_A_BLOCK if now else None


def thrown_away(board: Board, best: int, played: int) -> Lost | None:
    """By a move from this board, given its exact score and that of the best move."""
    if best > 0 >= played:
        return Lost.WIN
    if best == 0 > played:
        return Lost.DRAW
    if played < best < 0:
        moves_to_end = board.position.moves_to_end
        if moves_to_end(played) <= NEAR and moves_to_end(best) >= FAR:
            return Lost.DEFENCE
        if moves_to_end(played) == 1:
            return Lost.BLOCK
    is_late = board.meets_task(best) and not board.meets_task(played)
    return Lost.PUZZLE if board.is_puzzle and board.turn is board.mine and is_late else None
