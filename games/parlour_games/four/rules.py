"""The rules of Four in a Row."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from parlour import IllegalMove, Option, Outcome, Rng, resolve_options
from parlour_games.four import puzzles, tr
from parlour_games.four.bitboard import COLUMNS as COLUMNS
from parlour_games.four.bitboard import ROWS as ROWS
from parlour_games.four.bitboard import STRIDE, Position

TO_WIN = 4
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))

FRIEND = "friend"
PERFECT = "perfect"
NO_MOVES = "-"  # as an opening: a try from the empty board, which is still no match
LEVELS = ("beginner", "easy", "medium", "hard", PERFECT)


class Side(StrEnum):
    RED = "red"
    YELLOW = "yellow"

    @property
    def other(self) -> "Side":
        return Side.YELLOW if self is Side.RED else Side.RED


class Cell(NamedTuple):
    """Counted from the bottom left."""

    column: int
    row: int


Line = tuple[Cell, ...]


class Drop(Struct, frozen=True, tag=True):
    column: int


class Landed(Struct, frozen=True):
    cell: Cell
    side: Side


class Connected(Struct, frozen=True):
    line: Line


class Filled(Struct, frozen=True):
    """The last disc was played, and no one has a line."""


Event = Landed | Connected | Filled


class Tally(Struct, frozen=True):
    red: int = 0
    yellow: int = 0
    draws: int = 0

    def wins(self, side: Side) -> int:
        return self.red if side is Side.RED else self.yellow


class Board(Struct, frozen=True):
    opponent: str
    mine: Side
    starter: Side
    rng: Rng
    """What the computer's choice of its next move depends on, besides the discs."""
    earlier: Tally = Tally()
    """The games of this series before this one."""
    columns: tuple[tuple[Side, ...], ...] = ((),) * COLUMNS
    lines: tuple[Line, ...] = ()
    opening: str = ""
    """The columns, from 1 to 7, that had been played when the game began."""
    puzzle: int = 0
    last_disc: int = COLUMNS * ROWS
    """How many discs the game may run to. A puzzle must be won in time."""

    @property
    def is_try(self) -> bool:
        """Whether it began from a position of another game."""
        return bool(self.opening) and not self.puzzle

    @property
    def count(self) -> int:
        return sum(map(len, self.columns))

    @property
    def turn(self) -> Side:
        return self.starter.other if self.count % 2 else self.starter

    @property
    def winner(self) -> Side | None:
        return self.at(self.lines[0][0]) if self.lines else None

    @property
    def is_over(self) -> bool:
        return bool(self.lines) or self.count == self.last_disc

    @property
    def tally(self) -> Tally:
        """The series so far, with this game if it is over."""
        red, yellow = self.winner is Side.RED, self.winner is Side.YELLOW
        drawn = self.is_over and not self.lines
        before = self.earlier
        return Tally(before.red + red, before.yellow + yellow, before.draws + drawn)

    @property
    def position(self) -> Position:
        bits = {1 << STRIDE * column + row: side for (column, row), side in self.discs().items()}
        turn = self.turn
        return Position(sum(bit for bit, side in bits.items() if side is turn), sum(bits))

    def wins_in_time(self, score: int) -> bool:
        """Whether the side to move, with this exact score, wins by the last disc."""
        discs = self.count + 2 * self.position.moves_to_end(score) - 1
        return score > 0 and discs <= self.last_disc

    def is_computer(self, side: Side) -> bool:
        return self.opponent != FRIEND and side is not self.mine

    def is_full(self, column: int) -> bool:
        return len(self.columns[column]) == ROWS

    def at(self, cell: Cell) -> Side | None:
        inside = 0 <= cell.column < COLUMNS and 0 <= cell.row < len(self.columns[cell.column])
        return self.columns[cell.column][cell.row] if inside else None

    def discs(self) -> dict[Cell, Side]:
        return {
            Cell(column, row): side
            for column, stack in enumerate(self.columns)
            for row, side in enumerate(stack)
        }

    def landing(self, column: int) -> Cell:
        return Cell(column, len(self.columns[column]))

    def with_disc(self, column: int) -> "Board":
        stacks = list(self.columns)
        stacks[column] += (self.turn,)
        return replace(self, columns=tuple(stacks), rng=self.rng.bits()[1])

    def lines_through(self, cell: Cell) -> tuple[Line, ...]:
        """Each unbroken run of four or more that holds this disc, from end to end."""
        runs = (
            (*reversed([*self._run(cell, -dx, -dy)]), cell, *self._run(cell, dx, dy))
            for dx, dy in DIRECTIONS
        )
        return tuple(run for run in runs if len(run) >= TO_WIN)

    def _run(self, start: Cell, dx: int, dy: int) -> Iterator[Cell]:
        cell = start
        while self.at(cell := Cell(cell.column + dx, cell.row + dy)) is self.at(start):
            yield cell


