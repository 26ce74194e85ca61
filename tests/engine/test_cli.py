import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from parlour import __version__, doctor, find_modes
from parlour.cli import main
from parlour.driver import Driver
from parlour.plugin.registry import load_registry
from parlour_games.four.oracle import Oracle

linux_only = pytest.mark.skipif(
    not sys.platform.startswith("linux"), reason="needs Mesa and no desktop"
)


def parlour(folder, *arguments, **variables):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    env = {name: value for name, value in os.environ.items() if name not in hidden} | variables
    command = [sys.executable, "-m", "parlour", "--data-dir", folder, *arguments]
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=120)


def test_version(tmp_path):
    assert parlour(tmp_path, "--version").stdout == f"parlour {__version__}\n"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("play chess", ["'chess'", "four"]),
        ("play four --set speed=9", ["'speed'", "opponent, colour, first"]),
        ("play four --set colour=blue", ["'blue'", "red, yellow"]),
        ("play four --set colour", ["'colour'", "KEY=VALUE"]),
        ("play four --seed x", ["'x'"]),
        ("--size big", ["'big'", "1280x720"]),
        ("play four --size 10x10", ["10x10", "480x480"]),
        ("--quality ultra", ["'ultra'", "auto", "high"]),
    ],
)
def test_a_mistake_is_named_with_the_choices(tmp_path, capsys, arguments, words):
    with pytest.raises(SystemExit) as stop:
        main(["--data-dir", str(tmp_path), *arguments.split()])
    message = capsys.readouterr().err
    assert stop.value.code == 2
    assert all(word in message for word in words), message


@linux_only
@pytest.mark.parametrize(
    ("variables", "words"),
    [
        ({}, "no display"),
        ({"SDL_VIDEODRIVER": "x11"}, "no display"),
        ({"SDL_VIDEODRIVER": "dummy"}, "OpenGL 3.3"),
        ({"SDL_VIDEODRIVER": "offscreen", "MESA_GL_VERSION_OVERRIDE": "2.1"}, "OpenGL 3.3"),
    ],
)
def test_no_display_or_no_opengl_is_a_plain_message(tmp_path, variables, words):
    result = parlour(tmp_path, **variables)
    assert result.returncode == 1
    assert words in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.opengl
def test_doctor_reports_draws_every_mode_and_saves_nothing(tmp_path):
    result = parlour(tmp_path, "doctor")
    assert result.returncode == 0, result.stdout + result.stderr
    subjects = [__version__, "pygame-ce", "OpenGL", "Audio", "Controllers", str(tmp_path)]
    assert all(
        words in result.stdout for words in [*subjects, *(f"{m}: draws" for m in find_modes())]
    )
    assert "Solver" in result.stdout and "Physics" in result.stdout
    assert not list(tmp_path.iterdir())


@pytest.mark.faults
def test_doctor_fails_where_the_solver_and_the_physics_do_not_load(monkeypatch):
    monkeypatch.setitem(sys.modules, "wasmtime", None)
    monkeypatch.setitem(sys.modules, "parlour_games.dice.jar.physics", None)
    monkeypatch.setattr("parlour_games.four.computer.ORACLE", Oracle())
    games = load_registry().games
    assert "wasmtime" in doctor._attempt(doctor._solve, "four", games)
    assert "physics" in doctor._attempt(doctor._fall, "dice/jar", games)


def test_doctor_prints_a_folder_that_the_terminal_cannot_spell(tmp_path):
    result = parlour(tmp_path / "語", "doctor", PYTHONIOENCODING="ascii", SDL_VIDEODRIVER="none")
    assert "\\u8a9e (nothing saved yet)" in result.stdout


@linux_only
def test_doctor_fails_without_opengl(tmp_path):
    result = parlour(tmp_path, "doctor", MESA_GL_VERSION_OVERRIDE="2.1")
    assert (result.returncode, "Traceback" in result.stderr) == (1, False)
    assert "FAILED: Parlour needs OpenGL 3.3" in result.stdout


@pytest.mark.opengl
def test_doctor_blames_only_the_game_that_does_not_load_and_the_one_that_cannot_be_drawn(tmp_path):
    (tmp_path / "bad-1.dist-info").mkdir()
    (tmp_path / "bad-1.dist-info" / "METADATA").write_text("Name: bad\nVersion: 1\n")
    (tmp_path / "bad-1.dist-info" / "entry_points.txt").write_text(
        "[parlour.games]\nbad = bad:GAME\ngone = no_such_module:GAME\n"
    )
    (tmp_path / "bad.py").write_text(
        "import parlour, sample_game\nGAME = sample_game.variant(view=parlour.View)"
    )
    tests = str(Path(__file__).parents[1])
    paths = [str(tmp_path), tests, os.environ.get("PYTHONPATH", "")]
    result = parlour(tmp_path, "doctor", PYTHONPATH=os.pathsep.join(filter(None, paths)))
    assert result.returncode == 1
    assert re.findall(r"FAILED: (\w+)", result.stdout) == ["gone", "sample"]


@linux_only
def test_a_program_that_never_closes_its_driver_ends_cleanly_with_its_move_saved(tmp_path):
    program = (
        "import sys; from parlour.driver import Driver; driver = Driver(sys.argv[1]); "
        "driver.play('four', opponent='friend'); driver.click('column/3')"
    )
    assert subprocess.run([sys.executable, "-c", program, tmp_path], timeout=120).returncode == 0
    with Driver(tmp_path) as driver:
        driver.play("four")
        assert len(driver.history) == 1
