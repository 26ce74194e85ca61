"""Build the Windows app on Linux, under Wine, to try it. See docs/building.md."""

import environment

if __name__ == "__main__":
    environment.enter("dev")
    environment.prepare("solver")  # for its C compiler

import shutil
import subprocess
import sys

import platforms
from bundle import DIST, NAME, installers
from bundle.__main__ import report
from parlour import __version__
from staging import wine
from staging.xvfb import virtual_display

VERSION = "3.11"
# pip reads markers for the system that it runs on, so what only Windows needs is named here.
TOOLS = ("pip", "hatchling", "editables", "pyinstaller", "pefile", "pywin32-ctypes")
TEST_TOOLS = ("pytest", "colorama", "hypothesis", "soundfile")

PYTHON = wine.PYTHON


def install() -> None:
    """A Windows Python from conda-forge with the pinned wheels, unless it is up to date."""
    dependencies, pins = platforms.needs(platforms.SYSTEMS["Windows, x86-64"], VERSION)
    packages = [*dependencies, *TOOLS, *TEST_TOOLS]
    wanted, stamp = "\n".join([VERSION, *packages, *pins]), PYTHON / "installed"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    if not shutil.which("micromamba"):
        sys.exit("This needs micromamba, to fetch a Python for Windows.")
    shutil.rmtree(PYTHON, ignore_errors=True)
    wine.HOME.mkdir(parents=True, exist_ok=True)
    (wine.HOME / "pins.txt").write_text("\n".join(pins))
    conda = "create --yes --quiet --platform win-64 --override-channels --channel conda-forge"
    pip = f"install --quiet --platform win_amd64 --python-version {VERSION} --only-binary :all:"
    target = ["--upgrade", "--no-compile", "--target", str(PYTHON / "Lib" / "site-packages")]
    for command in (
        ["micromamba", *conda.split(), "--prefix", str(PYTHON), f"python={VERSION}"],
        [sys.executable, "-m", "pip", *pip.split(), *target, "--constraint", "pins.txt", *packages],
    ):
        subprocess.run(command, cwd=wine.HOME, check=True)
    # micromamba puts pure packages where Linux keeps them, and Wine would confuse lib with Lib.
    shutil.rmtree(PYTHON / "lib", ignore_errors=True)
    stamp.write_text(wanted)


def main() -> int:
    """With arguments, run that Python on them instead: `-m pytest tests/engine`, for example."""
    install()
    python = PYTHON / "python.exe"
    with virtual_display() as display, wine.started(display) as env:
        env["WINEPATH"] = ";".join(map(wine.path, (PYTHON, PYTHON / "Library" / "bin")))
        pip = "install --quiet --no-index --no-deps --no-build-isolation --no-warn-script-location"
        if status := wine.run(env, python, "-m", "pip", *pip.split(), "--editable", "."):
            return status
        if arguments := sys.argv[1:]:
            return wine.run(env, python, *arguments)
        scripts = environment.ROOT / "scripts"
        if status := wine.run(env, python, "-m", "bundle", "--no-installer", folder=scripts):
            return status
    report(
        installers.make("windows", DIST / "windows" / NAME, f"{NAME}-{__version__}-windows-amd64")
    )
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
