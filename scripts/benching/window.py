"""Waits, idle CPU and memory of the real command, in a real window under Xvfb. Linux only."""

import os
import re
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np

import environment
from staging.xvfb import running, screen_pixels, virtual_display, wait_for, xdotool

STARTS = 7
CALM_AFTER = 8  # seconds; longer than any celebration or shuffle
IDLE_SECONDS = 10
TICKS_A_SECOND = 100  # the unit of CPU time in /proc
PEER = "gnome-mahjongg"
VISITS = {
    "dice": ("", "Return Up Return Down Down Return"),
    "jar": ("Tab", "Return Return Return Return"),
    "four": ("Tab Tab Tab", "4 4 4 4 3 3 3 3"),
    "mahjong": ("Tab Tab Tab", "h Return Return"),
    "shells": ("Tab Tab Tab", "Return"),
}
"""The keys that go from the last one's button on the menu to each mode's, and play a little."""
SOLVER_KEYS = "shift+Tab " * 6 + "Return h h h"


class WindowFigures(NamedTuple):
    start: float
    """Median seconds until the menu is on the display."""
    peer_start: float | None
    entries: dict[str, float]
    """Seconds from the press on the menu until each mode shows, on its first visit."""
    idle_share: dict[str, float]
    """Of one core, by screen."""
    peak_megabytes: float
    with_solver: float


class _Desk:
    """The command, and the display that it runs on."""

    def __init__(self, folder: Path, env: dict[str, str]) -> None:
        self.folder, self.env = folder, env
        self.env.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed copy has its bytecode.
        self.screen = np.asarray(screen_pixels(folder))[::16, ::16, :3]

    def menu_shows(self) -> bool:
        return bool((self.screen.max(axis=2) > 200).sum() > 20)

    def command(self, player: str) -> list[str]:
        data = str(self.folder / player)
        return [str(environment.BIN / "parlour"), "--data-dir", data, "--size", "1280x720"]

    @contextmanager
    def at_the_menu(self, player: str, *flags: str) -> Iterator[int]:
        """Yields the process's id."""
        wait_for(lambda: not self.menu_shows(), "an empty display")
        with running([*self.command(player), *flags], self.env) as process:
            wait_for(self.menu_shows, "the menu")
            xdotool(self.env, "mousemove", 340, 900, "sleep", 1)
            yield process.pid

    def press(self, keys: str) -> None:
        for key in keys.split():
            xdotool(self.env, "key", key, "sleep", 0.8)

    def enter(self) -> float:
        """Press Enter, and return the seconds until most of the window has begun to change."""
        before, start = self.screen.astype(int), time.perf_counter()
        lit = before.any(axis=2)
        xdotool(self.env, "key", "--delay", 0, "Return")
        wait_for(lambda: (self.screen != before).any(axis=2)[lit].mean() > 0.5, "a game", 0.005)
        waited = time.perf_counter() - start
        time.sleep(0.8)
        return waited


def measure() -> WindowFigures:
    with tempfile.TemporaryDirectory() as scratch, virtual_display("-fbdir", scratch) as env:
        desk = _Desk(Path(scratch), env)
        start, peer_start = _starts(desk)
        idle = _idle(desk)
        entries = {}
        with desk.at_the_menu("visitor") as pid:
            for name, (way, play) in VISITS.items():
                desk.press(way)
                entries[name] = desk.enter()
                desk.press(f"{play} Escape")
            peak = _peak_megabytes(pid)
            desk.press(SOLVER_KEYS)
            if "wasmtime" not in Path(f"/proc/{pid}/maps").read_text():
                raise RuntimeError("the keys did not reach the solver")
            with_solver = _peak_megabytes(pid)
            desk.press("1")  # So that there would be something to draw.
            xdotool(env, "search", "--onlyvisible", "--class", "parlour", "windowunmap")
            idle["minimised with sound on"] = _idle_share(pid, after=2)
    return WindowFigures(start, peer_start, entries, idle, peak, with_solver)


def _starts(desk: _Desk) -> tuple[float, float | None]:
    peer = shutil.which(PEER, path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
    # The peer would wait for desktop services, which is not its own start-up.
    peer_env = desk.env | {"GSETTINGS_BACKEND": "memory", "GTK_A11Y": "none", "NO_AT_BRIDGE": "1"}
    peer_env |= {"XDG_DATA_HOME": str(desk.folder), "DBUS_SESSION_BUS_ADDRESS": "disabled:"}

    def peer_is_mapped() -> str:
        return xdotool(desk.env, "search", "--onlyvisible", "--name", "Mahjongg")

    ours, theirs = [], []
    for _ in range(STARTS + 1):  # The first of each fills the caches, and is left out.
        wait_for(lambda: not desk.menu_shows(), "an empty display")
        ours.append(_seconds_until(desk.menu_shows, desk.command("starter"), desk.env))
        theirs.append(_seconds_until(peer_is_mapped, [peer], peer_env) if peer else 0)
    return statistics.median(ours[1:]), statistics.median(theirs[1:]) if peer else None


def _idle(desk: _Desk) -> dict[str, float]:
    with desk.at_the_menu("idler", "--mute") as pid:
        shares = {"menu": _idle_share(pid)}
        for name, (way, play) in VISITS.items():
            desk.press(f"{way} Return {play}")
            shares[name] = _idle_share(pid)
            desk.press("Escape")
    return shares


def _seconds_until(
    ready: Callable[[], object], command: Sequence[str], env: dict[str, str]
) -> float:
    start = time.perf_counter()
    with running(command, env):
        wait_for(ready, command[0], every=0.01)
        return time.perf_counter() - start


def _peak_megabytes(pid: int) -> float:
    return (
        int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) * 1024 / 1e6
    )


def _idle_share(pid: int, after: float = CALM_AFTER) -> float:
    def cpu_seconds() -> float:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / TICKS_A_SECOND

    time.sleep(after)
    before = cpu_seconds()
    time.sleep(IDLE_SECONDS)
    return (cpu_seconds() - before) / IDLE_SECONDS
