"""How each way of playing Dice Merge is taught and rewarded."""

from parlour import Lesson, Moment, Trophy
from parlour_games.dice import tr
from parlour_games.dice.board import grid
from parlour_games.dice.board.rules import Held, Placed, Tray
from parlour_games.dice.jar import rules as jar
from parlour_games.dice.jar.ladder import TOP

BOARD_RULES = (
    tr("Place the dice on free cells. Two joined dice can be turned first."),
    tr(
        "Three or more equal dice that touch merge into one of the next value, "
        "which may merge again."
    ),
    tr("Sixes merge into a jewel. Three jewels explode and clear the cells around them."),
    tr("Hold keeps one piece for later."),
    tr("The game ends when nothing fits. There is no timer."),
)
BOARD_LESSONS: tuple[Lesson[Tray], ...] = (
    Lesson(
        tr("Press a free cell, or drag the dice onto it."),
        lambda now: now.of(Placed),
        by_keys=tr("Aim at a free cell, and press {accept} to place the dice."),
    ),
    Lesson(
        tr("Put three equal dice side by side. Press a double to turn it."),
        lambda now: now.of(grid.Merged),
        by_keys=tr("Put three equal dice side by side. Press {turn} to turn a double."),
    ),
    Lesson(
        tr("Press Hold to keep a piece for later."),
        lambda now: now.of(Held),
        "hold",
        tr("Press {hold} to hold a piece for later."),
    ),
    Lesson(tr("Keep room on the board, and merge up to the jewel."), lambda now: now.of(Placed)),
)


def _made_a_jewel(now: Moment[Tray]) -> bool:
    return any(merge.value == grid.JEWEL for merge in now.of(grid.Merged))


BOARD_TROPHIES: tuple[Trophy[Tray], ...] = (
    Trophy(
        "chain",
        tr("Chain reaction"),
        tr("merge three times in one move"),
        lambda now: len(now.of(grid.Merged)),
        3,
        feat=tr("Merged three times"),
    ),
    Trophy("jewel", tr("Jeweller"), tr("make a jewel"), _made_a_jewel, feat=tr("Made a jewel")),
    Trophy(
        "explosion",
        tr("Fireworks"),
        tr("set off a jewel explosion"),
        lambda now: len(now.of(grid.Exploded)),
        feat=tr("Set off the jewels"),
    ),
    Trophy(
        "pieces",
        tr("Long haul"),
        tr("place 100 pieces in a game"),
        lambda now: now.state.placed,
        100,
        feat=tr("Placed 100 pieces"),
    ),
    Trophy(
        "score",
        tr("High roller"),
        tr("score 8,000 in a game"),
        lambda now: now.state.score,
        8000,
        feat=tr("Scored 8,000"),
    ),
)

JAR_RULES = (
    tr("Drop up to two dice a second. Two of a kind that touch become one of the next size."),
    tr("The ladder under the jar shows the order. Two d100s do not merge."),
    tr("Merges in quick succession pay up to four times as much."),
    tr("The game ends when a die stays above the line for two seconds."),
)
JAR_LESSONS: tuple[Lesson[jar.Jar], ...] = (
    Lesson(
        tr("Aim over the jar, and press to drop the die."),
        lambda now: now.of(jar.Dropped),
        by_keys=tr("Aim left or right, and press {accept} to drop the die."),
    ),
    Lesson(
        tr("Drop a die onto another of its kind to merge them."), lambda now: now.of(jar.Merged)
    ),
    Lesson(
        tr("Keep the pile below the line, and climb the ladder."), lambda now: now.of(jar.Merged)
    ),
)
JAR_TROPHIES: tuple[Trophy[jar.Jar], ...] = (
    Trophy(
        "d20",
        tr("Natural twenty"),
        tr("make a d20"),
        lambda now: now.state.highest >= TOP - 1,
        feat=tr("Made a d20"),
    ),
    Trophy(
        "d100",
        tr("Percentile"),
        tr("make a d100"),
        lambda now: now.state.highest == TOP,
        feat=tr("Made a d100"),
    ),
    Trophy(
        "combo",
        tr("Avalanche"),
        tr("reach a combo of four"),
        lambda now: now.state.combo,
        4,
        feat=tr("A combo of four"),
    ),
    Trophy(
        "hoard",
        tr("Hoarder"),
        tr("hold six d100s at once"),
        lambda now: sum(die.rung == TOP for die in now.state.dice),
        6,
        feat=tr("Held six d100s"),
    ),
    Trophy(
        "score",
        tr("Brimming"),
        tr("score 2,000 in a game"),
        lambda now: now.state.score,
        2000,
        feat=tr("Scored 2,000"),
    ),
)
