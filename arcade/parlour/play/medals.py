"""The medals for dailies, with the streak and the months' badges that follow from them."""

import calendar
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from itertools import zip_longest
from typing import Any, NamedTuple

from msgspec import Struct

from parlour.core import daily
from parlour.plugin.extras import Moment, Tier
from parlour.plugin.game import Mode
from parlour.plugin.rewards import TIERS
from parlour.storage.database import Database
from parlour.storage.profiles import Profile
from parlour.storage.records import Result
from parlour.storage.store import Store

RECORD = "parlour/medals"
UNPLAYED, TRIED, BRONZE, SILVER, GOLD = "-0123"
"""The marks of a day. They are in the order of their characters, so the better is the greater."""
MEDALS = dict(zip((BRONZE, SILVER, GOLD), TIERS, strict=True))


class Badge(NamedTuple):
    """A month earns one with a medal on each of its days. The least of those is its metal."""

    month: date
    won: int
    days: int
    tier: Tier | None


class Medals(Struct, frozen=True):
    months: dict[str, dict[str, str]] = {}
    """By a month such as "2026-03" and then by mode, a mark for each day."""
    counted: int = 0
    """How many results of dailies the marks account for."""

    def joined(self, other: "Medals") -> "Medals":
        months = {month: dict(modes) for month, modes in self.months.items()}
        for month, modes in other.months.items():
            ours = months.setdefault(month, {})
            ours |= {mode: _best((marks, ours.get(mode, ""))) for mode, marks in modes.items()}
        return Medals(months)

    def mark(self, mode: str, day: date) -> str:
        marks = self.months.get(_month_of(day), {}).get(mode, "")
        return marks[day.day - 1 : day.day] or UNPLAYED

    def marked(self, marks: Iterable[tuple[str, date, str]], counted: int) -> "Medals":
        """With each (mode, day, mark) in it, where that is better."""
        months: dict[str, dict[str, str]] = {}
        for mode, day, mark in marks:
            modes = months.setdefault(_month_of(day), {})
            modes[mode] = _best((modes.get(mode, ""), mark.rjust(day.day, UNPLAYED)))
        return Medals(self.joined(Medals(months)).months, counted)

    def days(self, month: date) -> str:
        """The best mark in any mode, for each day of the month in which this date lies."""
        length = calendar.monthrange(month.year, month.month)[1]
        return _best(self.months.get(_month_of(month), {}).values()).ljust(length, UNPLAYED)

    def streak(self, today: date) -> int:
        """Days in a row whose puzzles won a medal, whenever they were played. Today may wait."""
        day = today if self.days(today)[today.day - 1] in MEDALS else today - timedelta(1)
        streak = 0
        while True:
            marks = self.days(day)[: day.day]
            run = len(marks) - len(marks.rstrip("".join(MEDALS)))
            streak += run
            if run < day.day:
                return streak
            day -= timedelta(run)

    def badge(self, month: date) -> Badge:
        marks = self.days(month)
        won = sum(mark in MEDALS for mark in marks)
        return Badge(month.replace(day=1), won, len(marks), MEDALS.get(min(marks)))

    def badges(self) -> list[Badge]:
        """Those that are earned, newest first."""
        months = (date.fromisoformat(f"{month}-01") for month in sorted(self.months, reverse=True))
        return [badge for badge in map(self.badge, months) if badge.tier]


class Showing(NamedTuple):
    """How one player did in a daily."""

    player: Profile
    mark: str
    first_try: Result | None


def medals_of(store: Store) -> Medals:
    """Results that have no mark, as those from before there were medals, are given one here."""
    progress = store.progress(RECORD)
    if (medals := progress.get(Medals)).counted == store.records.dailies_finished():
        return medals
    endings = store.records.daily_endings()  # Any that are still on the disk come in a later call.
    marks = list(_unmarked(medals, endings))
    if marks or len(endings) == store.records.dailies_finished():
        progress.update(Medals, lambda now: now.marked(marks, len(endings)))
    return progress.get(Medals)


def award(
    store: Store, mode: Mode[Any, Any], moment: Moment[Any], *, is_later: bool
) -> tuple[str, Badge | None]:
    """Mark the ending of a daily. Returns what it earned, and any badge that is new or better."""
    day, progress = moment.occasion.day, store.progress(RECORD)
    assert day
    before, tier = progress.get(Medals), mode.goal.medal(moment)
    mark = next((mark for mark, each in MEDALS.items() if each == tier), TRIED)
    if moment.assisted or is_later or before.mark(mode.id, day) != UNPLAYED:
        mark = min(mark, BRONZE)
    progress.update(Medals, lambda now: now.marked([(mode.id, day, mark)], now.counted + 1))
    badge = progress.get(Medals).badge(day)
    return mark, badge if badge.tier != before.badge(day).tier else None


def house(database: Database, players: Iterable[Profile], mode: str, day: date) -> list[Showing]:
    """Best first: by medal, then those who had no help, then by score."""
    firsts, showings = Store(database).records.first_tries(mode, day), []
    for player in players:
        mark = Store(database, player.id).progress(RECORD).get(Medals).mark(mode, day)
        if (first := firsts.get(player.id)) and mark == UNPLAYED:
            mark = _earlier_mark(first.result, first.score)
        showings.append(Showing(player, mark, first))
    return sorted(showings, key=_merit, reverse=True)


def _merit(showing: Showing) -> tuple[str, bool, int]:
    first = showing.first_try
    return showing.mark, bool(first and not first.assisted), (first and first.score) or 0


def _unmarked(
    medals: Medals, endings: Iterable[tuple[str, str, str, int | None]]
) -> Iterator[tuple[str, date, str]]:
    for mode, slot, result, score in endings:
        try:
            day = daily.day_of(slot)
        except ValueError:  # Another program has written it.
            continue
        if medals.mark(mode, day) == UNPLAYED:
            yield mode, day, _earlier_mark(result, score)


def _earlier_mark(result: str, score: int | None) -> str:
    return BRONZE if daily.is_completed(result, score) else TRIED


def _best(rows: Iterable[str]) -> str:
    return "".join(map(max, zip_longest(*rows, fillvalue=UNPLAYED)))


def _month_of(day: date) -> str:
    return day.isoformat()[:7]
