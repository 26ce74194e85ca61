"""Makes the checkout's `.venv` from pinned versions. Needs only the standard library."""

from __future__ import annotations  # so that an old Python gets as far as being told so

import hashlib
import os
import platform
import re
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PINS = ROOT / "scripts" / "pins.txt"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON = (3, 11)
NEVER_IMPORTED = r"[/\\](tests|examples|mypyc)[/\\]"
PHYSICS = "rapier3d"
LINES_SHOWN = 15  # of pip's own, after a failure

NO_WHEEL = (
    "{package} has no ready-made wheel for Python {python} on {system}{built}. "
    "The README's table of platforms says which Pythons work here."
)
CAUSES = (
    (r"No space left|not enough space", "The disk is full."),
    (r"Permission denied|Access is denied", "This user may not write to {folder}."),
    (r"CERTIFICATE_VERIFY_FAILED", "The package index's certificate is not trusted."),
    (
        r"NewConnectionError|NameResolutionError|ProxyError|(Connect|Read)Timeout|ProtocolError",
        "The package index cannot be reached. Check the network connection.",
    ),
    (r"(?P<built>Failed (building wheel for|to build) '?)(?P<package>[\w.-]+)", NO_WHEEL),
    (r"No matching distribution found for (?P<package>[\w.-]+)", NO_WHEEL),
    (r"The user requested \(constraint\) (?P<package>[\w.-]+)", NO_WHEEL),
    (r"(?s).*Collecting (?P<package>[\w.-]+).*(?P<built>subprocess-exited-with-error)", NO_WHEEL),
)
"""What pip prints, and what that means. A network fault also ends in "no matching", so is first."""


def prepare(extra: str | None = None) -> bool:
    """Install the project, and one optional-dependency group. False if they were up to date."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Parlour needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    # A virtual environment holds absolute paths, so a moved checkout needs a new one.
    inputs = (ROOT / "pyproject.toml").read_bytes() + PINS.read_bytes() + bytes(ROOT)
    wanted = hashlib.sha256(inputs).hexdigest()
    if not (PYTHON.exists() and _stamped(None, wanted)):
        print("Setting up .venv. This happens once.", flush=True)
        _create()
        install("hatchling", "editables")
    elif _stamped(extra, wanted):
        return False
    # These come first, so that one which has no wheel can be built with tools of its own.
    install("--no-compile", *_requirements(extra))
    install("--no-build-isolation", "--no-deps", "--editable", ".")
    # pip would compile on one core, with the libraries' own tests and without this checkout.
    compile_all = [str(PYTHON), "-m", "compileall", "-qq", "-j0", "-x", NEVER_IMPORTED]
    subprocess.call([*compile_all, VENV.name, "arcade", "games"], cwd=ROOT)
    for group in (None, extra):
        _stamp(group).write_text(wanted)
    return True


def enter(extra: str | None = None) -> None:
    """Carry on inside `.venv`: if this is any other Python, run the script again there and exit."""
    # A Python that was running during the install has not read the path to the checkout.
    if not prepare(extra) and _inside():
        return
    command = [str(PYTHON), *sys.argv]
    if os.name == "posix":
        os.execv(PYTHON, command)
    sys.exit(subprocess.call(command))


def install(*arguments: str, verb: str = "install") -> None:
    """Run the environment's pip with the pins, and stop with the cause if it fails."""
    # The path is relative because pip splits an absolute one at spaces in some settings.
    pins = ["--constraint", str(PINS.relative_to(ROOT))]
    done = subprocess.run(
        [str(PYTHON), "-m", "pip", verb, "--disable-pip-version-check", *pins, *arguments],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if done.returncode:
        print(*done.stdout.splitlines()[-LINES_SHOWN:], sep="\n", file=sys.stderr)
        sys.exit(f"\nInstalling failed. {cause_in(done.stdout)}")


def cause_in(output: str) -> str:
    for pattern, words in CAUSES:
        if found := re.search(pattern, output):
            parts = found.groupdict()
            return words.format(
                package=parts.get("package"),
                built=", and could not be compiled" * bool(parts.get("built")),
                python=".".join(platform.python_version_tuple()[:2]),
                system=sysconfig.get_platform(),
                folder=VENV,
            )
    return "pip's last lines are above."


def _requirements(extra: str | None) -> list[str]:
    import tomllib  # Only now is the Python known to have it.

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    # An x64 Python on an ARM computer calls its machine ARM64, but runs the x64 wheels.
    x64 = [PHYSICS, "accesskit"] * (sysconfig.get_platform() == "win-amd64")
    return [*project["dependencies"], *project["optional-dependencies"].get(extra, ()), *x64]


def _inside() -> bool:
    return Path(sys.prefix).resolve() == VENV.resolve()


def _stamp(extra: str | None) -> Path:
    return VENV / f"installed-{extra or 'base'}"


def _stamped(extra: str | None, wanted: str) -> bool:
    return _stamp(extra).exists() and _stamp(extra).read_text() == wanted


def _create() -> None:
    try:
        if _inside():  # The newcomer made it, perhaps with a tool that leaves pip out.
            subprocess.run([PYTHON, "-m", "ensurepip"], check=True, stdout=subprocess.DEVNULL)
        else:
            venv.create(VENV, with_pip=True, clear=True, symlinks=os.name == "posix")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not make {VENV}: {error}\nDebian and Ubuntu need python3-venv for this.")
