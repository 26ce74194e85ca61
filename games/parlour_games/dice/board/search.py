"""A beam search for a short solution, from any position of a puzzle."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import chain
from typing import NamedTuple

from parlour import Work
from parlour_games.dice.board.grid import Cells, Piece, fits, settle
from parlour_games.dice.board.moves import Hold, Move, Place
from parlour_games.dice.board.rating import nearness
from parlour_games.dice.board.rules import RULES, Tray

PLACEMENTS_A_SLICE = 80


class Plan(NamedTuple):
    state: Tray
    """Where the moves lead."""
    moves: tuple[Move, ...] = ()

    def then(self, move: Move) -> "Plan":
        return Plan(RULES.apply(self.state, move)[0], (*self.moves, move))


def search(state: Tray, width: int, depth: int) -> Work[Plan]:
    """The first solution within `depth` pieces, or else the line that looks best.

    After each piece it keeps the `width` best positions.
    """
    assert state.puzzle
    goal, beam, tried = state.puzzle.goal, [Plan(state)], 0
    for _ in range(depth):
        rated: dict[tuple[Cells, Piece, int], tuple[int, Plan, Place]] = {}
        for plan, from_hold in chain.from_iterable(map(_choices, beam)):
            now, piece = plan.state, plan.state.source(from_hold)
            kept = now.source(not from_hold) or now.next_piece
            for cell, turn, played in fits(now.cells, piece):
                cells, steps = settle(now.cells, piece, played)
                gained = now.gained + (goal.gained(steps) if steps else 0)
                if not goal.lacking(cells, gained):
                    return plan.then(Place(cell, turn, from_hold))
                if (key := (cells, kept, gained)) not in rated:
                    rated[key] = nearness(goal, cells, gained), plan, Place(cell, turn, from_hold)
                if (tried := tried + 1) % PLACEMENTS_A_SLICE == 0:
                    yield
        if not rated:
            break
        best = nlargest(width, rated.values(), key=lambda each: each[0])
        beam = [plan.then(move) for _, plan, move in best]
    return beam[0]


def _choices(plan: Plan) -> Iterator[tuple[Plan, bool]]:
    """The two pieces that could be played: the one in hand, and the held one or the next."""
    if plan.state.is_over:
        return
    yield plan, False
    if plan.state.held:
        yield plan, True
    elif plan.state.can_hold:
        yield plan.then(Hold()), False
