"""How the jar is taught."""

from parlour import Lesson
from parlour_games.dice import tr
from parlour_games.dice.jar.ladder import CLASSIC, GRAND
from parlour_games.dice.jar.rules import MOST_SHAKES, SHORT_DICE, STREAK, Dropped, Merged
from parlour_games.dice.jar.state import Jar

RULES = (
    tr("Drop up to two dice a second. Two of a kind that touch become the next on the ladder."),
    tr(
        "If the die that you dropped goes on merging, that is a combo: the second merge pays "
        "double, the third triple, and so on until the next die lands."
    ),
    tr("The game ends when a die stays above the line for two seconds."),
)
RULES_OF = {
    CLASSIC: (tr("Two d100s do not merge, so pack them well."),),
    GRAND: (
        tr("Two d120s burst, and make room."),
        tr(
            "When {n} drops in a row each merge, you earn a shake of the jar. You can hold {most}.",
            n=STREAK,
            most=MOST_SHAKES,
        ),
    ),
}
SHORT_RULE = tr(
    "You have {n} dice. One that lands on its match and merges at once is a hit.", n=SHORT_DICE
)
PEBBLE_RULE = tr("Pebbles never merge. A merge beside one breaks it.")
LESSONS: tuple[Lesson[Jar], ...] = (
    Lesson(
        tr("Aim over the jar, and press to drop the die."),
        lambda now: now.of(Dropped),
        "jar",
        tr("Aim left or right, and press {accept} to drop the die."),
    ),
    Lesson(tr("Drop a die onto another of its kind to merge them."), lambda now: now.of(Merged)),
    Lesson(tr("Keep the pile below the line, and climb the ladder."), lambda now: now.of(Merged)),
)
