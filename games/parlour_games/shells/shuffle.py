"""The moves of a shuffle, and how one is drawn up. Places are 0 to 2, from the left."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from parlour import Rng

PLACES = (0, 1, 2)
FIRST_SWAP_SECONDS = 1.5
QUICKENING = 0.9  # for each step of speed
FASTEST_SWAP_SECONDS = 0.18
TOP_SPEED = 22  # the first at which a swap takes the least time
SWAPS = (3, 24)  # at a streak of 0, and at most
FEINTS_FROM, FEINT_CHANCE = 5, 0.2  # a speed, and the chance before each swap
TURNS_FROM, TURN_CHANCE = 8, 0.25


class Step(Struct, frozen=True):
    """One move of the hands.

    In a swap or a feint the shell at `place` keeps still. In a turn, the one at `place` (0 or 2)
    goes to the far end and the others make room. `front` says which way round they pass.
    """

    kind: Literal["swap", "feint", "turn"]
    place: int
    front: bool

    def moves(self, place: int) -> bool:
        return self.kind == "turn" or place != self.place

    def after(self, place: int) -> int:
        """Where the shell from `place` ends up."""
        if self.kind == "turn":
            return (place + (1 if self.place == 2 else -1)) % len(PLACES)
        is_swapped = self.kind == "swap" and self.moves(place)
        return sum(PLACES) - self.place - place if is_swapped else place


def swap_seconds(speed: int) -> float:
    return max(FIRST_SWAP_SECONDS * QUICKENING ** (speed - 1), FASTEST_SWAP_SECONDS)


def follow(place: int, steps: Iterable[Step]) -> int:
    for step in steps:
        place = step.after(place)
    return place


def draw_up(speed: int, streak: int, rng: Rng) -> tuple[tuple[Step, ...], Rng]:
    """A shuffle, made without knowing where the ball is.

    The last step is a swap chosen evenly and by itself. Whatever came before, it leaves the ball
    in each place a third of the time, so no guess is better than another.
    """
    steps: list[Step] = []
    for left in reversed(range(min(SWAPS[0] + streak, SWAPS[1]))):
        feints, rng = rng.chance(FEINT_CHANCE * (speed >= FEINTS_FROM))
        turns, rng = rng.chance(TURN_CHANCE * (speed >= TURNS_FROM and left > 0))
        if feints:
            step, rng = _step("feint", PLACES, rng)
            steps.append(step)
        # The same two shells going to and fro would be dull.
        last = steps[-1].place if left and steps and steps[-1].kind == "swap" else None
        places = (0, 2) if turns else tuple(place for place in PLACES if place != last)
        step, rng = _step("turn" if turns else "swap", places, rng)
        steps.append(step)
    return tuple(steps), rng


def _step(
    kind: Literal["swap", "feint", "turn"], places: tuple[int, ...], rng: Rng
) -> tuple[Step, Rng]:
    place, rng = rng.choice(places)
    front, rng = rng.chance(0.5)
    return Step(kind, place, front), rng
