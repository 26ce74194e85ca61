"""Making one sound database out of a damaged one, the backups and what the running app holds."""

import logging
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from parlour.storage import checks, files, history, merging, salvage, schema
from parlour.storage.checks import Census
from parlour.storage.packing import unpack
from parlour.storage.salvage import Found

log = logging.getLogger(__name__)


@dataclass
class Losses:
    """What a repair could not make good, in rows of each table."""

    results_kept: int = 0
    are_known: bool = True
    """False if the census was destroyed too. The counts below are then only the least."""
    used_backup: bool = False
    gone: Counter[str] = field(default_factory=Counter)
    earlier: Counter[str] = field(default_factory=Counter)
    """Rows that are back as they were at the backup."""
    doubtful: Counter[str] = field(default_factory=Counter)
    """Rows that were kept for want of a sound copy, though a value in them may have changed."""


def rebuild(
    found: Found, held: sqlite3.Connection | None, backups: Iterable[Path]
) -> tuple[sqlite3.Connection, Losses]:
    """Fills in `held` if there is one, so that the running app's players keep their numbers.

    `backups` are newest first.
    """
    target, losses = held or found.rows, Losses()
    if found.is_sound and not held:
        return target, losses
    census = checks.stamp(held) if held else found.census
    schema.recount(target)
    is_foreign = held and (mark := history.latest(found.rows)) and not history.has(held, mark)
    has_history = history.latest(target) is not None or found.is_sound
    for backup in _readable(backups) if _lacking(target, census) or not has_history else ():
        is_up_to_date = history.has(backup.rows, history.latest(found.rows))
        if census is None and backup.is_sound and is_up_to_date:
            census = checks.census_of(backup.rows)
        merging.merge(
            target, backup.rows, same_household=True, tables={*_lacking(target, census), "results"}
        )
        losses.used_backup |= bool(schema.count(backup.rows, "profiles"))
        if backup.is_sound or not _lacking(target, census):
            break
    if held:
        merging.merge(target, found.rows, same_household=True)
    _keep_doubtful(target, found.doubtful, census, losses)
    _count_losses(target, census, losses)
    # What the app holds says nothing of the play that another computer's file was bringing.
    losses.are_known &= not (is_foreign and _lacking(found.rows, found.census))
    _name_the_nameless(target)
    return target, losses


def _readable(backups: Iterable[Path]) -> Iterator[Found]:
    for path in backups:
        try:
            found = salvage.read(path)
        except files.FAILURES as error:
            log.warning("%s cannot be read: %r", path.name, error)
            continue
        with closing(found):
            yield found


def _lacking(target: sqlite3.Connection, census: Census | None) -> list[str]:
    """The tables in which something of the census is missing."""
    if census is None:
        return list(merging.TABLES)
    now = checks.stamp(target)
    small = [name for name, rows in census.checksums.items() if rows - now.checksums[name]]
    return small + ["results"] * (now.results < census.results)


def _keep_doubtful(
    target: sqlite3.Connection,
    doubtful: sqlite3.Connection | None,
    census: Census | None,
    losses: Losses,
) -> None:
    for table in merging.TABLES if doubtful else ():
        assert doubtful
        for row in schema.rows(doubtful, table):
            is_wanted = census is None or schema.count(target, table) < census.rows_in(table)
            if is_wanted and _is_usable(
                target, table, dict(zip(schema.columns(table), row, strict=True))
            ):
                losses.doubtful[table] += schema.insert(target, table, [row])


def _is_usable(target: sqlite3.Connection, table: str, row: dict[str, object]) -> bool:
    try:
        if isinstance(packed := row.get("data"), bytes):
            unpack(packed)
    except ValueError:
        return False
    owner = target.execute("SELECT 1 FROM profiles WHERE id = ?", (row.get("profile"),))
    return table not in schema.PLAYERS_TABLES or owner.fetchone() is not None


def _count_losses(target: sqlite3.Connection, census: Census | None, losses: Losses) -> None:
    now = checks.stamp(target)
    losses.results_kept, losses.are_known = now.results, census is not None
    for table in merging.TABLES if census else ():
        assert census
        losses.gone[table] = max(census.rows_in(table) - now.rows_in(table), 0)
        if table in census.checksums:
            changed = len(census.checksums[table] - now.checksums[table])
            losses.earlier[table] = max(changed - losses.gone[table] - losses.doubtful[table], 0)


def _name_the_nameless(target: sqlite3.Connection) -> None:
    """Games whose player's row is gone still need someone to belong to."""
    owners = " UNION ".join(f"SELECT profile FROM {table}" for table in schema.PLAYERS_TABLES)
    target.execute(
        "INSERT OR IGNORE INTO profiles (id, name, colour)"
        f" SELECT profile, 'Player ' || profile, '#fff6e5' FROM ({owners})"
    )
