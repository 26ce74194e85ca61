"""What is remembered of classic solitaire: the best time on each layout."""

import hashlib
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from parlour import Moment, Progress, clock_time, either
from parlour_games.mahjong import tr
from parlour_games.mahjong.library import TURTLE
from parlour_games.mahjong.rules import Board, Shuffled
from parlour_games.mahjong.shape import Place


class Time(Struct, frozen=True):
    seconds: float
    assisted: bool = False
    """Whether it took a hint, an undo or a shuffle. Any time made without takes its place."""

    def joined(self, other: "Time") -> "Time":
        return min(self, other, key=lambda time: (time.assisted, time.seconds))


class Solitaire(Struct, frozen=True):
    layout: str = TURTLE
    """The value of the option that was chosen last."""
    times: dict[str, Time] = {}
    """By the shape, so that a layout keeps its time under any name and from any file."""

    def best_on(self, places: tuple[Place, ...]) -> Time | None:
        return self.times.get(_key(places))

    def after(self, places: tuple[Place, ...], time: Time) -> "Solitaire":
        best = time.joined(self.best_on(places) or time)
        return replace(self, times={**self.times, _key(places): best})


class Round(Struct, frozen=True):
    """The notes of one run."""

    shuffled: bool = False
    time: Time | None = None
    """In which the board was first cleared."""
    beats_best: bool = False


def record(now: Moment[Board]) -> None:
    if now.of(Shuffled):
        now.notes.update(Round, lambda run: replace(run, shuffled=True))
    if now.events and now.won:
        places = now.state.places
        time = Time(now.seconds, now.assisted or now.notes.get(Round).shuffled)
        before = now.bests.get(Solitaire).best_on(places)
        beats = before is not None and not time.assisted and before.joined(time) != before
        now.bests.update(Solitaire, lambda record: record.after(places, time))
        now.notes.update(Round, lambda run: replace(run, time=time, beats_best=beats))


def choose(layout: str, progress: Progress) -> None:
    progress.update(Solitaire, lambda record: replace(record, layout=layout))


def best_words(best: Time) -> str:
    time = clock_time(best.seconds)
    if best.assisted:
        return either(tr("Best {time}, with help", time=time), tr("{time}, helped", time=time))
    return tr("Best {time}", time=time)


@lru_cache(maxsize=256)
def _key(places: tuple[Place, ...]) -> str:
    return hashlib.sha256(repr(sorted(places)).encode()).hexdigest()[:16]
