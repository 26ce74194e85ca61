"""The endless game's pieces. scripts/balance_dice.py shows what these numbers do to a game."""

from typing import NamedTuple

from parlour import Rng
from parlour_games.dice.board.grid import Piece

VALUES = (1, 2, 3, 4, 5, 6)


class Phase(NamedTuple):
    dealt: int  # pieces before it begins
    weights: tuple[int, ...]  # for each value
    doubles: float  # the share of pieces that are doubles


PHASES = (
    Phase(0, (30, 30, 24, 16, 0, 0), 0.5),
    Phase(12, (24, 25, 24, 19, 8, 0), 0.5),
    Phase(30, (14, 18, 22, 21, 16, 9), 0.5),
    Phase(60, (8, 12, 19, 23, 21, 17), 0.5),
    Phase(130, (14, 15, 17, 18, 18, 18), 0.65),
    Phase(200, (17, 17, 17, 17, 16, 16), 0.85),
    Phase(300, (17, 17, 17, 17, 16, 16), 1.0),
)


def deal(dealt: int, rng: Rng) -> tuple[Piece, Rng]:
    """The piece that follows `dealt` others. Nothing that a player does can change it."""
    phase = next(phase for phase in reversed(PHASES) if dealt >= phase.dealt)
    double, rng = rng.chance(phase.doubles)
    anchor, rng = rng.choice(VALUES, phase.weights)
    other, rng = rng.choice(VALUES, phase.weights)
    return (anchor, other) if double else (anchor,), rng
