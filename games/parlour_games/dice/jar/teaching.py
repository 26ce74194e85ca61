"""How the jar is taught and rewarded."""

from parlour import Lesson, Trophy
from parlour_games.dice import tr
from parlour_games.dice.jar import rules as jar
from parlour_games.dice.jar.ladder import TOP

RULES = (
    tr("Drop up to two dice a second. Two of a kind that touch become one of the next size."),
    tr("The ladder under the jar shows the order. Two d100s do not merge."),
    tr("Merges in quick succession pay up to four times as much."),
    tr("The game ends when a die stays above the line for two seconds."),
)
LESSONS: tuple[Lesson[jar.Jar], ...] = (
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
TROPHIES: tuple[Trophy[jar.Jar], ...] = (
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
