"""What is remembered of a player, and of the game at hand. Undo takes none of it back."""

import math
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from parlour import Moment, Progress
from parlour_games.mahjong.dealing import topic_of
from parlour_games.mahjong.levels import IN_A_WORLD, LEVELS
from parlour_games.mahjong.rules import Board
from parlour_games.mahjong.search import Plan

TO_MASTER = 3  # right answers in a row after a miss
PAIRS_A_SLIP = 10  # the accuracy star allows one wrong pair for each ten pairs, or part of ten
STARS = 3

How = Literal["right", "wrong", "given"]


class Attempt(Struct, frozen=True):
    """The notes of one run."""

    misses: tuple[int, ...] = ()
    """For each wrong pair, how many pairs were left."""
    hinted: bool = False
    plan: Plan = ()
    """From the last hint."""

    def stars(self, board: Board) -> dict[str, bool]:
        accurate = len(self.misses) <= slips_allowed(board)
        return {"Cleared": True, "Accurate": accurate, "No hints": not self.hinted}


class Best(Struct, frozen=True):
    stars: int
    seconds: float
    assisted: bool = False
    """Whether that time was made with help. Then any time made without takes its place."""

    def joined(self, other: "Best") -> "Best":
        assisted, seconds = min((self.assisted, self.seconds), (other.assisted, other.seconds))
        return Best(max(self.stars, other.stars), seconds, assisted)


class Clearing(Struct, frozen=True):
    """A note of what the run's ending did to the level's record."""

    is_first: bool = False
    beats_best: bool = False


class Tally(Struct, frozen=True):
    right: int = 0
    wrong: int = 0
    given: int = 0
    """Matches that show nothing: hinted, made again after undo, or of faces that look alike."""

    @property
    def attempts(self) -> int:
        return self.right + self.wrong


class Missed(Struct, frozen=True):
    times: int = 0
    owed: int = 0
    """Right answers still needed. At 0 the fact is mastered."""


class Record(Struct, frozen=True):
    levels: dict[int, Best] = {}
    topics: dict[str, Tally] = {}
    missed: dict[str, Missed] = {}
    hide_timer: bool = False
    practice: tuple[str, str] = ("x2,x5,x10", "ring")
    """The topics and the layout that were chosen last."""

    def is_open(self, level: int) -> bool:
        return level % IN_A_WORLD == 1 or level - 1 in self.levels or level in self.levels

    def to_work_on(self) -> list[str]:
        """The facts that are not yet mastered, the most troublesome first."""
        owed = (fact for fact, missed in self.missed.items() if missed.owed)
        return sorted(owed, key=lambda fact: (-self.missed[fact].owed, -self.missed[fact].times))

    def after_attempt(self, faces: Sequence[str], topics: Sequence[str], how: How) -> "Record":
        """A pair counts for each fact in it, and once for each of their topics."""
        facts = {face: topic for face in faces if (topic := topic_of(face, topics))}
        tallies, missed = dict(self.topics), dict(self.missed)
        for topic in set(facts.values()) or topics[:1]:
            tally = tallies.get(topic, Tally())
            tallies[topic] = replace(tally, **{how: getattr(tally, how) + 1})
        for fact in facts:
            if how == "wrong":
                missed[fact] = Missed(missed.get(fact, Missed()).times + 1, TO_MASTER)
            elif how == "right" and fact in missed:
                missed[fact] = replace(missed[fact], owed=max(missed[fact].owed - 1, 0))
        return replace(self, topics=tallies, missed=missed)

    def after_level(
        self, level: int, stars: int, seconds: float, assisted: bool = False
    ) -> "Record":
        now = Best(stars, seconds, assisted)
        return replace(self, levels={**self.levels, level: now.joined(self.levels.get(level, now))})


def note_level(now: Moment[Board]) -> None:
    if not (now.events and now.won and (level := now.state.level)):
        return
    stars = sum(now.notes.get(Attempt).stars(now.state).values())
    before = now.bests.get(Record).levels.get(level)
    now.bests.update(
        Record, lambda record: record.after_level(level, stars, now.seconds, now.assisted)
    )
    beats = before is not None and (stars, -now.seconds) > (before.stars, -before.seconds)
    now.notes.update(Clearing, lambda _: Clearing(before is None, beats))


def slips_allowed(board: Board) -> int:
    return math.ceil(len(board.places) / 2 / PAIRS_A_SLIP)


def clock_time(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return (
        f"{minutes}:{rest:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{rest:02}"
    )


def best(progress: Progress) -> str | None:
    stars = sum(level.stars for level in progress.get(Record).levels.values())
    return f"{stars} of {STARS * len(LEVELS)} stars" if stars else None
