"""The hint: the placement that leaves the best board. It never looks at pieces still to come."""

from parlour import Work
from parlour_games.dice.board.grid import CELLS, EMPTY, NEIGHBOURS, Cells, covered, settle
from parlour_games.dice.board.rules import Hold, Move, Place, Tray

PLACEMENTS_A_SLICE = 24

FREE_CELL = 10
OPEN_PAIR = 2  # two free cells that touch
TWINS = 7  # two equal dice that touch, with a free cell beside them
STEP = 1  # a die beside one of the next value, which a chain needs
WALLED_IN = -3  # a die that no free cell touches


def hint(state: Tray) -> Work[Move]:
    rated = []
    for move in state.placements():
        rated.append((_rate(state, move), move))
        if len(rated) % PLACEMENTS_A_SLICE == 0:
            yield
    if not rated:  # Only what an empty Hold deals will fit.
        return Hold()
    return max(rated, key=lambda pair: pair[0])[1]


def _rate(state: Tray, move: Place) -> int:
    piece = state.source(move.from_hold)
    played = covered(state.cells, piece, move.cell, move.turn)
    assert played is not None
    return _promise(settle(state.cells, piece, played)[0])


def _promise(cells: Cells) -> int:
    is_open = [any(cells[other] == EMPTY for other in NEIGHBOURS[cell]) for cell in CELLS]
    total = 0
    for cell, value in enumerate(cells):
        total += FREE_CELL if value == EMPTY else 0 if is_open[cell] else WALLED_IN
        for other in NEIGHBOURS[cell]:
            if other > cell and cells[other] == value:
                total += OPEN_PAIR if value == EMPTY else TWINS * (is_open[cell] or is_open[other])
            elif value and cells[other] == value + 1:
                total += STEP
    return total
