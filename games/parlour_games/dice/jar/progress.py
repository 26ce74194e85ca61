"""A player's best score in each jar, and the top dice that they have made."""

from msgspec import Struct
from msgspec.structs import replace

from parlour import Best, Moment, Progress, dotted
from parlour_games.dice import tr
from parlour_games.dice.bests import card_line, note_start
from parlour_games.dice.jar.ladder import GRAND, Kind
from parlour_games.dice.jar.rules import Merged
from parlour_games.dice.jar.state import Jar

JAR = tr.context("mode", "Jar")


class Shelf(Struct, frozen=True):
    """What one jar has brought."""

    best: Best = Best()
    tops: int = 0
    """How many of its top die were made without help."""

    def joined(self, other: "Shelf") -> "Shelf":
        return Shelf(self.best.joined(other.best), max(self.tops, other.tops))


class JarRecord(Struct, frozen=True):
    classic: Shelf = Shelf()
    grand: Shelf = Shelf()

    def of(self, kind: Kind) -> Shelf:
        return self.grand if kind is GRAND else self.classic


def note_score(now: Moment[Jar]) -> None:
    if now.state.limit:
        return
    kind = now.state.kind
    made = sum(merge.die.rung == kind.top and not now.assisted for merge in now.of(Merged))

    def change(record: JarRecord) -> JarRecord:
        shelf = record.of(kind)
        after = Shelf(shelf.best.after(now.state.score, now.assisted), shelf.tops + made)
        return replace(record, **{kind.id: after})

    before = now.bests.get(JarRecord)
    note_start(now, before.of(kind).best)
    if now.events and change(before) != before:
        now.bests.update(JarRecord, change)


def best_of(progress: Progress, kind: Kind) -> Best:
    return progress.get(JarRecord).of(kind).best


def tops(progress: Progress, kind: Kind) -> int:
    return progress.get(JarRecord).of(kind).tops


def best_line(progress: Progress, alone: bool, earlier: Best) -> str | None:
    """`earlier` is the best from when there was one jar, and other rules."""
    record = progress.get(JarRecord)
    classic, grand = record.classic.best, record.grand.best
    alone &= grand == Best() or classic == earlier == Best()
    lines = card_line(JAR, classic, alone, earlier), card_line(GRAND.title, grand, alone)
    return dotted(*lines) or None
