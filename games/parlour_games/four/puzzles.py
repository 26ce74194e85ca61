"""The "win in n" positions, which scripts/make_puzzles.py generates.

Progress, codes and dailies know a puzzle by its number, which the file states and which never
changes. A new puzzle takes the next number, however long its win is.
"""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from parlour import asset

LONGEST = 7


class Puzzle(NamedTuple):
    win_in: int
    moves: str
    """The columns played so far, from 1 to 7."""


@cache
def puzzles() -> dict[int, Puzzle]:
    """By number, in the order of play: the shorter wins first."""
    lines = asset("four", "puzzles.txt").read_text(encoding="ascii").splitlines()
    rows = (line.split() for line in lines if not line.startswith("#"))
    rising = sorted((int(win_in), int(number), moves) for number, win_in, moves in rows)
    return {number: Puzzle(win_in, moves) for win_in, number, moves in rising}


def following(number: int) -> int | None:
    """None after the last, and for 0, which is no puzzle."""
    return dict(pairwise(puzzles())).get(number)
