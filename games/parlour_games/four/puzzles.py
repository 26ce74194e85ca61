"""The "win in n" positions, which scripts/make_puzzles.py generates."""

from functools import cache
from typing import NamedTuple

from parlour import asset

LONGEST = 7
EACH = 9
COUNT = LONGEST * EACH


class Puzzle(NamedTuple):
    win_in: int
    moves: str
    """The columns played so far, from 1 to 7."""


@cache
def puzzles() -> tuple[Puzzle, ...]:
    """In rising order. Puzzle 1 is the first."""
    lines = asset("four", "puzzles.txt").read_text(encoding="ascii").splitlines()
    rows = (line.split() for line in lines if not line.startswith("#"))
    return tuple(Puzzle(int(win_in), moves) for win_in, moves in rows)
