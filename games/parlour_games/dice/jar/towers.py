"""Which dice teeter. Held to a plane, flat faces stack into columns that would never stand."""

from collections.abc import Iterator, Sequence

from parlour_games.dice.jar.ladder import LINE, RADII, WIDTH
from parlour_games.dice.jar.rules import Die

HIGH = LINE - 2.5  # a die that reaches above this may teeter
ROOM = 3.0  # how wide the drop beside it must be
SHEER = 2.0  # and how deep, from its underside


def teetering(dice: Sequence[Die]) -> Iterator[tuple[int, int]]:
    """Each high die with a sheer drop beside it, and the way to that drop: -1 or 1."""
    landed = [die for die in dice if die.landed]
    for die in landed:
        if die.pose.y + RADII[die.rung] > HIGH:
            # The way that it is going comes first, or the push would balance it.
            onwards = -1 if die.pose.velocity[0] < 0 else 1
            if way := next((w for w in (onwards, -onwards) if _is_sheer(die, w, landed)), 0):
                yield die.id, way


def _is_sheer(die: Die, way: int, pile: Sequence[Die]) -> bool:
    """Dice whose middles lie under this one are its tower, however far they stick out."""
    edge, underside = way * die.pose.x + RADII[die.rung], die.pose.y - RADII[die.rung]
    return edge + ROOM < WIDTH / 2 and not any(
        edge < way * other.pose.x < edge + ROOM + RADII[other.rung]
        and other.pose.y + RADII[other.rung] > underside - SHEER
        for other in pile
    )
