"""The score and the best, for the board and the jar."""

from collections.abc import Callable
from typing import Any

from parlour import Figure, Table, numeral, voiced
from parlour_games.dice import tr
from parlour_games.dice.bests import Rival

COUNT_SECONDS = 0.4
BEST, NEW_BEST = tr("Best"), tr("New best!")
# Translators: spoken as the value of "Best" while the score is the best, so as not to repeat it.
THIS_GAME = tr("this game")


def score_figure(table: Table[Any, Any], shown: int) -> Figure:
    """The score that is `shown` climbs with a chain, but only the state's own is spoken."""
    spoken = _said(numeral(table.state.score))
    return Figure("score", tr("Score"), shown, spoken, COUNT_SECONDS, assisted=table.assisted)


def figures(table: Table[Any, Any], shown: int, rival: Rival) -> list[Figure]:
    score, assisted = table.state.score, table.assisted
    own = score_figure(table, shown)
    if table.occasion.duel:
        return [own]
    if table.is_pinned or not rival.competes:  # It sets no best, so the card says why.
        why = tr("From a code") if table.is_pinned else tr("Earlier rules")
        return [own, Figure("occasion", *(table.daily_label or (why, tr("For fun"))), main=True)]
    best, was_assisted = rival.best.rival(assisted)
    lit, beaten = (each > best and rival.is_beaten(each, assisted) for each in (shown, score))
    caption = voiced(NEW_BEST if lit else BEST, NEW_BEST if beaten else BEST)
    worded = _said(THIS_GAME) if score > best else numeral
    most = Figure("best", caption, max(shown, best), worded, COUNT_SECONDS, main=True, lit=lit)
    return [own, most._replace(assisted=assisted if shown > best else was_assisted)]


def _said(words: str) -> Callable[[int], str]:
    return lambda number: voiced(numeral(number), words)
