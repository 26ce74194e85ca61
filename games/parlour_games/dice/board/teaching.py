"""How the board is taught."""

from parlour import Lesson
from parlour_games.dice import tr
from parlour_games.dice.board.grid import Merged
from parlour_games.dice.board.moves import Held, Placed
from parlour_games.dice.board.rules import Tray

RULES = (
    tr("Place the dice on free cells. Joined dice can be turned first."),
    tr(
        "Three or more equal dice that touch merge into one of the next value, "
        "which may merge again."
    ),
    tr("Sixes merge into a jewel. Three jewels explode and clear the cells around them."),
    tr("Hold keeps one piece for later, and Next shows what is coming."),
)
_HAMMER = tr("A jewel, or three merges in one move, earns a hammer that breaks one die.")
ENDLESS_RULES = (_HAMMER, tr("The game ends when nothing fits. There is no timer."))
SHORT_RULES = (_HAMMER, tr("The game ends with the last piece, or when nothing fits."))
PUZZLE_RULES = (tr("Reach the goal before the pieces run out. Each one left over earns points."),)
LEVEL_RULES = (tr("A solution within par earns three stars, or two if it had help."),)
LESSONS: tuple[Lesson[Tray], ...] = (
    Lesson(
        tr("Press a free cell, or drag the dice onto it."),
        lambda now: now.of(Placed),
        "piece",
        tr("Aim at a free cell, and press {accept} to place the dice."),
        drag_to="cell/12",
    ),
    Lesson(
        tr("Put three equal dice side by side. Press a double to turn it."),
        lambda now: now.of(Merged),
        "piece",
        tr("Put three equal dice side by side. Press {turn} to turn a double."),
    ),
    Lesson(
        tr("Press Hold to keep a piece for later."),
        lambda now: now.of(Held),
        "hold",
        tr("Press {hold} to hold a piece for later."),
    ),
    Lesson(tr("Keep room on the board, and merge up to the jewel."), lambda now: now.of(Placed)),
)
