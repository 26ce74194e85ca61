"""What a big merge sends to the other jar of a duel, and how that jar is rid of it."""

import math
from collections.abc import Iterator

from parlour_games.dice.jar.ladder import PEBBLE
from parlour_games.dice.jar.solids import GOLDEN
from parlour_games.dice.jar.state import Die, Jar, Pose

FIRST_BIG = 5  # the rung that sends one pebble; each above it sends one more
MOST = 3  # for one merge
SPEED = 12.0  # units a second, with which they are thrown in
REACH = 0.3  # the widest gap to a merging die across which a pebble breaks


def sent_by(rung: int) -> int:
    return min(max(rung - FIRST_BIG + 1, 0), MOST)


def thrown_into(jar: Jar, count: int) -> Iterator[Die]:
    """Far apart, and without drawing lots, which would change the dice that this jar is dealt."""
    kind = jar.kind
    for number in range(jar.made, jar.made + count):
        x = kind.within_mouth(kind.mouth * (number * GOLDEN % 1 - 0.5), PEBBLE)
        yield Die(number, PEBBLE, Pose(x, kind.hand, jar.hand_turn, (0, -SPEED)))


def broken_by(jar: Jar, parts: tuple[Die, Die]) -> tuple[Die, ...]:
    reach = jar.kind.radii[parts[0].rung] + jar.kind.radii[PEBBLE] + REACH
    return tuple(
        die
        for die in jar.dice
        if die.rung == PEBBLE
        and any(math.hypot(die.pose.x - p.pose.x, die.pose.y - p.pose.y) < reach for p in parts)
    )
