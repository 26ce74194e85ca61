"""The players of this computer."""

import itertools
import sqlite3
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from parlour.storage.database import Database

LONGEST_NAME = 16
COLOURS = ("#ffc53d", "#ff7a6b", "#ff8fd0", "#b79bff", "#62b6ff", "#4fe0c4", "#a5e356", "#fff6e5")


class Profile(NamedTuple):
    id: int
    name: str
    colour: str


def clean_name(name: str) -> str:
    """Only what can be seen, on one line. Names are never anything but text."""
    seen = (char if char.isprintable() else " " for char in unicodedata.normalize("NFC", name))
    return " ".join("".join(seen).split())[:LONGEST_NAME].strip()


class Profiles:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Profile]:
        rows = self._database.read("SELECT id, name, colour FROM profiles ORDER BY id")
        return [Profile(*row) for row in rows]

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
        name = clean_name(name) or "Player"
        numbered = (f"{name[: LONGEST_NAME - 3]} {n}" for n in itertools.count(2))
        name = next(each for each in itertools.chain([name], numbered) if not self.is_taken(each))

        def insert(connection: sqlite3.Connection) -> None:
            query = "INSERT INTO profiles (name, colour) VALUES (?, ?)"
            number = connection.execute(query, (name, colour)).lastrowid
            if fill and number:
                fill(connection, number)

        self._database.write(insert)
        return self.all()[-1]

    def change(self, profile: Profile) -> None:
        row = (clean_name(profile.name), profile.colour, profile.id)
        query = "UPDATE profiles SET name = ?, colour = ? WHERE id = ?"
        self._database.write(lambda connection: connection.execute(query, row))

    def delete(self, number: int) -> None:
        """With all that is theirs. The last one stays."""
        query = "DELETE FROM profiles WHERE id = ? AND (SELECT count(*) FROM profiles) > 1"
        self._database.write(lambda connection: connection.execute(query, (number,)))
