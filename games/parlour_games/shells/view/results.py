"""What the result card says."""

from collections.abc import Mapping

from parlour import either, numeral
from parlour_games.shells import staircase, tr, words
from parlour_games.shells.cast import CAST
from parlour_games.shells.circuit import Bout
from parlour_games.shells.shuffle import swap_seconds
from parlour_games.shells.stall import Stall


def headline(bout: Bout) -> str:
    name = CAST[bout.dealer].name
    if bout.is_won:
        return either(tr("You beat {name}!", name=name), tr("You win!"))
    return either(tr("{name} wins this one", name=name), tr("Good try!"))


def score(stall: Stall) -> tuple[str, str]:
    if bout := stall.bout:
        return numeral(bout.wins), tr.plural("round won", "rounds won", bout.wins)
    if stall.trials is not None and not stall.left:
        return numeral(staircase.threshold(stall.trials)), tr("is your eye speed")
    if stall.is_street and not stall.betting:
        return numeral(stall.stars), tr.plural("star", "stars", stall.stars)
    if not stall.purse:
        return numeral(stall.rounds), tr.plural("round played", "rounds played", stall.rounds)
    return words.money(stall.purse), tr.plural("after {n} round", "after {n} rounds", stall.rounds)


def stars(bout: Bout) -> Mapping[str, bool]:
    feats = (tr("Won"), either(tr("One miss at most"), tr("1 miss")), tr("No misses"))
    return {feat: bout.stars > number for number, feat in enumerate(feats)}


def note(stall: Stall) -> str | None:
    if stall.trials is not None and not stall.left:
        swaps = round(60 / swap_seconds(staircase.threshold(stall.trials)))
        return tr.plural(
            "You can follow {n} swap a minute", "You can follow {n} swaps a minute", swaps
        )
    longest = stall.longest
    if longest < 2 or not stall.is_street:
        return None
    times = tr.plural(
        "You found the ball {n} time in a row", "You found the ball {n} times in a row", longest
    )
    brief = tr.plural("{n} win in a row", "{n} wins in a row", longest)
    return either(tr("You found the ball twice in a row") if longest == 2 else times, brief)
