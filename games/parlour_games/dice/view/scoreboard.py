"""The score and the best, for the board and the jar."""

from typing import Any

from parlour import Figure, Table
from parlour_games.dice import tr
from parlour_games.dice.progress import Rival

COUNT_SECONDS = 0.4


def figures(table: Table[Any, Any], score: int, rival: Rival) -> list[Figure]:
    assisted = table.assisted
    own = Figure("score", tr("Score"), score, counts=COUNT_SECONDS, assisted=assisted)
    if table.is_pinned:  # It sets no best, so the card says what kind of game it is.
        kind = table.daily_label or (tr("From a code"), tr("For fun"))
        return [own, Figure("occasion", *kind, main=True)]
    best, was_assisted = rival.best.rival(assisted)
    beaten = score > best and rival.is_beaten(score, assisted)
    caption = tr("New best!") if beaten else tr("Best")
    most = Figure("best", caption, max(score, best), counts=COUNT_SECONDS, main=True, lit=beaten)
    return [own, most._replace(assisted=assisted if score > best else was_assisted)]
