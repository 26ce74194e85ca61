import sys
from pathlib import Path
from subprocess import CompletedProcess

import pytest

import check

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has system packages")


@pytest.fixture
def commands(monkeypatch):
    """What gets run on a Debian that lacks Xvfb and xdotool."""
    ran = []
    monkeypatch.setattr("shutil.which", lambda name: name == "apt-get")
    monkeypatch.setattr("subprocess.call", lambda command, env: ran.append(command))
    return ran


def test_root_gets_what_is_missing_installed(commands, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 0)
    check.provide_system_packages()
    assert {"install", "xvfb", "xdotool", "libegl-mesa0"} <= set(commands[-1])


def test_anyone_else_is_given_the_command(commands, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    with pytest.raises(SystemExit, match=r"(?s)lacks .*Xvfb.*sudo apt-get install -y .*xdotool"):
        check.provide_system_packages()
    assert not commands


@pytest.mark.parametrize("failing", [None, "ruff", "mypy", "lint-imports", "pytest"])
def test_any_check_that_fails_fails_the_whole_and_is_named(monkeypatch, capsys, failing):
    def run(command, **_):
        return CompletedProcess(command, int(Path(command[0]).name == failing), "", "")

    monkeypatch.setattr(check, "provide_system_packages", lambda: None)
    monkeypatch.setattr("environment.prepare", lambda _: None)
    monkeypatch.setattr("subprocess.run", run)
    assert check.main() == bool(failing)
    assert (f"Failed: {failing}" in capsys.readouterr().out) == bool(failing)
