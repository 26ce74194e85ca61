"""What goes into the app. Runs inside PyInstaller."""

import os
import platform
import re
import shutil
import subprocess
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files

from bundle import HERE, NAME, PROGRAMS, SYSTEM, WORK, icons, licences, minimums, omissions
from environment import ROOT
from parlour import __version__
from parlour.plugin.registry import ENTRY_POINT_GROUP
from parlour_games.four.solver import BOOK

BUNDLE_ID = "app.parlour.arcade"
FONTS = {
    "font_fredoka_one": "FredokaOne-Regular.ttf",
    "font_source_sans_pro": "SourceSansPro-Semibold.otf",
}
PRISM_IMPORTS = [] if SYSTEM == "linux" else ["prism", "_cffi_backend"]
# Not every library: strip ruins those that a wheel's repair has patched.
WORTH_STRIPPING = re.compile(r".*(libpython|/lib-dynload/|/pyglm/glm\.).*")

Entry = tuple[str, str, str]
"""PyInstaller's record of a file: its name in the app, where it comes from, and its kind."""


def freeze() -> None:
    project = distribution("parlour-arcade")
    games = project.entry_points.select(group=ENTRY_POINT_GROUP)
    wasmtime = Path(str(distribution("wasmtime").locate_file("wasmtime")))
    found = Analysis(
        [str(HERE / "entry.py")],
        pathex=[str(ROOT / "arcade"), str(ROOT / "games")],
        # numpy's compiled code imports secrets, where PyInstaller cannot see it.
        hiddenimports=["secrets", *PRISM_IMPORTS, BOOK[0], *(game.module for game in games)],
        excludes=list(omissions.MODULES),
        # wasmtime loads its library by a path of its own.
        binaries=[(str(f), f"wasmtime/{f.parent.name}") for f in wasmtime.glob("*/*wasmtime.*")]
        # On Windows, pyglm would find its C++ runtime only if numpy had been imported before it.
        + [(str(f), f.parent.name) for f in wasmtime.parent.glob("pyglm.libs/*.dll")]
        + _prism_libraries(),
        datas=[
            *((str(ROOT / name), f"parlour/{name}") for name in ("assets", "shaders")),
            *(
                (str(file), str(Path(*file.parent.relative_to(ROOT).parts[1:])))
                for root in ("arcade", "games")
                for file in (ROOT / root).rglob("*.*")
                if file.suffix in (".mo", ".svg", ".png", ".webp", ".wav", ".ogg")
            ),
            *collect_data_files(BOOK[0], includes=[BOOK[1]]),
            *(
                pair
                for package, font in FONTS.items()
                for pair in collect_data_files(package, includes=[f"files/{font}"])
            ),
        ],
        # As plain files, so that a player can replace them, as the LGPL asks.
        module_collection_mode={"pygame": "py"},
    )
    binaries, datas = (
        [entry for entry in entries if not omissions.FILES.fullmatch(Path(entry[0]).name)]
        for entries in (found.binaries, found.datas)
    )
    everything = [*found.scripts, *found.pure, *binaries, *datas]
    sources = {
        Path(source) for _, source, kind in everything if kind != "SYMLINK" and source != "-"
    }
    licences.write(sources, WORK / "licences")
    # Games are found by their entry points. The rest of the metadata holds the builder's paths.
    metadata = [
        _made(f"parlour_arcade-{__version__}.dist-info/{name}", project.read_text(name) or "")
        for name in ("METADATA", "entry_points.txt")
    ]
    if SYSTEM == "linux":
        binaries = list(map(_stripped, binaries))
    program = EXE(
        PYZ(found.pure),
        found.scripts,
        name=Path(PROGRAMS[SYSTEM]).stem,
        exclude_binaries=True,
        console=SYSTEM == "linux",
        upx=False,
        **_system_options(),
    )
    folder = COLLECT(program, binaries, datas, metadata, name=NAME, upx=False)
    if SYSTEM == "macos":
        BUNDLE(
            folder,
            [(f"licences/{f.name}", str(f), "DATA") for f in (WORK / "licences").iterdir()],
            name=f"{NAME}.app",
            icon=_made("parlour.icns", icons.icns())[1],
            bundle_identifier=BUNDLE_ID,
            version=__version__,
            info_plist={
                "NSHighResolutionCapable": True,
                "LSMinimumSystemVersion": minimums.macos(sources, platform.machine()),
                "LSApplicationCategoryType": "public.app-category.board-games",
            },
        )


def _prism_libraries() -> list[tuple[str, str]]:
    """Prism looks for them in a folder that is no package."""
    if not PRISM_IMPORTS:
        return []
    native = Path(str(distribution("prismatoid").locate_file("prism/_native")))
    return [(str(file), "prism/_native") for file in native.glob("*.*") if file.suffix != ".lib"]


def _system_options() -> dict[str, Any]:
    if SYSTEM == "windows":
        return {"icon": _made("parlour.ico", icons.ico())[1]}
    if SYSTEM == "macos":
        return {
            "entitlements_file": str(HERE / "entitlements.plist"),
            "codesign_identity": os.environ.get("PARLOUR_CODESIGN_IDENTITY"),
        }
    return {}


def _made(name: str, content: str | bytes) -> Entry:
    path = WORK / "made" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return name, str(path), "DATA"


def _stripped(entry: Entry) -> Entry:
    """Without the symbols for a debugger, which are most of these files."""
    name, source, kind = entry
    if kind == "SYMLINK" or not WORTH_STRIPPING.fullmatch(source):
        return entry
    copy = _made(name, b"")[1]
    shutil.copy(source, copy)
    subprocess.run(["strip", "--strip-debug", copy], check=True)
    return name, copy, kind
