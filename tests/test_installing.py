"""Installing from a checkout, on systems that this one is not."""

import platform
import struct
import subprocess
import sys
from contextlib import nullcontext

import pytest
from packaging.requirements import Requirement

import environment
import platforms
from bundle import minimums
from parlour.core import daily
from parlour.doctor import examine
from parlour.driver import Driver
from parlour_games.four import solver
from playing import press

NO_MATCH = "ERROR: No matching distribution found for numpy==2.4.6"


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        (NO_MATCH, "numpy has no ready-made wheel for Python 3."),
        (f"Retrying after 'NewConnectionError(...)'\n{NO_MATCH}", "network connection"),
        ("ERROR: Failed building wheel for moderngl", "moderngl has no ready-made wheel"),
        ("Collecting a\nCollecting scipy>=1\n error: subprocess-exited-with-error", "scipy has no"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("Something new", "lines are above"),
    ],
)
def test_a_failed_install_names_its_cause(output, cause):
    assert cause in environment.cause_in(output)


@pytest.mark.parametrize("has_installed", [False, True])
def test_a_python_that_ran_through_the_install_starts_again(monkeypatch, has_installed):
    started = []
    monkeypatch.setattr(environment, "prepare", lambda _: has_installed)
    monkeypatch.setattr(environment, "_inside", lambda: True)
    monkeypatch.setattr("os.execv", lambda *_: started.append(True) or sys.exit())
    monkeypatch.setattr(subprocess, "call", lambda *_: started.append(True))
    with pytest.raises(SystemExit) if has_installed else nullcontext():
        environment.enter()
    assert bool(started) == has_installed


@pytest.mark.parametrize("name", platforms.SYSTEMS)
@pytest.mark.parametrize("python", platforms.PYTHONS)
def test_each_system_has_one_pin_for_each_package_and_asks_for_physics_as_the_readme_says(
    name, python
):
    dependencies, pins = platforms.needs(platforms.SYSTEMS[name], python)
    pinned = dict(pin.split("==") for pin in pins)
    assert len(pinned) == len(pins)
    for need in map(Requirement, dependencies):
        assert pinned[need.name] in need.specifier
    _, jar = platforms.promised((environment.ROOT / "README.md").read_text("utf-8"))[name]
    assert any(environment.PHYSICS in each for each in dependencies) == (jar == "Yes")


def test_without_physics_the_jar_says_why_it_is_off_and_the_rest_plays(
    monkeypatch, tmp_path, capsys
):
    monkeypatch.setitem(sys.modules, "rapier3d", None)
    with Driver() as driver:
        for way in (["mode/dice/jar"], ["daily", "of/dice/jar", f"day/{daily.today()}"]):
            press(driver, *way)
            assert driver.mode is None and "The jar is off" in driver.notices[0]
        press(driver, "mode/dice/board", "cell/12")
        assert len(driver.history) == 1
    assert examine(tmp_path) and "dice/jar: off" in capsys.readouterr().out


def test_an_x64_python_on_arm_windows_asks_for_the_x64_solver(monkeypatch):
    monkeypatch.setattr(platform, "machine", lambda: "ARM64")
    monkeypatch.setattr("sysconfig.get_platform", lambda: "win-amd64")
    with solver._machine_of_this_python():
        assert platform.machine() == "AMD64"
    assert platform.machine() == "ARM64"


def mach_o(machine, major, minor=0, command=0x32):
    version = major << 16 | minor << 8
    load = struct.pack("<4I", command, 16, *((1, version) if command == 0x32 else (version, 0)))
    header = minimums.MACH_O + struct.pack("<I8xI12x", minimums.CPU_TYPES[machine], 2)
    return header + struct.pack("<2I", 0x19, 8) + load


def test_the_least_macos_is_that_of_the_most_demanding_file_for_this_processor(tmp_path):
    parts = {"x86_64": mach_o("x86_64", 10, 13, 0x24), "arm64": mach_o("arm64", 11)}
    index = (
        struct.pack(">5I", minimums.CPU_TYPES[machine], 0, 48 + 56 * n, 56, 0)
        for n, machine in enumerate(parts)
    )
    universal = minimums.UNIVERSAL + struct.pack(">I", 2) + b"".join((*index, *parts.values()))
    for name, data in {"both": universal, "numpy": mach_o("arm64", 14), "text": b"words"}.items():
        (tmp_path / name).write_bytes(data)
    assert minimums.macos(tmp_path.iterdir(), "arm64") == "14.0"
    assert minimums.macos(tmp_path.iterdir(), "x86_64") == "10.13"
