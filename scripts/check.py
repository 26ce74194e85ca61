"""Run every check: ruff, mypy, import-linter and pytest. Arguments go to pytest."""

import ctypes.util
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import environment

MESA_LIBRARIES = ("GL", "EGL", "GLX_mesa", "EGL_mesa")
PROGRAMS = ("Xvfb", "xdotool", "openbox", "wmctrl", "setxkbmap", "xrdb")
LISTENERS = ("dbus-daemon", "dbus-send", "speech-dispatcher")
PYATSPI = "lib*/python3*/*-packages/pyatspi"  # under /usr
PYTEST_OPTIONS = ("--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")
INSTALL_COMMANDS = {
    "apt-get": (
        "apt-get update",
        "apt-get install -y libgl1 libglx-mesa0 libgl1-mesa-dri libegl1 libegl-mesa0 xvfb xdotool"
        " --no-install-recommends openbox wmctrl x11-xkb-utils x11-xserver-utils"
        " at-spi2-core dbus python3-pyatspi speech-dispatcher speech-dispatcher-audio-plugins",
    ),
    "dnf": (
        "dnf install -y mesa-libGL mesa-libEGL mesa-dri-drivers xorg-x11-server-Xvfb xdotool"
        " openbox wmctrl setxkbmap xrdb"
        " at-spi2-core dbus-daemon dbus-tools python3-pyatspi speech-dispatcher",
    ),
    "pacman": (
        "pacman -S --needed --noconfirm mesa libglvnd xorg-server-xvfb xdotool"
        " openbox wmctrl xorg-setxkbmap xorg-xrdb"
        " at-spi2-core dbus python-atspi speech-dispatcher",
    ),
}


def missing_from_system() -> list[str]:
    libraries = [f"lib{name}" for name in MESA_LIBRARIES if not ctypes.util.find_library(name)]
    libraries += [] if any(Path("/usr").glob(PYATSPI)) else ["pyatspi"]
    return libraries + [name for name in (*PROGRAMS, *LISTENERS) if not shutil.which(name)]


def provide_system_packages() -> None:
    """On Linux, install Mesa and a virtual desktop as root; otherwise say how, and stop."""
    if sys.platform != "linux":
        return
    if not (missing := missing_from_system()):
        return
    lack = f"The tests need Mesa and a virtual desktop, and this system lacks {', '.join(missing)}."
    commands = next((c for tool, c in INSTALL_COMMANDS.items() if shutil.which(tool)), None)
    if commands is None:
        sys.exit(f"{lack} Install them with your package manager.")
    if os.geteuid() != 0:
        sys.exit(f"{lack} Run:\n\n    " + " && ".join(f"sudo {line}" for line in commands))
    for line in commands:
        if subprocess.call(line.split(), env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"}):
            sys.exit(f"{lack} This command failed: {line}")


def run(tool: str, *arguments: str, held: bool = False) -> subprocess.CompletedProcess[str]:
    """One check. What a held one prints is returned instead."""
    if not held:
        print("\n==", tool, *arguments, flush=True)
    command = [str(environment.BIN / tool), *arguments]
    done = subprocess.run(command, cwd=environment.ROOT, capture_output=held, text=True)
    done.args = [tool, *arguments]
    return done


def main() -> int:
    with ThreadPoolExecutor() as pool:
        system = pool.submit(provide_system_packages)
        environment.prepare("dev")
        system.result()
        # mypy uses one core, so it runs beside the others.
        types = pool.submit(run, "mypy", held=True)
        checks = [
            run("ruff", "check", "."),
            run("ruff", "format", "--check", "."),
            run("lint-imports"),
            run("pytest", *PYTEST_OPTIONS, *sys.argv[1:]),
            mypy := types.result(),
        ]
    print(f"\n== mypy\n{mypy.stdout}{mypy.stderr}", end="")
    if failed := [" ".join(check.args) for check in checks if check.returncode]:
        print(f"\nFailed: {'; '.join(failed)}")
    return 1 if failed else 0


if __name__ == "__main__":
    raise SystemExit(main())
