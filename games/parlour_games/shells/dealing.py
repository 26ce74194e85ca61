"""Makes up shuffles. Nothing here is told where a ball is."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from parlour import Rng
from parlour_games.shells.shuffle import USUAL_SHELLS, Step

LONGEST_REACH = 2  # places between two shells that swap
PASSES_UNTIL = 0.6  # of a shuffle; a pass may show the ball, so the rest must lose it again
TURNS = ((0, 1, 2), (2, 1, 0))

Choices = Sequence[tuple[int, ...]]


class Repertoire(NamedTuple):
    """How many shells there are, and the chance of each trick at each swap."""

    shells: int = USUAL_SHELLS
    feints: float = 0
    turns: float = 0
    passes: float = 0
    spins: float = 0
    doubles: float = 0


def draw_up(repertoire: Repertoire, swaps: int, rng: Rng) -> tuple[tuple[Step, ...], Rng]:
    """A shuffle whose last step is a swap, chosen evenly and by itself.

    Among three shells that leaves the ball in each place a third of the time, whatever came before,
    so no guess is better than another.
    """
    pairs, steps = _pairs(repertoire.shells), list[Step]()
    for number in range(swaps):
        is_last = number == swaps - 1
        feints, rng = rng.chance(repertoire.feints)
        passes, rng = rng.chance(repertoire.passes * (0 < number < PASSES_UNTIL * swaps))
        turns, rng = rng.chance(repertoire.turns * (not is_last))
        doubles, rng = rng.chance(repertoire.doubles)
        spins, rng = rng.chance(repertoire.spins * (not is_last))
        spin, rng = rng.choice((-1, 1))
        if feints:
            places, front, rng = _choose(pairs, rng)
            steps.append(Step("feint", places, front))
        if passes:
            places, _, rng = _choose([(a, b) for a, b in pairs if b == a + 1], rng)
            steps.append(Step("pass", places))
        # The same shells going to and fro would be dull.
        last = steps[-1].places if steps and steps[-1].kind == "swap" and not is_last else None
        choices = TURNS if turns else _double_pairs(repertoire.shells) if doubles else pairs
        places, front, rng = _choose([each for each in choices if each != last], rng)
        steps.append(Step("turn" if turns else "swap", places, front, spin * spins))
    return tuple(steps), rng


def _choose(choices: Choices, rng: Rng) -> tuple[tuple[int, ...], bool, Rng]:
    places, rng = rng.choice(choices)
    return places, *rng.chance(0.5)


@cache
def _pairs(shells: int) -> Choices:
    return [(a, b) for a, b in combinations(range(shells), 2) if b - a <= LONGEST_REACH]


@cache
def _double_pairs(shells: int) -> Choices:
    return [(*one, *two) for one, two in combinations(_pairs(shells), 2) if not {*one} & {*two}]
