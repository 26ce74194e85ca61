"""`pytest -p without_opengl`: where there is no OpenGL 3.3, skip what needs it, and say how much.

Without this, such tests fail. It changes nothing on a computer that has OpenGL.
"""

from functools import cache

import pytest

from parlour.runtime.window import CannotOpen, Offscreen

REASON = "this computer has no OpenGL 3.3"


@cache
def has_opengl():
    try:
        Offscreen((64, 64), 1)
    except CannotOpen:
        return False
    return True


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if call.excinfo is None:
        return report
    # A test whose window opens in another process cannot raise CannotOpen, so it has a mark.
    needs_it = call.excinfo.errisinstance(CannotOpen) or item.get_closest_marker("opengl")
    if report.failed and needs_it and not has_opengl():
        report.outcome, report.longrepr = "skipped", (str(item.path), 0, REASON)
    return report


def pytest_terminal_summary(terminalreporter):
    skipped = [r for r in terminalreporter.stats.get("skipped", ()) if REASON in str(r.longrepr)]
    if skipped:
        terminalreporter.write_line(f"::warning::{len(skipped)} tests did not run: {REASON}.")
