"""Six worlds of six levels. Each level has a topic and a layout of its own.

Progress, codes and dailies know a level by its number, so a new one goes at the end.
"""

from collections.abc import Sequence
from typing import NamedTuple

from parlour import either, voiced
from parlour_games.mahjong import tr
from parlour_games.mahjong.facts import TABLES

WORLDS = (
    tr("First numbers"),
    tr("Up to twenty"),
    tr("Tens and first tables"),
    tr("Times tables"),
    tr("Parts and powers"),
    tr("Putting it together"),
)
IN_A_WORLD = 6


class Level(NamedTuple):
    topic: str
    title: str
    layout: str


def _sums_within(most: int) -> str:
    return voiced(tr("+ and − within {n}", n=most), tr("Plus and minus within {n}", n=most))


LEVELS = (
    Level("shapes", tr("Shapes and dots"), "pyramid"),
    Level("counting", tr("Counting to 10"), "steps"),
    Level("one-more", tr("One more"), "flower"),
    Level("sums-to-5", tr("Sums to 5"), "cottage"),
    Level("take-away", either(tr("Take away within 5"), tr("Take away")), "boat"),
    Level("bonds-to-10", tr("Bonds to 10"), "heart"),
    Level("within-10", _sums_within(10), "tower"),
    Level("doubles", tr("Doubles"), "twins"),
    Level("ten-plus", tr("Ten and more"), "footbridge"),
    Level("across-ten", tr("Across ten"), "fish"),
    Level("within-20", _sums_within(20), "kite"),
    Level("three-addends", tr("Adding three"), "crown"),
    Level("tens", tr("Whole tens"), "ring"),
    Level("within-100", _sums_within(100), "tree"),
    Level("x2", tr("Times 2"), "duck"),
    Level("x5", tr("Times 5"), "mushroom"),
    Level("x10", tr("Times 10"), "rocket"),
    Level("divide-2-5-10", tr("Divide by 2, 5, 10"), "key"),
    Level("x3-x4", tr("Times 3 and 4"), "windmill"),
    Level("x8", tr("Times 8"), "bell"),
    Level("x6-x9", tr("Times 6 and 9"), "train"),
    Level("x7", tr("Times 7"), "kitten"),
    Level("division", tr("Division facts"), "butterfly"),
    Level("tables", tr("All tables to 12"), "star"),
    Level("by-10-100", tr("By 10 and 100"), "hourglass"),
    Level("two-digits", either(tr("Two digits by one"), tr("Two digits")), "owl"),
    Level("fractions-of", either(tr("Fractions of amounts"), tr("Fractions")), "cake"),
    Level("equal-fractions", tr("Equal fractions"), "leaf"),
    Level("decimals", tr("Decimals"), "umbrella"),
    Level("powers", either(tr("Squares and cubes"), tr("Powers")), "cube"),
    Level("brackets", tr("Brackets"), "lantern"),
    Level("precedence", tr("Which comes first"), "robot"),
    Level("adding-fractions", tr("Adding fractions"), "apple"),
    Level("percentages", tr("Percentages"), "tent"),
    Level("below-zero", tr("Below zero"), "gate"),
    Level("review", tr("Grand review"), "palace"),
)
LEVEL_TOPICS = tuple(level.topic for level in LEVELS)
TITLES = {
    **{level.topic: level.title for level in LEVELS},
    **{f"x{n}": tr("Times {n}", n=n) for n in TABLES},
    **{f"divide-{n}": tr("Divide by {n}", n=n) for n in TABLES},
}
"""Of every topic: those of the levels, and then the single tables and their divisions."""


def levels_of(world: int) -> range:
    """The numbers of a world's levels. Worlds and levels both count from 1."""
    return range((world - 1) * IN_A_WORLD + 1, world * IN_A_WORLD + 1)


def world_of(level: int) -> int:
    return (level - 1) // IN_A_WORLD + 1


def subject_of(topics: Sequence[str], facts: Sequence[str] = ()) -> str:
    if facts:
        return tr.plural("{n} fact", "{n} facts", len(facts))
    count = len(topics)
    return TITLES[topics[0]] if count == 1 else tr.plural("{n} topic", "{n} topics", count)
