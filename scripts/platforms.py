"""Check the README's table of platforms against the wheels that exist. Exits 1 on a difference.

For each system and Python, pip resolves the pinned dependencies from wheels alone. This asks the
package index, so it is not among the tests.
"""

import environment

if __name__ == "__main__":
    environment.enter("dev")

import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
NONE = "None"


class System(NamedTuple):
    sys_platform: str
    platform_machine: str
    tags: tuple[str, ...]
    """Of the oldest release that the table promises."""


def _linux(machine: str) -> System:
    names = (*(f"manylinux_2_{minor}" for minor in range(28, 4, -1)), "manylinux2014", "manylinux1")
    return System("linux", machine, tuple(f"{name}_{machine}" for name in names))


SYSTEMS = {
    "Linux, x86-64": _linux("x86_64"),
    "Linux, ARM": _linux("aarch64"),
    "Windows, x86-64": System("win32", "AMD64", ("win_amd64",)),
    "Windows, ARM": System("win32", "ARM64", ("win_arm64",)),
    "macOS, Apple silicon": System("darwin", "arm64", ("macosx_11_0_arm64",)),
    "macOS, Intel": System("darwin", "x86_64", ("macosx_11_0_x86_64",)),
}


def applying(requirements: Iterable[str], system: System, python: str) -> list[str]:
    """Without their markers, which pip would read for the system that it runs on."""
    facts = {
        "sys_platform": system.sys_platform,
        "platform_machine": system.platform_machine,
        "python_version": python,
    }
    parsed = (Requirement(line) for line in requirements if not line.startswith("#"))
    return [f"{r.name}{r.specifier}" for r in parsed if not r.marker or r.marker.evaluate(facts)]


def needs(system: System, python: str) -> tuple[list[str], list[str]]:
    """The dependencies and the pins."""
    project = tomllib.loads((environment.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    pins = environment.PINS.read_text().splitlines()
    return applying(project["dependencies"], system, python), applying(pins, system, python)


def has_wheels(system: System, python: str, packages: list[str] | None = None) -> bool:
    dependencies, pins = needs(system, python)
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "pins.txt").write_text("\n".join(pins))
        flags = f"--dry-run --only-binary :all: --python-version {python} --constraint pins.txt"
        flags += " --ignore-requires-python"  # pip would compare that with its own Python.
        platforms = [f"--platform={tag}" for tag in system.tags]
        command = ["pip", "install", "--target", ".", *flags.split(), *platforms]
        done = subprocess.run(
            [sys.executable, "-m", *command, *(packages or dependencies)],
            cwd=scratch,
            capture_output=True,
            text=True,
        )
    cause = environment.cause_in(done.stdout + done.stderr)
    if done.returncode and "no ready-made wheel" not in cause:
        sys.exit(f"{done.stderr}\nThe wheels could not be looked up. {cause}")
    return not done.returncode


def row_for(system: System) -> tuple[str, str]:
    """The Pythons that install from wheels, and whether the jar plays."""
    working = [python for python in PYTHONS if has_wheels(system, python)]
    is_asked_for = any(n.startswith(environment.PHYSICS) for n in needs(system, PYTHONS[0])[0])
    if is_asked_for != has_wheels(system, PYTHONS[0], [environment.PHYSICS]):
        return span(working), "not as pyproject.toml has it"
    return span(working), "Yes" if is_asked_for else "No"


def span(pythons: list[str]) -> str:
    if len(pythons) > 2 and ",".join(pythons) in ",".join(PYTHONS):
        return f"{pythons[0]} to {pythons[-1]}"
    return ", ".join(pythons) or NONE


def promised(readme: str) -> dict[str, tuple[str, ...]]:
    rows = ([cell.strip() for cell in line.split("|")[1:]] for line in readme.splitlines())
    return {row[0]: tuple(row[1:3]) for row in rows if row and row[0] in SYSTEMS}


def main() -> int:
    table, wrong = promised((environment.ROOT / "README.md").read_text("utf-8")), 0
    with ThreadPoolExecutor(2) as pool:
        for name, found in zip(SYSTEMS, pool.map(row_for, SYSTEMS.values()), strict=True):
            differs = found != table.get(name)
            note = f"  but the README says {table.get(name)}" * differs
            print(f"{name:<22}{found[0]:<14}jar: {found[1]}{note}", flush=True)
            wrong += differs
    return 1 if wrong else 0


if __name__ == "__main__":
    raise SystemExit(main())
