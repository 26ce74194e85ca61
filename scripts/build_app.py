"""Freeze the app into dist/Parlour with PyInstaller, for the system that this runs on."""

import environment

if __name__ == "__main__":
    environment.enter("app")

import os
import subprocess
from importlib.metadata import entry_points
from importlib.resources import files
from pathlib import Path

from parlour.core.registry import ENTRY_POINT_GROUP

ROOT = environment.ROOT
BOOK = files("bitbully_databases") / "assets" / "book_12ply_distances.dat"


def main() -> int:
    arguments = [
        *("--name", "Parlour", "--noconfirm", "--windowed", "--log-level", "WARN"),
        *("--specpath", ROOT / "build", "--workpath", ROOT / "build", "--distpath", ROOT / "dist"),
        *("--paths", ROOT / "arcade", "--paths", ROOT / "games"),
        # Games are found by entry points, which live in the metadata and which nothing imports.
        *("--copy-metadata", "parlour-arcade"),
        *(f"--hidden-import={entry.module}" for entry in entry_points(group=ENTRY_POINT_GROUP)),
        *(f"--collect-data={font}" for font in ("font_fredoka_one", "font_source_sans_pro")),
        f"--add-data={BOOK}{os.pathsep}bitbully_databases/assets",
        "--hidden-import=bitbully_databases",
        # --collect-all fails on wasmtime, which loads its library by a path of its own.
        *(
            f"--add-binary={library}{os.pathsep}wasmtime/{library.parent.name}"
            for library in Path(str(files("wasmtime"))).glob("*/*wasmtime.*")
        ),
        *(f"--add-data={ROOT / name}{os.pathsep}parlour/{name}" for name in ("assets", "shaders")),
        ROOT / "arcade" / "parlour" / "__main__.py",
    ]
    return subprocess.call([environment.BIN / "pyinstaller", *map(str, arguments)])


if __name__ == "__main__":
    raise SystemExit(main())
