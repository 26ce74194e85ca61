"""How often a simulated player finds the ball, and what the eye test and a bout make of that."""

import math
import random
from collections.abc import Callable, Mapping

from parlour_games.shells.rules import Pick, ShellRules, Start
from parlour_games.shells.stall import Stall

RULES = ShellRules()
SLIP, GUESS, SOUGHT = 0.02, 1 / 3, 0.75
FALL = 9  # steps of speed from sure to guessing
_SURE_AT_SOUGHT = (SOUGHT - GUESS) / (1 - SLIP - GUESS)

Eye = Callable[[int], float]
"""From a speed, the chance of a right pick."""


def curved(threshold: float) -> Eye:
    """A logistic fall, from 95% sure to 5% over `FALL` steps."""
    spread, odds = FALL / (2 * math.log(19)), 1 / _SURE_AT_SOUGHT - 1
    return lambda speed: _right(1 / (1 + odds * math.exp((speed - threshold) / spread)))


def straight(threshold: float) -> Eye:
    return lambda speed: _right(min(max(_SURE_AT_SOUGHT - (speed - threshold) / FALL, 0), 1))


def measured(eye: Eye, seed: int) -> int | None:
    """The result of a whole eye test."""
    stall, luck = RULES.start({"test": "eye"}, seed), random.Random(seed)
    while (outcome := RULES.outcome(stall)) is None:
        stall = RULES.apply(stall, Start())[0]
        assert stall.round
        is_wrong = luck.random() >= eye(stall.speed)
        stall = RULES.apply(stall, Pick((stall.round.end + is_wrong) % stall.shells))[0]
    return outcome.score


def without_watching(options: Mapping[str, str], seed: int) -> Stall:
    """The end of a run in which the player always picks where the balls were shown."""
    stall = RULES.start(options, seed)
    while not stall.is_over:
        stall = RULES.apply(stall, Start())[0]
        for place in stall.balls:
            stall = RULES.apply(stall, Pick(place))[0]
    return stall


def watching(eye: Eye, options: Mapping[str, str], seed: int) -> Stall:
    """The end of a bout. A round that is not followed is a pure guess."""
    stall, luck = RULES.start(options, seed), random.Random(seed)
    while not stall.is_over:
        stall = RULES.apply(stall, Start())[0]
        assert stall.round
        ends = stall.round.ends
        follows = luck.random() < (eye(stall.speed) - GUESS) / (1 - GUESS)
        for place in ends if follows else luck.sample(range(stall.shells), len(ends)):
            stall = RULES.apply(stall, Pick(place))[0]
    return stall


def guessing(_speed: int) -> float:
    return GUESS


def _right(sure: float) -> float:
    return GUESS + (1 - SLIP - GUESS) * sure
