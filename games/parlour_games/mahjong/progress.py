"""What is remembered of a player, and of the game at hand. Undo takes none of it back."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from parlour import Moment, Progress
from parlour_games.mahjong import times, tr
from parlour_games.mahjong.advice import Advice
from parlour_games.mahjong.dealing import topic_of
from parlour_games.mahjong.faces import kind_of, look_alike
from parlour_games.mahjong.levels import IN_A_WORLD, LEVELS
from parlour_games.mahjong.rules import Board, Matched, Mismatched, Shuffled
from parlour_games.mahjong.search import Plan
from parlour_games.mahjong.shape import Pair

TO_MASTER = 3  # right answers in a row after a miss
PAIRS_A_SLIP = 10  # the accuracy star allows one wrong pair for each ten pairs, or part of ten
STARS = 3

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

    def stars(self, board: Board) -> Stars:
        return Stars(True, len(self.misses) <= slips_allowed(board), not self.hinted)


class Known(Struct, frozen=True):
    """A note of the pairs of one deal that were hinted or matched before, and so show nothing."""

    deal: tuple[Pair, ...] = ()
    """The solution of the board that they are on."""
    pairs: tuple[Pair, ...] = ()

    def has(self, board: Board, pair: Pair) -> bool:
        return self.deal == board.solution and (pair in self.pairs or pair[::-1] in self.pairs)

    def after(self, board: Board, pair: Pair) -> "Known":
        if self.has(board, pair):
            return self
        return Known(
            board.solution, (*self.pairs, pair) if self.deal == board.solution else (pair,)
        )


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


def record(now: Moment[Board]) -> None:
    if now.state.classic:
        times.record(now)
        return
    for event in now.events:
        match event:
            case Matched():
                _note_match(now, event)
            case Mismatched():
                _tally(now, event.faces, "wrong")
                note_miss(now.notes, now.state)
            case Shuffled():
                now.notes.update(Known, lambda _: Known())
    if now.events and now.won and now.state.level:
        _note_level(now, now.state.level)


def note_miss(notes: Progress, board: Board) -> None:
    notes.update(Attempt, lambda now: replace(now, misses=(*now.misses, board.pairs_left)))


def note_hint(notes: Progress, board: Board, advice: Advice) -> None:
    """Hearing that the board is lost costs no star."""
    pair = advice.pair
    notes.update(
        Attempt, lambda now: replace(now, hinted=now.hinted or bool(pair), plan=advice.plan)
    )
    if pair:
        notes.update(Known, lambda known: known.after(board, pair))


def _note_match(now: Moment[Board], event: Matched) -> None:
    is_plain = look_alike(*event.faces) and kind_of(event.faces[0]) != "shape"
    is_known = now.notes.get(Known).has(now.state, event.tiles)
    _tally(now, event.faces, "given" if is_plain or is_known else "right")
    now.notes.update(Known, lambda known: known.after(now.state, event.tiles))


def _tally(now: Moment[Board], faces: Sequence[str], how: How) -> None:
    """A tally is no best, so a daily and a code count too."""
    now.progress.update(Record, lambda record: record.after_attempt(faces, now.state.topics, how))


def _note_level(now: Moment[Board], level: int) -> None:
    stars = sum(now.notes.get(Attempt).stars(now.state))
    before = now.bests.get(Record).levels.get(level)
    now.bests.update(
        Record, lambda record: record.after_level(level, stars, now.seconds, now.assisted)
    )
    beats = before is not None and (stars, -now.seconds) > (before.stars, -before.seconds)
    now.notes.update(Clearing, lambda _: Clearing(before is None, beats))


def slips_allowed(board: Board) -> int:
    return math.ceil(len(board.places) / 2 / PAIRS_A_SLIP)


def stars_among(earned: int, levels: int) -> str:
    return tr.plural("{earned} of {n} star", "{earned} of {n} stars", STARS * levels, earned=earned)


def best(progress: Progress) -> str | None:
    stars = sum(level.stars for level in progress.get(Record).levels.values())
    return stars_among(stars, len(LEVELS)) if stars else None
