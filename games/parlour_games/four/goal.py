"""The daily's medals. Tries are counted, since seven columns are soon gone through."""

from datetime import date

from msgspec import Struct

from parlour import Goal, Moment, Progress, Tier
from parlour_games.four import tr
from parlour_games.four.board import Board

MOST_TRIES = 2
GOLD_SECONDS = 60
DAYS_KEPT = 62  # of those last played, which is enough to make up a month


class Tries(Struct, frozen=True):
    lines: dict[str, frozenset[str]] = {}
    """By day, the columns of each try. Undo and Restart take none of them back."""

    def joined(self, other: "Tries") -> "Tries":
        tries = self
        for day, lines in other.lines.items():
            for line in sorted(lines):
                tries = tries.after(day, line)
        return tries

    def after(self, day: str, line: str) -> "Tries":
        """A line that carries on from an earlier one, or retraces it, is the same try."""
        lines = self.lines.get(day, frozenset())
        if len(lines) > MOST_TRIES or any(each.startswith(line) for each in lines):
            return self
        lines = frozenset({line, *(each for each in lines if not line.startswith(each))})
        others = [item for item in self.lines.items() if item[0] != day]
        return Tries(dict([*others, (day, lines)][-DAYS_KEPT:]))


def tries_on(progress: Progress, day: date | None) -> int:
    return len(progress.get(Tries).lines.get(day.isoformat(), ())) if day else 0


def _medal(now: Moment[Board]) -> Tier | None:
    tries = tries_on(now.progress, now.occasion.day)
    if not now.won or tries > MOST_TRIES:
        return None
    if tries > 1:
        return "bronze"
    return "gold" if now.seconds <= GOLD_SECONDS else "silver"


GOAL = Goal(tr("Solve it in two tries for bronze, one for silver, one minute for gold."), _medal)
