"""One number that vouches for every row, since SQLite notices no changed value.

It is the sum of the rows' checksums, so a write adjusts it without reading the others.
"""

import sqlite3
import zlib

import msgspec

TABLES = ("profiles", "machine_settings", "settings", "saves", "progress", "results")
COVERED_ALREADY = "data"  # a column that can be large, and has a checksum beside it

_encode = msgspec.msgpack.Encoder().encode


def is_whole(connection: sqlite3.Connection) -> bool:
    return connection.execute("SELECT total FROM seal").fetchall() == [(_total(connection),)]


def renew(connection: sqlite3.Connection) -> None:
    connection.execute("UPDATE seal SET total = ?", (_total(connection),))


def keep_up(connection: sqlite3.Connection) -> None:
    """From now on, whatever this connection changes adjusts the seal in the same statement."""
    connection.create_function("mark", -1, lambda *row: zlib.crc32(_encode(row)))
    connection.execute("PRAGMA temp_store = MEMORY")
    connection.execute("PRAGMA recursive_triggers = ON")  # Or REPLACE would delete unheard.
    for table in TABLES:
        columns = _columns(connection, table)
        new, old = (f"mark({', '.join(f'{row}.{c}' for c in columns)})" for row in ("new", "old"))
        changes = {"INSERT": f"+ {new}", "DELETE": f"- {old}", "UPDATE": f"+ {new} - {old}"}
        for verb, change in changes.items():
            connection.execute(
                f"CREATE TEMP TRIGGER {table}_{verb} AFTER {verb} ON main.{table}"
                f" BEGIN UPDATE seal SET total = total {change}; END"
            )


def _total(connection: sqlite3.Connection) -> int:
    queries = (f"SELECT {', '.join(_columns(connection, table))} FROM {table}" for table in TABLES)
    return sum(sum(map(zlib.crc32, map(_encode, connection.execute(query)))) for query in queries)


def _columns(connection: sqlite3.Connection, table: str) -> list[str]:
    names = (
        column[0] for column in connection.execute(f"SELECT * FROM {table} LIMIT 0").description
    )
    return [f'"{name}"' for name in names if name != COVERED_ALREADY]
