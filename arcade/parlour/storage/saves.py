"""Saved games, and the results of finished ones."""

import logging
import sqlite3
import time
import uuid
from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from parlour.core.ruleset import Ruleset
from parlour.core.session import Session, UnreadableSave
from parlour.core.slots import DUEL_SLOT, DUELS, scored_slot
from parlour.storage import schema
from parlour.storage.changes import statement
from parlour.storage.database import Database
from parlour.storage.packing import pack, unpack

_NEXT_IN_ORDER = "(SELECT coalesce(max(sequence), 0) + 1 FROM saves)"

log = logging.getLogger(__name__)


class Saved(NamedTuple):
    """A row of the saves, before it is read."""

    id: str
    slot: str
    saved_at: float
    """By the wall clock, so it is only ever shown."""
    data: bytes

    def load(self, mode: Ruleset[Any, Any]) -> Session[Any, Any]:
        """Raises `UnreadableSave`."""
        try:
            data = unpack(self.data)
        except ValueError as error:
            raise UnreadableSave(f"cannot open this save of {mode.id}: {error}") from error
        return Session.load(mode, data)


def find_saves(database: Database, clause: str, *values: object) -> list[Saved]:
    query = f"SELECT {', '.join(Saved._fields)} FROM saves {clause}"
    return [Saved(*row) for row in database.read(query, *values)]


class SaveSlot:
    """One sitting's hold on one of a mode's slots.

    Each sitting writes a row of its own, and removes the row that it found only if that has not
    changed since. So two copies of the app never overwrite each other's games: both stay, and
    the slot offers the newest unfinished game first. It never offers one that was set aside.
    """

    def __init__(
        self, database: Database, profile: int, mode: Ruleset[Any, Any], name: str
    ) -> None:
        self._database = database
        self._mode = mode
        self.name = name
        self._place = (profile, mode.id, name)
        self._id = uuid.uuid4().hex
        self._written = False
        self._recorded: str | None = None
        self.found: Saved | None = None
        self.session: Session[Any, Any] | None = None
        """The game that was found here, if any."""
        self.unreadable = False
        """Whether a save was passed over. It is never replaced: a later version may open it."""
        clause = (
            "WHERE profile = ? AND mode = ? AND slot = ? AND NOT set_aside"
            " ORDER BY unfinished DESC, sequence DESC"
        )
        for saved in find_saves(database, clause, *self._place):
            try:
                self._hold(saved)
                break
            except UnreadableSave as error:
                log.warning("%s", error)
                self.unreadable = True

    @property
    def in_progress(self) -> bool:
        return self.session is not None and self.session.in_progress

    @property
    def is_unfinished(self) -> bool:
        return self.session is not None and self.session.is_unfinished

    def set_aside(self) -> bool:
        """Keep the game that was found from the one that follows. Says if there was any to keep."""
        if not (self.found and self.is_unfinished):
            return False
        query = "UPDATE saves SET set_aside = 1, unfinished = 1 WHERE id = ?"
        self._database.write(statement(query, self.found.id))
        self.found = self.session = None
        return True

    def take_up(self, saved: Saved) -> Session[Any, Any]:
        """Put another of the slot's saves on the table. Raises `UnreadableSave`."""
        session = saved.load(self._mode)
        if self.found and self.found.id != saved.id and not self.set_aside():
            discard(self._database, self.found)
        self._hold(saved, session)
        self.write(session)
        return session

    def write(self, session: Session[Any, Any]) -> None:
        """Save the game and, in the same step, its result. A run's first ending stands."""
        now, found = time.time(), self.found
        row = (
            self._id,
            *self._place,
            session.run,
            session.is_unfinished,
            now,
            pack(session.save()),
        )
        is_new = session.outcome is not None and session.run != self._recorded
        results = self._results(session, now) if is_new and self.name not in DUELS else []
        self._written, self._recorded = True, session.run if is_new else self._recorded

        def change(connection: sqlite3.Connection) -> None:
            query = f"REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?, 0, {_NEXT_IN_ORDER}, ?, ?, NULL)"
            connection.execute(query, row)
            if found:
                _delete(connection, found)
            schema.insert(connection, "results", results)

        # A write that carries a result is never superseded while it waits for the disk.
        self._database.write(change, key=None if results else self._id)

    def write_duel(
        self, session: Session[Any, Any], players: Sequence[int | None], winner: int | None
    ) -> None:
        """Its result, for each seat that has a player."""
        about = (self._mode.id, DUEL_SLOT, time.time(), session.seconds)
        options = msgspec.json.encode(session.options).decode()
        known = {player for (player,) in self._database.read("SELECT id FROM profiles")}
        results = ("drawn",) * 2 if winner is None else ("won", "lost")[:: -1 if winner else 1]
        rows = [
            (
                None,
                player,
                session.run,
                seat,
                *about,
                result,
                None,
                None,
                False,
                options,
                None,
                None,
            )
            for seat, (player, result) in enumerate(zip(players, results, strict=True))
            if player in known
        ]
        self._database.write(lambda connection: schema.insert(connection, "results", rows))

    def close(self, session: Session[Any, Any]) -> None:
        """End the sitting. If another copy put a new game in this one's place, keep both."""
        if not self._written or not session.in_progress:
            return
        taken_over = self._database.read(
            "SELECT 1 FROM saves WHERE profile = ?3 AND run = ?1 AND id != ?2"
            " UNION SELECT 1 FROM results WHERE profile = ?3 AND run = ?1",
            session.run,
            self._id,
            self._place[0],
        )
        if not taken_over:
            self.write(session)

    def _hold(self, saved: Saved, session: Session[Any, Any] | None = None) -> None:
        self.session = session or saved.load(self._mode)
        self.found = saved
        self._recorded = None if self.session.ending is None else self.session.run

    def _results(self, session: Session[Any, Any], now: float) -> list[tuple[object, ...]]:
        """A row for each seat that has a player. Each is whole without the others."""
        outcome, (profile, mode, slot) = session.outcome, self._place
        assert outcome
        slot = scored_slot(slot, session.scoring)
        seats = [profile, *session.guests]
        options = msgspec.json.encode(session.options).decode()
        transcript = None if self._mode.real_time else session.transcript()
        packed = transcript and pack(transcript)

        def row(seat: int, player: int) -> tuple[object, ...]:
            result: str = outcome.result
            if len(seats) > 1 and outcome.seat is not None:
                result = "won" if seat == outcome.seat else "lost"
            how = (result, outcome.winner, None if seat else outcome.score, session.assisted)
            when = (now, session.seconds)
            return (None, player, session.run, seat, mode, slot, *when, *how, options, packed, None)

        known = {player for (player,) in self._database.read("SELECT id FROM profiles")} | {profile}
        return [row(seat, player) for seat, player in enumerate(seats) if player in known]


def discard(database: Database, saved: Saved) -> None:
    database.write(lambda connection: _delete(connection, saved))


def _delete(connection: sqlite3.Connection, saved: Saved) -> None:
    """Unless another copy of the app has played on in it."""
    connection.execute("DELETE FROM saves WHERE id = ? AND data = ?", (saved.id, saved.data))
