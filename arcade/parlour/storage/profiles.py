"""The players of this computer."""

import random
import sqlite3
import time
from collections.abc import Callable
from typing import NamedTuple

from parlour.storage.changes import statement
from parlour.storage.database import Database
from parlour.storage.names import clean_name, unused_name
from parlour.words import tr

COLOURS = ("#ffc53d", "#ff7a6b", "#ff8fd0", "#b79bff", "#62b6ff", "#4fe0c4", "#a5e356", "#fff6e5")
FIRST_NAME = tr("Player")
DAYS_KEPT = 30  # for which a deleted player can be restored
OVERDUE_STARTS = 5  # in a row after those days, before they are erased: a clock can be wrong


class Profile(NamedTuple):
    id: int
    name: str
    colour: str


class Profiles:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Profile]:
        return self._where("deleted_at IS NULL")

    def deleted(self) -> list[Profile]:
        """Those who can still be restored."""
        return self._where("deleted_at IS NOT NULL")

    def find(self, number: int | None) -> Profile | None:
        return next((profile for profile in self.all() if profile.id == number), None)

    def is_taken(self, name: str, but_by: int | None = None) -> bool:
        return any(p.name.casefold() == name.casefold() and p.id != but_by for p in self.all())

    def spare_colour(self, wanted: str = COLOURS[0]) -> str:
        """The least used, which is the wanted one if it can be."""
        used = [profile.colour for profile in self.all()]
        return min((wanted, *COLOURS), key=used.count)

    def add(
        self, name: str, colour: str, fill: Callable[[sqlite3.Connection, int], None] | None = None
    ) -> Profile:
        """A new profile, numbered if its name is taken. `fill` runs in the same transaction."""
        profile = Profile(self._next_number(), self._unused(clean_name(name) or FIRST_NAME), colour)

        def insert(connection: sqlite3.Connection) -> None:
            connection.execute("INSERT INTO profiles (id, name, colour) VALUES (?, ?, ?)", profile)
            if fill:
                fill(connection, profile.id)

        self._database.write(insert)
        return profile

    def name_the_first(self, name: str) -> None:
        """A new database calls them in English. Once it has been used, the name is their own."""
        unused = (
            "name = ?1 AND name != ?2 AND (SELECT count(*) FROM profiles) = 1"
            " AND NOT EXISTS (SELECT 1 FROM settings UNION ALL SELECT 1 FROM saves)"
        )
        names = FIRST_NAME, clean_name(name)
        if self._where(unused, *names):
            self._database.write(statement(f"UPDATE profiles SET name = ?2 WHERE {unused}", *names))

    def change(self, profile: Profile) -> None:
        query = "UPDATE profiles SET name = ?, colour = ? WHERE id = ?"
        self._database.write(statement(query, clean_name(profile.name), profile.colour, profile.id))

    def delete(self, number: int) -> None:
        """All that is theirs stays until they are erased. The last player cannot be deleted."""
        query = (
            "UPDATE profiles SET deleted_at = ? WHERE id = ?"
            " AND (SELECT count(*) FROM profiles WHERE deleted_at IS NULL) > 1"
        )
        self._database.write(statement(query, time.time(), number))

    def keep_as_deleted(self, profile: Profile) -> None:
        """For one whom another program has erased in mid-game, so that the game has an owner."""
        query = "INSERT OR IGNORE INTO profiles (id, name, colour, deleted_at) VALUES (?, ?, ?, ?)"
        self._database.write(statement(query, *profile, time.time()))

    def restore(self, profile: Profile) -> None:
        query = "UPDATE profiles SET name = ?, deleted_at = NULL, overdue = 0 WHERE id = ?"
        self._database.write(statement(query, self._unused(profile.name), profile.id))

    def erase_overdue(self) -> None:
        """Call this once at each start."""
        cutoff = time.time() - DAYS_KEPT * 86_400
        count = "UPDATE profiles SET overdue = (overdue + 1) * (deleted_at < ?1) WHERE {}"
        concerned = "deleted_at < ?1 OR (deleted_at IS NOT NULL AND overdue)"
        if self._where(concerned, cutoff):
            with self._database.together():
                self._database.write(statement(count.format(concerned), cutoff))
                erase = "DELETE FROM profiles WHERE deleted_at IS NOT NULL AND overdue >= ?"
                self._database.write(statement(erase, OVERDUE_STARTS))

    def _where(self, condition: str, *values: object) -> list[Profile]:
        query = f"SELECT id, name, colour FROM profiles WHERE {condition} ORDER BY id"
        return [Profile(*row) for row in self._database.read(query, *values)]

    def _unused(self, name: str) -> str:
        return unused_name(name, (profile.name for profile in self.all()))

    def _next_number(self) -> int:
        """While the file is out of reach, it may have players that are not known here."""
        query = "SELECT total(seq) FROM sqlite_sequence WHERE name = 'profiles'"
        last = int(self._database.read(query)[0][0])
        return last + 1 + self._database.is_failing * random.SystemRandom().getrandbits(24)
