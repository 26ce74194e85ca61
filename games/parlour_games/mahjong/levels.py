"""Six worlds of six levels. Each level has a topic and a layout of its own.

Progress, codes and dailies know a level by its number, so a new one goes at the end.
"""

from collections.abc import Sequence
from typing import NamedTuple

WORLDS = (
    "First numbers",
    "Up to twenty",
    "Tens and first tables",
    "Times tables",
    "Parts and powers",
    "Putting it together",
)
IN_A_WORLD = 6


class Level(NamedTuple):
    topic: str
    title: str
    layout: str


LEVELS = (
    Level("shapes", "Shapes and dots", "pyramid"),
    Level("counting", "Counting to 10", "steps"),
    Level("one-more", "One more", "flower"),
    Level("sums-to-5", "Sums to 5", "cottage"),
    Level("take-away", "Take away within 5", "boat"),
    Level("bonds-to-10", "Bonds to 10", "heart"),
    Level("within-10", "+ and − within 10", "tower"),
    Level("doubles", "Doubles", "twins"),
    Level("ten-plus", "Ten and more", "footbridge"),
    Level("across-ten", "Across ten", "fish"),
    Level("within-20", "+ and − within 20", "kite"),
    Level("three-addends", "Adding three", "crown"),
    Level("tens", "Whole tens", "ring"),
    Level("within-100", "+ and − within 100", "tree"),
    Level("x2", "Times 2", "butterfly"),
    Level("x5", "Times 5", "star"),
    Level("x10", "Times 10", "train"),
    Level("divide-2-5-10", "Divide by 2, 5, 10", "gate"),
    Level("x3-x4", "Times 3 and 4", "windmill"),
    Level("x8", "Times 8", "octopus"),
    Level("x6-x9", "Times 6 and 9", "viaduct"),
    Level("x7", "Times 7", "cat"),
    Level("division", "Division facts", "anchor"),
    Level("tables", "All tables to 12", "keep"),
    Level("by-10-100", "By 10 and 100", "hourglass"),
    Level("two-digits", "Two digits by one", "owl"),
    Level("fractions-of", "Fractions of amounts", "cake"),
    Level("equal-fractions", "Equal fractions", "islands"),
    Level("decimals", "Decimals", "whale"),
    Level("powers", "Squares and cubes", "ziggurat"),
    Level("brackets", "Brackets", "lantern"),
    Level("precedence", "Which comes first", "robot"),
    Level("adding-fractions", "Adding fractions", "crab"),
    Level("percentages", "Percentages", "harbour"),
    Level("below-zero", "Below zero", "snowflake"),
    Level("review", "Grand review", "palace"),
)
TITLES = {level.topic: level.title for level in LEVELS}


def levels_of(world: int) -> range:
    """The numbers of a world's levels. Worlds and levels both count from 1."""
    return range((world - 1) * IN_A_WORLD + 1, world * IN_A_WORLD + 1)


def world_of(level: int) -> int:
    return (level - 1) // IN_A_WORLD + 1


def subject_of(topics: Sequence[str]) -> str:
    return TITLES[topics[0]] if len(topics) == 1 else f"{len(topics)} topics"
