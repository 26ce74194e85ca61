import logging
import sys
import threading
import tomllib

import pytest

from environment import ROOT
from parlour import __version__
from parlour.cli import main
from parlour.platform import crashes, messages
from parlour.platform.logs import LOG_LIMIT, LOG_NAME, logging_to

pytestmark = pytest.mark.faults


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(messages, "show_box", lambda message, error: shown.append(message))
    return shown


def lose_the_console(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)


class Panic(BaseException):
    """As PyO3 raises."""


@pytest.mark.parametrize("error", [RuntimeError("the cause \udcff"), Panic("the cause")])
def test_a_crash_before_the_window_names_the_log_without_a_console(
    tmp_path, boxes, monkeypatch, error
):
    # pytest's own handlers would put the lone surrogate in a report, which xdist cannot send.
    monkeypatch.setattr(logging.getLogger(), "handlers", [])

    def fail():
        raise error

    monkeypatch.setattr("parlour.cli.load_registry", fail)
    lose_the_console(monkeypatch)
    assert main(["--data-dir", str(tmp_path)]) == 1
    assert [str(tmp_path / LOG_NAME) in box for box in boxes] == [True]
    assert "the cause" in (tmp_path / LOG_NAME).read_text("utf-8")


def test_where_no_log_can_be_written_the_box_gives_the_cause(tmp_path, boxes):
    (tmp_path / "file").touch()
    assert crashes.guarded(tmp_path / "file" / "data", lambda: 1 // 0) == 1
    assert "No log" in boxes[0] and "ZeroDivisionError" in boxes[0]


def test_a_native_crash_is_told_once_and_before_the_next_start(tmp_path, boxes):
    (tmp_path / crashes.TRACE_NAME).write_text("Fatal Python error: Bus error")
    assert [crashes.guarded(tmp_path, lambda: len(boxes)) for _ in range(2)] == [1, 1]
    assert "Bus error" in (tmp_path / LOG_NAME).read_text("utf-8")


def test_a_good_run_says_nothing_and_leaves_threads_as_they_were(tmp_path, boxes):
    hook = threading.excepthook
    assert crashes.guarded(tmp_path, lambda: 0) == 0
    assert not boxes and not (tmp_path / LOG_NAME).exists()
    assert threading.excepthook is hook


@pytest.mark.parametrize("entry", ["x" * 3 * LOG_LIMIT, "語" * 7000], ids=["huge", "wide"])
def test_the_log_keeps_its_limit_and_the_latest_fault_while_two_copies_run(tmp_path, entry):
    with logging_to(tmp_path), logging_to(tmp_path):
        for number in range(30):
            logging.error("%s end of %d", entry, number)
            assert all(path.stat().st_size <= LOG_LIMIT for path in tmp_path.iterdir())
    assert {path.name for path in tmp_path.iterdir()} == {LOG_NAME, f"{LOG_NAME}.1"}
    assert (tmp_path / LOG_NAME).read_text("utf-8").endswith("end of 29\n")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [("--version", __version__), ("--size big", "1280x720"), ("play chess", "'chess'")],
)
def test_without_a_console_the_answer_is_in_a_box(tmp_path, boxes, monkeypatch, arguments, words):
    lose_the_console(monkeypatch)
    with pytest.raises(SystemExit):
        main(["--data-dir", str(tmp_path), *arguments.split()])
    assert [words in box for box in boxes] == [True]


def test_the_windowed_launcher_is_the_same_command():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["gui-scripts"] == {"parlour-gui": project["scripts"]["parlour"]}
