"""Play the dice jar with bots, and check its physics and its balance. Exits 1 on a miss."""

import environment

if __name__ == "__main__":
    environment.enter()

import argparse
import itertools
import random
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from statistics import mean
from typing import NamedTuple

import numpy as np

from parlour_games.dice.jar import solids
from parlour_games.dice.jar.ladder import HAND, LINE, RADII, TOP, WIDTH, within_walls
from parlour_games.dice.jar.physics import Physics
from parlour_games.dice.jar.rules import Die, Drop, Jar, JarRules

RULES = JarRules()
PACE = 60  # ticks between drops, the same for every bot
SETTLE_EVERY = 20  # drops; then the bot waits for the pile to rest, which is inspected
RESTLESS = 1800  # ticks
ENDLESS = 1000  # drops
DEEPEST = 0.5  # how far a corner may be in the glass for a moment; at rest, a tenth of it
LEAST_ADVANTAGE = 1.5
DROPS = (150, 400)
BODY = 0.8  # of a radius; how large the careful bot takes a die to be

Bot = Callable[[Jar, random.Random], float]


class Played(NamedTuple):
    drops: int
    score: int
    highest: int
    faults: tuple[str, ...]


def random_bot(_: Jar, rng: random.Random) -> float:
    return rng.uniform(-WIDTH / 2, WIDTH / 2)


def centre_bot(_: Jar, __: random.Random) -> float:
    return 0.0


def careful_bot(jar: Jar, _: random.Random) -> float:
    """Lands on an equal die, or else beside the next larger, and keeps small dice uncovered."""
    size = BODY * RADII[jar.hand]

    def merit(x: float) -> float:
        y = size
        for die in jar.dice:
            reach = size + BODY * RADII[die.rung]
            if abs(die.pose.x - x) < reach:
                y = max(y, die.pose.y + (reach**2 - (die.pose.x - x) ** 2) ** 0.5)
        worth = -0.5 * y - 8 * max(y + size - LINE + 1, 0) - 0.08 * x * (jar.hand - 1.5)
        for die in jar.dice:
            apart = np.hypot(die.pose.x - x, die.pose.y - y) - size - BODY * RADII[die.rung]
            if (near := 1 - apart / 0.9) > 0:
                worth += min(near, 1) * {0: 10, 1: 2.5}.get(
                    die.rung - jar.hand, -2 * (die.rung < jar.hand)
                )
        return float(worth)

    return max(
        (within_walls(x, jar.hand) for x in np.arange(-WIDTH / 2, WIDTH / 2, 0.4).tolist()),
        key=merit,
    )


BOTS = (random_bot, centre_bot, careful_bot)


def play(bot: Bot, seed: int, most_drops: int = ENDLESS) -> Played:
    jar, physics, rng = RULES.start({}, seed), Physics(), random.Random(seed)
    faults: list[str] = []
    for drops in range(1, most_drops + 1):
        jar, _ = RULES.apply(jar, Drop(bot(jar, rng)))
        waits = drops % SETTLE_EVERY == 0
        for tick in range(RESTLESS if waits else PACE):
            report = physics.tick(jar.dice)
            if tick % 10 == 0:
                faults += _strays(jar, physics)
            jar, _ = RULES.apply(jar, report)
            if jar.is_over:
                return Played(drops, jar.score, jar.highest, tuple(faults))
            if jar.is_settled:
                faults += faults_at_rest(jar)
                break
        else:
            faults += ["the pile never rests"] * waits
    return Played(drops, jar.score, jar.highest, (*faults, *["no end"] * (most_drops == ENDLESS)))


def faults_at_rest(jar: Jar) -> Iterator[str]:
    for die in jar.dice:
        if _in_the_glass(die) > DEEPEST / 10:
            yield "a die rests in the glass"
        others = (other for other in jar.dice if other is not die)
        if _seen(die)[:, 1].min() > 0.05 and not any(_overlap(die, o, 0.05) for o in others):
            yield "a die floats"
    for one, other in itertools.combinations(jar.dice, 2):
        if one.rung == other.rung < TOP and _overlap(one, other, 0.05):
            yield "equal dice rest in contact"


def _strays(jar: Jar, physics: Physics) -> Iterator[str]:
    for die in jar.dice:
        near_glass = max(abs(die.pose.x) - WIDTH / 2, -die.pose.y) + RADII[die.rung] > DEEPEST
        if near_glass and _in_the_glass(die) > DEEPEST:
            yield "a die goes through the glass"
        if die.pose.y > HAND + RADII[TOP]:
            yield "a die is thrown out of the jar"
        if abs(physics.z_of(die)) > 1e-3:
            yield "a die leaves the plane"


def _seen(die: Die) -> solids.Points:
    return np.add(solids.outline(die.rung, die.pose.turn), (die.pose.x, die.pose.y))


def _in_the_glass(die: Die) -> float:
    x, y = _seen(die).T
    return float(max(np.abs(x).max() - WIDTH / 2, -y.min()))


def _overlap(one: Die, other: Die, margin: float) -> bool:
    """Exactly, and not as the game reckons it: no line through two corners separates them."""
    if (
        np.hypot(one.pose.x - other.pose.x, one.pose.y - other.pose.y)
        > RADII[one.rung] + RADII[other.rung] + margin
    ):
        return False
    a, b = _seen(one), _seen(other)
    both = np.vstack([a, b])
    lines = (both[:, None] - both[None]).reshape(-1, 2)
    axes = np.vstack([lines, lines[:, ::-1] * (1, -1)])
    axes /= np.linalg.norm(axes, axis=1, keepdims=True) + 1e-12
    return bool(((b @ axes.T).min(axis=0) - (a @ axes.T).max(axis=0)).max() <= margin)


def misses(results: dict[Bot, list[Played]]) -> list[str]:
    scores = {bot: mean(game.score for game in games) for bot, games in results.items()}
    careful = scores.pop(careful_bot)
    met = {
        "care scores half as much again": careful >= LEAST_ADVANTAGE * max(scores.values()),
        "care lasts 150 to 400 drops": DROPS[0]
        <= mean(g.drops for g in results[careful_bot])
        <= DROPS[1],
    }
    faults = {fault for games in results.values() for game in games for fault in game.faults}
    return [aim for aim, reached in met.items() if not reached] + sorted(faults)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=34, help="games for each of the three bots")
    seeds = range(parser.parse_args().seeds)
    with ProcessPoolExecutor() as pool:
        results: dict[Bot, list[Played]] = {
            bot: list(pool.map(play, itertools.repeat(bot), seeds)) for bot in BOTS
        }
    for bot, games in results.items():
        drops, scores, highest, _ = zip(*games, strict=True)
        print(
            f"{bot.__name__:<12} drops: mean {mean(drops):.0f}, {min(drops)} to {max(drops)};"
            f" mean score {mean(scores):.0f}; a d100 in {highest.count(TOP)} of {len(games)}"
        )
    missed = misses(results)
    print(f"MISSED: {'; '.join(missed)}" if missed else "The physics and the balance hold.")
    return 1 if missed else 0


if __name__ == "__main__":
    raise SystemExit(main())
