"""Adding to one database what another has and it lacks. No finished game is ever taken away."""

import json
import sqlite3
from collections.abc import Collection, Iterator
from typing import Any

from parlour.storage import history, schema
from parlour.storage.names import unused_name

TABLES = (*schema.SMALL_TABLES, "results")
WITNESSES = 100  # of a player's first games and of their last, by which they are recognised


class _Numbers(dict[int, int]):
    """Each player's number in the target, by their number in the source."""

    def __missing__(self, number: int) -> int:
        return number  # Damage has taken the player's own row.


def merge(
    target: sqlite3.Connection,
    source: sqlite3.Connection,
    *,
    same_household: bool,
    tables: Collection[str] = TABLES,
    revives: bool = False,
) -> None:
    """Where both have a save or a game's progress, the one that was played further wins.

    `revives` brings back a deleted player whom the source still has.
    """
    related = history.are_related(target, source)
    with schema.transaction(target):
        numbers = _match_players(target, source, related, same_household)
        _add_players(target, source, numbers, revives)
        if "machine_settings" in tables and same_household:
            schema.insert(target, "machine_settings", schema.rows(source, "machine_settings"))
        if "settings" in tables:
            schema.insert(target, "settings", _settings(source, numbers))
        if "progress" in tables:
            _add_progress(target, source, numbers, blend=not related)
        if "saves" in tables:
            _add_saves(target, source, numbers)
        if "results" in tables:
            schema.insert(target, "results", _results(target, source, numbers))
        if all(theirs == ours for theirs, ours in numbers.items()):
            for mark in source.execute("SELECT writer, commits FROM history ORDER BY rowid"):
                if not history.has(target, mark):
                    history.add(target, mark)


def holds(one: sqlite3.Connection, other: sqlite3.Connection) -> bool:
    """Whether it has every player and every finished game of the other."""
    queries = ("SELECT id FROM profiles", "SELECT run, profile FROM results")
    same = _match_players(one, other, related=False, same_household=True)
    return len(same) == schema.count(other, "profiles") and all(
        {*other.execute(query)} <= {*one.execute(query)} for query in queries
    )


def _match_players(
    target: sqlite3.Connection, source: sqlite3.Connection, related: bool, same_household: bool
) -> _Numbers:
    """Two computers may give one number to different people, and one name too."""
    ours, theirs = (dict(db.execute("SELECT id, name FROM profiles")) for db in (target, source))
    if related:
        return _Numbers({number: number for number in theirs.keys() & ours.keys()})
    likely = []
    for number, name in theirs.items():
        sharing = _players_of(target, _games(source, number))
        for own, own_name in ours.items():
            is_new = not (_has_results(source, number) and _has_results(target, own))
            alike = name == own_name and (is_new or (same_household and number == own))
            if own in sharing or alike:
                likely.append((own in sharing, number == own, name == own_name, number, own))
    numbers = _Numbers()
    for *_, number, own in sorted(likely, reverse=True):
        if number not in numbers and own not in numbers.values():
            numbers[number] = own
    return numbers


def _games(source: sqlite3.Connection, player: int) -> Iterator[tuple[str, int]]:
    """Some of a player's runs, each with their seat in it."""
    for order in ("ASC", "DESC"):
        query = f"SELECT run, seat FROM results WHERE profile = ? ORDER BY id {order} LIMIT ?"
        yield from source.execute(query, (player, WITNESSES))
    yield from source.execute("SELECT run, 0 FROM saves WHERE profile = ?", (player,))


def _players_of(target: sqlite3.Connection, games: Iterator[tuple[str, int]]) -> set[int]:
    query = (
        "SELECT profile FROM results WHERE run = ?1 AND seat = ?2"
        " UNION SELECT profile FROM saves WHERE run = ?1 AND ?2 = 0"
    )
    return {player for game in games for (player,) in target.execute(query, game)}


def _has_results(connection: sqlite3.Connection, player: int) -> bool:
    query = "SELECT 1 FROM tallies WHERE profile = ? AND games"
    return connection.execute(query, (player,)).fetchone() is not None


