"""Saved games, and the results of finished ones."""

import logging
import sqlite3
import time
import uuid
from typing import Any

import msgspec

from parlour.core import daily
from parlour.core.game import Mode
from parlour.core.session import Session, UnreadableSave
from parlour.storage.database import Database
from parlour.storage.schema import checksum, has_profile

MAIN_SLOT = "main"
CODE_SLOTS = "code/"
PINNED = (daily.PREFIX, CODE_SLOTS)
"""How the slots begin that each hold one fixed deal, apart from the player's own games."""

_COLUMNS = "saves (id, profile, mode, slot, run, in_progress, saved_at, data, checksum)"
_RESULT_COLUMNS = (
    "results (profile, run, mode, slot, finished_at, seconds, result, winner, score, assisted,"
    " options, seat, guest)"
)

log = logging.getLogger(__name__)


class SaveSlot:
    """One sitting's hold on one of a mode's slots.

    Each sitting writes a row of its own, and removes the row that it found only if that has not
    changed since. So two copies of the app never overwrite each other's games: both stay, and
    the slot offers the newest game in progress first.
    """

    def __init__(self, database: Database, profile: int, mode: Mode[Any, Any], name: str) -> None:
        self._database = database
        self._mode = mode
        self.name = name
        self._place = (profile, mode.id, name)
        self._id = uuid.uuid4().hex
        self._written = False
        self._replaces = (None, None)
        self.session: Session[Any, Any] | None = None
        """The game that was found here, if any."""
        self.unreadable = False
        """Whether a save was passed over. It is never replaced: a later version may open it."""
        for save_id, saved_at, data in database.read(
            "SELECT id, saved_at, data FROM saves WHERE profile = ? AND mode = ? AND slot = ?"
            " ORDER BY in_progress DESC, saved_at DESC",
            *self._place,
        ):
            try:
                self.session, self._replaces = Session.load(mode, data), (save_id, saved_at)
                break
            except UnreadableSave as error:
                log.warning("%s", error)
                self.unreadable = True

    @property
    def in_progress(self) -> bool:
        return self.session is not None and self.session.in_progress

    def write(self, session: Session[Any, Any]) -> None:
        """Save the game and, in the same step, its result. A run's first result stands."""
        data, now = session.save(), time.time()
        crc = checksum(self._place, data)
        row = (self._id, *self._place, session.run, session.in_progress, now, data, crc)
        self._written = True
        result = self._result(session, now)
        replaces = self._replaces

        def change(connection: sqlite3.Connection) -> None:
            if not has_profile(connection, self._place[0]):
                return
            connection.execute("DELETE FROM saves WHERE id = ? AND saved_at = ?", replaces)
            connection.execute(f"REPLACE INTO {_COLUMNS} VALUES ({_marks(row)})", row)
            if result:
                insert = f"INSERT OR IGNORE INTO {_RESULT_COLUMNS} VALUES ({_marks(result)})"
                connection.execute(insert, result)

        # A write that carries a result is never superseded while it waits for the disk.
        self._database.write(change, key=None if result else self._id)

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

    def _result(self, session: Session[Any, Any], now: float) -> tuple[object, ...] | None:
        if (outcome := session.outcome) is None:
            return None
        profile, mode, slot = self._place
        how = (outcome.result, outcome.winner, outcome.score, session.assisted)
        options = msgspec.json.encode(session.options).decode()
        # The guest may have been deleted since the game began.
        still_here = self._database.read("SELECT id FROM profiles WHERE id = ?", session.guest)
        guest = session.guest if still_here else None
        return (
            profile,
            session.run,
            mode,
            slot,
            now,
            session.seconds,
            *how,
            options,
            outcome.seat,
            guest,
        )


def _marks(row: tuple[object, ...]) -> str:
    return ", ".join("?" * len(row))
