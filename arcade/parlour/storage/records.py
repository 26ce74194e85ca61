"""What the results add up to. No answer takes longer for more of them.

A list that reaches back past the latest results is whole from the database's next revision.
"""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from parlour.core import daily
from parlour.core.slots import DAILY_SLOTS
from parlour.storage.database import Database

MOST_IN_A_WEEK = (
    2000  # of a player's games on one page; no index leads to a date, so these are read
)


class Result(NamedTuple):
    """A finished game as one seat saw it."""

    order: int
    run: str
    slot: str
    result: str
    winner: str | None
    score: int | None
    assisted: bool
    options: str
    """As JSON."""
    finished_at: float
    """By the wall clock, so it never decides the order of games."""
    seconds: float
    transcript: bytes | None
    """Packed. Real-time games have none, and neither have those from before format 4."""


class Totals(NamedTuple):
    games: int
    wins: int
    seconds: float


_COLUMNS = ", ".join(("id", *Result._fields[1:]))
_LATEST = (
    "SELECT id, slot, result, score, assisted, finished_at FROM results"
    f" WHERE profile = p.id AND mode = ?1 AND page = ?2 ORDER BY id DESC LIMIT {MOST_IN_A_WEEK}"
)
_IN_WEEK = "finished_at >= ?3 AND finished_at < ?4"
_BEST_FIRST = "score > 0 ORDER BY assisted, score DESC, id LIMIT 1"


