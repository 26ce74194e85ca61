"""A profile as one JSON file, to take to another computer. docs/data.md describes it."""

import json
import sqlite3
import uuid
import zlib
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from parlour.storage.database import Database
from parlour.storage.profiles import Profile, Profiles
from parlour.storage.schema import checksum

FORMAT, VERSION = "parlour-profile", 1
MOST_BYTES = 20_000_000

Whole = Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]
_RESULT_COLUMNS = "run, mode, slot, finished_at, seconds, result, winner, score, assisted, options"


class _Save(Struct):
    mode: str
    slot: str
    run: str
    in_progress: bool
    saved_at: float
    data: dict[str, Any]


class _Result(Struct, array_like=True):
    run: str
    mode: str
    slot: str
    finished_at: float
    seconds: float
    result: Literal["won", "lost", "drawn", "finished"]
    winner: str | None
    score: Whole | None
    assisted: bool
    options: dict[str, str]


class _Player(Struct):
    name: str
    colour: Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$", max_length=7)]
    settings: dict[str, Any]
    progress: dict[str, dict[str, Any]]
    saves: list[_Save]
    results: list[_Result]


def export_profile(database: Database, profile: Profile) -> bytes:
    """Raises `ValueError` if the file would be too large to import."""

    def rows(columns: str, table: str) -> list[Any]:
        return database.read(f"SELECT {columns} FROM {table} WHERE profile = ?", profile.id)

    # A guest is a profile's number, which on another computer would be someone else.
    decode = msgspec.json.decode
    saves = rows("mode, slot, run, in_progress, saved_at, data", "saves")
    plain = {
        "name": profile.name,
        "colour": profile.colour,
        "settings": {
            key: decode(value) for key, value in rows("key, value", "settings") if key != "guest"
        },
        "progress": {game: decode(data) for game, data in rows("game, data", "progress")},
        "saves": [
            _Save(mode, slot, run, bool(in_progress), saved_at, decode(data) | {"guest": None})
            for mode, slot, run, in_progress, saved_at, data in saves
        ],
        "results": [
            (*row[:8], bool(row[8]), decode(row[9])) for row in rows(_RESULT_COLUMNS, "results")
        ],
    }
    player = msgspec.convert(msgspec.to_builtins(plain), _Player)
    whole = {"format": FORMAT, "version": VERSION, "checksum": _checksum(player), "player": player}
    if len(data := msgspec.json.encode(whole)) > MOST_BYTES:
        raise ValueError("The profile is too large to export: a file is at most 20 MB.")
    return data


def import_profile(database: Database, path: Path) -> Profile:
    """As a new profile, whole or not at all. Raises `ValueError`, in a player's words."""
    player = _read(path)

    def fill(connection: sqlite3.Connection, number: int) -> None:
        encode = msgspec.json.encode
        for key, value in player.settings.items():
            row = (number, key, encode(value).decode())
            connection.execute("INSERT INTO settings VALUES (?, ?, ?)", row)
        for game, record in player.progress.items():
            data = encode(record)
            crc = checksum((number, game), data)
            connection.execute(
                "INSERT INTO progress VALUES (?, ?, ?, ?)", (number, game, data, crc)
            )
        for save in player.saves:
            place, data = (number, save.mode, save.slot), encode(save.data)
            rest = (save.run, save.in_progress, save.saved_at, data, checksum(place, data))
            query = "INSERT INTO saves VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
            connection.execute(query, (uuid.uuid4().hex, *place, *rest))
        results = map(msgspec.structs.astuple, player.results)
        connection.executemany(
            f"INSERT OR IGNORE INTO results (profile, {_RESULT_COLUMNS}) VALUES (?{', ?' * 10})",
            ((number, *row[:-1], encode(row[-1]).decode()) for row in results),
        )

    profiles = Profiles(database)
    return profiles.add(player.name, profiles.spare_colour(player.colour), fill)


def _read(path: Path) -> _Player:
    try:
        if path.is_dir():
            raise ValueError("It is a folder. Try a file from inside it.")
        if not path.is_file():
            raise ValueError("It cannot be opened." if path.exists() else "It is no longer there.")
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise ValueError(f"{error.strerror}.") from None
    if len(data) > MOST_BYTES:
        raise ValueError("It is too large: a profile is at most 20 MB.")
    try:
        whole = json.loads(data)  # This takes a BOM and UTF-16, as an editor may have saved it.
    except (ValueError, RecursionError):
        raise ValueError("It is damaged or cut off.") from None
    if not isinstance(whole, dict) or whole.get("format") != FORMAT:
        raise ValueError("It is not a Parlour profile.")
    if isinstance(whole.get("version"), int) and whole["version"] > VERSION:
        raise ValueError("It is from a newer Parlour.")
    try:
        player = msgspec.convert(whole.get("player"), _Player)
        if whole.get("version") == VERSION and whole.get("checksum") == _checksum(player):
            return player
    except (ValueError, RecursionError, OverflowError):
        pass
    raise ValueError("It is damaged, or was changed after it was exported.")


def _checksum(player: _Player) -> int:
    """Of what the file says, and not of how it is laid out."""
    return zlib.crc32(msgspec.json.encode(player, order="sorted"))
