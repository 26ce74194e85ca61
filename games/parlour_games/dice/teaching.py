"""How each way of playing Dice Merge is taught and rewarded."""

from parlour import Lesson, Moment, Trophy
from parlour_games.dice.board import grid
from parlour_games.dice.board.rules import Held, Placed, Tray
from parlour_games.dice.jar import rules as jar
from parlour_games.dice.jar.ladder import TOP

BOARD_RULES = (
    "Place the dice on free cells. Two joined dice can be turned first.",
    "Three or more equal dice that touch merge into one of the next value, which may merge again.",
    "Sixes merge into a jewel. Three jewels explode and clear the cells around them.",
    "Hold keeps one piece for later.",
    "The game ends when nothing fits. There is no timer.",
)
BOARD_LESSONS: tuple[Lesson[Tray], ...] = (
    Lesson(
        "Press a free cell, or drag the dice onto it.",
        lambda now: now.of(Placed),
        by_keys="Aim at a free cell, and press {accept} to place the dice.",
    ),
    Lesson(
        "Put three equal dice side by side. Press a double to turn it.",
        lambda now: now.of(grid.Merged),
        by_keys="Put three equal dice side by side. Press {turn} to turn a double.",
    ),
    Lesson(
        "Press Hold to keep a piece for later.",
        lambda now: now.of(Held),
        "hold",
        "Press {hold} to hold a piece for later.",
    ),
    Lesson("Keep room on the board, and merge up to the jewel.", lambda now: now.of(Placed)),
)


def _made_a_jewel(now: Moment[Tray]) -> bool:
    return any(merge.value == grid.JEWEL for merge in now.of(grid.Merged))


BOARD_TROPHIES: tuple[Trophy[Tray], ...] = (
    Trophy(
        "chain",
        "Chain reaction",
        "merge three times in one move",
        lambda now: len(now.of(grid.Merged)),
        3,
        feat="Merged three times",
    ),
    Trophy("jewel", "Jeweller", "make a jewel", _made_a_jewel, feat="Made a jewel"),
    Trophy(
        "explosion",
        "Fireworks",
        "set off a jewel explosion",
        lambda now: len(now.of(grid.Exploded)),
        feat="Set off the jewels",
    ),
    Trophy(
        "pieces",
        "Long haul",
        "place 100 pieces in a game",
        lambda now: now.state.placed,
        100,
        feat="Placed 100 pieces",
    ),
    Trophy(
        "score",
        "High roller",
        "score 8,000 in a game",
        lambda now: now.state.score,
        8000,
        feat="Scored 8,000",
    ),
)

JAR_RULES = (
    "Drop up to two dice a second. Two of a kind that touch become one of the next size.",
    "The ladder under the jar shows the order. Two d100s do not merge.",
    "Merges in quick succession pay up to four times as much.",
    "The game ends when a die stays above the line for two seconds.",
)
JAR_LESSONS: tuple[Lesson[jar.Jar], ...] = (
    Lesson(
        "Aim over the jar, and press to drop the die.",
        lambda now: now.of(jar.Dropped),
        by_keys="Aim left or right, and press {accept} to drop the die.",
    ),
    Lesson("Drop a die onto another of its kind to merge them.", lambda now: now.of(jar.Merged)),
    Lesson("Keep the pile below the line, and climb the ladder.", lambda now: now.of(jar.Merged)),
)
JAR_TROPHIES: tuple[Trophy[jar.Jar], ...] = (
    Trophy(
        "d20",
        "Natural twenty",
        "make a d20",
        lambda now: now.state.highest >= TOP - 1,
        feat="Made a d20",
    ),
    Trophy(
        "d100",
        "Percentile",
        "make a d100",
        lambda now: now.state.highest == TOP,
        feat="Made a d100",
    ),
    Trophy(
        "combo",
        "Avalanche",
        "reach a combo of four",
        lambda now: now.state.combo,
        4,
        feat="A combo of four",
    ),
    Trophy(
        "hoard",
        "Hoarder",
        "hold six d100s at once",
        lambda now: sum(die.rung == TOP for die in now.state.dice),
        6,
        feat="Held six d100s",
    ),
    Trophy(
        "score",
        "Brimming",
        "score 2,000 in a game",
        lambda now: now.state.score,
        2000,
        feat="Scored 2,000",
    ),
)
