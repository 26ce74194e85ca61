"""One profile's settings, saves and progress."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import msgspec

from parlour.core.house_rules import HouseRule, fixed_by
from parlour.core.ruleset import Ruleset
from parlour.core.slots import DUELS, MAIN_SLOT, PINNED
from parlour.storage.changes import statement
from parlour.storage.database import Database
from parlour.storage.profiles import COLOURS, FIRST_NAME, Profiles
from parlour.storage.progress import StoredProgress
from parlour.storage.records import Records
from parlour.storage.saves import Saved, SaveSlot, find_saves
from parlour.storage.settings import MACHINE_KEYS, Settings

FIRST_PROFILE = 1


class Store:
    def __init__(self, database: Database, profile: int = FIRST_PROFILE) -> None:
        self.database = database
        self.profile = profile
        self.records = Records(database, profile)

    @classmethod
    def of(cls, database: Database, wanted: int | None = None) -> "Store":
        """For this profile if it exists, or else the one that played last, or else the first."""
        profiles = Profiles(database)
        known = [profile.id for profile in profiles.all() or [profiles.add(FIRST_NAME, COLOURS[0])]]
        last = cls(database)._get("profile", int)
        return cls(database, next(each for each in (wanted, last, *known) if each in known))

    def settings(self) -> Settings:
        """The stored settings. One that makes no sense takes its default."""
        fields = msgspec.structs.fields(Settings)
        stored = {field.name: self._get(field.name, field.type) for field in fields}
        return Settings(**{name: value for name, value in stored.items() if value is not None})

    def setting(self, key: str) -> Any:
        """One of them, without reading the rest."""
        stored = self._get(key, Settings.__annotations__[key])
        return getattr(Settings(), key) if stored is None else stored

    def set(self, key: str, value: object) -> None:
        """Store one setting. Each has its own row, so two copies of the app do not collide."""
        text = msgspec.json.encode(value).decode()
        row: tuple[object, ...]
        if key in MACHINE_KEYS:
            query, row = "REPLACE INTO machine_settings VALUES (?, ?, NULL)", (key, text)
        else:
            query, row = "REPLACE INTO settings VALUES (?, ?, ?, NULL)", (self.profile, key, text)
        self.database.write(statement(query, *row), key=row[:-1])

    def house_rules(self, mode: Ruleset[Any, Any]) -> list[HouseRule]:
        """Those of the mode that are on."""
        return [rule for rule in mode.house_rules if rule.id in self.setting("house_rules")]

    def last_options(self, mode: Ruleset[Any, Any]) -> dict[str, str]:
        """Those of the mode's last game, where they exist and are allowed, or else the defaults."""
        last = self._get(f"options/{mode.id}", dict[str, str]) or {}
        last |= fixed_by(self.house_rules(mode))
        return {
            option.key: last[option.key]
            if option.key in last and option.takes(last[option.key])
            else option.default
            for option in mode.options
        }

    def latest_duel(self, mode: Ruleset[Any, Any]) -> str | None:
        """The slot of the mode's latest save, if it is that of a duel which goes on."""
        query = "SELECT slot, unfinished FROM saves WHERE profile = ? AND mode = ?"
        latest = self.database.read(
            f"{query} ORDER BY sequence DESC LIMIT 1", self.profile, mode.id
        )
        return next((slot for slot, unfinished in latest if slot in DUELS and unfinished), None)

    def has_played(self, mode: Ruleset[Any, Any]) -> bool:
        return self._get(f"options/{mode.id}", dict[str, str]) is not None

    def remember_options(self, mode: Ruleset[Any, Any], options: Mapping[str, str]) -> None:
        passing = (option for option in mode.options if option.passing)
        if all(options.get(option.key, option.default) == option.default for option in passing):
            self.set(f"options/{mode.id}", options)

    def slot(self, mode: Ruleset[Any, Any], name: str = MAIN_SLOT) -> SaveSlot:
        return SaveSlot(self.database, self.profile, mode, name)

    def slot_for(self, mode: Ruleset[Any, Any], options: Mapping[str, str]) -> SaveSlot:
        """Where a game with these options is kept. There must be a value for every option."""
        return self.slot(mode, self.slot_name(mode, options))

    def slot_name(self, mode: Ruleset[Any, Any], options: Mapping[str, str]) -> str:
        return mode.slot_of(options)

    def clear_finished_pinned(self) -> None:
        """Their results stay. Without this there would be one more save for every day and code.

        A try with no result is kept even with no move on the board: it may have been assisted.
        """
        query = (
            "DELETE FROM saves WHERE profile = ?1 AND slot LIKE ?2 AND NOT unfinished AND EXISTS"
            " (SELECT 1 FROM results WHERE profile = ?1 AND run = saves.run)"
        )
        rows = [(self.profile, f"{prefix}%") for prefix in PINNED]
        self.database.write(lambda connection: connection.executemany(query, rows))

    def last_slot(self, mode: Ruleset[Any, Any]) -> SaveSlot:
        return self.slot_for(mode, self.last_options(mode))

    def offered_slot(self, mode: Ruleset[Any, Any]) -> SaveSlot:
        """What a card opens: the last slot, or a level that was left unfinished before it."""
        last = self.last_slot(mode)
        if (
            last.in_progress
            or last.name == MAIN_SLOT
            or not (mode.advance and mode.returns_to_main)
        ):
            return last
        return main if (main := self.slot(mode)).in_progress else last

    def slots(self, mode: Ruleset[Any, Any]) -> list[SaveSlot]:
        """Every slot of the mode that holds a save, apart from dailies and codes."""
        query = "SELECT DISTINCT slot FROM saves WHERE profile = ? AND mode = ? ORDER BY slot"
        return [
            self.slot(mode, name)
            for (name,) in self.database.read(query, self.profile, mode.id)
            if not name.startswith(PINNED + DUELS)
        ]

    def slots_in_progress(self, mode: Ruleset[Any, Any]) -> list[str]:
        query = "SELECT slot FROM saves WHERE profile = ? AND mode = ? AND unfinished"
        return [name for (name,) in self.database.read(query, self.profile, mode.id)]

    def unfinished(self, mode: Ruleset[Any, Any]) -> list[Saved]:
        """Newest first. The game on the mode's table is among them even before its first move."""
        last = self.last_slot(mode)
        goes_on = last.session and (last.is_unfinished or last.session.outcome is None)
        clause = "WHERE profile = ? AND mode = ? AND (unfinished OR id = ?) ORDER BY sequence DESC"
        on_table = last.found.id if last.found and goes_on else None
        return find_saves(self.database, clause, self.profile, mode.id, on_table)

    def progress(self, game: str) -> StoredProgress:
        return StoredProgress(self.database, self.profile, game)

    def _get(self, key: str, kind: Any) -> Any:
        if key in MACHINE_KEYS:
            rows = self.database.read("SELECT value FROM machine_settings WHERE key = ?", key)
        else:
            query = "SELECT value FROM settings WHERE profile = ? AND key = ?"
            rows = self.database.read(query, self.profile, key)
        with suppress(msgspec.DecodeError, msgspec.ValidationError, TypeError):
            return msgspec.json.decode(rows[0][0], type=kind) if rows else None
        return None
