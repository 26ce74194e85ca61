"""The dated answers to each fact, and the spaced repetition that picks today's practice."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import chain, islice, takewhile
from typing import Literal

from msgspec import Struct

from parlour import Chart, Progress, Reading, percent, short_date
from parlour_games.mahjong import tr
from parlour_games.mahjong.faces import SHAPES, Value, look_of, value_of
from parlour_games.mahjong.facts import facts_of
from parlour_games.mahjong.families import has_zero
from parlour_games.mahjong.levels import LEVEL_TOPICS
from parlour_games.mahjong.progress import Record, Tally

KEPT_DAYS = 20  # on which a fact was met; older ones are dropped
CHARTED_DAYS = 30
INTERVALS = (0.5, 1, 3, 7, 14, 30, 60)  # days until a fact is due, by its right days in a row
HEAD_START = 2  # steps of those, for a fact that was never missed
FACTS_A_DAY = 14
MOST_MISSED = 10  # of those, so that a practice is never all trouble
NEW_A_DAY = 2
OF_A_VALUE = 2  # facts at most
KNOWN_DAYS = 2  # right days in a row

RIGHT, WRONG, DOUBT = "r", "w", "d"
"""A doubt is a wrong pair of two facts, of which either may be the unknown one."""
Standing = Literal["missed", "learning", "known", "new"]


class History(Struct, frozen=True):
    facts: dict[str, dict[date, str]] = {}
    """For each fact and day, a letter for each answer."""

    def after(self, facts: Iterable[str], day: date, mark: str) -> "History":
        changed = {}
        for fact in facts:
            days = self.facts.get(fact, {})
            days = days | {day: days.get(day, "") + mark}
            changed[fact] = dict(sorted(days.items())[-KEPT_DAYS:])
        return History(self.facts | changed)

    @property
    def last_day(self) -> date | None:
        return max(chain(*self.facts.values()), default=None)

    def tally(self, fact: str) -> Tally:
        marks = "".join(self._days(fact))
        return Tally(marks.count(RIGHT), marks.count(WRONG))

    def is_doubted(self, fact: str) -> bool:
        return "".join(self._days(fact)).endswith(DOUBT)

    def right_days(self, fact: str) -> int:
        """In a row, up to the latest. Many answers on one day prove no more than one."""
        return len([*takewhile(lambda marks: not marks.strip(RIGHT), self._days(fact)[::-1])])

    def lateness(self, fact: str, day: date) -> float:
        """1 on the day when it is due."""
        days, step = self.facts[fact], self.right_days(fact)
        step += HEAD_START * (step == len(days))
        waited = (day - max(days)).days + (INTERVALS[0] if step == 0 else 0)
        return waited / INTERVALS[min(step, len(INTERVALS) - 1)]

    def _days(self, fact: str) -> list[str]:
        return [marks for _, marks in sorted(self.facts.get(fact, {}).items())]


def standing(history: History, record: Record, *faces: str) -> Standing:
    """Of a fact that has several faces, as 7 × 8 and 8 × 7 are one."""
    if any(record.missed[face].owed for face in faces if face in record.missed):
        return "missed"
    if any(history.right_days(face) >= KNOWN_DAYS for face in faces):
        return "known"
    is_met = any(face in history.facts or face in record.missed for face in faces)
    return "learning" if is_met else "new"


def pick_facts(history: History, record: Record, day: date) -> list[str]:
    """Missed facts, a few new ones, those that are due, and then whatever is nearest to it."""
    lateness = {fact: history.lateness(fact, day) for fact in history.facts}
    met = sorted(lateness, key=lambda fact: -lateness[fact])
    missed = [fact for fact in record.to_work_on() if lateness.get(fact, 1) > 0]
    known = {look_of(fact) for fact in met}
    tried = [topic for topic in reversed(record.topics) if topic in LEVEL_TOPICS]
    ahead = LEVEL_TOPICS[max(map(LEVEL_TOPICS.index, tried), default=0) :]

    def new(topics: Iterable[str]) -> Iterator[str]:
        facts = chain.from_iterable(map(facts_of, topics))
        return _varied(f for f in facts if look_of(f) not in known and not has_zero(f))

    due = (fact for fact in met if lateness[fact] >= 1 and fact not in missed)
    first = chain(missed[:MOST_MISSED], islice(new(tried), NEW_A_DAY), due)
    return list(islice(_varied(chain(first, met, missed, new(tried), new(ahead))), FACTS_A_DAY))


def charts(progress: Progress) -> list[Chart]:
    answers: dict[date, str] = {}
    for days in progress.get(History).facts.values():
        for day, marks in days.items():
            answers[day] = answers.get(day, "") + marks
    readings = []
    for day, marks in sorted(answers.items())[-CHARTED_DAYS:]:
        # Two facts in doubt are one wrong pair.
        wrong = marks.count(WRONG) + (marks.count(DOUBT) + 1) // 2
        share = Tally(marks.count(RIGHT), wrong).accuracy
        readings.append(Reading(short_date(day), 100 * share, percent(share)))
    return [Chart("accuracy", tr("Accuracy"), readings)]


def _varied(facts: Iterable[str]) -> Iterator[str]:
    """Without those that could be matched by sight, or that would crowd one value."""
    looks, values = set[str](), Counter[Value]()
    for fact in facts:
        if (
            fact not in SHAPES
            and look_of(fact) not in looks
            and values[value_of(fact)] < OF_A_VALUE
        ):
            looks.add(look_of(fact))
            values[value_of(fact)] += 1
            yield fact
