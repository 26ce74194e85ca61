"""What a puzzle asks, and what a solution earns."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from parlour_games.dice.board.grid import (
    JEWEL,
    STONE,
    Cells,
    Exploded,
    Merged,
    Piece,
    Step,
    is_frozen,
)
from parlour_games.dice.board.moves import Move

SPARE_BONUS = 1000  # points for each piece that a solution leaves unplayed
MOST_STARS = 3

Kind = Literal["make", "chain", "blast", "stones", "ice", "tidy"]


class Goal(Struct, frozen=True):
    """One of six kinds.

    Make `count` dice of a `value`, merge `value` times in one move, explode jewels, break every
    stone, thaw every die, or leave no more than one die.
    """

    kind: Kind
    value: int = 0
    count: int = 1

    def gained(self, steps: Sequence[Step]) -> int:
        """What one move adds to the `count`."""
        match self.kind:
            case "make":
                return sum(isinstance(step, Merged) and step.value == self.value for step in steps)
            case "chain":
                return int(len(steps) >= self.value)
            case "blast":
                return sum(isinstance(step, Exploded) for step in steps)
        return 0

    def lacking(self, cells: Cells, gained: int) -> int:
        """How much is still to do. At 0 the goal is met."""
        match self.kind:
            case "stones":
                return cells.count(STONE)
            case "ice":
                return sum(map(is_frozen, cells))
            case "tidy":
                return max(sum(0 < value <= JEWEL for value in cells) - 1, 0)
        return max(self.count - gained, 0)


class Puzzle(Struct, frozen=True):
    goal: Goal
    pieces: tuple[Piece, ...]
    """All that there are, in order."""
    par: int
    """In pieces."""
    level: int = 0
    """Its number in the Journey, or 0 for one that was generated."""

    @property
    def near_par(self) -> int:
        """The most pieces that earn a second star."""
        return (self.par + len(self.pieces)) // 2

    def stars(self, placed: int, assisted: bool) -> int:
        """For a solution. Hint can play to par, so the last star needs one without help."""
        return 1 + (placed <= self.near_par) + (placed <= self.par and not assisted)


class Setting(NamedTuple):
    """A puzzle on its opening board, with moves that solve it within par."""

    cells: Cells
    puzzle: Puzzle
    proof: tuple[Move, ...]
