"""What the results add up to. SQLite does the adding, from indexes, however many there are."""

from datetime import date
from typing import NamedTuple

from parlour.core import daily
from parlour.storage.database import Database
from parlour.storage.saves import PINNED


class Result(NamedTuple):
    result: str
    score: int | None
    assisted: bool
    finished_at: float
    name: str
    colour: str
    run: str
    options: str
    """As JSON."""
    winner: str | None
    seconds: float


class Totals(NamedTuple):
    games: int
    wins: int
    seconds: float


_RESULTS = (
    "SELECT result, score, assisted, finished_at, name, colour, run, options, winner, seconds"
    " FROM results JOIN profiles ON id = profile WHERE"
)


class Records:
    def __init__(self, database: Database, profile: int) -> None:
        self._read = database.read
        self._profile = profile

    def totals(self, mode: str, slot: str) -> Totals:
        """With the games played as someone's guest."""
        query = (
            "SELECT count(*), total(won), total(seconds) FROM ("
            " SELECT result = 'won' OR (seat = 0 AND guest) AS won, seconds FROM results"
            f" WHERE profile = ?1 AND mode = ?2 AND {_within(slot)}"
            " UNION ALL SELECT seat = 1, seconds FROM results"
            f" WHERE guest = ?1 AND +mode = ?2 AND {_within(slot)})"
        )
        ((games, wins, seconds),) = self._read(query, self._profile, mode, slot)
        return Totals(games, int(wins), seconds)

    def recent(self, mode: str, slot: str, count: int) -> list[Result]:
        """Oldest first. A game between two players is won or lost as this one sees it."""
        query = _RESULTS.replace(
            "SELECT result",
            "SELECT CASE WHEN guest IS NULL OR seat IS NULL THEN result"
            " WHEN seat = (guest = ?1) THEN 'won' ELSE 'lost' END",
        )
        tail = f"AND {_within(slot)} ORDER BY finished_at DESC LIMIT ?4"
        values = (self._profile, mode, slot, count)
        results = [
            Result(*row)
            for whose in ("profile = ?1 AND mode = ?2", "guest = ?1 AND +mode = ?2")
            for row in self._read(f"{query} {whose} {tail}", *values)
        ]
        return sorted(results, key=lambda result: result.finished_at)[-count:]

    def played_slots(self, mode: str) -> list[str]:
        """Those in which anyone has finished a game."""
        # This hops through the index from name to name, where DISTINCT would read every result.
        query = (
            "WITH RECURSIVE played (name) AS (SELECT min(slot) FROM results WHERE mode = ?1"
            " UNION ALL SELECT (SELECT min(slot) FROM results WHERE mode = ?1 AND slot > name)"
            " FROM played WHERE name IS NOT NULL) SELECT name FROM played WHERE name IS NOT NULL"
        )
        return [slot for (slot,) in self._read(query, mode)]

    def best(self, mode: str, slot: str, *, assisted: bool, but_for: str = "") -> int | None:
        """The best score that was, or was not, assisted. `but_for` is a run to leave out."""
        query = (
            "SELECT score FROM results WHERE mode = ? AND slot = ? AND +profile = ?"
            " AND assisted = ? AND run != ? ORDER BY score DESC LIMIT 1"
        )
        rows = self._read(query, mode, slot, self._profile, assisted, but_for)
        return rows[0][0] if rows else None

    def high_scores(self, mode: str, slot: str, count: int) -> list[Result]:
        """Of the whole household."""
        where = "mode = ? AND slot = ? AND score > 0 ORDER BY score DESC, finished_at LIMIT ?"
        return self._results(where, mode, slot, count)

    def most_wins(self, mode: str, slot: str, count: int) -> list[tuple[str, str, int, int]]:
        """For a game without scores: name, colour, wins, and how many of those were assisted."""
        query = (
            "SELECT name, colour, count(*) AS wins, sum(assisted) FROM results"
            " JOIN profiles ON id = CASE WHEN guest AND seat = 1 THEN guest ELSE profile END"
            " WHERE mode = ? AND slot = ? AND (result = 'won' OR (guest AND seat IS NOT NULL))"
            " GROUP BY id ORDER BY wins DESC LIMIT ?"
        )
        return self._read(query, mode, slot, count)

    def dailies(self, mode: str, first: date, last: date) -> dict[str, Result]:
        """The first finished try of each day, by its slot."""
        query = _RESULTS.replace("SELECT", "SELECT slot,") + (
            " mode = ? AND slot BETWEEN ? AND ? AND +profile = ? ORDER BY +finished_at DESC"
        )
        rows = self._read(query, mode, daily.slot_of(first), daily.slot_of(last), self._profile)
        return {slot: Result(*rest) for slot, *rest in rows}

    def dailies_finished(self) -> int:
        query = (
            "SELECT count(*) FROM (SELECT DISTINCT mode, slot FROM results"
            " WHERE profile = ? AND slot LIKE ?)"
        )
        return int(self._read(query, self._profile, daily.PREFIX + "%")[0][0])

    def games_finished(self) -> dict[str, int]:
        query = "SELECT mode, count(*) FROM results WHERE profile = ? GROUP BY mode"
        return dict(self._read(query, self._profile))

    def head_to_head(self, mode: str, other: int) -> tuple[int, int, int]:
        """Games won, lost and drawn against another player, whichever of the two was the host."""
        query = (
            "SELECT total(seat = (profile = ?2)), total(seat = (profile = ?1)), total(seat IS NULL)"
            " FROM results WHERE mode = ?3"
            " AND ((guest = ?2 AND profile = ?1) OR (guest = ?1 AND profile = ?2))"
        )
        won, lost, drawn = map(int, self._read(query, self._profile, other, mode)[0])
        return won, lost, drawn

    def _results(self, where: str, *values: object) -> list[Result]:
        return [Result(*row) for row in self._read(f"{_RESULTS} {where}", *values)]


def _within(slot: str) -> str:
    """The test for the slot, given as `?3`. One of `PINNED` stands for all that begin so."""
    return "+slot BETWEEN ?3 AND ?3 || '~'" if slot in PINNED else "+slot = ?3"
