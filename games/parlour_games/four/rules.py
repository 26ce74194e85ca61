"""The rules of Four in a Row."""

from collections.abc import Mapping

from msgspec.structs import replace

from parlour import IllegalMove, Outcome, Rng, resolve_options
from parlour_games.four import puzzles, tr
from parlour_games.four.bitboard import COLUMNS, SIZE
from parlour_games.four.board import (
    Board,
    Connected,
    Drop,
    Event,
    Filled,
    Flag,
    Landed,
    Move,
    Side,
    Tally,
)
from parlour_games.four.cast import CAST
from parlour_games.four.course import EXERCISES
from parlour_games.four.options import (
    EVEN,
    FRIEND,
    NO_MOVES,
    OPTIONS,
    is_puzzle,
    level_in,
    opponent_in,
)
from parlour_games.four.puzzles import Task


class FourRules:
    def start(self, options: Mapping[str, str], seed: int) -> Board:
        chosen = resolve_options(OPTIONS, options)
        mine = Side(chosen["colour"])
        starter = mine if chosen["first"] == "me" else mine.other
        board = Board(level_in(chosen), mine, starter, Rng.seeded(seed))
        if is_puzzle(chosen):
            return _set_puzzle(board, chosen)
        if board.opponent == FRIEND:
            board = _for_two(board, chosen)
        return _opened(replace(board, is_even=opponent_in(chosen) == EVEN), chosen["moves"])

    def moves(self, state: Board) -> list[Move]:
        """Those that a player chooses. The clock reports its own."""
        return [] if state.is_over else [Drop(column) for column in state.allowed]

    def apply(self, state: Board, move: Move) -> tuple[Board, tuple[Event, ...]]:
        if state.is_over:
            raise IllegalMove("the game is over")
        if isinstance(move, Drop):
            return _drop(state, move.column)
        if not state.minutes:
            raise IllegalMove("this game has no clock")
        if isinstance(move, Flag):
            return replace(state, is_flagged=True), (move,)
        red, yellow = (move.milliseconds * (side is state.turn) for side in Side)
        return replace(state, spent=(state.spent[0] + red, state.spent[1] + yellow)), ()

    def outcome(self, state: Board) -> Outcome | None:
        if not state.is_over:
            return None
        if state.is_solved:
            return Outcome("won", tr("Solved!"))
        if state.is_puzzle:
            return Outcome("lost", tr("Not quite. Good try!"))
        if (winner := state.winner) is None:
            return Outcome("drawn", tr("It’s a draw"))
        if state.opponent == FRIEND:
            return Outcome(
                "finished", _headline(state), winner.value, seat=int(winner is not state.mine)
            )
        if winner is state.mine:
            return Outcome("won", tr("You win!"), winner.value)
        name = CAST[state.strength].name
        return Outcome("lost", tr("{name} wins. Good try!", name=name), winner.value)


def next_game(state: Board, seed: int) -> Board:
    """An empty board in the same series. After a finished game the other side starts.

    A game that began from a position begins there again.
    """
    again = replace(emptied(state), rng=Rng.seeded(seed))
    if state.opening:
        return _opened(again, state.opening)
    starter = state.starter.other if state.is_over else state.starter
    return replace(again, starter=starter, earlier=Tally() if state.champion else state.tally)


def emptied(state: Board) -> Board:
    """Before its first disc, and before any opening."""
    return replace(state, columns=((),) * COLUMNS, lines=(), spent=(0, 0), is_flagged=False)


def columns_in(moves: str) -> list[int]:
    return [int(digit) - 1 for digit in moves if digit != NO_MOVES]


def placed(state: Board, column: int) -> Board:
    """With one more disc, whatever a handicap says."""
    after = state.with_disc(column)
    return replace(after, lines=after.lines_through(state.landing(column)))


def _drop(state: Board, column: int) -> tuple[Board, tuple[Event, ...]]:
    if column not in range(COLUMNS):
        raise IllegalMove(f"there is no column {column + 1}")
    if state.is_full(column):
        raise IllegalMove(f"column {column + 1} is full")
    if state.handicap and column not in state.allowed:
        raise IllegalMove(f"the handicap closes column {column + 1}")
    after = placed(state, column)
    ending = (Filled(),) if after.is_over and not after.lines else map(Connected, after.lines)
    return after, (Landed(state.landing(column), state.turn), *ending)


def _headline(state: Board) -> str:
    is_red = state.winner is Side.RED
    if state.champion:
        return tr("Red takes the series!") if is_red else tr("Yellow takes the series!")
    if state.is_flagged:
        return tr("Red wins on time!") if is_red else tr("Yellow wins on time!")
    return tr("Red wins!") if is_red else tr("Yellow wins!")


def _for_two(board: Board, chosen: Mapping[str, str]) -> Board:
    best_of, minutes, step = (int(chosen[key] or 0) for key in ("best_of", "clock", "handicap"))
    helped = board.mine if chosen["helped"] == "me" else board.mine.other
    return replace(
        board, best_of=best_of, minutes=minutes, handicap=step, helped=helped if step else None
    )


def _set_puzzle(board: Board, chosen: Mapping[str, str]) -> Board:
    if number := int(chosen["puzzle"] or 0):
        board, (task, moves, *_) = replace(board, puzzle=number), puzzles.puzzles()[number]
    elif number := int(chosen["lesson"] or 0):
        board, (task, moves, *_) = replace(board, lesson=number), EXERCISES[number - 1]
    else:
        board, task, moves = (
            replace(board, is_own=True),
            Task.named(chosen["task"]),
            chosen["moves"],
        )
    discs = len(columns_in(moves))
    last_disc = min(discs + 2 * task.length - (not task.holds), SIZE)
    starter = board.mine.other if discs % 2 else board.mine
    return _opened(replace(board, starter=starter, last_disc=last_disc, holds=task.holds), moves)


def _opened(board: Board, moves: str) -> Board:
    for column in columns_in(moves):
        board = board.with_disc(column)
    return replace(board, opening=moves)
