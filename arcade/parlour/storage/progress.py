"""What a game remembers about a player, as a row of the database."""

import logging
import sqlite3
from collections.abc import Callable
from typing import TypeVar

import msgspec

from parlour.core.progress import Notes
from parlour.storage.database import Database

T = TypeVar("T")

_SELECT = "SELECT data FROM progress WHERE profile = ? AND game = ?"
_STORE = (
    "INSERT INTO progress VALUES (?, ?, 1, ?, NULL) ON CONFLICT (profile, game)"
    " DO UPDATE SET revision = revision + 1, data = excluded.data"
)

log = logging.getLogger(__name__)


class StoredProgress:
    """The `Progress` of one profile in one game."""

    def __init__(self, database: Database, profile: int, game: str) -> None:
        self._database = database
        self._key = (profile, game)
        self._modules = database.kinds.setdefault(game, {})

    def get(self, kind: type[T]) -> T:
        return Notes(msgspec.json.decode(self._text()), modules=self._modules).get(kind)

    def update(self, kind: type[T], change: Callable[[T], T]) -> None:
        def changed(text: str) -> str:
            Notes(data := msgspec.json.decode(text), modules=self._modules).update(kind, change)
            return msgspec.json.encode(data).decode()

        key, before = self._key, self._text()
        after = changed(before)

        def write(connection: sqlite3.Connection) -> None:
            (now,) = connection.execute(_SELECT, key).fetchone() or ("{}",)
            try:  # It builds on what another copy of the app may have just stored.
                text = after if now == before else changed(now)
            except Exception:
                log.exception("A change to the progress of %s could not be made again", key[1])
                text = after
            connection.execute(_STORE, (*key, text))

        self._database.write(write)

    def _text(self) -> str:
        rows = self._database.read(_SELECT, *self._key)
        return rows[0][0] if rows else "{}"