class FourRules:
    def start(self, options: Mapping[str, str], seed: int) -> Board:
        chosen = resolve_options(OPTIONS, options)
        mine = Side(chosen["colour"])
        starter = mine if chosen["first"] == "me" else mine.other
        board = Board(chosen["opponent"], mine, starter, Rng.seeded(seed))
        if not chosen["puzzle"]:
            return _opened(board, chosen["moves"])
        number = int(chosen["puzzle"])
        win_in, moves = puzzles.puzzles()[number]
        starter, last_disc = mine.other if len(moves) % 2 else mine, len(moves) + 2 * win_in - 1
        board = replace(
            board, opponent=PERFECT, starter=starter, puzzle=number, last_disc=last_disc
        )
        return _opened(board, moves)

    def moves(self, state: Board) -> list[Drop]:
        return [] if state.is_over else [Drop(c) for c in range(COLUMNS) if not state.is_full(c)]

    def apply(self, state: Board, move: Drop) -> tuple[Board, tuple[Event, ...]]:
        if state.is_over:
            raise IllegalMove("the game is over")
        if move.column not in range(COLUMNS):
            raise IllegalMove(f"there is no column {move.column + 1}")
        if state.is_full(move.column):
            raise IllegalMove(f"column {move.column + 1} is full")
        cell, after = state.landing(move.column), state.with_disc(move.column)
        after = replace(after, lines=after.lines_through(cell))
        ending = (Filled(),) if after.is_over and not after.lines else map(Connected, after.lines)
        return after, (Landed(cell, state.turn), *ending)

    def outcome(self, state: Board) -> Outcome | None:
        if state.puzzle and state.is_over:
            if state.winner is state.mine:
                return Outcome("won", tr("Solved!"))
            return Outcome("lost", tr("Not quite. Good try!"))
        if (winner := state.winner) is None:
            return Outcome("drawn", tr("It’s a draw")) if state.is_over else None
        if state.opponent == FRIEND:
            headline = tr("Red wins!") if winner is Side.RED else tr("Yellow wins!")
            return Outcome("finished", headline, winner.value, seat=int(winner is not state.mine))
        if winner is state.mine:
            return Outcome("won", tr("You win!"), winner.value)
        return Outcome("lost", tr("Computer wins. Good try!"), winner.value)


def next_game(state: Board, seed: int) -> Board:
    """An empty board in the same series. After a finished game the other side starts.

    A game that began from a position begins there again.
    """
    if state.opening:
        again = replace(emptied(state), rng=Rng.seeded(seed), last_disc=state.last_disc)
        return _opened(replace(again, puzzle=state.puzzle), state.opening)
    starter = state.starter.other if state.is_over else state.starter
    return Board(state.opponent, state.mine, starter, Rng.seeded(seed), state.tally)


def emptied(state: Board) -> Board:
    return Board(state.opponent, state.mine, state.starter, state.rng)


def columns_in(opening: str) -> list[int]:
    return [int(digit) - 1 for digit in opening if digit != NO_MOVES]


def _opened(board: Board, moves: str) -> Board:
    for column in columns_in(moves):
        board = board.with_disc(column)
    return replace(board, opening=moves)


OPTIONS = (
    Option("opponent", (FRIEND, *LEVELS), default="easy"),
    Option("colour", ("red", "yellow"), default="red"),
    Option("first", ("me", "them"), default="me"),
    Option("moves", ("", NO_MOVES), "", Position.after, passing=True),
    Option("puzzle", ("", *map(str, sorted(puzzles.puzzles()))), "", passing=True),
)
