"""The eye test's adaptive staircase. It seeks the speed at which three picks in four are right.

It weighs every threshold that a player might have by how well that explains the rounds so far, and
steps towards their mean.
"""

import math
from collections.abc import Sequence
from functools import cache

from msgspec import Struct

from parlour_games.shells.shuffle import TOP_SPEED, USUAL_SHELLS

ROUNDS = 20
SWAPS = 8  # in every round, so that only the speed differs
FIRST_SPEED = 8
LONGEST_STRIDE = 3  # steps of speed from one round to the next
SOUGHT = 0.75  # the share of right picks
GUESS = 1 / USUAL_SHELLS
SLIP = 0.03  # the share of rounds that anybody misses
SPREAD = 1.5  # steps of speed; a player falls from sure to guessing over six times as many
THRESHOLDS = range(-2, TOP_SPEED + 5)  # beyond both ends, so that the mean can reach them


class Trial(Struct, frozen=True):
    speed: int
    right: bool


def threshold(trials: Sequence[Trial]) -> int:
    weights = [math.prod(_likelihood(trial, each) for trial in trials) for each in THRESHOLDS]
    mean = sum(each * weight for each, weight in zip(THRESHOLDS, weights, strict=True))
    return min(max(round(mean / sum(weights)), 1), TOP_SPEED)


def next_speed(trials: Sequence[Trial]) -> int:
    """Never slower after a right pick, and never faster after a wrong one."""
    last = trials[-1].speed
    low, high = (last, last + LONGEST_STRIDE) if trials[-1].right else (last - LONGEST_STRIDE, last)
    return min(max(threshold(trials), low), high)


@cache
def _likelihood(trial: Trial, at: int) -> float:
    odds_there = (1 - SLIP - SOUGHT) / (SOUGHT - GUESS)
    right = GUESS + (1 - SLIP - GUESS) / (1 + odds_there * math.exp((trial.speed - at) / SPREAD))
    return right if trial.right else 1 - right
