"""Runs Windows programs under Wine, in a prefix of the checkout's own."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from environment import ROOT

HOME = ROOT / "build" / "wine"
SETTINGS = {
    "WINEPREFIX": str(HOME / "prefix"),
    "WINEDEBUG": "-all",
    # No offer to download Mono or Gecko, and no entries in the desktop's menu.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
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


def loads_rust() -> bool:
    """Rust's standard library needs this part of Windows 10, which Wine 8.0 does not have."""
    return (HOME / "prefix/drive_c/windows/system32/bcryptprimitives.dll").exists()


def path(place: Path) -> str:
    return "Z:" + os.fspath(place.absolute()).replace("/", "\\")
