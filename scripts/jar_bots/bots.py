"""Players of the jar. The blind ones never look at it, and none of them simulates a drop."""

import random
from collections.abc import Callable

import numpy as np

from parlour_games.dice.jar import solids
from parlour_games.dice.jar.state import Die, Jar

PLACES = 61  # that the careful bot weighs, across the mouth
BODIES = {4: 0.66, 6: 0.8, 8: 0.78, 10: 0.82, 12: 0.92, 16: 0.84, 20: 0.91}  # in radii, by faces
ROUND_BODY = 0.95
NEAR = 0.8  # the gap within which a die may yet roll against another
MATCH, CHAIN, NEXT_UP = 15, 7, 3  # merits: on an equal die, for each further merge, on a larger one
SMOTHER, DEPTH, DANGER = 1.5, 0.35, 5  # costs: on a smaller die, for each unit up, and at the line
ORDER, MIDDLE_RUNG = 0.12, 2.5  # the merit of each unit to the left, for each rung above that one
COVER = 0.8, 0.3  # of the upper die's radius and the lower's, within which one hides the other
TREMOR = 0.5  # units, the plain bot's standard error of aim

Bot = Callable[[Jar, random.Random], float]


def random_bot(jar: Jar, rng: random.Random) -> float:
    return rng.uniform(-0.5, 0.5) * jar.kind.mouth


def centre_bot(_: Jar, __: random.Random) -> float:
    return 0.0


def wall_bot(jar: Jar, _: random.Random) -> float:
    return -jar.kind.width


def sweep_bot(jar: Jar, _: random.Random) -> float:
    """To and fro, in eight drops each way."""
    return (abs(jar.drops % 16 / 8 - 1) - 0.5) * jar.kind.mouth


def plain_bot(jar: Jar, rng: random.Random) -> float:
    """Aims, a little off, at the highest equal die that lies open, and else drops anywhere."""
    radii = jar.kind.radii

    def hides(upper: Die, lower: Die) -> bool:
        reach = COVER[0] * radii[upper.rung] + COVER[1] * radii[lower.rung]
        return upper.pose.y > lower.pose.y and abs(upper.pose.x - lower.pose.x) < reach

    equals = (die for die in jar.dice if die.rung == jar.hand)
    if poses := [die.pose for die in equals if not any(hides(other, die) for other in jar.dice)]:
        return max(poses, key=lambda pose: pose.y).x + rng.gauss(0, TREMOR)
    return random_bot(jar, rng)


def careful_bot(jar: Jar, _: random.Random) -> float:
    """Lands on an equal die, best where a chain follows, or else on the next larger.

    It keeps small dice uncovered, and large ones to the left. It takes every die for a disc.
    """
    kind, hand = jar.kind, jar.hand
    bodies = np.array([rung.radius * BODIES.get(rung.faces, ROUND_BODY) for rung in kind.rungs])
    across = np.linspace(-1, 1, PLACES) * kind.within_mouth(kind.width, hand)
    rungs, xs, ys = _pile(jar, bodies)
    size, sizes = bodies[hand], bodies[rungs]
    heights = _landings(across, size, xs, ys, sizes)
    gaps = np.hypot(xs - across[:, None], ys - heights[:, None]) - size - sizes
    near = np.clip(1 - gaps / NEAR, 0, 1)
    # A die that strikes another on its flank glances off before they can merge.
    square = 1 - 0.3 * np.minimum(np.abs(xs - across[:, None]) / (size + sizes), 1)
    matches = near * square * (rungs == hand)
    match = matches.max(axis=1, initial=0)
    merit = MATCH * match - DEPTH * heights - ORDER * across * (hand - MIDDLE_RUNG)
    above = rungs - hand
    company = np.where(above > 0, NEXT_UP * 0.35 ** np.maximum(above - 1, 0), 0)
    merit += (1 - match) * (near * square * company).max(axis=1, initial=0)
    merit -= (1 - 0.7 * match) * SMOTHER * (near * (above < 0)).sum(axis=1)
    merit -= (1 - 0.7 * match) * DANGER * np.maximum(heights + size - kind.line + 1, 0)
    for place in np.flatnonzero(match > 0.3):
        x, y, other = across[place], heights[place], matches[place].argmax()
        for rung in range(hand + 1, kind.top):
            x, y = (x + xs[other]) / 2, (y + ys[other]) / 2
            apart = np.where(rungs == rung, np.hypot(xs - x, ys - y) - 2 * bodies[rung], np.inf)
            if apart[other := apart.argmin()] > 2 * NEAR:
                break
            merit[place] += CHAIN * match[place]
    return float(across[merit.argmax()])


def _pile(jar: Jar, bodies: solids.Points) -> tuple[np.ndarray, solids.Points, solids.Points]:
    """The rungs and the places of the dice, with those in the air where they will land."""
    rungs = np.array([die.rung for die in jar.dice], int)
    xs, ys = np.array([(die.pose.x, die.pose.y) for die in jar.dice]).reshape(-1, 2).T
    down = np.array([die.landed for die in jar.dice], bool)
    for n in np.flatnonzero(~down):
        pile = xs[down], ys[down], bodies[rungs[down]]
        ys[n], down[n] = _landings(xs[n : n + 1], bodies[rungs[n]], *pile)[0], True
    return rungs, xs, ys


def _landings(
    across: solids.Points, size: float, xs: solids.Points, ys: solids.Points, sizes: solids.Points
) -> solids.Points:
    """For each place, the height at which a falling disc first meets the pile."""
    room = (size + sizes) ** 2 - (xs - across[:, None]) ** 2
    return np.asarray(np.where(room > 0, ys + np.sqrt(np.abs(room)), 0).max(axis=1, initial=size))


BLIND = (random_bot, centre_bot, wall_bot, sweep_bot)
BOTS = (*BLIND, careful_bot)
