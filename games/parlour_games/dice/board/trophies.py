"""The board's trophies, from an evening's bronze to a gold that takes weeks."""

from collections.abc import Callable

from parlour import Moment, Trophy
from parlour_games.dice import tr
from parlour_games.dice.board.progress import Journey, Runs
from parlour_games.dice.board.rules import Tray

Measure = Callable[[Moment[Tray]], int]


def _endless(measure: Callable[[Tray], int]) -> Measure:
    """A puzzle is laid out for its chains and explosions, and so earns none of these."""
    return lambda now: 0 if now.state.puzzle else measure(now.state)


_CHAIN = _endless(lambda state: state.best_chain)
_BLASTS = _endless(lambda state: state.blasts)
_SCORE = _endless(lambda state: state.score)


def _jewels_in_all(now: Moment[Tray]) -> int:
    return now.progress.get(Runs).jewels if now.outcome else 0


def _perfect_levels(now: Moment[Tray]) -> int:
    return now.progress.get(Journey).perfect if now.outcome else 0


TROPHIES: tuple[Trophy[Tray], ...] = (
    Trophy(
        "chain",
        tr("Chain reaction"),
        tr("merge three times in one move"),
        _CHAIN,
        3,
        feat=tr("Merged three times"),
        tier="bronze",
    ),
    Trophy(
        "chain-5",
        tr("Domino run"),
        tr("merge five times in one move"),
        _CHAIN,
        5,
        feat=tr("Merged five times"),
        tier="silver",
    ),
    Trophy(
        "chain-7",
        tr("Seven at a stroke"),
        tr("merge seven times in one move"),
        _CHAIN,
        7,
        feat=tr("Merged seven times"),
        tier="gold",
    ),
    Trophy(
        "jewel",
        tr("Jeweller"),
        tr("make a jewel"),
        _endless(lambda state: state.jewels),
        1,
        feat=tr("Made a jewel"),
        tier="bronze",
    ),
    Trophy(
        "jewels-100",
        tr("Treasure chest"),
        tr("make 100 jewels in finished games"),
        _jewels_in_all,
        100,
        feat=tr("Made 100 jewels"),
        tier="silver",
    ),
    Trophy(
        "jewels-2500",
        tr("Crown jewels"),
        tr("make 2,500 jewels in finished games"),
        _jewels_in_all,
        2500,
        feat=tr("Made 2,500 jewels"),
        tier="gold",
    ),
    Trophy(
        "explosion",
        tr("Fireworks"),
        tr("set off a jewel explosion"),
        _BLASTS,
        1,
        feat=tr("Set off the jewels"),
        tier="bronze",
    ),
    Trophy(
        "explosions-3",
        tr("Grand finale"),
        tr("set off three explosions in a game"),
        _BLASTS,
        3,
        feat=tr("Three explosions"),
        tier="silver",
    ),
    Trophy(
        "pieces",
        tr("Long haul"),
        tr("place 100 pieces in a game"),
        _endless(lambda state: state.placed),
        100,
        feat=tr("Placed 100 pieces"),
        tier="bronze",
    ),
    Trophy(
        "score",
        tr("High roller"),
        tr("score 8,000 in a game"),
        _SCORE,
        8000,
        feat=tr("Scored 8,000"),
        tier="bronze",
    ),
    Trophy(
        "score-25000",
        tr("Hot streak"),
        tr("score 25,000 in a game"),
        _SCORE,
        25000,
        feat=tr("Scored 25,000"),
        tier="silver",
    ),
    Trophy(
        "score-100000",
        tr("Break the bank"),
        tr("score 100,000 in a game"),
        _SCORE,
        100000,
        feat=tr("Scored 100,000"),
        tier="gold",
    ),
    Trophy(
        "levels-10",
        tr("Wayfarer"),
        tr("earn three stars in 10 levels"),
        _perfect_levels,
        10,
        feat=tr("10 perfect levels"),
        tier="bronze",
    ),
    Trophy(
        "levels-30",
        tr("Pathfinder"),
        tr("earn three stars in 30 levels"),
        _perfect_levels,
        30,
        feat=tr("30 perfect levels"),
        tier="silver",
    ),
    Trophy(
        "levels-60",
        tr("Journey’s end"),
        tr("earn three stars in every level"),
        _perfect_levels,
        60,
        feat=tr("60 perfect levels"),
        tier="gold",
    ),
)
