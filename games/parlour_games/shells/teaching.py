"""How the Shell Game is taught and rewarded. Money, which may be off, has its own rules."""

from collections.abc import Mapping

from parlour import Lesson, Moment, Trophy
from parlour_games.shells import tr
from parlour_games.shells.rules import Picked, Stall, Started
from parlour_games.shells.shuffle import TOP_SPEED

RULES = (
    tr("Start a round, see where the ball is, and follow its shell. Then pick it."),
    tr("Each win makes the next shuffle faster and longer. A miss slows it again."),
    tr("The game never cheats. After a miss, Show me replays the shuffle with see-through shells."),
    tr("After a pause the round is shown again. Pausing twice in a round counts as assisted."),
)
WITH_BETS = (
    tr(
        "The money is play money. A win pays as much as you bet, "
        "and the limit rises with the speed."
    ),
    tr("Cash out to keep your balance as your score. The run also ends if the money runs out."),
)
WITH_LIVES = (
    tr("A win earns stars, more at higher speeds. A miss costs one of your three lives."),
)
LESSONS: tuple[Lesson[Stall], ...] = (
    Lesson(
        tr("Press Start, and keep your eye on the ball."),
        lambda now: now.of(Started),
        "start",
        tr("Press {accept} on Start, and keep your eye on the ball."),
    ),
    Lesson(tr("When the shells stop, pick the one with the ball."), lambda now: now.of(Picked)),
    # A start must not end the last one, or the table would change its size in a shuffle.
    Lesson(
        tr("Wins make it faster. After a miss, Show me replays it."), lambda now: now.of(Picked)
    ),
)


def _won_at(now: Moment[Stall]) -> int:
    return max((each.round.speed for each in now.of(Picked) if not each.round.missed), default=0)


def _saw_through(now: Moment[Stall]) -> bool:
    won = (each.round for each in now.of(Picked) if not each.round.missed)
    return any({"feint", "turn"} <= {step.kind for step in played.steps} for played in won)


TROPHIES: tuple[Trophy[Stall], ...] = (
    Trophy(
        "five",
        tr("Keen eye"),
        tr("win 5 rounds running"),
        lambda now: now.state.streak,
        5,
        feat=tr("Won 5 in a row"),
    ),
    Trophy(
        "fifteen",
        tr("Hawk eye"),
        tr("win 15 rounds running"),
        lambda now: now.state.streak,
        15,
        feat=tr("Won 15 in a row"),
    ),
    Trophy(
        "tricks",
        tr("Not fooled"),
        tr("see through a feint and a turn"),
        _saw_through,
        feat=tr("Followed a feint"),
    ),
    Trophy(
        "fastest",
        tr("A blur"),
        tr("win at the top speed"),
        _won_at,
        TOP_SPEED,
        feat=tr("Won at top speed"),
    ),
)


def daily(_: int) -> Mapping[str, str]:
    return {"betting": "off", "speed": "5"}
