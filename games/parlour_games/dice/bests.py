"""How a game stands against the player's best, on the board and in the jar alike."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from parlour import Best, Moment, Progress, Table, dotted, numeral
from parlour_games.dice import tr

TOKEN_SHARE = 4  # times the unaided best


class Start(Struct, frozen=True):
    """A note that a game keeps: the best before it first scored."""

    best: Best | None = None


class Edition(Struct, frozen=True):
    """A note that a game keeps: whether it began under earlier scoring, and so sets no best."""

    is_earlier: bool = False


class Rival(NamedTuple):
    earlier: Best = Best()
    """Of the other games."""
    best: Best = Best()
    """With what this game scored before it took any help, which stands."""
    competes: bool = True

    def is_beaten(self, score: int, assisted: bool) -> bool:
        """A first game beats nothing, and neither does one that had help."""
        may_beat = self.competes and not assisted and self.earlier.unaided > 0
        return may_beat and score > self.best.unaided

    def remark(self, table: Table[Any, Any], score: int) -> str:
        """The line on the result card."""
        if table.is_pinned and not table.is_daily:
            return tr("A code sets no best")
        if table.is_pinned:
            return tr("The day’s first score stands") if table.is_replay else tr("Well played!")
        if not self.competes:
            return tr("Begun under earlier rules")
        earlier, best = self.earlier.unaided, self.best.unaided
        if table.assisted and earlier:
            return tr("Your unaided best is {best}", best=best)
        if table.assisted:
            return tr("Play without help for a best")
        if not earlier:
            return tr("Your first score. Well played!")
        if best == score:
            return tr("That equals your best!")
        if score > best:
            return tr("Up from {best}", best=earlier)
        return tr("Your best is {best}", best=best)


def note_start(now: Moment[Any], best: Best) -> None:
    occasion = now.occasion
    is_unmarked = not (occasion.is_pinned or occasion.duel or now.notes.get(Edition).is_earlier)
    if is_unmarked and now.bests is not now.progress:
        now.notes.update(Edition, lambda _: Edition(is_earlier=True))
    if now.events and now.notes.get(Start).best is None:
        now.notes.update(Start, lambda _: Start(best))


class Rivalry:
    """Read late, since a game that is opened makes its notes after its view is reset."""

    def __init__(self, table: Table[Any, Any], best: Callable[[Progress], Best]) -> None:
        self._table, self._best = table, best

    @cached_property
    def rival(self) -> Rival:
        table, now = self._table, self._best(self._table.progress)
        if table.notes.get(Edition).is_earlier:
            return Rival(competes=False)
        earlier = table.notes.get(Start).best or now
        return Rival(earlier, replace(earlier, unaided=now.unaided) if table.assisted else earlier)


def earlier_score(best: Best) -> str:
    return numeral(best.unaided) if best.unaided else tr("{score} assisted", score=best.assisted)


def card_line(name: str, best: Best, alone: bool, earlier: Best | None = None) -> str | None:
    """The card has room for two scores, so a mode that shares it gives only one.

    The best under `earlier` rules stands in until there is one under today's.
    """
    if best == Best() and earlier and earlier != Best():
        return tr("{mode}: {score} (earlier)", mode=name, score=earlier_score(earlier))
    # A few moves before a first hint leave an unaided score that is not worth naming.
    scores = [numeral(best.unaided)] if best.unaided * TOKEN_SHARE > best.assisted else []
    if best.assisted > best.unaided:
        scores.append(tr("{score} assisted", score=best.assisted))
    if not scores:
        return None
    if alone:
        return dotted(tr("{mode} best: {score}", mode=name, score=scores[0]), *scores[1:])
    return tr("{mode}: {score}", mode=name, score=scores[0])
