"""Faults of the physics that a player would see."""

import itertools
from collections.abc import Iterator

import numpy as np

from parlour_games.dice.jar import solids
from parlour_games.dice.jar.ladder import Kind
from parlour_games.dice.jar.physics import Physics
from parlour_games.dice.jar.state import Die, Jar

DEEPEST = 0.5  # how far a corner may be in the glass for a moment; at rest, a tenth of it
HIGHEST_THROW = 3.0  # above the hand


def faults_at_rest(jar: Jar) -> Iterator[str]:
    kind = jar.kind
    for die in jar.dice:
        if _in_the_glass(kind, die) > DEEPEST / 10:
            yield "a die rests in the glass"
        others = (other for other in jar.dice if other is not die)
        if _seen(kind, die)[:, 1].min() > 0.05 and not any(
            _overlap(kind, die, o, 0.05) for o in others
        ):
            yield "a die floats"
    for one, other in itertools.combinations(jar.dice, 2):
        if one.rung == other.rung and kind.merges(one.rung) and _overlap(kind, one, other, 0.05):
            yield "equal dice rest in contact"


def strays(jar: Jar, physics: Physics) -> Iterator[str]:
    kind = jar.kind
    for die in jar.dice:
        near_glass = (
            max(abs(die.pose.x) - kind.width / 2, -die.pose.y) + kind.radii[die.rung] > DEEPEST
        )
        if near_glass and _in_the_glass(kind, die) > DEEPEST:
            yield "a die goes through the glass"
        if die.pose.y > kind.hand + HIGHEST_THROW:
            yield "a die is thrown out of the jar"
        if abs(physics.z_of(die)) > 1e-3:
            yield "a die leaves the plane"


def _seen(kind: Kind, die: Die) -> solids.Points:
    return np.add(solids.outline(kind.rungs[die.rung], die.pose.turn), (die.pose.x, die.pose.y))


def _in_the_glass(kind: Kind, die: Die) -> float:
    x, y = _seen(kind, die).T
    return float(max(np.abs(x).max() - kind.width / 2, -y.min()))


def _overlap(kind: Kind, one: Die, other: Die, margin: float) -> bool:
    """Exactly, and not as the game reckons it: no line through two corners separates them."""
    if (
        np.hypot(one.pose.x - other.pose.x, one.pose.y - other.pose.y)
        > kind.radii[one.rung] + kind.radii[other.rung] + margin
    ):
        return False
    a, b = _seen(kind, one), _seen(kind, other)
    both = np.vstack([a, b])
    lines = (both[:, None] - both[None]).reshape(-1, 2)
    axes = np.vstack([lines, lines[:, ::-1] * (1, -1)])
    axes /= np.linalg.norm(axes, axis=1, keepdims=True) + 1e-12
    return bool(((b @ axes.T).min(axis=0) - (a @ axes.T).max(axis=0)).max() <= margin)
