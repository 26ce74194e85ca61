"""The jar's trophies. Careful play soon earns bronze, while gold takes weeks."""

from collections.abc import Callable

from parlour import Moment, Trophy
from parlour_games.dice import tr
from parlour_games.dice.jar import progress
from parlour_games.dice.jar.ladder import CLASSIC, GRAND, Kind
from parlour_games.dice.jar.rules import Burst, Merged
from parlour_games.dice.jar.state import Jar

Measure = Callable[[Moment[Jar]], int]


def _made(number: int) -> Measure:
    return lambda now: any(
        now.state.kind.rungs[merge.die.rung].number == number for merge in now.of(Merged)
    )


def _score_in(kind: Kind) -> Measure:
    return lambda now: now.state.score if now.state.kind is kind else 0


def _combo(now: Moment[Jar]) -> int:
    return max((merge.combo for merge in now.of(Merged)), default=0)


def _d100s_held(now: Moment[Jar]) -> int:
    return sum(now.state.kind.shapes[die.rung].number == 100 for die in now.state.dice)


TROPHIES: tuple[Trophy[Jar], ...] = (
    Trophy(
        "d20",
        tr("Natural twenty"),
        tr("make a d20"),
        _made(20),
        feat=tr("Made a d20"),
        tier="bronze",
    ),
    Trophy(
        "d100",
        tr("Percentile"),
        tr("make a d100"),
        _made(100),
        feat=tr("Made a d100"),
        tier="bronze",
    ),
    Trophy(
        "combo",
        tr("Avalanche"),
        tr("reach a combo of four"),
        _combo,
        4,
        feat=tr("A combo of four"),
        tier="bronze",
    ),
    Trophy(
        "combo-7",
        tr("Landslide"),
        tr("reach a combo of seven"),
        _combo,
        7,
        feat=tr("A combo of seven"),
        tier="silver",
    ),
    Trophy(
        "hoard",
        tr("Hoarder"),
        tr("hold six d100s at once"),
        _d100s_held,
        6,
        feat=tr("Held six d100s"),
        tier="bronze",
    ),
    Trophy(
        "hoard-11",
        tr("Dragon’s hoard"),
        tr("hold eleven d100s at once"),
        _d100s_held,
        11,
        feat=tr("Held eleven d100s"),
        tier="silver",
    ),
    Trophy(
        "score",
        tr("Brimming"),
        tr("score 2,000 in the Classic jar"),
        _score_in(CLASSIC),
        2000,
        feat=tr("Scored 2,000"),
        tier="gold",
    ),
    Trophy(
        "d60",
        tr("Mother of pearl"),
        tr("make a d60"),
        _made(60),
        feat=tr("Made a d60"),
        tier="bronze",
    ),
    Trophy(
        "d120",
        tr("Solid gold"),
        tr("make a d120"),
        _made(120),
        feat=tr("Made a d120"),
        tier="silver",
    ),
    Trophy(
        "d120-25",
        tr("Treasury"),
        tr("make 25 d120s in all"),
        lambda now: progress.tops(now.progress, GRAND),
        25,
        feat=tr("Made 25 d120s"),
        tier="gold",
    ),
    Trophy(
        "grand-score",
        tr("Grand total"),
        tr("score 30,000 in the Grand jar"),
        _score_in(GRAND),
        30000,
        feat=tr("Scored 30,000"),
        tier="silver",
    ),
    Trophy(
        "burst",
        tr("Supernova"),
        tr("burst two d120s"),
        lambda now: len(now.of(Burst)),
        feat=tr("Burst two d120s"),
        tier="gold",
    ),
)
