"""The 5 x 5 cells, numbered from the top left, and what dice do on them."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

SIDE = 5
EMPTY, JEWEL = 0, 7
SMALLEST_GROUP = 3
TURNS = ((1, 0), (0, 1), (-1, 0), (0, -1))  # from the anchor to the other half, clockwise

POINTS_A_PIP = 10  # for each die in a merge; a jewel counts as seven pips
BLAST_BONUS = 500
SWEEP_BONUS = 2000  # for four or more jewels

Cells = tuple[int, ...]
Piece = tuple[int, ...]
"""The value of the anchor and, in a double, of the other half."""


class Merged(Struct, frozen=True):
    group: tuple[int, ...]
    into: int
    value: int
    """Of the die that was made."""
    combo: int
    points: int


class Exploded(Struct, frozen=True):
    group: tuple[int, ...]
    at: int
    cleared: tuple[int, ...]
    """The dice that went with the jewels."""
    combo: int
    points: int


def place_of(cell: int) -> tuple[int, int]:
    """Column and row."""
    return cell % SIDE, cell // SIDE


def beside(cell: int, turn: int) -> int | None:
    (x, y), (dx, dy) = place_of(cell), TURNS[turn]
    return cell + dx + dy * SIDE if 0 <= x + dx < SIDE and 0 <= y + dy < SIDE else None


CELLS = range(SIDE * SIDE)
NEIGHBOURS = tuple(
    tuple(other for turn in range(len(TURNS)) if (other := beside(cell, turn)) is not None)
    for cell in CELLS
)


def covered(cells: Cells, piece: Piece, cell: int, turn: int) -> tuple[int, ...] | None:
    """The cells that a piece would take, anchor first, or None if it does not fit."""
    other = beside(cell, turn) if len(piece) > 1 else cell
    if other is None or cells[cell] != EMPTY or cells[other] != EMPTY:
        return None
    return (cell, other)[: len(piece)]


def fits(cells: Cells, piece: Piece) -> Iterator[tuple[int, int]]:
    """Every cell and turn at which a piece can go."""
    turns = range(len(TURNS) if len(piece) > 1 else 1)
    return ((cell, turn) for cell in CELLS for turn in turns if covered(cells, piece, cell, turn))


def has_room_for_a_double(cells: Cells) -> bool:
    return any(fits(cells, (1, 1)))


def group_at(cells: Sequence[int], cell: int) -> tuple[int, ...]:
    """The cell and all that are joined to it by equal values, across or down."""
    group = [cell]
    for member in group:
        group += [n for n in NEIGHBOURS[member] if cells[n] == cells[cell] and n not in group]
    return tuple(group)


def settle(
    cells: Cells, piece: Piece, played: tuple[int, ...]
) -> tuple[Cells, list[Merged | Exploded]]:
    """Put a piece on its cells, and merge until no group is left."""
    board = list(cells)
    for cell, value in zip(played, piece, strict=True):
        board[cell] = value
    steps: list[Merged | Exploded] = []
    while ready := [c for c in played if board[c] and len(group_at(board, c)) >= SMALLEST_GROUP]:
        # The lower value goes first. In a tie that is the anchor, which comes first in `played`.
        cell = min(ready, key=board.__getitem__)
        steps.append(_merge(board, cell, combo=len(steps) + 1))
    return tuple(board), steps


def _merge(board: list[int], cell: int, combo: int) -> Merged | Exploded:
    group, value = group_at(board, cell), board[cell]
    points = POINTS_A_PIP * value * len(group)
    for member in group:
        board[member] = EMPTY
    if value < JEWEL:
        board[cell] = value + 1
        return Merged(group, cell, value + 1, combo, points * combo)
    sweeps = len(group) > SMALLEST_GROUP
    cleared = tuple(other for other in CELLS if board[other] and (sweeps or _is_near(cell, other)))
    for other in cleared:
        board[other] = EMPTY
    points += SWEEP_BONUS if sweeps else BLAST_BONUS
    return Exploded(group, cell, cleared, combo, points * combo)


def _is_near(cell: int, other: int) -> bool:
    return all(abs(a - b) <= 1 for a, b in zip(place_of(cell), place_of(other), strict=True))
