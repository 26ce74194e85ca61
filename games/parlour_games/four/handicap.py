"""Bumpers, as in bowling: columns that close, so that a child can play a parent.

No disc is added or taken away, so the coach and the solver understand such a game like any other.
"""

from parlour_games.four.bitboard import COLUMN_CELLS, Position, columns_of, each_of, playable
from parlour_games.four.ideas import forks, wins_now

THREES, TRAPS, HEAD_START = 1, 2, 3
"""Each step of help includes those before it."""
MOST_HELP = HEAD_START
HELD_BACK = 7  # discs that the stronger player must play in the two outer columns on each side

_OUTER = sum(COLUMN_CELLS[column] for column in (0, 1, 5, 6))


def for_the_helped(position: Position, step: int) -> list[int]:
    """The columns allowed: a win, or else those that do not lose, or else all."""
    cells = wins_now(position)
    if not cells:
        cells = playable(position.taken)
        for danger in (wins_now, forks) if step >= TRAPS else (wins_now,):
            after = {
                cell: Position(position.other, position.taken | cell) for cell in each_of(cells)
            }
            cells = sum(cell for cell in after if not danger(after[cell])) or cells
    return columns_of(cells)


def for_the_other(position: Position, step: int) -> list[int]:
    cells = playable(position.taken)
    is_held_back = step >= HEAD_START and position.own.bit_count() < HELD_BACK
    must_block = wins_now(Position(position.other, position.taken))
    return columns_of(cells & (_OUTER | must_block) if is_held_back else cells)
