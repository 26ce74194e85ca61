"""What the tour, the soak and the benchmark are written with."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from parlour.driver import Driver

Scene = Callable[[Driver], Iterator[int | Callable[[], None]]]
"""Plays up to a busy moment, and then yields how many frames to measure from there.

A wait draws nothing, so a screenshot after it brings the picture up to date, as the app's would be.
Something to do that it yields, such as a press, is timed as a part of the next frame.
"""


class Route(NamedTuple):
    clicks: str = ""
    mode: str | None = None
    """A game to start first. Without one, the clicks begin on the menu."""
    options: Mapping[str, Any] = {}


def play(driver: Driver, mode: str, seed: int, **options: object) -> None:
    """Without the notice about the game that it displaces, which would be in every picture."""
    driver.play(mode, seed, **options)
    driver.probe.room.notices.waiting.clear()


def press(driver: Driver, *targets: str) -> None:
    for target in targets:
        driver.settle()
        driver.click(target)
    driver.pointer_move((0, 0))
    driver.settle()
