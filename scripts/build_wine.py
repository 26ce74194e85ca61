"""Build the Windows app on Linux, under Wine, to try it. See docs/building.md."""

import environment

if __name__ == "__main__":
    environment.enter()

import shutil
import subprocess
import sys
import tomllib

import wine
from xvfb import virtual_display

VERSION = "3.11"
NUMPY = "numpy==1.26.4"  # Wine 8 lacks functions that numpy 2 calls.
# pip reads markers for the system that it runs on, so what only Windows needs is named here.
TOOLS = ("pip", "hatchling", "editables", "pyinstaller", "pefile", "pywin32-ctypes")
TEST_TOOLS = ("pytest", "colorama", "hypothesis", "soundfile")

PYTHON = wine.HOME / "python"


def install() -> None:
    """A Windows Python from conda-forge with the pinned wheels, unless it is up to date."""
    project = tomllib.loads((environment.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    packages = [*project["dependencies"], *TOOLS, *TEST_TOOLS]
    pins = environment.PINS.read_text().splitlines()
    pins = [NUMPY if pin.startswith("numpy==") else pin for pin in pins]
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
        return wine.run(env, python, "-m", "bundle", folder=environment.ROOT / "scripts")


if __name__ == "__main__":
    raise SystemExit(main())
