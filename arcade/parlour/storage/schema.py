"""The tables of the database, as the steps that build them."""

import sqlite3
import zlib
from collections.abc import Iterable
from contextlib import closing
from functools import cache

from parlour.storage import seal

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE profiles (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            colour TEXT NOT NULL
        )""",
        "INSERT INTO profiles (id, name, colour) VALUES (1, 'Player', '#ffc53d')",
        """CREATE TABLE machine_settings (
            key TEXT PRIMARY KEY,
            value TEXT NOT NULL
        )""",
        """CREATE TABLE settings (
            profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
            key TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (profile, key)
        )""",
        """CREATE TABLE saves (
            id TEXT PRIMARY KEY,
            profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
            mode TEXT NOT NULL,
            slot TEXT NOT NULL,
            run TEXT NOT NULL,
            in_progress INTEGER NOT NULL,
            saved_at REAL NOT NULL,
            data BLOB NOT NULL,
            checksum INTEGER NOT NULL
        )""",
        """CREATE TABLE progress (
            profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
            game TEXT NOT NULL,
            data BLOB NOT NULL,
            checksum INTEGER NOT NULL,
            PRIMARY KEY (profile, game)
        )""",
        """CREATE TABLE results (
            profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
            run TEXT NOT NULL,
            mode TEXT NOT NULL,
            slot TEXT NOT NULL,
            finished_at REAL NOT NULL,
            seconds REAL NOT NULL,
            result TEXT NOT NULL,
            winner TEXT,
            score INTEGER,
            assisted INTEGER NOT NULL,
            options TEXT NOT NULL,
            PRIMARY KEY (profile, run)
        )""",
        "CREATE INDEX results_by_mode ON results (profile, mode, finished_at)",
    ),
    (
        "ALTER TABLE results ADD COLUMN guest INTEGER REFERENCES profiles ON DELETE SET NULL",
        "ALTER TABLE results ADD COLUMN seat INTEGER",
        "CREATE INDEX results_by_score ON results (mode, slot, score)",
        "CREATE INDEX results_by_guest ON results (guest) WHERE guest IS NOT NULL",
    ),
    (
        "CREATE TABLE seal (total INTEGER NOT NULL)",
        "INSERT INTO seal VALUES (0)",
    ),
)
"""Step n takes a database from version n to n + 1. Never edit a released step: add one."""

VERSION = len(MIGRATIONS)
FIRST_SEALED = 3


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the tables up to `VERSION`, all at once or not at all."""
    if version_of(connection) == VERSION:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Ask again under the lock: another copy of the app may have just done this.
        for step in MIGRATIONS[version_of(connection) :]:
            for statement in step:
                connection.execute(statement)
        seal.renew(connection)
        connection.execute(f"PRAGMA user_version = {VERSION}")


def checksum(key: Iterable[object], data: bytes) -> int:
    """For a row of `saves` or `progress`. SQLite checks its own structure, not what rows say."""
    return zlib.crc32(data, zlib.crc32("/".join(map(str, key)).encode()))


def is_as_written(connection: sqlite3.Connection) -> bool:
    """Ask before migrating, which seals whatever it finds."""
    return version_of(connection) < FIRST_SEALED or seal.is_whole(connection)


def is_sound(copy: sqlite3.Connection) -> bool:
    """Whether a migrated copy has whole pages, the right tables and true checksums."""
    try:
        copy.execute(f"PRAGMA user_version = {VERSION}")  # A spoilt header can forbid writing.
    except sqlite3.OperationalError:
        return False
    if copy.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        return False
    if not _right_structure(MIGRATIONS) <= _structure(copy):
        return False
    if copy.execute("PRAGMA foreign_key_check").fetchone():
        return False
    rows = [
        *copy.execute("SELECT profile, mode, slot, data, checksum FROM saves"),
        *copy.execute("SELECT profile, game, data, checksum FROM progress"),
    ]
    return all(isinstance(data, bytes) and checksum(key, data) == crc for *key, data, crc in rows)


@cache
def _right_structure(_steps: object) -> set[tuple[object, ...]]:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as fresh:
        migrate(fresh)
        return _structure(fresh)


def _structure(connection: sqlite3.Connection) -> set[tuple[object, ...]]:
    queries = (
        f"SELECT t.name, p.* FROM sqlite_master t, pragma_{part}(t.name) p WHERE t.type = 'table'"
        for part in ("table_info", "foreign_key_list")
    )
    return {row for query in queries for row in connection.execute(query)}


def has_profile(connection: sqlite3.Connection, profile: int) -> bool:
    """Another copy of the app may have deleted it. What is then written for it is dropped."""
    return bool(connection.execute("SELECT 1 FROM profiles WHERE id = ?", (profile,)).fetchone())
