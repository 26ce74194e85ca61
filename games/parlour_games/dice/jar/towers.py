"""Which dice teeter. Held to a plane, flat faces stack into columns that would never stand."""

from collections.abc import Iterator, Sequence

from parlour_games.dice.jar.ladder import Kind
from parlour_games.dice.jar.state import Die

HIGH = 1.0  # under the line; a die that reaches above that may teeter
ROOM = 5.0  # the least width on the side that it falls to
LOW = 0.5  # of the line's height; the most that the pile may stand there, if it were spread level
BULK = 2.4  # the area that a die takes in a pile, in squares of its radius


def teetering(kind: Kind, dice: Sequence[Die]) -> Iterator[tuple[int, int]]:
    """Each high die with an empty stretch of the jar to one side, and the way there: -1 or 1."""
    for die in dice:
        if die.landed and die.pose.y + kind.radii[die.rung] > kind.line - HIGH:
            # The way that it is going comes first, or the push would balance it.
            onwards = -1 if die.pose.velocity[0] < 0 else 1
            if way := next((w for w in (onwards, -onwards) if _is_low(kind, die, w, dice)), 0):
                yield die.id, way


def _is_low(kind: Kind, die: Die, way: int, dice: Sequence[Die]) -> bool:
    edge = way * die.pose.x + kind.radii[die.rung]
    width = kind.width / 2 - edge
    beyond = (BULK * kind.radii[other.rung] ** 2 for other in dice if way * other.pose.x > edge)
    return width > ROOM and sum(beyond) < LOW * kind.line * width
