"""The saved games in a merge. Of two that differ, neither is lost."""

import json
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from parlour.storage import schema
from parlour.storage.packing import pack, unpack


class _Save(NamedTuple):
    id: str
    profile: int
    mode: str
    slot: str
    run: str
    unfinished: int
    set_aside: int
    sequence: int
    saved_at: float
    data: bytes
    checksum: int | None

    @property
    def contents(self) -> dict[str, Any]:
        with suppress(ValueError, TypeError):
            return dict(json.loads(unpack(self.data)))
        return {}

    def continues(self, other: "_Save") -> bool:
        """Whether it has every move of the other."""
        own, theirs = (each.contents.get("moves", []) for each in (self, other))
        return bool(own[: len(theirs)] == theirs)


def add_saves(
    target: sqlite3.Connection,
    source: sqlite3.Connection,
    numbers: Mapping[int, int],
    *,
    related: bool,
    is_rewind: bool,
) -> None:
    """Between `related` databases a run's later save wins, since moves may have been undone."""
    ours, added = [_Save(*row) for row in schema.rows(target, "saves")], set()
    for save in [_Save(*row) for row in schema.rows(source, "saves")]:
        owner = numbers[save.profile]
        same = [each for each in ours if (each.profile, each.run) == (owner, save.run)]
        if related:
            is_behind, outdone = any(each.sequence >= save.sequence for each in same), same
        else:
            is_behind = any(each.continues(save) for each in same)
            outdone = [each for each in same if save.continues(each)]
        has_ended_since = _has_ended(target, save.run, owner) > _has_ended(
            source, save.run, save.profile
        )
        if is_behind or has_ended_since:
            continue
        target.executemany("DELETE FROM saves WHERE id = ?", ((each.id,) for each in outdone))
        while target.execute("SELECT 1 FROM saves WHERE id = ?", (save.id,)).fetchone():
            save = save._replace(id=f"{save.id}+")
        schema.insert(target, "saves", [_moved(save, numbers, is_rewind)])
        added.add(save.id)
    _settle_slots(target, added)


def _has_ended(database: sqlite3.Connection, run: str, player: int) -> bool:
    query = "SELECT 1 FROM results WHERE run = ? AND profile = ?"
    return database.execute(query, (run, player)).fetchone() is not None


def _moved(save: _Save, numbers: Mapping[int, int], is_rewind: bool) -> _Save:
    """With its players' numbers as they are in the target."""
    before, changes = save.contents, dict[str, Any]()
    if isinstance(guest := before.get("guest"), int) and numbers[guest] != guest:
        changes["guest"] = numbers[guest]
    if is_rewind and before:
        changes["assisted"] = True
    data = pack(json.dumps(before | changes).encode()) if changes else save.data
    return save._replace(profile=numbers[save.profile], data=data)


def _settle_slots(target: sqlite3.Connection, added: set[str]) -> None:
    """Where each side had its own game in a slot, the later one stays on the table."""
    query = "SELECT id, profile, mode, slot, unfinished FROM saves WHERE NOT set_aside"
    is_theirs: dict[tuple[Any, ...], bool] = {}
    for save, *place, unfinished in target.execute(f"{query} ORDER BY sequence DESC").fetchall():
        if is_theirs.setdefault(tuple(place), save in added) != (save in added):
            change = "UPDATE saves SET set_aside = 1" if unfinished else "DELETE FROM saves"
            target.execute(f"{change} WHERE id = ?", (save,))
