"""Which piece comes next. scripts/balance_dice.py shows what these numbers do to a game."""

from typing import NamedTuple

from parlour import Rng
from parlour_games.dice.board.grid import Cells, Piece, has_room_for_a_double

VALUES = (1, 2, 3, 4, 5, 6)


class Phase(NamedTuple):
    placed: int  # pieces played before it begins
    weights: tuple[int, ...]  # for each value
    doubles: float  # the share of pieces that are doubles


PHASES = (
    Phase(0, (30, 30, 24, 16, 0, 0), 0.5),
    Phase(12, (26, 26, 23, 18, 7, 0), 0.5),
    Phase(30, (23, 23, 22, 18, 10, 4), 0.5),
    Phase(100, (20, 20, 19, 18, 14, 9), 0.6),
    Phase(180, (17, 17, 17, 17, 16, 16), 0.8),
)


def deal(cells: Cells, placed: int, rng: Rng) -> tuple[Piece, Rng]:
    phase = next(phase for phase in reversed(PHASES) if placed >= phase.placed)
    # Every deal draws the same numbers, so a seed gives the same dice however it is played.
    double, rng = rng.chance(phase.doubles)
    anchor, rng = rng.choice(VALUES, phase.weights)
    other, rng = rng.choice(VALUES, phase.weights)
    return (anchor, other) if double and has_room_for_a_double(cells) else (anchor,), rng
