"""How likely a guesser is to solve a puzzle at one try, worked out exactly."""

from collections.abc import Callable
from fractions import Fraction
from statistics import mean

from parlour_games.four import questions
from parlour_games.four.bitboard import Position, columns_of
from parlour_games.four.ideas import passed, wins_now
from parlour_games.four.puzzles import Task
from parlour_games.four.solver import Solver

Guesser = Callable[[Position, int | None], list[int]]
"""From the position and the column that it played last, those that it picks evenly among."""


def at_random(position: Position, last: int | None) -> list[int]:
    return position.open_columns


def in_one_column(position: Position, last: int | None) -> list[int]:
    return [column for column in position.open_columns if column == last] or position.open_columns


def watchful(position: Position, last: int | None) -> list[int]:
    """It takes a win, blocks a three and does not play under one."""
    return columns_of(wins_now(position)) or questions.sensible(position)


MOST_LUCK = {at_random: Fraction(1, 49), in_one_column: Fraction(1, 49), watchful: Fraction(1, 7)}


def is_slight(solver: Solver, position: Position, task: Task) -> bool:
    return all(chance(solver, position, task, each) <= most for each, most in MOST_LUCK.items())


def chance(
    solver: Solver, position: Position, task: Task, guesser: Guesser, last: int | None = None
) -> Fraction:
    def after(column: int) -> Fraction:
        if not solver.reaches(position, column, task.goal(position)):
            return Fraction(0)
        if task.length == 1 or position.ending(column) is not None:
            return Fraction(1)
        theirs, rest = position.play(column), task._replace(length=task.length - 1)
        replies = columns_of(wins_now(passed(theirs))) or questions.best_columns(solver, theirs)
        return mean(chance(solver, theirs.play(c), rest, guesser, column) for c in replies)

    return mean(map(after, guesser(position, last)))
