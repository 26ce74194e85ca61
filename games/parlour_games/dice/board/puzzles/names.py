"""The Journey's worlds and levels by name, and a goal in words."""

from typing import NamedTuple

from parlour import either
from parlour_games.dice import tr
from parlour_games.dice.board.grid import JEWEL
from parlour_games.dice.board.puzzles.journey import WORLD_SIZE, world_of
from parlour_games.dice.board.puzzles.puzzle import Goal


class World(NamedTuple):
    name: str
    idea: str
    """What its first level teaches."""
    levels: tuple[str, ...]


WORLDS = (
    World(
        tr("Joinery"),
        either(
            tr("Three equal dice that touch merge. Wooden blocks shape the board."),
            tr("Three equal dice that touch merge."),
        ),
        (
            tr("First roll"),
            tr("Little diamond"),
            tr("Tulip"),
            tr("Round table"),
            tr("Picture frame"),
            tr("Staircase"),
            tr("Hourglass"),
            tr("Waffle"),
            tr("Two rooms"),
            tr("Trident"),
        ),
    ),
    World(
        tr("Quarry"),
        tr("A merge beside a stone breaks it."),
        (
            tr("Pebbles"),
            tr("Cornerstones"),
            tr("Garden wall"),
            tr("Stepping stones"),
            tr("Rockfall"),
            tr("Buried five"),
            tr("Standing stones"),
            tr("Cliff face"),
            tr("Crossroads"),
            tr("The keep"),
        ),
    ),
    World(
        tr("Glacier"),
        either(
            tr("A frozen die cannot merge until a merge beside it thaws it."),
            tr("Merge beside a frozen die to thaw it."),
        ),
        (
            tr("First frost"),
            tr("Ice cubes"),
            tr("Frozen river"),
            tr("Snowflake"),
            tr("Icicle"),
            tr("Two shores"),
            tr("Igloo"),
            tr("Cold treasure"),
            tr("Icebergs"),
            tr("Ice palace"),
        ),
    ),
    World(
        tr("Carnival"),
        tr("The star is wild: it matches any die."),
        (
            tr("Lucky star"),
            tr("Four friends"),
            tr("Pinwheel"),
            tr("Coconut shy"),
            tr("Big top"),
            tr("Snow cones"),
            tr("Sparklers"),
            tr("Carousel"),
            tr("Helter-skelter"),
            tr("Last rocket"),
        ),
    ),
    World(
        tr("Orchard"),
        tr("Three dice come as a corner. Turn it to fit."),
        (
            tr("Three in a bunch"),
            tr("Open field"),
            tr("Molehills"),
            tr("Windfall"),
            tr("Late frost"),
            tr("Winding path"),
            tr("Dry walls"),
            tr("Old well"),
            tr("Beehives"),
            tr("Harvest"),
        ),
    ),
    World(
        tr("Study"),
        tr("Every piece is on show. Plan them all before you play."),
        (
            tr("Clean sweep"),
            tr("Two steps"),
            tr("Spring cleaning"),
            tr("Paperweights"),
            tr("Hidden gem"),
            tr("Cold case"),
            tr("Loose ends"),
            tr("Long fuse"),
            tr("Last one standing"),
            tr("Masterpiece"),
        ),
    ),
)
JOINERY, QUARRY, GLACIER, CARNIVAL, ORCHARD, STUDY = WORLDS


def world_with(level: int) -> World:
    return WORLDS[world_of(level) - 1]


def level_name(level: int) -> str:
    return world_with(level).levels[(level - 1) % WORLD_SIZE]


def goal_words(goal: Goal) -> str:
    """In full, and more briefly for the scoreboard."""
    match goal:
        case Goal("make", value, count):
            return {
                2: tr.plural("Make a two", "Make {n} twos", count),
                3: tr.plural("Make a three", "Make {n} threes", count),
                4: tr.plural("Make a four", "Make {n} fours", count),
                5: tr.plural("Make a five", "Make {n} fives", count),
                6: tr.plural("Make a six", "Make {n} sixes", count),
                JEWEL: tr.plural("Make a jewel", "Make {n} jewels", count),
            }[value]
        case Goal("chain", merges):
            full = tr.plural("Merge {n} time in one move", "Merge {n} times in one move", merges)
            return either(full, tr("Combo ×{n}", n=merges))
        case Goal("blast"):
            return either(tr("Explode three jewels"), tr("Explosion"))
        case Goal("stones"):
            return either(tr("Break every stone"), tr("Stones"))
        case Goal("ice"):
            return either(tr("Thaw every frozen die"), tr("Frozen dice"))
    return either(tr("Leave only one die"), tr("Leave one"))
