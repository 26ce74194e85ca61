"""Runs Windows programs under Wine, in a prefix of the checkout's own."""

import getpass
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from environment import ROOT

HOME = ROOT / "build" / "wine"
PYTHON = HOME / "python"
DRIVE = HOME / "prefix" / "drive_c"
USER = DRIVE / "users" / getpass.getuser()
SETTINGS = {
    "WINEPREFIX": str(HOME / "prefix"),
    "WINEDEBUG": "-all",
    # No offer to download Mono or Gecko, no entries in the desktop's menu, and no XInput.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,xinput1_4,xinput1_3=;ucrtbase=n,b",
    "LC_ALL": "C.UTF-8",
}


@contextmanager
def started(display: dict[str, str]) -> Iterator[dict[str, str]]:
    """Yield the environment for `wine`. What runs in the prefix ends with the block."""
    if not shutil.which("wine"):
        sys.exit("This needs Wine: Debian's package is wine.")
    env = {k: v for k, v in display.items() if k != "SDL_VIDEODRIVER"} | SETTINGS
    HOME.mkdir(parents=True, exist_ok=True)
    try:
        # Wine's own services start here, or they would hold a later program's pipe open.
        for command in (["wineserver", "--persistent"], ["wine", "winecfg", "-v", "win10"]):
            subprocess.run(command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _complete_windows()
        yield env
    finally:
        subprocess.call(["wineserver", "--kill"], env=env)


def run(env: dict[str, str], *command: str | Path, folder: Path = ROOT) -> int:
    """Python under Wine 8 can write to a pipe, but not to a file, so the output is passed on."""
    with subprocess.Popen(
        ["wine", *command],
        env=env,
        cwd=folder,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        for line in process.stdout or ():
            print(line.decode(errors="replace").rstrip(), flush=True)
    return process.returncode


def _complete_windows() -> None:
    """Wine 8 lacks two parts of Windows 10: what numpy 2 calls, and what Rust's libraries do."""
    system = DRIVE / "windows" / "system32"
    (system / "ucrtbase.dll").unlink(missing_ok=True)
    shutil.copy(PYTHON / "ucrtbase.dll", system)
    if not (system / "bcryptprimitives.dll").exists():
        source = ROOT / "scripts" / "bundle" / "bcryptprimitives.c"
        flags = "build-lib -dynamic -target x86_64-windows-gnu -O ReleaseSmall -ladvapi32"
        subprocess.run(
            [sys.executable, "-m", "ziglang", *flags.split(), source], cwd=system, check=True
        )


def path(place: Path) -> str:
    return "Z:" + os.fspath(place.absolute()).replace("/", "\\")
