"""Cut-off and bit-flipped files: a clear message, the original kept, and nothing misread."""

import random
import shutil
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

import environment
from parlour import asset
from parlour.storage import database, files, schema, transfer
from parlour.storage.database import Database
from parlour_games.mahjong import library
from parlour_games.mahjong.layout import KYODAI_GRID, Layout
from soaking.findings import Fault, Findings
from soaking.rig import Rig

HOUSEHOLD = environment.ROOT / "tests" / "fixtures" / f"format-{schema.VERSION}.sqlite3"
CUT_CHANCE = 0.2
NO_BACKUP_CHANCE = 0.2
SHOWN_EVERY = 100  # damaged databases for each that the whole app opens
PLAYERS_TABLES = ("settings", "saves", "progress", "results")
SAME, REFUSED = "read as before", "refused"

Trial = Callable[[random.Random], str]
"""Damages a file, has it read, and says what came of it."""


def run(findings: Findings, count: int) -> None:
    kinds = {"databases": _databases, "profile exports": _exports, "layouts": _layouts}
    for kind, prepare in kinds.items():
        rng, endings = random.Random(findings.seed), Counter[str]()
        with findings.round(findings.seed, count) as folder:
            shutil.copy(HOUSEHOLD, folder / files.DATABASE_NAME)
            with Rig(folder) as rig:
                trial = prepare(rig, folder)
                for _ in range(count):
                    endings[trial(rng)] += 1
        print(f"{endings.total():,} {kind}:", ", ".join(f"{n} {e}" for e, n in endings.items()))


def spoil(data: bytes, rng: random.Random) -> tuple[bytes, str]:
    """The damaged bytes, and words for the damage."""
    if rng.random() < CUT_CHANCE:
        near_an_end = round(len(data) * rng.random() ** 4)
        length = rng.choice([near_an_end, len(data) - near_an_end]) % len(data)
        return data[:length], f"cut to {length} of {len(data)} bytes"
    while not data[index := rng.randrange(len(data))] and rng.random() < 0.99:
        pass  # Most of a database is empty room, where a flip shows little.
    bit = rng.randrange(8)
    flipped = data[:index] + bytes([data[index] ^ 1 << bit]) + data[index + 1 :]
    return flipped, f"with bit {bit} of byte {index} flipped"


def _databases(rig: Rig, home: Path) -> Trial:
    whole, backup = HOUSEHOLD.read_bytes(), (home / files.BACKUP_NAME).read_bytes()
    rows, folder, opened = _rows(rig.app.launcher.store.database), home / "damaged", 0

    def trial(rng: random.Random) -> str:
        nonlocal opened
        (damaged, how), has_backup = spoil(whole, rng), rng.random() > NO_BACKUP_CHANCE
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        (folder / files.DATABASE_NAME).write_bytes(damaged)
        (folder / files.BACKUP_NAME).write_bytes(backup if has_backup else backup[:-5000])
        told, found = _open(folder, whole_app=opened % SHOWN_EVERY == 0)
        opened += 1
        kept = [path.name for path in folder.iterdir() if path.read_bytes() == damaged]
        news = database.RESTORED if has_backup else database.STARTED_AFRESH
        if not told and found == rows:
            return SAME
        if told == [database.TOO_NEW] and kept == [files.DATABASE_NAME]:
            return "left alone as newer"
        explained = told in ([f"{news} {database.KEPT_AS.format(name)}"] for name in kept)
        if explained and (found == rows or not has_backup):
            return "restored" if has_backup else "set aside with no sound backup"
        changed = [table for table in rows if found[table] != rows[table]]
        raise Fault(f"A database {how} said {told}, is kept as {kept}, and differs in {changed}.")

    return trial


def _open(folder: Path, *, whole_app: bool) -> tuple[list[str], dict[str, list[Any]]]:
    if whole_app:
        with Rig(folder) as rig:
            return rig.notices, _rows(rig.app.launcher.store.database)
    told: list[str] = []
    with closing(Database(folder, told.append)) as opened:
        return told, _rows(opened)


def _rows(opened: Database) -> dict[str, list[Any]]:
    tables = ("profiles", "machine_settings", *PLAYERS_TABLES)
    return {table: sorted(opened.read(f"SELECT * FROM {table}"), key=repr) for table in tables}


def _exports(rig: Rig, folder: Path) -> Trial:
    launcher = rig.app.launcher
    stored, before = launcher.store.database, launcher.profiles.all()
    whole = transfer.export_profile(stored, launcher.player)
    name, colour = launcher.player.name, launcher.player.colour
    spare = launcher.profiles.spare_colour(colour)  # for a copy, whose own is taken

    def trial(rng: random.Random) -> str:
        damaged, how = spoil(whole, rng)
        said = _drop(rig, folder / "player.json", damaged)
        added = launcher.profiles.all()[len(before) :]
        if not added and said.startswith("That file was not imported. It "):
            return REFUSED
        for profile in added:
            again = transfer.export_profile(stored, profile._replace(name=name, colour=colour))
            launcher.profiles.delete(profile.id)
            if again == whole and profile.colour == spare:
                return SAME
        raise Fault(f"A profile {how} was misread: {said}")

    return trial


def _layouts(rig: Rig, folder: Path) -> Trial:
    progress = rig.app.launcher.store.progress("mahjong")
    before = progress.get(library.Added).layouts

    def trial(rng: random.Random) -> str:
        name = rng.choice(library.OURS)
        layout, whole = library.find(name), asset("layouts", f"{name}.layout").read_bytes()
        whole = rng.choice([whole, _as_kyodai(layout) or whole])
        damaged, how = spoil(whole, rng)
        said = _drop(rig, folder / "shape.layout", damaged)
        added = [each for each in progress.get(library.Added).layouts if each not in before]
        if not added and said.startswith("“shape.layout” was not added. "):
            return REFUSED
        for option in added:
            library.remove(option, progress)
            # The formats have no checksum, so a name cannot be vouched for. The player is told it.
            if set((found := library.find(option)).places) == set(layout.places):
                return SAME if found.name == layout.name else "with the same tiles, renamed"
        raise Fault(f"The layout {name} {how} was misread: {said}")

    return trial


def _as_kyodai(layout: Layout) -> bytes | None:
    width, height, depth = KYODAI_GRID
    if any(x >= width - 1 or y >= height - 1 or z >= depth for x, y, z in layout.places):
        return None
    ones = {x + width * (y + height * z) for x, y, z in layout.places}
    cells = "".join(str(int(cell in ones)) for cell in range(width * height * depth))
    return f"Kyodai 6.0\n{layout.name}\n{cells}\n".encode()


def _drop(rig: Rig, path: Path, data: bytes) -> str:
    """What the app says of a file that is dropped on its window."""
    path.write_bytes(data)
    rig.app.launcher.notices.waiting.clear()
    rig.drop_file(path)
    if not path.exists() or path.read_bytes() != data:
        raise Fault(f"{path.name} was changed by being read.")
    return " ".join(rig.notices)
