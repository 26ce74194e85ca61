"""The 5 x 5 cells, numbered from the top left, and what dice do on them."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

SIDE = 5
EMPTY, JEWEL, WILD, STONE, GAP = 0, 7, 8, 9, 10
"""What a cell holds, besides a die from 1 to 6. A gap is a cell that a shaped board lacks."""
ICE = 10  # added to the value of a die while it is frozen
SIGNS = ".123456JWo#abcdef"  # what a cell holds, in writing
SMALLEST_GROUP = 3
TURNS = ((1, 0), (0, 1), (-1, 0), (0, -1))  # from the anchor to the second die, clockwise

POINTS_A_PIP = 10  # for each die in a merge; a jewel counts as seven pips
BLAST_BONUS = 500
SWEEP_BONUS = 2000  # for four or more jewels

Cells = tuple[int, ...]
Piece = tuple[int, ...]
"""The values of the anchor and of up to two dice beside it. Three dice form a corner."""


class Merged(Struct, frozen=True):
    group: tuple[int, ...]
    into: int
    value: int
    """Of the die that was made."""
    combo: int
    points: int
    broken: tuple[int, ...] = ()
    """The stones beside the group."""
    thawed: tuple[tuple[int, int], ...] = ()
    """The frozen dice beside the group, each as its cell and its value."""


class Exploded(Struct, frozen=True):
    group: tuple[int, ...]
    at: int
    cleared: tuple[int, ...]
    """The dice and stones that went with the jewels."""
    combo: int
    points: int


Step = Merged | Exploded


def read(signs: str) -> tuple[int, ...]:
    """Cells or a piece from `SIGNS`, such as "12..J". Spaces do not count."""
    return tuple(SIGNS.index(sign) for sign in signs.replace(" ", ""))


def written(values: Iterable[int]) -> str:
    return "".join(SIGNS[value] for value in values)


def is_frozen(value: int) -> bool:
    return value > ICE


def place_of(cell: int) -> tuple[int, int]:
    """Column and row."""
    return cell % SIDE, cell // SIDE


def beside(cell: int, turn: int) -> int | None:
    (x, y), (dx, dy) = place_of(cell), TURNS[turn % len(TURNS)]
    return cell + dx + dy * SIDE if 0 <= x + dx < SIDE and 0 <= y + dy < SIDE else None


CELLS = range(SIDE * SIDE)
NEIGHBOURS = tuple(
    tuple(other for turn in range(len(TURNS)) if (other := beside(cell, turn)) is not None)
    for cell in CELLS
)


def reach(size: int, cell: int, turn: int) -> tuple[int | None, ...]:
    """Where each die of a piece would lie, anchor first. None is off the board."""
    return (cell, beside(cell, turn), beside(cell, turn + 1))[:size]


def covered(cells: Cells, piece: Piece, cell: int, turn: int) -> tuple[int, ...] | None:
    """The cells that a piece would take, anchor first, or None if it does not fit."""
    wanted = reach(len(piece), cell, turn)
    free = tuple(each for each in wanted if each is not None and cells[each] == EMPTY)
    return free if free and free == wanted else None


_SPOTS = tuple(
    tuple(
        (cell, turn, played)
        for cell in CELLS
        for turn in range(len(TURNS) if size > 1 else 1)
        if (played := covered((EMPTY,) * len(CELLS), (1,) * size, cell, turn))
    )
    for size in range(4)
)


def fits(cells: Cells, piece: Piece) -> Iterator[tuple[int, int, tuple[int, ...]]]:
    """Every cell and turn at which a piece can go, with the cells that it would take."""
    for spot in _SPOTS[len(piece)]:
        if not any(map(cells.__getitem__, spot[2])):
            yield spot


def has_room(cells: Cells, piece: Piece) -> bool:
    return any(fits(cells, piece))


def around(group: Iterable[int]) -> list[int]:
    """The cells that touch any of these, in order."""
    return sorted({other for cell in group for other in NEIGHBOURS[cell]})


def settle(cells: Cells, piece: Piece, played: tuple[int, ...]) -> tuple[Cells, list[Step]]:
    """Put a piece on its cells, and merge until no group is left."""
    board, stirred = list(cells), list(played)
    for cell, value in zip(played, piece, strict=True):
        board[cell] = value
    steps: list[Step] = []
    while ready := [found for cell in stirred if (found := group_at(board, cell))]:
        # The lower value goes first. In a tie that is the anchor, which comes first in `played`.
        value, group = min(ready, key=lambda found: found[0])
        if value == JEWEL:
            steps.append(_explode(board, group, combo=len(steps) + 1))
        else:
            steps.append(merged := _merge(board, value, group, combo=len(steps) + 1))
            stirred += [cell for cell, _ in merged.thawed]
    return tuple(board), steps


def group_at(board: Sequence[int], cell: int) -> tuple[int, tuple[int, ...]] | None:
    """The value and the cells of a group that would merge there, that cell first.

    A wild die counts as the lowest value that gives it a group.
    """
    own = board[cell]
    if not EMPTY < own <= WILD:
        return None
    for value in range(1, JEWEL + 1) if own == WILD else (own,):
        group = [cell]
        for member in group:
            for other in NEIGHBOURS[member]:
                if board[other] in (value, WILD) and other not in group:
                    group.append(other)
        if len(group) >= SMALLEST_GROUP and any(board[member] == value for member in group):
            return value, tuple(group)
    return None


def bonus_of(jewels: int) -> int:
    return SWEEP_BONUS if jewels > SMALLEST_GROUP else BLAST_BONUS


def _merge(board: list[int], value: int, group: tuple[int, ...], combo: int) -> Merged:
    shaken = around(group)
    broken = tuple(cell for cell in shaken if board[cell] == STONE)
    thawed = tuple((cell, board[cell] - ICE) for cell in shaken if is_frozen(board[cell]))
    for cell in group + broken:
        board[cell] = EMPTY
    for cell, freed in (*thawed, (group[0], value + 1)):
        board[cell] = freed
    points = POINTS_A_PIP * value * len(group) * combo
    return Merged(group, group[0], value + 1, combo, points, broken, thawed)


def _explode(board: list[int], group: tuple[int, ...], combo: int) -> Exploded:
    at, sweeps = group[0], len(group) > SMALLEST_GROUP
    cleared = tuple(
        cell
        for cell in CELLS
        if board[cell] not in (EMPTY, GAP) and cell not in group and (sweeps or _is_near(at, cell))
    )
    for cell in group + cleared:
        board[cell] = EMPTY
    points = (POINTS_A_PIP * JEWEL * len(group) + bonus_of(len(group))) * combo
    return Exploded(group, at, cleared, combo, points)


def _is_near(cell: int, other: int) -> bool:
    return all(abs(a - b) <= 1 for a, b in zip(place_of(cell), place_of(other), strict=True))
