"""How the board is taught and rewarded."""

from parlour import Lesson, Moment, Trophy
from parlour_games.dice import tr
from parlour_games.dice.board import grid
from parlour_games.dice.board.rules import Held, Placed, Tray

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
