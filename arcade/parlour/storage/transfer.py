"""A profile as one JSON file, to take to another computer. docs/data.md describes it."""

import json
import sqlite3
import uuid
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from parlour.storage import checks, excerpt, files, schema
from parlour.storage.database import Database
from parlour.storage.packing import pack, unpack
from parlour.storage.profiles import Profile, Profiles
from parlour.storage.writer import Writer
from parlour.words import tr

FORMAT, VERSION = "parlour-profile", 2
MOST_BYTES = 1_000_000_000
TOO_LARGE = tr("It is too large: a profile is at most 1 GB.")

Whole = Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]


class _Save(Struct):
    mode: str
    slot: str
    run: str
    unfinished: bool
    set_aside: bool
    saved_at: float
    data: bytes


class _Save1(Struct):
    mode: str
    slot: str
    run: str
    in_progress: bool
    saved_at: float
    data: dict[str, Any]


class _Result1(Struct, array_like=True, gc=False):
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


class _Result(_Result1):
    seat: Literal[0, 1, 2, 3]
    transcript: bytes | None


class _Person(Struct):
    name: str
    colour: Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$", max_length=7)]
    settings: dict[str, Any]
    progress: dict[str, dict[str, Any]]


class _Player(_Person):
    saves: list[_Save]
    results: list[_Result]
    """Both in the order in which they were played."""


class _Player1(_Person):
    saves: list[_Save1]
    results: list[_Result1]

    def upgraded(self) -> _Player:
        saves = [
            _Save(s.mode, s.slot, s.run, s.in_progress, False, s.saved_at, _packed(s.data))
            for s in self.saves
        ]
        results = [_result(*msgspec.structs.astuple(each), 0, None) for each in self.results]
        return _Player(self.name, self.colour, self.settings, self.progress, saves, results)


def exporting(database: Database, profile: Profile) -> Callable[[Writer], bytes]:
    """An errand that makes the file's contents. It raises `ValueError`, in a player's words."""
    held = database.snapshot()

    def export(writer: Writer) -> bytes:
        player = _gather(held, profile)
        if not excerpt.is_whole(held):
            try:
                with writer.disk.reading() as file:
                    stored = list(_results(file, profile))
            except files.FAILURES as error:
                raise ValueError(tr("The older games cannot be read just now.")) from error
            runs = {result.run for result in stored}
            player.results = stored + [each for each in player.results if each.run not in runs]
        whole = {"format": FORMAT, "version": VERSION, "checksum": _checksum(player)}
        if len(data := msgspec.json.encode(whole | {"player": player})) > MOST_BYTES:
            raise ValueError(TOO_LARGE)
        return data

    return export


def import_profile(database: Database, path: Path) -> Profile:
    """As a new profile, whole or not at all. Raises `ValueError`, in a player's words."""
    player, batch = _read(path), uuid.uuid4().hex

    def fill(connection: sqlite3.Connection, number: int) -> None:
        (last,) = connection.execute("SELECT coalesce(max(sequence), 0) FROM saves").fetchone()
        settings = ((number, key, _text(value), None) for key, value in player.settings.items())
        schema.insert(connection, "settings", settings)
        progress = ((number, game, 0, _text(data), None) for game, data in player.progress.items())
        schema.insert(connection, "progress", progress)
        for order, save in enumerate(player.saves, start=1):
            *about, saved_at, data = msgspec.structs.astuple(save)
            row = (f"{batch}/{order}", number, *about, last + order, saved_at, data, None)
            schema.insert(connection, "saves", [row])
        results = (
            (None, number, run, seat, *how, _text(options), transcript, None)
            for run, *how, options, seat, transcript in map(msgspec.structs.astuple, player.results)
        )
        schema.insert(connection, "results", results)

    profiles = Profiles(database)
    return profiles.add(player.name, profiles.spare_colour(player.colour), fill)


def _gather(held: sqlite3.Connection, profile: Profile) -> _Player:
    """A guest is a profile's number, which on another computer would be someone else."""

    def rows(columns: str, table: str, order: str) -> Any:
        query = f"SELECT {columns} FROM {table} WHERE profile = ? ORDER BY {order}"
        return held.execute(query, (profile.id,))

    settings, saves = {}, []
    for key, value in rows("key, value", "settings", "key"):
        with suppress(msgspec.DecodeError):
            settings[key] = msgspec.json.decode(value)
    settings.pop("guest", None)
    columns = "mode, slot, run, unfinished, set_aside, saved_at, data"
    for mode, slot, run, unfinished, aside, saved_at, data in rows(columns, "saves", "sequence"):
        with suppress(ValueError, TypeError):  # One that cannot be read goes along as it is.
            data = _packed(msgspec.json.decode(unpack(data)) | {"guest": None})
        saves.append(_Save(mode, slot, run, bool(unfinished), bool(aside), saved_at, data))
    progress = {g: msgspec.json.decode(data) for g, data in rows("game, data", "progress", "game")}
    results = list(_results(held, profile))
    return _Player(profile.name, profile.colour, settings, progress, saves, results)


def _results(source: sqlite3.Connection, profile: Profile) -> Iterator[_Result]:
    rows = schema.rows(source, "results", "WHERE +profile = ? ORDER BY id", profile.id)
    for _, _, run, seat, *how, assisted, options, transcript, _ in checks.intact(rows):
        chosen = {}
        with suppress(msgspec.DecodeError):
            chosen = msgspec.json.decode(options, type=dict[str, str])
        yield _result(run, *how, bool(assisted), chosen, seat, transcript)


def _result(*fields: Any) -> _Result:
    return _Result(*fields)


def _read(path: Path) -> _Player:
    try:
        if cause := files.refusal(path, MOST_BYTES, TOO_LARGE):
            raise ValueError(cause)
        data = path.read_bytes()
    except OSError as error:
        raise ValueError(f"{error.strerror}.") from None
    try:
        whole = json.loads(data)  # This takes a BOM and UTF-16, as an editor may have saved it.
    except (ValueError, RecursionError):
        raise ValueError(tr("It is damaged or cut off.")) from None
    if not isinstance(whole, dict) or whole.get("format") != FORMAT:
        raise ValueError(tr("It is not a Parlour profile."))
    version = whole.get("version")
    if isinstance(version, int) and version > VERSION:
        raise ValueError(tr("It is from a newer Parlour."))
    with suppress(ValueError, RecursionError, OverflowError):
        plain = whole.get("player")
        player: _Player | _Player1 = (
            msgspec.convert(plain, _Player1) if version == 1 else msgspec.convert(plain, _Player)
        )
        if version in (1, VERSION) and whole.get("checksum") == _checksum(player):
            return player.upgraded() if isinstance(player, _Player1) else player
    raise ValueError(tr("It is damaged, or was changed after it was exported."))


def _checksum(player: _Person) -> int:
    """Of what the file says, and not of how it is laid out."""
    return zlib.crc32(msgspec.json.encode(player, order="sorted"))


def _text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _packed(value: object) -> bytes:
    return pack(msgspec.json.encode(value))
