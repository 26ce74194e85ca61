"""A round as plain data, whoever made it up. Places count from 0, on the left."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

FIRST_SWAP_SECONDS = 1.5
QUICKENING = 0.9  # for each step of speed
FASTEST_SWAP_SECONDS = 0.18
TOP_SPEED = 22  # the first at which a swap takes the least time
USUAL_SHELLS = 3  # and all that the turntable holds


class Step(Struct, frozen=True):
    """One move of the hands.

    A swap exchanges the shells of each pair in `places`, which are at most two places apart. A
    feint starts to swap a pair and goes back. In a pass two neighbours tip up, and trade whatever
    is under them. In a turn, the first of three shells goes to the last place and the others make
    room.
    """

    kind: Literal["swap", "feint", "turn", "pass"]
    places: tuple[int, ...]
    front: bool = True
    """Which way round the shells go."""
    spin: int = 0
    """1 or -1 if the table makes half a turn meanwhile, one way or the other."""

    def partner(self, place: int) -> int:
        """The place that the shell at `place` heads for, on a table that stands still."""
        if place not in self.places:
            return place
        at = self.places.index(place)
        return self.places[at - 1 if self.kind == "turn" else at ^ 1]

    def shell_after(self, place: int) -> int:
        """Where the shell from `place` ends up."""
        goal = self.partner(place) if self.kind in ("swap", "turn") else place
        return USUAL_SHELLS - 1 - goal if self.spin else goal

    def after(self, place: int) -> int:
        """Where a ball from `place` ends up."""
        return self.shell_after(self.partner(place) if self.kind == "pass" else place)


class Round(Struct, frozen=True):
    stake: int
    speed: int
    start: int
    """Where the ball is shown."""
    steps: tuple[Step, ...]
    picked: int | None = None
    """The pick that decided it."""
    shells: int = USUAL_SHELLS
    second_start: int | None = None
    """Where a second ball is shown."""
    marked: int | None = None
    """The first of the two picks that two balls need."""
    is_practice: bool = False

    @property
    def starts(self) -> tuple[int, ...]:
        return present(self.start, self.second_start)

    @property
    def end(self) -> int:
        return follow(self.start, self.steps)

    @property
    def ends(self) -> tuple[int, ...]:
        return tuple(follow(start, self.steps) for start in self.starts)

    @property
    def picks(self) -> tuple[int, ...]:
        return present(self.marked, self.picked)

    @property
    def missed(self) -> bool:
        return self.picked is not None and set(self.picks) != set(self.ends)


def swap_seconds(speed: int) -> float:
    return max(FIRST_SWAP_SECONDS * QUICKENING ** (speed - 1), FASTEST_SWAP_SECONDS)


def follow(place: int, steps: Iterable[Step]) -> int:
    """Where a ball ends up."""
    for step in steps:
        place = step.after(place)
    return place


def present(*places: int | None) -> tuple[int, ...]:
    return tuple(place for place in places if place is not None)
