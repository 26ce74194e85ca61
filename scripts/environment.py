"""Makes the checkout's `.venv` from pinned versions. Needs only the standard library."""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PINS = ROOT / "scripts" / "pins.txt"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)
NEVER_IMPORTED = r"[/\\](tests|examples|mypyc)[/\\]"


def prepare(extra: str | None = None) -> None:
    """Install the project, and one optional-dependency group, unless they are up to date."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Parlour needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    # A virtual environment holds absolute paths, so a moved checkout needs a new one.
    inputs = (ROOT / "pyproject.toml").read_bytes() + PINS.read_bytes() + bytes(ROOT)
    wanted = hashlib.sha256(inputs).hexdigest()
    if not (PYTHON.exists() and _stamped(None, wanted)):
        print("Setting up .venv. This happens once.", flush=True)
        _create()
        _install("hatchling", "editables")
    elif _stamped(extra, wanted):
        return
    project = f".[{extra}]" if extra else "."
    _install("--no-build-isolation", "--no-compile", "--editable", project)
    # pip would compile on one core, with the libraries' own tests and without this checkout.
    compile_all = [str(PYTHON), "-m", "compileall", "-qq", "-j0", "-x", NEVER_IMPORTED]
    subprocess.call([*compile_all, VENV.name, "arcade", "games"], cwd=ROOT)
    for group in (None, extra):
        _stamp(group).write_text(wanted)


def enter(extra: str | None = None) -> None:
    """Carry on inside `.venv`: from any other Python, run this script again there and exit."""
    prepare(extra)
    if _inside():
        return
    command = [str(PYTHON), *sys.argv]
    if os.name == "posix":
        os.execv(PYTHON, command)
    sys.exit(subprocess.call(command))


def _inside() -> bool:
    return Path(sys.prefix).resolve() == VENV.resolve()


def _stamp(extra: str | None) -> Path:
    return VENV / f"installed-{extra or 'base'}"


def _stamped(extra: str | None, wanted: str) -> bool:
    return _stamp(extra).exists() and _stamp(extra).read_text() == wanted


def _create() -> None:
    try:
        venv.create(VENV, with_pip=True, clear=not _inside(), symlinks=os.name == "posix")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not make {VENV}: {error}\nDebian and Ubuntu need python3-venv for this.")


def _install(*arguments: str) -> None:
    # The path is relative because pip splits an absolute one at spaces in some settings.
    pins = str(PINS.relative_to(ROOT))
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--constraint", pins, *arguments], cwd=ROOT):
        sys.exit("Installing failed. Check the network connection, then run this again.")
