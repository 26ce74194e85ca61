"""A position as two whole numbers, for searching.

Bit 7 * column + row is a cell. The seventh bit of each column stays empty, so that a line which
is shifted off the top of one column does not run on into the next.
"""

from collections.abc import Iterator
from typing import NamedTuple

COLUMNS, ROWS = 7, 6
SIZE = COLUMNS * ROWS
STRIDE = ROWS + 1
BOTTOM = sum(1 << STRIDE * column for column in range(COLUMNS))
COLUMN_CELLS = tuple(((1 << ROWS) - 1) << STRIDE * column for column in range(COLUMNS))
ALL_CELLS = sum(COLUMN_CELLS)
ODD_ROWS = BOTTOM * 0b010101  # the first, third and fifth from the bottom
UPRIGHT, ACROSS, RISING, FALLING = STEPS = (1, STRIDE, STRIDE + 1, STRIDE - 1)
"""From one cell of a line to the next, in bits."""
_RUNS = ((sum(1 << at + n * step for n in range(4)), step) for step in STEPS for at in range(48))
FOURS = {four: step for four, step in _RUNS if four & ALL_CELLS == four}
"""The cells of each of the 69 winning lines, and its direction."""
FOURS_THROUGH = {
    1 << at: tuple(four for four in FOURS if four >> at & 1) for at in range(COLUMNS * STRIDE)
}


class Position(NamedTuple):
    own: int = 0
    """The discs of the side to move."""
    taken: int = 0

    @classmethod
    def after(cls, moves: str) -> "Position":
        """From columns 1 to 7. Raises `ValueError`, naming the move, unless play can go on."""
        position = cls()
        for number, digit in enumerate(moves, start=1):
            if digit not in "1234567":
                raise ValueError(f"Move {number} is {digit!r}, and not a column from 1 to 7.")
            if (column := int(digit) - 1) not in position.open_columns:
                raise ValueError(f"Move {number} is in column {digit}, which is full.")
            if position.ending(column) is not None:
                raise ValueError(f"Move {number}, in column {digit}, ends the game.")
            position = position.play(column)
        return position

    @property
    def discs(self) -> int:
        return self.taken.bit_count()

    @property
    def other(self) -> int:
        """The discs of the side that has just moved."""
        return self.own ^ self.taken

    @property
    def open_columns(self) -> list[int]:
        return columns_of(playable(self.taken))

    @property
    def fastest_win(self) -> int:
        """The score of winning with this move."""
        return (SIZE + 1 - self.discs) // 2

    @property
    def fastest_loss(self) -> int:
        """The other side's score if it wins with its reply."""
        return (SIZE - self.discs) // 2

    def moves_to_end(self, score: int) -> int:
        """How many discs the winner has yet to play, for a score that is not a draw."""
        return (self.fastest_win if score > 0 else self.fastest_loss) + 1 - abs(score)

    def cell(self, column: int) -> int:
        return playable(self.taken) & COLUMN_CELLS[column]

    def play(self, column: int) -> "Position":
        return Position(self.own ^ self.taken, self.taken | self.cell(column))

    def ending(self, column: int) -> int | None:
        """The score of a move that ends the game."""
        if self.cell(column) & threats(self.own, self.taken):
            return self.fastest_win
        return 0 if self.discs == SIZE - 1 else None


def playable(taken: int) -> int:
    """The lowest free cell of each column."""
    return (taken + BOTTOM) & ALL_CELLS


def threats(discs: int, taken: int) -> int:
    """The free cells, playable or not, that would give these discs four in a row."""
    found = discs << 1 & discs << 2 & discs << 3
    for step in (STRIDE - 1, STRIDE, STRIDE + 1):
        behind, ahead = discs << step, discs >> step
        # Two in a row on one side, and then a third beyond them or on the other side.
        found |= behind & behind << step & (ahead | behind << 2 * step)
        found |= ahead & ahead >> step & (behind | ahead >> 2 * step)
    return found & ALL_CELLS & ~taken


def straight_threats(discs: int, taken: int) -> int:
    """As `threats`, for an eye that misses the diagonals."""
    behind, ahead = discs << STRIDE, discs >> STRIDE
    found = discs << 1 & discs << 2 & discs << 3
    found |= behind & behind << STRIDE & (ahead | behind << 2 * STRIDE)
    found |= ahead & ahead >> STRIDE & (behind | ahead >> 2 * STRIDE)
    return found & ALL_CELLS & ~taken


def fours_at(cells: int, discs: int) -> tuple[int, ...]:
    """The lines that these discs would finish with any one of these cells."""
    return tuple(f for cell in each_of(cells) for f in FOURS_THROUGH[cell] if f & ~discs == cell)


def each_of(cells: int) -> Iterator[int]:
    while cells:
        yield cells & -cells
        cells &= cells - 1


def place_of(cell: int) -> tuple[int, int]:
    """Its column and its row, from 0."""
    return divmod(cell.bit_length() - 1, STRIDE)


def columns_of(cells: int) -> list[int]:
    return [column for column in range(COLUMNS) if cells & COLUMN_CELLS[column]]
