"""A practice that a grown-up sets for everyone, and how each player stands."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from msgspec import Struct

from parlour import Member, listed, today
from parlour_games.mahjong import library, tr, words
from parlour_games.mahjong.history import History
from parlour_games.mahjong.options import is_timed, listed_facts, topics_of, with_defaults
from parlour_games.mahjong.progress import Record
from parlour_games.mahjong.rules import Board

HEADINGS = (
    tr("Date"),
    tr("Name"),
    tr("Stars"),
    tr("Levels cleared"),
    tr.context("answers", "Right"),
    tr.context("answers", "Wrong"),
    tr("Percent right"),
    tr("Last practised"),
    tr("Homework set"),
    tr("Homework done"),
    tr("Slips in homework"),
    tr("Facts to work on"),
)


class Homework(Struct, frozen=True):
    options: dict[str, str] = {}
    set_on: date | None = None
    done_on: date | None = None
    slips: int = 0
    """Wrong pairs, and pairs that Hint showed."""

    @property
    def is_waiting(self) -> bool:
        return bool(self.options) and self.done_on is None

    def is_done_by(self, board: Board) -> bool:
        """On its own layout, since a smaller one would be a short cut."""
        if not self.is_waiting or board.level is not None:
            return False
        options = with_defaults(**self.options)
        asked = topics_of(options), listed_facts(options), is_timed(options)
        is_alike = asked == (board.topics, board.facts, board.is_timed)
        return is_alike and board.layout == library.id_of(options["layout"])

    def joined(self, other: "Homework") -> "Homework":
        """The later one stands whole."""
        return max(self, other, key=lambda each: (each.set_on or date.min, bool(each.done_on)))


class Pupil(NamedTuple):
    name: str
    record: Record
    homework: Homework

    @classmethod
    def of(cls, member: Member) -> "Pupil":
        return cls(member.name, member.progress.get(Record), member.progress.get(Homework))


def set_for_all(members: Iterable[Member], options: Mapping[str, str]) -> None:
    homework = Homework(dict(options), today())
    for member in members:
        member.progress.update(Homework, lambda _: homework)


def table_of(members: Iterable[Member]) -> Iterator[Sequence[str | int | date]]:
    yield HEADINGS
    for member in members:
        name, record, homework = Pupil.of(member)
        tally, last = record.in_all, member.progress.get(History).last_day
        yield (
            today(),
            name,
            record.stars,
            len(record.levels),
            tally.right,
            tally.wrong,
            round(100 * tally.accuracy) if tally.attempts else "",
            *(day or "" for day in (last, homework.set_on, homework.done_on)),
            homework.slips if homework.done_on else "",
            listed(*map(words.face, record.to_work_on())),
        )
