"""What the bots' games say about a jar. Each ± is a standard error."""

import math
from collections.abc import Iterator, Mapping, Sequence
from statistics import mean, median, stdev
from typing import NamedTuple

from jar_bots.bots import BLIND, Bot, careful_bot
from jar_bots.games import Played
from parlour_games.dice.jar.ladder import CLASSIC, GRAND, Kind

SLOW, QUICK = PACES = (1, 2)  # drops a second
MOST_FOR_HASTE = 1.1  # blind play at the quick pace, against the slow
LEAST_FOR_CARE = {CLASSIC: 1.7, GRAND: 2.5}  # against the best blind bot, each at its better pace
MOST_MILLISECONDS = 2.0

Results = Mapping[tuple[Bot, int], Sequence[Played]]
"""By bot and pace."""


class Estimate(NamedTuple):
    value: float
    error: float

    def over(self, other: "Estimate") -> "Estimate":
        ratio = self.value / other.value
        return Estimate(ratio, math.hypot(self.error, ratio * other.error) / other.value)

    def __str__(self) -> str:
        digits = 0 if self.value >= 100 else 2
        return f"{self.value:,.{digits}f} ± {self.error:,.{digits}f}"


def table(kind: Kind, results: Results) -> Iterator[str]:
    yield f"{'bot':<12} pace games drops {'score':>16}   best  {kind.rungs[-1].name}s shakes"
    for (bot, pace), games in results.items():
        yield (
            f"{bot.__name__:<12}{pace:5}{len(games):6}{mean(g.drops for g in games):6.0f}"
            f" {_score(games)!s:>16}{max(g.score for g in games):7}"
            f"{mean(g.tops for g in games):7.1f}{mean(g.shakes for g in games):7.1f}"
        )


def checks(kind: Kind, results: Results) -> Iterator[tuple[str, bool]]:
    """Each figure in words, and whether it is on target."""
    slow, quick = (_score([g for bot in BLIND for g in results[bot, pace]]) for pace in PACES)
    haste = quick.over(slow)
    yield f"Blind haste scores {haste} times the slow pace.", haste.value <= MOST_FOR_HASTE
    best = max(_score(results[bot, pace]) for bot in BLIND for pace in PACES)
    patient, hurried = (_score(results[careful_bot, pace]).over(best) for pace in PACES)
    words = f"Care scores {patient} times the best blind bot, and {hurried} at the quick pace."
    yield words, max(patient, hurried).value >= LEAST_FOR_CARE[kind]
    if kind is GRAND:
        careful = [game for pace in PACES for game in results[careful_bot, pace]]
        reached, played = sum(game.tops > 0 for game in careful), len(careful)
        yield f"Care reaches a d120 in {reached} of {played} games.", 0 < reached < played / 2
    games = [game for each in results.values() for game in each]
    cost = median(game.milliseconds for game in games)
    yield f"The median tick of a full jar takes {cost:.2f} ms.", cost < MOST_MILLISECONDS
    faults = [
        f"{fault} ({bot.__name__}, pace {pace}, seed {seed})"
        for (bot, pace), each in results.items()
        for seed, game in enumerate(each)
        for fault in sorted(game.faults)
    ]
    yield f"Faults in {len(games)} games: {', '.join(faults) or 'none'}.", not faults


def _score(games: Sequence[Played]) -> Estimate:
    scores = [game.score for game in games]
    return Estimate(mean(scores), stdev(scores) / math.sqrt(len(scores)))
