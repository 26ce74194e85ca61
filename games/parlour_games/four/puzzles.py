"""The puzzles, which scripts/make_puzzles.py generates, and the one that each day has.

Progress, codes and dailies know a puzzle by its number, which the file states and which never
changes. A new puzzle takes the next number.
"""

from collections import Counter
from datetime import date
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from parlour import asset
from parlour_games.four.bitboard import Position
from parlour_games.four.ideas import Kind

LONGEST, LONGEST_HOLD = 7, 4  # moves
HARDEST = 5  # the grades run from 1
IN_A_SET = 9

# To change any of these, or the file of dailies, would change days that have been played.
FIRST_DAILIES, FIRST_STRIDE = range(10, 64), 23
SHORT_STRIDE = 147  # no factor in common with their count, so each comes once a round
SHORT_FROM = date(2027, 1, 1).toordinal()


class Task(NamedTuple):
    holds: bool
    """Whether it is to hold out, and not to win."""
    length: int
    """In the player's moves."""

    @classmethod
    def named(cls, name: str) -> "Task":
        goal, _, length = name.partition("-")
        return cls(goal == "hold", int(length))

    @property
    def name(self) -> str:
        return f"{'hold' if self.holds else 'win'}-{self.length}"

    def goal(self, position: Position) -> int:
        """The least score that does it, for the side to move."""
        if self.holds:
            return self.length - position.fastest_loss
        return position.fastest_win + 1 - self.length


TASKS = (
    *(Task(False, n) for n in range(1, LONGEST + 1)),
    *(Task(True, n) for n in range(1, LONGEST_HOLD + 1)),
)


class Puzzle(NamedTuple):
    task: Task
    moves: str
    """The columns played so far, from 1 to 7."""
    idea: Kind
    grade: int


@cache
def puzzles() -> dict[int, Puzzle]:
    """By number, in the order of play: a set of each task, the shortest first, and round again."""
    seen, placed = Counter[str](), []
    for number, task, moves, idea, grade in map(str.split, _lines("puzzles.txt")):
        puzzle = Puzzle(Task.named(task), moves, Kind(idea), int(grade))
        placed.append((seen[task] // IN_A_SET, puzzle.task, int(number), puzzle))
        seen[task] += 1
    return {number: puzzle for *_, number, puzzle in sorted(placed)}


def following(number: int) -> int | None:
    """None after the last, and for 0, which is no puzzle."""
    return _successors().get(number)


def of_the_day(day: int) -> int:
    if day < SHORT_FROM:
        return FIRST_DAILIES[day * FIRST_STRIDE % len(FIRST_DAILIES)]
    return short_dailies()[day * SHORT_STRIDE % len(short_dailies())]


@cache
def short_dailies() -> tuple[int, ...]:
    """The numbers of puzzles of two or three moves that guessing seldom solves."""
    return tuple(map(int, _lines("dailies.txt")))


def _lines(name: str) -> list[str]:
    lines = asset("four", name).read_text(encoding="ascii").splitlines()
    return [line for line in lines if not line.startswith("#")]


@cache
def _successors() -> dict[int, int]:
    return dict(pairwise(puzzles()))
