"""A position as two whole numbers, for searching.

Bit 7 * column + row is a cell. The seventh bit of each column stays empty, so that a line which
is shifted off the top of one column does not run on into the next.
"""

from parlour_games.four.rules import COLUMNS, ROWS, Board

STRIDE = ROWS + 1
BOTTOM = sum(1 << STRIDE * column for column in range(COLUMNS))
COLUMN_CELLS = tuple(((1 << ROWS) - 1) << STRIDE * column for column in range(COLUMNS))
ALL_CELLS = sum(COLUMN_CELLS)
ODD_ROWS = BOTTOM * 0b010101  # the first, third and fifth from the bottom


def encode(board: Board) -> tuple[int, int]:
    """The discs of the side to move, and all discs."""
    own = taken = 0
    turn = board.turn
    for (column, row), side in board.discs().items():
        bit = 1 << STRIDE * column + row
        taken |= bit
        own |= bit * (side is turn)
    return own, taken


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


def columns_of(cells: int) -> list[int]:
    return [column for column in range(COLUMNS) if cells & COLUMN_CELLS[column]]
