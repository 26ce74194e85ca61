"""Which dice teeter. Held to a plane, flat faces stack into columns that would never stand."""

from collections.abc import Iterator, Sequence

from parlour_games.dice.jar.ladder import LINE, RADII, WIDTH
from parlour_games.dice.jar.rules import Die

HIGH = LINE - 1.0  # a die that reaches above this may teeter
ROOM = 5.0  # the least width on the side that it falls to
LOW = LINE / 2  # the most that the pile may stand there, if it were spread level
BULK = 2.4  # the area that a die takes in a pile, in squares of its radius


def teetering(dice: Sequence[Die]) -> Iterator[tuple[int, int]]:
    """Each high die with an empty stretch of the jar to one side, and the way there: -1 or 1."""
    for die in dice:
        if die.landed and die.pose.y + RADII[die.rung] > HIGH:
            # The way that it is going comes first, or the push would balance it.
            onwards = -1 if die.pose.velocity[0] < 0 else 1
            if way := next((w for w in (onwards, -onwards) if _is_low(die, w, dice)), 0):
                yield die.id, way


def _is_low(die: Die, way: int, dice: Sequence[Die]) -> bool:
    edge = way * die.pose.x + RADII[die.rung]
    width = WIDTH / 2 - edge
    beyond = (BULK * RADII[other.rung] ** 2 for other in dice if way * other.pose.x > edge)
    return width > ROOM and sum(beyond) < LOW * width
