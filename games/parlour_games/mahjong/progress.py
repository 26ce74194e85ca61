"""What is remembered of a player, and of the game at hand. `recording` writes it."""

import math
from collections.abc import Iterable
from datetime import date
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from parlour import Progress
from parlour_games.mahjong import tr
from parlour_games.mahjong.levels import IN_A_WORLD, LEVELS
from parlour_games.mahjong.options import FIRST_TABLES
from parlour_games.mahjong.rules import Board
from parlour_games.mahjong.search import Plan

TO_MASTER = 3  # right answers in a row after a miss
PAIRS_A_SLIP = 10  # the accuracy star allows one wrong pair for each ten pairs, or part of ten
STARS = 3
GUESSES = 3  # wrong pairs in a row, after which help comes and the next match pays nothing
DEALING = 2  # the edition of the deal
KEPT_DAILIES = 31  # whose wrong pairs are remembered
OWN_FACTS = "own"  # the tally of typed facts that belong to no level

How = Literal["right", "wrong", "given"]


class Stars(NamedTuple):
    cleared: bool
    accurate: bool
    unhinted: bool


class Attempt(Struct, frozen=True):
    """The notes of one run."""

    misses: tuple[int, ...] = ()
    """For each wrong pair, how many pairs were left."""
    hinted: bool = False
    plan: Plan = ()
    """From the last hint."""
    revealed: tuple[int, ...] = ()
    """For each pair that Hint showed, how many pairs were left."""
    missed: tuple[str, ...] = ()
    """The facts of the wrong pairs."""
    streak: int = 0
    """Right answers since the last wrong pair."""

    @property
    def slips(self) -> int:
        return len(self.misses) + len(self.revealed)

    def is_guessing(self, pairs_left: int) -> bool:
        return self.misses.count(pairs_left) >= GUESSES

    def stars(self, board: Board) -> Stars:
        is_accurate = self.slips <= slips_allowed(board)
        return Stars(True, is_accurate, is_accurate and not self.hinted)


class Shown(Struct, frozen=True):
    """A note of the facts whose answers this run has shown, by their looks."""

    looks: frozenset[str] = frozenset()


class Best(Struct, frozen=True):
    stars: int
    seconds: float
    assisted: bool = False
    """Whether that time was made with help. Then any time made without takes its place."""
    dealing: int = 1
    """The edition of the deal. A time on an older one gives way, since its board was another."""

    def joined(self, other: "Best") -> "Best":
        time = min(self, other, key=lambda best: (-best.dealing, best.assisted, best.seconds))
        return replace(time, stars=max(self.stars, other.stars))


class Clearing(Struct, frozen=True):
    """A note of what the run's ending did to the level's record."""

    is_first: bool = False
    beats_best: bool = False


class Tally(Struct, frozen=True):
    right: int = 0
    wrong: int = 0
    given: int = 0
    """Matches that show nothing: forced, alike, or of facts whose answers had been shown."""

    @property
    def attempts(self) -> int:
        return self.right + self.wrong

    @property
    def accuracy(self) -> float:
        """It never rounds up to perfect."""
        return min(self.right / max(self.attempts, 1), 0.99 if self.wrong else 1)


class Missed(Struct, frozen=True):
    times: int = 0
    owed: int = 0
    """Right answers still needed. At 0 the fact is mastered."""


class Record(Struct, frozen=True):
    levels: dict[int, Best] = {}
    topics: dict[str, Tally] = {}
    missed: dict[str, Missed] = {}
    hide_timer: bool = False
    practice: tuple[str, str] = (FIRST_TABLES, "")
    """The topics and the layout that were chosen last. With no layout, one is fitted."""

    def is_open(self, level: int) -> bool:
        return level % IN_A_WORLD == 1 or level - 1 in self.levels or level in self.levels

    @property
    def stars(self) -> int:
        return sum(level.stars for level in self.levels.values())

    @property
    def in_all(self) -> Tally:
        tallies = self.topics.values()
        return Tally(sum(each.right for each in tallies), sum(each.wrong for each in tallies))

    def to_work_on(self) -> list[str]:
        """The facts that are not yet mastered, the most troublesome first."""
        owed = (fact for fact, missed in self.missed.items() if missed.owed)
        return sorted(owed, key=lambda fact: (-self.missed[fact].owed, -self.missed[fact].times))

    def after_attempt(self, topic: str, facts: Iterable[str], how: How) -> "Record":
        tally, missed = self.topics.get(topic, Tally()), dict(self.missed)
        tallies = self.topics | {topic: replace(tally, **{how: getattr(tally, how) + 1})}
        for fact in facts:
            if how == "wrong":
                missed[fact] = Missed(missed.get(fact, Missed()).times + 1, TO_MASTER)
            elif how == "right" and fact in missed:
                missed[fact] = replace(missed[fact], owed=max(missed[fact].owed - 1, 0))
        return replace(self, topics=tallies, missed=missed)

    def after_level(
        self, level: int, stars: int, seconds: float, assisted: bool = False
    ) -> "Record":
        now = Best(stars, seconds, assisted, DEALING)
        return replace(self, levels={**self.levels, level: now.joined(self.levels.get(level, now))})


class DailyMisses(Struct, frozen=True):
    """The wrong pairs of each daily, over all its tries, so that a restart wipes none out."""

    days: dict[date, int] = {}

    def after_miss(self, day: date) -> "DailyMisses":
        others = [each for each in self.days.items() if each[0] != day][1 - KEPT_DAILIES :]
        return DailyMisses({**dict(others), day: self.days.get(day, 0) + 1})


class OwnList(Struct, frozen=True):
    facts: str = ""
    """As the option has them."""
    is_chosen: bool = False
    """Whether the next practice is of this list, and not of topics."""


def slips_allowed(board: Board) -> int:
    return math.ceil(len(board.places) / 2 / PAIRS_A_SLIP)


def stars_among(earned: int, levels: int) -> str:
    return tr.plural("{earned} of {n} star", "{earned} of {n} stars", STARS * levels, earned=earned)


def best(progress: Progress) -> str | None:
    stars = progress.get(Record).stars
    return stars_among(stars, len(LEVELS)) if stars else None
