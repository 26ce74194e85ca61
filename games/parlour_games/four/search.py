"""Looks ahead with alpha-beta search, in slices, within a budget of positions."""

from collections.abc import Callable

from parlour import Work
from parlour_games.four.bitboard import (
    COLUMN_CELLS,
    COLUMNS,
    ODD_ROWS,
    ROWS,
    Position,
    columns_of,
    playable,
    threats,
)

Sight = Callable[[int, int], int]
"""From a side's discs and all discs, the threats that are noticed."""

POSITIONS_A_SLICE = 150
POSITIONS_A_GLANCE = 900
WIN = 10_000  # less one for each disc on the board, so that a sooner win is better
DECIDED = WIN - COLUMNS * ROWS - 2

THREAT = 10
WELL_PLACED_THREAT = 14  # on top, for the rows that fall to its side when the board fills up
CENTRE_DISC = 4
INNER_DISC = 2

_CENTRE_FIRST = tuple(COLUMN_CELLS[column] for column in (3, 2, 4, 1, 5, 0, 6))
_CENTRE = COLUMN_CELLS[3]
_INNER = COLUMN_CELLS[2] | COLUMN_CELLS[4]


class _OutOfBudget(Exception):
    pass


def rate_columns(
    own: int, taken: int, depth: int, budget: int, margin: int, sight: Sight = threats
) -> Work[dict[int, int]]:
    """A score for each open column, from the deepest search that `budget` positions allow.

    Scores more than `margin` below the best are only upper bounds. The side to move must not
    have an immediate win.
    """
    search = _Search(budget, sight)
    scores = dict.fromkeys(columns_of(playable(taken)), 0)
    for reach in range(min(depth, COLUMNS * ROWS - taken.bit_count())):
        deeper: dict[int, int] = {}
        try:
            for column in sorted(scores, key=lambda c: (-scores[c], abs(c - COLUMNS // 2))):
                cell = playable(taken) & COLUMN_CELLS[column]
                floor = max(deeper.values(), default=-WIN) - margin - 1
                deeper[column] = -(
                    yield from search.value(taken ^ own, taken | cell, reach, -WIN, -floor)
                )
        except _OutOfBudget:
            break
        scores = deeper
        if abs(max(scores.values())) >= DECIDED:
            break
    return scores


def is_beaten(position: Position) -> bool:
    """Whether a glance, short enough for one frame, shows that the side to move must lose."""
    own, taken = position
    if playable(taken) & threats(own, taken):
        return False
    glance = rate_columns(own, taken, COLUMNS * ROWS, POSITIONS_A_GLANCE, 0)
    while True:
        try:
            next(glance)
        except StopIteration as done:
            return bool(max(done.value.values()) <= -DECIDED)


class _Search:
    def __init__(self, budget: int, sight: Sight) -> None:
        self._left, self._sight = budget, sight
        self._best_cells: dict[tuple[int, int], int] = {}

    def value(self, own: int, taken: int, depth: int, alpha: int, beta: int) -> Work[int]:
        """What the position is worth to the side to move."""
        self._left -= 1
        if self._left % POSITIONS_A_SLICE == 0:
            if self._left <= 0:
                raise _OutOfBudget
            yield
        other, count, cells = taken ^ own, taken.bit_count(), playable(taken)
        ours, theirs = self._sight(own, taken), self._sight(other, taken)
        if not cells:
            return 0
        if cells & ours:
            return WIN - count - 1
        forced = cells & theirs
        cells = (forced or cells) & ~(theirs >> 1)  # Never play right under their threat.
        if not cells or forced.bit_count() > 1:
            return count + 2 - WIN
        if depth <= 0 and not forced:
            first = count % 2 == 0
            return _promise(own, ours, first) - _promise(other, theirs, not first)

        best, favourite = -WIN, self._best_cells.get((own, taken), 0)
        for column in (favourite, *_CENTRE_FIRST):
            if cell := cells & column:
                cells ^= cell
                score = -(yield from self.value(other, taken | cell, depth - 1, -beta, -alpha))
                if score > best:
                    best, alpha = score, max(alpha, score)
                    self._best_cells[own, taken] = cell
                    if alpha >= beta:
                        break
        return best


def _promise(discs: int, threatened: int, moved_first: bool) -> int:
    """When the last columns fill, odd rows fall to the first player and even rows to the second."""
    well_placed = threatened & (ODD_ROWS if moved_first else ~ODD_ROWS)
    return (
        THREAT * threatened.bit_count()
        + WELL_PLACED_THREAT * well_placed.bit_count()
        + CENTRE_DISC * (discs & _CENTRE).bit_count()
        + INNER_DISC * (discs & _INNER).bit_count()
    )
