"""Adding to one database what another has and it lacks. No finished game is ever taken away."""

import json
import sqlite3
from collections.abc import Collection, Iterator
from typing import Any

from parlour.core.progress import OTHER_COPIES
from parlour.storage import history, schema
from parlour.storage.merging_saves import add_saves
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
    """`revives` is for a player's own request. It brings back those whom the source still has."""
    related = history.are_related(target, source)
    with schema.transaction(target):
        numbers = _match_players(target, source, related, same_household)
        _add_players(target, source, numbers, revives)
        if "machine_settings" in tables and same_household:
            schema.insert(target, "machine_settings", schema.rows(source, "machine_settings"))
        if "settings" in tables:
            schema.insert(target, "settings", _settings(source, numbers))
        if "progress" in tables:
            _add_progress(target, source, numbers, related)
        if "saves" in tables:
            # A game from an earlier state of this database has been seen further since.
            is_rewind = revives and history.has(target, history.latest(source))
            add_saves(target, source, numbers, related=related, is_rewind=is_rewind)
        if "results" in tables:
            schema.insert(target, "results", _results(target, source, numbers))
        history.take_in(target, source, renumbered=any(a != b for a, b in numbers.items()))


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
    target: sqlite3.Connection, source: sqlite3.Connection, numbers: _Numbers, related: bool
) -> None:
    """Only a game knows how its records add up, so one that went its own way is kept for it."""
    query = "SELECT revision, data FROM progress WHERE profile = ? AND game = ?"
    for player, game, revision, data, _ in schema.rows(source, "progress"):
        key = numbers[player], game
        if (own := target.execute(query, key).fetchone()) and own[1] != data:
            (_, older), (revision, data) = sorted([(revision, data), own], key=lambda row: row[0])
            if not related:
                newer, other = json.loads(data), json.loads(older)
                copies = [*newer.get(OTHER_COPIES, ()), *other.pop(OTHER_COPIES, ()), other]
                distinct = [each for n, each in enumerate(copies) if each not in copies[:n]]
                data = json.dumps(newer | {OTHER_COPIES: distinct})
        elif own:
            continue
        schema.insert(target, "progress", [(*key, revision, data, None)], "REPLACE")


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