def _add_players(
    target: sqlite3.Connection, source: sqlite3.Connection, numbers: _Numbers, revives: bool
) -> None:
    def names() -> list[str]:
        return [n for (n,) in target.execute("SELECT name FROM profiles WHERE deleted_at IS NULL")]

    ours = {row[0]: row for row in schema.rows(target, "profiles")}
    # Those who can keep their numbers come first, before a new number is given to anyone.
    for number, name, colour, deleted_at, overdue, _ in sorted(
        schema.rows(source, "profiles"), key=lambda row: row[0] in ours
    ):
        if number not in numbers:
            name = name if deleted_at is not None else unused_name(name, names())
            row = (None if number in ours else number, name, colour, deleted_at, overdue)
            added = target.execute("INSERT INTO profiles VALUES (?, ?, ?, ?, ?, NULL)", row)
            numbers[number] = added.lastrowid or number
        elif revives and deleted_at is None and (own := ours[numbers[number]])[3] is not None:
            query = "UPDATE profiles SET name = ?, deleted_at = NULL, overdue = 0 WHERE id = ?"
            target.execute(query, (unused_name(own[1], names()), own[0]))


def _settings(source: sqlite3.Connection, numbers: _Numbers) -> Iterator[tuple[Any, ...]]:
    for player, key, value, _ in schema.rows(source, "settings"):
        is_a_player = key == "guest" and value.isdecimal()
        yield numbers[player], key, str(numbers[int(value)]) if is_a_player else value, None


def _add_progress(
    target: sqlite3.Connection, source: sqlite3.Connection, numbers: _Numbers, *, blend: bool
) -> None:
    query = "SELECT revision, data FROM progress WHERE profile = ? AND game = ?"
    for player, game, revision, data, _ in schema.rows(source, "progress"):
        key = numbers[player], game
        if own := target.execute(query, key).fetchone():
            older, newer = (
                ((revision, data), own) if own[0] >= revision else (own, (revision, data))
            )
            revision, data = newer
            if blend and (both := _blend(*map(json.loads, (older[1], data)))) != json.loads(data):
                data = json.dumps(both)
        schema.insert(target, "progress", [(*key, revision, data, None)], "REPLACE")


def _blend(older: Any, newer: Any) -> Any:
    """For two records that went their own ways: a level or a trophy that one alone has is kept."""
    if not (isinstance(older, dict) and isinstance(newer, dict)):
        return newer
    return older | {key: _blend(older.get(key), value) for key, value in newer.items()}


def _add_saves(target: sqlite3.Connection, source: sqlite3.Connection, numbers: _Numbers) -> None:
    ended = "SELECT count(*) FROM results WHERE run = ? AND profile = ?"
    ours = target.execute("SELECT id, profile, run, sequence FROM saves").fetchall()
    held = {save for save, *_ in ours}
    added = set()
    for save, player, mode, slot, run, *rest, _ in schema.rows(source, "saves").fetchall():
        own = numbers[player]
        same = {each[0]: each[3] for each in ours if each[1:3] == (own, run)}
        ended_here, ended_there = (
            db.execute(ended, (run, who)).fetchone()
            for db, who in ((target, own), (source, player))
        )
        is_behind = max(same.values()) >= rest[2] if same else ended_here > ended_there
        if not is_behind:
            target.executemany("DELETE FROM saves WHERE id = ?", zip(same))
            save = f"{save}/{own}" if save in held and save not in same else save
            schema.insert(target, "saves", [(save, own, mode, slot, run, *rest, None)])
            added.add(save)
    _settle_slots(target, added)


def _settle_slots(target: sqlite3.Connection, added: set[str]) -> None:
    """Where each side had its own game in a slot, the later one stays on the table."""
    query = "SELECT id, profile, mode, slot, unfinished FROM saves WHERE NOT set_aside"
    is_theirs: dict[tuple[Any, ...], bool] = {}
    for save, *place, unfinished in target.execute(f"{query} ORDER BY sequence DESC").fetchall():
        if is_theirs.setdefault(tuple(place), save in added) != (save in added):
            change = "UPDATE saves SET set_aside = 1" if unfinished else "DELETE FROM saves"
            target.execute(f"{change} WHERE id = ?", (save,))


def _results(
    target: sqlite3.Connection, source: sqlite3.Connection, numbers: _Numbers
) -> Iterator[tuple[Any, ...]]:
    """Each goes back to its place in the order, until the two have parted. The rest go last."""
    known = {*target.execute("SELECT run, profile FROM results")}
    taken = {place for (place,) in target.execute("SELECT id FROM results")}
    have_parted = False
    for place, player, run, *rest, _ in schema.rows(source, "results", "ORDER BY id"):
        if (run, numbers[player]) not in known:
            have_parted |= place in taken
            yield None if have_parted else place, numbers[player], run, *rest, None
