"""One bot's game, with the real rules and the real physics."""

import random
import time
from collections.abc import Mapping
from statistics import median
from typing import NamedTuple

from jar_bots.bots import Bot
from jar_bots.inspection import faults_at_rest, strays
from parlour_games.dice.jar.physics import Physics
from parlour_games.dice.jar.rules import Drop, EarnedShake, Event, JarRules, Merged, Shake
from parlour_games.dice.jar.state import OVERFLOW_AFTER, TICKS_A_SECOND, Jar
from parlour_games.dice.length import SHORT

RULES = JarRules()
REST_AFTER = 40  # drops, or up to twice as many: a game's one pause, to inspect the pile at rest
RESTLESS = 1800  # ticks
ENDLESS = 2000  # drops
INSPECT_EVERY = 20  # ticks
SHAKE_AT = OVERFLOW_AFTER // 2  # ticks of danger, at which every bot uses a shake that it has
LAST_TICKS = 600  # of a game, in which the jar is full and the physics is timed


class Played(NamedTuple):
    drops: int
    score: int
    tops: int
    """How many of the top die it made."""
    shakes: int
    """Earned."""
    milliseconds: float
    """Of the processor, for the physics and the rules in the median tick of a full jar."""
    faults: frozenset[str]


class _Game:
    def __init__(self, options: Mapping[str, str], seed: int) -> None:
        self.jar: Jar = RULES.start(options, seed)
        self.physics = Physics(self.jar.kind)
        self.events: list[Event] = []
        self.faults: set[str] = set()
        self.times: list[float] = []

    def play(self, move: Drop | Shake) -> None:
        self.jar, _ = RULES.apply(self.jar, move)

    def wait(self, ticks: int) -> None:
        """For that long, and for the next die. Ticks in a settled jar would change nothing."""
        while (ticks > 0 or self.jar.wait) and not (self.jar.is_over or self.jar.is_settled):
            start, before, ticks = time.process_time(), self.jar, ticks - 1
            self.jar, events = RULES.apply(before, self.physics.tick(before.dice, before.shaking))
            self.times.append(time.process_time() - start)
            self.events += events
            if not events and len(self.times) % INSPECT_EVERY == 0:
                self.faults.update(strays(self.jar, self.physics))
            if self.jar.can_shake and self.jar.danger == SHAKE_AT:
                self.play(Shake())

    def inspect_at_rest(self) -> None:
        self.wait(RESTLESS)
        if not self.jar.is_over:
            rests = self.jar.is_settled
            self.faults.update(faults_at_rest(self.jar) if rests else ["the pile never rests"])


def play_daily(bot: Bot, pause: int, seed: int) -> Jar:
    """A short Classic jar, with that many ticks after each drop."""
    game, rng = _Game(SHORT, seed), random.Random(seed)
    while not game.jar.is_over:
        game.play(Drop(bot(game.jar, rng)))
        game.wait(pause)
    return game.jar


def play(kind: str, bot: Bot, pace: int, seed: int, most_drops: int = ENDLESS) -> Played:
    """`pace` is in drops a second."""
    game, rng = _Game({"jar": kind}, seed), random.Random(seed)
    while not game.jar.is_over and game.jar.drops < most_drops:
        game.play(Drop(bot(game.jar, rng)))
        game.wait(TICKS_A_SECOND // pace)
        if game.jar.drops == REST_AFTER + seed % REST_AFTER:
            game.inspect_at_rest()
    jar = game.jar
    merges = [event for event in game.events if isinstance(event, Merged)]
    return Played(
        jar.drops,
        jar.score,
        sum(merge.die.rung == jar.kind.top for merge in merges),
        game.events.count(EarnedShake()),
        1000 * median(game.times[-LAST_TICKS:]),
        frozenset(game.faults | ({"no end"} if jar.drops == ENDLESS else set())),
    )
