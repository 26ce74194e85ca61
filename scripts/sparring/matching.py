"""How a stand-in fares against the toys, with Even match, and with a handicap."""

import bisect
from collections.abc import Callable
from datetime import date
from functools import cache
from random import Random

from parlour_games.four import handicap
from parlour_games.four.bitboard import Position
from parlour_games.four.cast import STRONGEST
from parlour_games.four.rating import Rating
from sparring import games
from sparring.games import Player, Score
from sparring.people import PEOPLE

SETTLING_GAMES = 15


@cache
def result(name: str, strength: int, seed: int) -> float:
    return games.result(games.person(name), games.toy(strength), seed)


def score(name: str, strength: int, count: int) -> Score:
    return Score.of([result(name, strength, seed) for seed in range(count)])


def fairest(name: str, count: int) -> int:
    """The strength against which the stand-in wins nearest to half of its decided games."""
    strengths = range(1, STRONGEST + 1)
    beaten = bisect.bisect(strengths, False, key=lambda n: score(name, n, count).share < 0.5)
    near = (n for n in (beaten, beaten + 1) if n in strengths)
    return min(near, key=lambda n: abs(score(name, n, count).share - 0.5))


def settled(name: str, count: int, rng: Random) -> int:
    """Even match's pick after a newcomer's first games, each drawn from `count` real ones."""
    rating = Rating()
    for game in range(SETTLING_GAMES):
        seed = 2 * rng.randrange(count // 2) + game % 2  # The sides take turns to start.
        rating = rating.after(rating.match, result(name, rating.match, seed), date.min)
    return rating.match


def with_handicap(child: str, parent: str, step: int, count: int) -> Score:
    def bound(name: str, rule: Callable[[Position, int], list[int]]) -> Player:
        return lambda now, rng: PEOPLE[name](now.own, now.other, rule(now, step), rng)

    helped = bound(child, handicap.for_the_helped) if step else games.person(child)
    return Score.of(games.results(helped, bound(parent, handicap.for_the_other), count))
