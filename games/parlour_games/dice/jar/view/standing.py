"""How a jar stands: its scoreboard, and the way to the daily's next medal."""

from parlour import Figure, Table, either
from parlour_games.dice import tr
from parlour_games.dice.bests import Rival
from parlour_games.dice.jar.contests import HITS
from parlour_games.dice.jar.rules import Move
from parlour_games.dice.jar.state import Jar
from parlour_games.dice.view.scoreboard import figures, score_figure


def entries(table: Table[Jar, Move], rival: Rival) -> list[Figure]:
    jar = table.state
    coming = jar.kind.rungs[jar.next].name
    if not jar.has_left(2):
        coming = tr.context("no piece is coming", "nothing")
    upcoming = Figure("next", tr("Next"), coming, share=0.42, marks=())
    if not jar.limit:
        return [*figures(table, jar.score, rival), upcoming]
    # Translators: the dice that landed right on their match.
    hits = Figure("hits", tr("Hits"), jar.hits, main=True)
    left = Figure("left", either(tr("Dice left"), tr("Dice")), jar.limit - jar.drops)
    # A daily is played for its hits, so its points can wait for the result.
    day = table.daily_label
    third = Figure("occasion", *day) if day else score_figure(table, jar.score)
    return [hits, left, third, upcoming._replace(share=1)]


def next_medal(jar: Jar) -> str:
    bronze, silver, gold = (least - jar.hits for least in HITS.values())
    if bronze > 0:
        return tr.plural(
            "Land {n} more on its match for bronze",
            "Land {n} more on their match for bronze",
            bronze,
        )
    if silver > 0:
        return tr.plural("{n} more hit for silver", "{n} more hits for silver", silver)
    if gold > 0:
        return tr.plural("{n} more hit for gold", "{n} more hits for gold", gold)
    return tr("That is enough for gold!")