class Records:
    """A page is a slot, except that all dailies share one, and so do all codes."""

    def __init__(self, database: Database, profile: int) -> None:
        self._database, self._read = database, database.read
        self._profile = profile

    def totals(self, mode: str, page: str) -> Totals:
        query = (
            "SELECT games, wins, seconds FROM tallies"
            " WHERE profile = ? AND mode = ? AND page = ? AND rival = 0"
        )
        return Totals(*next(iter(self._read(query, self._profile, mode, page)), (0, 0, 0)))

    def recent(self, mode: str, page: str, count: int) -> list[Result]:
        """Oldest first."""
        clause = "WHERE profile = ? AND mode = ? AND page = ? ORDER BY id DESC LIMIT ?"
        return self._results(clause, self._profile, mode, page, count)[::-1]

    def rivals(self, mode: str, page: str, count: int) -> dict[str, int]:
        """Who else played in each of those games, by its run. A guest is not among them."""
        clause = (
            "WHERE profile != ?1 AND run IN (SELECT run FROM results"
            " WHERE profile = ?1 AND mode = ?2 AND page = ?3 ORDER BY id DESC LIMIT ?4)"
        )
        values = self._profile, mode, page, count
        self._database.recall(clause, *values)
        return dict(self._read(f"SELECT run, profile FROM results {clause}", *values))

    def played_pages(self, mode: str) -> list[str]:
        """Those on which anyone has finished a game."""
        query = (
            "SELECT DISTINCT page FROM tallies JOIN profiles ON id = profile"
            " WHERE mode = ? AND games AND deleted_at IS NULL ORDER BY page"
        )
        return [page for (page,) in self._read(query, mode)]

    def best(self, mode: str, slot: str, *, assisted: bool, but_for: str = "") -> int | None:
        """The best score that was, or was not, assisted. `but_for` is a run to leave out."""
        clause = (
            "WHERE profile = ? AND mode = ? AND slot = ? AND assisted = ? AND score IS NOT NULL"
            " ORDER BY score DESC, id LIMIT 2"
        )
        top = self._results(clause, self._profile, mode, slot, assisted)
        return next((result.score for result in top if result.run != but_for), None)

    def high_scores(self, mode: str, slot: str) -> dict[int, Result]:
        """Each player's best. It is an assisted one only for those who have no other."""
        best = (
            "SELECT id FROM results WHERE profile = p.id AND mode = ? AND slot = ?"
            f" AND assisted IN (0, 1) AND {_BEST_FIRST}"
        )
        return self._of_each_player(best, mode, slot)

    def weeks_high_scores(self, mode: str, slot: str, monday: date) -> dict[int, Result]:
        best = f"SELECT id FROM ({_LATEST}) WHERE {_IN_WEEK} AND slot = ?2 AND {_BEST_FIRST}"
        return self._of_each_player(best, mode, slot, *_week(monday))

    def wins(self, mode: str, page: str) -> dict[int, tuple[int, int]]:
        """For a game without scores: each player's, and how many of those were assisted."""
        query = (
            "SELECT profile, wins, helped FROM tallies"
            " WHERE mode = ? AND page = ? AND rival = 0 AND wins"
        )
        return {player: (wins, helped) for player, wins, helped in self._read(query, mode, page)}

    def weeks_wins(self, mode: str, page: str, monday: date) -> dict[int, tuple[int, int]]:
        won = f"SELECT id FROM ({_LATEST}) WHERE {_IN_WEEK} AND result = 'won'"
        clause = f"WHERE id IN (SELECT r.id FROM profiles p, results r WHERE r.id IN ({won}))"
        values = mode, page, *_week(monday)
        self._database.recall(clause, *values)
        query = f"SELECT profile, count(*), sum(assisted) FROM results {clause} GROUP BY profile"
        return {player: (wins, helped) for player, wins, helped in self._read(query, *values)}

    def dailies(self, mode: str, first: date, last: date) -> dict[str, Result]:
        """The first finished try of each day, by its slot."""
        clause = (
            "WHERE id IN (SELECT min(id) FROM results"
            " WHERE profile = ? AND mode = ? AND slot BETWEEN ? AND ? GROUP BY slot)"
        )
        span = daily.slot_of(first), daily.slot_of(last)
        return {result.slot: result for result in self._results(clause, self._profile, mode, *span)}

    def first_tries(self, mode: str, day: date) -> dict[int, Result]:
        """Of the whole household at one daily, by player."""
        first = "SELECT min(id) FROM results WHERE profile = p.id AND mode = ? AND slot = ?"
        return self._of_each_player(first, mode, daily.slot_of(day))

    def dailies_finished(self) -> int:
        query = "SELECT total(games) FROM tallies WHERE profile = ? AND page = ? AND rival = 0"
        return int(self._read(query, self._profile, DAILY_SLOTS)[0][0])

    def daily_endings(self) -> list[tuple[str, str, str, int | None]]:
        """The mode, slot, result and score of every try. It is the one answer that grows."""
        clause = (
            "WHERE profile = ?1 AND page = ?2"
            " AND mode IN (SELECT mode FROM tallies WHERE profile = ?1)"
        )
        self._database.recall(clause, self._profile, DAILY_SLOTS)
        query = f"SELECT mode, slot, result, score FROM results {clause}"
        return self._read(query, self._profile, DAILY_SLOTS)

    def games_finished(self) -> dict[str, int]:
        query = (
            "SELECT mode, sum(games) FROM tallies WHERE profile = ? AND rival = 0 AND games"
            " GROUP BY mode"
        )
        return dict(self._read(query, self._profile))

    def head_to_head(self, mode: str, other: int) -> tuple[int, int, int]:
        """Games won, lost and drawn against another player, whoever sat where."""
        query = (
            "SELECT total(games), total(wins) FROM tallies"
            " WHERE profile = ? AND mode = ? AND rival = ?"
        )
        games, won = map(int, self._read(query, self._profile, mode, other)[0])
        _, lost = map(int, self._read(query, other, mode, self._profile)[0])
        return won, lost, games - won - lost

    def _of_each_player(self, pick: str, *values: object) -> dict[int, Result]:
        """`pick` selects the id of one result of the player `p`. One recall serves them all."""
        clause = f"WHERE id IN (SELECT ({pick}) FROM profiles p)"
        self._database.recall(clause, *values)
        rows = self._read(f"SELECT profile, {_COLUMNS} FROM results {clause}", *values)
        return {player: Result(*row) for player, *row in rows}

    def _results(self, clause: str, *values: object) -> list[Result]:
        self._database.recall(clause, *values)
        rows = self._read(f"SELECT {_COLUMNS} FROM results {clause}", *values)
        return [Result(*row) for row in rows]


def _week(monday: date) -> tuple[float, float]:
    """Its start and its end, by the wall clock."""
    start = datetime.combine(monday, time())
    return start.timestamp(), (start + timedelta(weeks=1)).timestamp()
