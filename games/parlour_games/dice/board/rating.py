"""How good a board looks, for the hint and the search.

A board is packed into one number, with a layer of bits for each thing that a cell can hold. One
shift then compares every cell with its neighbour, which makes a search several times as fast.
"""

from operator import getitem

from parlour_games.dice.board.grid import (
    CELLS,
    EMPTY,
    JEWEL,
    NEIGHBOURS,
    SIDE,
    SIGNS,
    SMALLEST_GROUP,
    STONE,
    WILD,
    Cells,
    is_frozen,
    place_of,
)
from parlour_games.dice.board.puzzles.puzzle import Goal

FREE_CELL = 10
OPEN_PAIR = 2  # two free cells that touch
TWINS = 7  # two equal dice that touch, with a free cell beside them
STEP = 1  # a die beside one of the next value, which a chain needs
WALLED_IN = -3  # a die that no free cell touches
TO_DO = {"make": -300, "blast": -300, "chain": -300, "stones": -150, "ice": -150, "tidy": -15}
"""For each thing that a goal still lacks. It outweighs the dice that meeting it uses up."""
RUNG = 30  # a die that waits for its turn in a chain, where one is the goal
AT_OBSTACLE = 5  # a die beside a stone or a frozen die
RIPENESS = (0, 60, 16, 4, 1)  # a die, by how many merges it is from the one that a goal wants

_ROW = SIDE + 1  # bits; the spare one keeps the end of a row from touching the next
_LAYER = _ROW * _ROW
_BITS = [
    [1 << value * _LAYER + row * _ROW + column for value in range(len(SIGNS))]
    for column, row in map(place_of, CELLS)
]
_BOARD = sum(bits[0] for bits in _BITS)
_EACH_DIE = sum(1 << value * _LAYER for value in range(1, WILD + 1))
_DICE = _BOARD * _EACH_DIE


def promise(cells: Cells) -> int:
    """Room to play, and merges in the making."""
    return _promise(_packed(cells))


def nearness(goal: Goal, cells: Cells, gained: int) -> int:
    """The board's promise, and how far it has come towards the goal."""
    board = _packed(cells)
    total = _promise(board) + TO_DO[goal.kind] * goal.lacking(cells, gained)
    if goal.kind in ("stones", "ice"):
        obstacles = sum(
            bits[0] for bits, value in zip(_BITS, cells, strict=True) if _is_in_the_way(value)
        )
        dice = board & (_spread(obstacles) & _BOARD) * _EACH_DIE
        return total + AT_OBSTACLE * (dice.bit_count() + _touching(dice, board))
    if goal.kind == "chain":
        return total + RUNG * _ladder(cells, goal.value)
    wanted = JEWEL + 1 if goal.kind == "blast" else goal.value
    beside_room = _spread(board & _BOARD)
    for value in range(max(wanted - len(RIPENESS) + 1, 1), wanted):
        layer = board >> value * _LAYER & _BOARD
        dice = min((layer & beside_room).bit_count(), SMALLEST_GROUP) + bool(_pairs(layer))
        total += RIPENESS[wanted - value] * dice
    return total


def _ladder(cells: Cells, merges: int) -> int:
    """The most dice that wait around one free cell for a chain, which needs two for each merge."""
    most = 0
    for cell in (cell for cell in CELLS if not cells[cell]):
        waiting = [0] * len(SIGNS)
        for other in NEIGHBOURS[cell]:
            if EMPTY < (value := cells[other]) <= JEWEL:
                has_twin = any(cells[each] == value for each in NEIGHBOURS[other])
                waiting[value] = min(waiting[value] + 1 + has_twin, SMALLEST_GROUP - 1)
        if sum(waiting) > most:
            most = max(most, *(sum(waiting[low : low + merges]) for low in range(1, JEWEL)))
    return most


def _is_in_the_way(value: int) -> bool:
    return value == STONE or is_frozen(value)


def _promise(board: int) -> int:
    free, dice = board & _BOARD, board & _DICE
    shut = dice & ~((_spread(free) & _BOARD) * _EACH_DIE)
    return (
        FREE_CELL * free.bit_count()
        + OPEN_PAIR * _pairs(free)
        + TWINS * (_pairs(dice) - _pairs(shut))
        + STEP * _touching(dice, dice >> _LAYER)
        + WALLED_IN * shut.bit_count()
    )


def _packed(cells: Cells) -> int:
    return sum(map(getitem, _BITS, cells))


def _spread(bits: int) -> int:
    """The places beside these."""
    return bits << 1 | bits >> 1 | bits << _ROW | bits >> _ROW


def _pairs(bits: int) -> int:
    return (bits & bits >> 1).bit_count() + (bits & bits >> _ROW).bit_count()


def _touching(bits: int, others: int) -> int:
    """How many of these have one of the others beside them."""
    return (bits & _spread(others)).bit_count()
