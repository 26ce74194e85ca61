"""A game of Four in a Row as it stands, its moves, and what they make happen."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from parlour import Rng
from parlour_games.four import handicap
from parlour_games.four.bitboard import COLUMNS, ROWS, STRIDE, Position
from parlour_games.four.cast import STRENGTHS
from parlour_games.four.options import (
    FRIEND,
    NO_MOVES,
)
from parlour_games.four.puzzles import Task

TO_WIN = 4
DIRECTIONS = ((1, 0), (0, 1), (1, 1), (1, -1))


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


class Spend(Struct, frozen=True, tag=True):
    """The clock of the side to move has run for so long."""

    milliseconds: int


class Flag(Struct, frozen=True, tag=True):
    """The clock of the side to move has run out."""


Move = Drop | Spend | Flag


class Landed(Struct, frozen=True):
    cell: Cell
    side: Side


class Connected(Struct, frozen=True):
    line: Line


class Filled(Struct, frozen=True):
    """The last disc was played, and no one has a line."""


Event = Landed | Connected | Filled | Flag


class Tally(Struct, frozen=True):
    red: int = 0
    yellow: int = 0
    draws: int = 0

    def wins(self, side: Side) -> int:
        return self.red if side is Side.RED else self.yellow


class Board(Struct, frozen=True):
    opponent: str
    """A level, or `FRIEND`."""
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
    is_even: bool = False
    lesson: int = 0
    is_own: bool = False
    """Whether it is a puzzle that has no number, such as one from the player's own game."""
    holds: bool = False
    """Whether its puzzle is to hold out until the last disc."""
    best_of: int = 0
    handicap: int = 0
    helped: Side | None = None
    minutes: int = 0
    spent: tuple[int, int] = (0, 0)
    """Milliseconds, by Red and by Yellow."""
    is_flagged: bool = False

    @property
    def is_puzzle(self) -> bool:
        return bool(self.puzzle or self.lesson) or self.is_own

    @property
    def is_match(self) -> bool:
        """Whether it is a whole game against the computer."""
        return self.opponent != FRIEND and not self.opening

    @property
    def strength(self) -> int:
        """0 for a friend."""
        return STRENGTHS.get(self.opponent, 0)

    @property
    def task(self) -> Task:
        return Task(self.holds, (self.last_disc - len(self.opening.strip(NO_MOVES)) + 1) // 2)

    @property
    def is_solved(self) -> bool:
        held = self.holds and self.is_over and not self.lines
        return self.is_puzzle and (held or self.winner is self.mine)

    @property
    def champion(self) -> Side | None:
        """Who has won the best of so many games. Draws do not count."""
        is_decided = self.winner and 0 < self.best_of < 2 * self.tally.wins(self.winner)
        return self.winner if is_decided else None

    @property
    def allowed(self) -> list[int]:
        """The columns that are neither full nor closed by a handicap."""
        if not self.handicap:
            return [column for column in range(COLUMNS) if not self.is_full(column)]
        rule = handicap.for_the_helped if self.turn is self.helped else handicap.for_the_other
        return rule(self.position, self.handicap)

    @property
    def is_try(self) -> bool:
        """Whether it began from a position of another game."""
        return bool(self.opening) and not self.is_puzzle

    @property
    def count(self) -> int:
        return sum(map(len, self.columns))

    @property
    def turn(self) -> Side:
        return self.starter.other if self.count % 2 else self.starter

    @property
    def winner(self) -> Side | None:
        if self.is_flagged:
            return self.turn.other
        return self.at(self.lines[0][0]) if self.lines else None

    @property
    def is_over(self) -> bool:
        return bool(self.lines) or self.is_flagged or self.count == self.last_disc

    @property
    def tally(self) -> Tally:
        """The series so far, with this game if it is over."""
        red, yellow = self.winner is Side.RED, self.winner is Side.YELLOW
        drawn = self.is_over and not self.winner
        before = self.earlier
        return Tally(before.red + red, before.yellow + yellow, before.draws + drawn)

    @property
    def position(self) -> Position:
        bits = {1 << STRIDE * column + row: side for (column, row), side in self.discs().items()}
        turn = self.turn
        return Position(sum(bit for bit, side in bits.items() if side is turn), sum(bits))

    def meets_task(self, score: int) -> bool:
        """Whether the player, to move with this exact score, wins or holds out to the last disc."""
        discs = self.count + 2 * self.position.moves_to_end(score)
        if self.holds:
            return score >= 0 or discs > self.last_disc
        return score > 0 and discs - 1 <= self.last_disc

    def time_left(self, side: Side) -> int:
        """In milliseconds."""
        is_out = self.is_flagged and side is self.turn
        return 0 if is_out else max(self.minutes * 60_000 - self.spent[side is Side.YELLOW], 0)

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
