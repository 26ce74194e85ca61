"""The jar's daily and its duel. scripts/balance_jar_daily.py shows what the medals take."""

from parlour import Attack, Duel, Goal, Moment, Tier
from parlour_games.dice import tr
from parlour_games.dice.jar import pebbles
from parlour_games.dice.jar.rules import Merged, Pelt
from parlour_games.dice.jar.state import Jar

HITS: dict[Tier, int] = {"bronze": 11, "silver": 14, "gold": 18}
"""Points come to any pile in time, and vary with the deal, so the medals are for aim."""
DUEL_SECONDS = 180


def medal_of(jar: Jar) -> Tier | None:
    """A released save may hold a daily that is an endless game."""
    if not jar.limit:
        return "bronze" if jar.score else None
    return next((tier for tier in reversed(HITS) if jar.hits >= HITS[tier]), None)


def _pebbles(now: Moment[Jar]) -> list[Pelt]:
    return [Pelt(n) for merge in now.of(Merged) if (n := pebbles.sent_by(merge.die.rung))]


GOAL = Goal[Jar](
    tr(
        "Land dice on their match: {bronze} for bronze, {silver} for silver, {gold} for gold.",
        bronze=HITS["bronze"],
        silver=HITS["silver"],
        gold=HITS["gold"],
    ),
    lambda now: medal_of(now.state),
)
DUEL = Duel[Jar](
    goal=tr("You both get the same dice for three minutes. The higher score wins."),
    measure=lambda jar: jar.score,
    seconds=DUEL_SECONDS,
    attack=Attack(tr("Big merges send pebbles"), _pebbles),
)
