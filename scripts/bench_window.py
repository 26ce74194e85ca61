"""Start-up, idle CPU and memory of the real command, in a real window under Xvfb. Linux only."""

import os
import re
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

import environment
from xvfb import running, screen_pixels, virtual_display, wait_for, xdotool

STARTS = 7
IDLE_SECONDS = 8
TICKS_A_SECOND = 100  # the unit of CPU time in /proc
PEER = "gnome-mahjongg"
VISITS = {
    "dice": "Return Return Up Return Down Down Return",
    "jar": "Tab Return Return Return Return Return",
    "four": "Tab Return 4 4 4 4 3 3 3 3",
    "mahjong": "Tab Tab Return h Return Return",
    "shells": "Tab Tab Return Return",
}
"""The keys that go from the last one's button on the menu to each mode, and play a little."""
SOLVER_KEYS = "Escape shift+Tab shift+Tab shift+Tab shift+Tab Return h h h"


class WindowFigures(NamedTuple):
    start: float
    """Median seconds until the menu is on the display."""
    peer_start: float | None
    idle_share: dict[str, float]
    """Of one core, by screen."""
    peak_megabytes: float
    with_solver: float


def measure() -> WindowFigures:
    with tempfile.TemporaryDirectory() as scratch, virtual_display("-fbdir", scratch) as env:
        screen = np.asarray(screen_pixels(Path(scratch)))[::16, ::16, :3]
        parlour = [str(environment.BIN / "parlour"), "--data-dir", scratch, "--size", "1280x720"]
        peer = shutil.which(PEER, path=f"{os.environ['PATH']}{os.pathsep}/usr/games")
        # The peer would wait for desktop services, which is not its own start-up.
        peer_env = env | {"GSETTINGS_BACKEND": "memory", "GTK_A11Y": "none", "NO_AT_BRIDGE": "1"}
        peer_env |= {"XDG_DATA_HOME": scratch, "DBUS_SESSION_BUS_ADDRESS": "disabled:"}

        env.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed copy has its bytecode.

        def menu_shows() -> bool:
            return bool((screen.max(axis=2) > 200).sum() > 20)

        def peer_is_mapped() -> str:
            return xdotool(env, "search", "--onlyvisible", "--name", "Mahjongg")

        ours, theirs = [], []
        for _ in range(STARTS + 1):  # The first of each fills the caches, and is left out.
            wait_for(lambda: not menu_shows(), "an empty display")
            ours.append(_seconds_until(menu_shows, parlour, env))
            theirs.append(_seconds_until(peer_is_mapped, [peer], peer_env) if peer else 0)

        idle = {}
        with running([*parlour, "--mute"], env) as process:
            wait_for(menu_shows, "the menu")
            xdotool(env, "mousemove", 340, 900)
            idle["menu"] = _idle_share(process.pid)
            for name, keys in VISITS.items():
                for key in [*keys.split(), "Escape"]:
                    idle |= {name: _idle_share(process.pid)} if key == "Escape" else {}
                    xdotool(env, "key", key, "sleep", 0.8)
            xdotool(env, "key", "m", "sleep", 1, "key", "Return", "sleep", 2)  # Loads the music.
            peak = _peak_megabytes(process.pid)
            for key in SOLVER_KEYS.split():
                xdotool(env, "key", key, "sleep", 1)
            with_solver = _peak_megabytes(process.pid)
    peer_start = statistics.median(theirs[1:]) if peer else None
    return WindowFigures(statistics.median(ours[1:]), peer_start, idle, peak, with_solver)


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


def _idle_share(pid: int) -> float:
    def cpu_seconds() -> float:
        fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / TICKS_A_SECOND

    time.sleep(8)  # Longer than any celebration or shuffle.
    before = cpu_seconds()
    time.sleep(IDLE_SECONDS)
    return (cpu_seconds() - before) / IDLE_SECONDS
