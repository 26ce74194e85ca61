"""Installs the app with its installer, and removes it again, checking each step."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bundle import NAME, PROGRAMS
from bundle.installers import DEBIAN_HOME, PACKAGE
from bundle.plays import expect
from staging.xvfb import wait_for

UNINSTALL_KEY = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{NAME}"


@contextmanager
def from_deb(installer: Path) -> Iterator[Path]:
    """Yields the program. This changes the computer, and so refuses one that has Parlour."""
    root = [] if os.geteuid() == 0 else ["sudo"]
    home, command = Path("/", DEBIAN_HOME), Path("/usr/bin", PACKAGE)
    made = (home, command, Path("/usr/share/applications/parlour.desktop"))
    expect(not any(map(os.path.lexists, made)), "no Parlour to be installed already")
    try:
        subprocess.run([*root, "dpkg", "--install", installer], check=True)
        expect(all(path.exists() for path in made), "a program, a command and a menu entry")
        yield command.resolve()
    finally:
        subprocess.run([*root, "dpkg", "--purge", PACKAGE], check=True)
    expect(not any(map(os.path.lexists, made)), "the package to be gone")


@contextmanager
def from_setup(installer: Path, user: Path, env: dict[str, str], wine: bool) -> Iterator[Path]:
    """Yields the program. `user` is the Windows user's own folder."""

    def succeeds(*command: str | Path) -> bool:
        done = subprocess.run(["wine"] * wine + [*map(str, command)], env=env, capture_output=True)
        return done.returncode == 0

    home = user / "AppData" / "Local" / "Programs" / NAME
    entry = user / f"AppData/Roaming/Microsoft/Windows/Start Menu/Programs/{NAME}.lnk"
    expect(not home.exists(), "no Parlour to be installed already")
    try:
        for how in ("to install", "to install over itself"):
            expect(succeeds(installer, "/S"), f"the setup program {how}")
        expect(entry.exists(), "a Start menu entry")
        expect(succeeds("reg", "query", UNINSTALL_KEY), "an entry among the installed apps")
        yield home.parent / PROGRAMS["windows"]
    finally:
        succeeds(home / "Uninstall.exe", "/S")  # It goes on in a copy of itself.
    wait_for(lambda: not (home.exists() or entry.exists()), "the app to be gone")
    wait_for(lambda: not succeeds("reg", "query", UNINSTALL_KEY), "its entry to be gone")


@contextmanager
def from_dmg(installer: Path, folder: Path) -> Iterator[Path]:
    """Yields the program, on the mounted image."""
    subprocess.run(["hdiutil", "attach", "-nobrowse", "-mountpoint", folder, installer], check=True)
    try:
        expect((folder / "Applications").is_symlink(), "a link to Applications")
        yield folder / PROGRAMS["macos"]
    finally:
        subprocess.run(["hdiutil", "detach", "-force", folder], check=True)
