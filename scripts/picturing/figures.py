"""Each figure whole, and its face."""

from collections.abc import Iterator
from functools import partial

from parlour import Box, Stage, pose, toys
from parlour.toys.cast import ASPECT
from picturing.studio import Subject

HEIGHT, FACE = 320, 128  # pixels
WHOLE = Box((-0.8, -0.1, 0), (0.8, 2.64, 0))
HEAD = Box((-0.88, 0.78, 0), (0.88, 2.54, 0))


def subjects() -> Iterator[Subject]:
    for figure, (_, toy) in toys.CAST.items():
        yield Subject(figure, (round(HEIGHT * ASPECT), HEIGHT), WHOLE, partial(_put, toy))
        yield Subject(f"{figure}-face", (FACE, FACE), HEAD, partial(_put, toy), is_round=True)


def _put(toy: toys.Toy, stage: Stage) -> None:
    toys.put_toy(stage, toy, pose(turn=(0, -10, 0)), look=(-4, 0, 3), still=True)
