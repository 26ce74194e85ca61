"""The installer of each system, made from the frozen app: a setup program, a .deb or a .dmg."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bundle import DIST, HERE, NAME, icons, minimums
from environment import ROOT
from parlour import __version__, asset

SUFFIXES = {"linux": ".deb", "windows": "-setup.exe", "macos": ".dmg"}
PACKAGE = "parlour"
DEBIAN_HOME = "opt/parlour"
CONTROL = """\
Package: {package}
Version: {version}
Architecture: {architecture}
Maintainer: Parlour <parlour@localhost>
Installed-Size: {size}
Depends: libc6 (>= {glibc}), libgcc-s1, libstdc++6, zlib1g, libgl1, libx11-6, libxext6
Recommends: libpulse0 | libasound2, libxcursor1, libxi6, libxrandr2, libxss1
Section: games
Priority: optional
Description: arcade of tabletop games
 Dice Merge, Math Mahjong, the Shell Game and Four in a Row, for mouse,
 keyboard, touchscreen and gamepad, with no accounts and no network.
"""


def make(system: str, app: Path, stem: str) -> Path:
    installer = DIST / f"{stem}{SUFFIXES[system]}"
    with tempfile.TemporaryDirectory() as scratch:
        {"linux": _deb, "windows": _setup, "macos": _dmg}[system](app, installer, Path(scratch))
    return installer


def kilobytes_in(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir()) // 1024


def _deb(app: Path, installer: Path, root: Path) -> None:
    skipped = shutil.ignore_patterns("add-to-menu.sh", "parlour.desktop", "parlour.png")
    shutil.copytree(app, root / DEBIAN_HOME, symlinks=True, ignore=skipped)
    entry = (HERE / "parlour.desktop").read_text("utf-8").partition("\n")[2]
    architecture = subprocess.check_output([_tool("dpkg"), "--print-architecture"], text=True)
    control = CONTROL.format(
        package=PACKAGE,
        version=__version__,
        architecture=architecture.strip(),
        size=kilobytes_in(app),
        glibc=minimums.glibc(app.rglob("*")),
    )
    for name, content in {
        "DEBIAN/control": control.encode(),
        "usr/share/applications/parlour.desktop": entry.encode(),
        "usr/share/icons/hicolor/256x256/apps/parlour.png": asset("icon.png").read_bytes(),
        f"usr/share/doc/{PACKAGE}/copyright": (ROOT / "LICENSE").read_bytes(),
    }.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/parlour").symlink_to(f"/{DEBIAN_HOME}/parlour")
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():  # Whatever the builder's umask.
            path.chmod(0o755 if path.stat().st_mode & 0o100 else 0o644)
    _run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, installer)


def _setup(app: Path, installer: Path, scratch: Path) -> None:
    (icon := scratch / "parlour.ico").write_bytes(icons.ico())
    values = {"APP": app, "ICON": icon, "OUT": installer, "VERSION": __version__}
    defines = [f"-D{name}={value}" for name, value in values.items()]
    # Wine without its 32-bit half runs only this kind, for which NSIS on Windows has no parts.
    target = [] if os.name == "nt" else ["-XTarget amd64-unicode"]
    _run(
        "makensis", "-V2", *target, *defines, f"-DSIZE_KB={kilobytes_in(app)}", HERE / "parlour.nsi"
    )


def _dmg(app: Path, installer: Path, scratch: Path) -> None:
    """It opens on the app beside a link to Applications, to drag it to."""
    _run("ditto", app, scratch / app.name)
    (scratch / "Applications").symlink_to("/Applications")
    _run("hdiutil", "create", "-volname", NAME, "-srcfolder", scratch, "-format", "ULMO", installer)


def _tool(name: str) -> str:
    nsis = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    if found := shutil.which(name) or shutil.which(name, path=nsis):
        return found
    sys.exit(f"The archive is built, but its installer needs {name}.")


def _run(tool: str, *arguments: str | Path) -> None:
    subprocess.run([_tool(tool), *arguments], check=True, stdout=subprocess.DEVNULL)
