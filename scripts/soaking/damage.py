"""Cut-off and bit-flipped files: a clear message, the original kept, and nothing misread."""

import random
import shutil
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from parlour import asset
from parlour.storage import files
from parlour.storage.changes import statement
from parlour_games.mahjong import library
from parlour_games.mahjong.formats.grids import KYODAI_GRID
from parlour_games.mahjong.layout import Layout
from soaking import databases
from soaking.findings import Fault, Findings
from soaking.rig import Rig
from soaking.spoiling import spoil

SAME, REFUSED = "read as before", "refused"

Trial = Callable[[random.Random], str]
"""Damages a file, has it read, and says what came of it."""


def run(findings: Findings, count: int) -> None:
    databases.run(findings, count)
    kinds = {"profile exports": _exports, "layouts": _layouts}
    for kind, prepare in kinds.items():
        rng, endings = random.Random(findings.seed), Counter[str]()
        with findings.round(findings.seed, count) as folder:
            shutil.copy(databases.HOUSEHOLD, folder / files.DATABASE_NAME)
            with Rig(folder) as rig:
                trial = prepare(rig, folder)
                for _ in range(count):
                    endings[trial(rng)] += 1
        print(f"{endings.total():,} {kind}:", ", ".join(f"{n} {e}" for e, n in endings.items()))


def _exports(rig: Rig, folder: Path) -> Trial:
    household = rig.app.household
    before, whole = household.profiles.all(), rig.export(household.player)
    name, colour = household.player.name, household.player.colour
    spare = household.profiles.spare_colour(colour)  # for a copy, whose own is taken

    def trial(rng: random.Random) -> str:
        damaged, how = spoil(whole, rng)
        said = _drop(rig, folder / "player.json", damaged)
        added = household.profiles.all()[len(before) :]
        if not added and said.startswith("That file was not imported. It "):
            return REFUSED
        for profile in added:
            again = rig.export(profile._replace(name=name, colour=colour))
            household.store.database.write(
                statement("DELETE FROM profiles WHERE id = ?", profile.id)
            )
            if again == whole and profile.colour == spare:
                return SAME
        raise Fault(f"A profile {how} was misread: {said}")

    return trial


def _layouts(rig: Rig, folder: Path) -> Trial:
    progress = rig.app.household.store.progress("mahjong")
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
    rig.app.room.notices.waiting.clear()
    rig.drop_file(path)
    if not path.exists() or path.read_bytes() != data:
        raise Fault(f"{path.name} was changed by being read.")
    return " ".join(rig.notices)
