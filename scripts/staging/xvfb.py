"""A virtual X display, for running the app in a real window."""

import mmap
import os
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

PATIENCE = 40.0  # seconds
WIDTH, HEIGHT = 1920, 1200


@contextmanager
def virtual_display(*arguments: str) -> Iterator[dict[str, str]]:
    """Start Xvfb on a free display, and yield the environment that leads to it."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", *arguments]
    with running(
        [*command, "-screen", "0", f"{WIDTH}x{HEIGHT}x24"], stdout=subprocess.PIPE
    ) as server:
        assert server.stdout is not None
        number = int(server.stdout.readline())
        ours = {"DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        yield {
            name: value for name, value in os.environ.items() if name != "WAYLAND_DISPLAY"
        } | ours


@contextmanager
def running(
    command: Sequence[str | Path], env: dict[str, str] | None = None, stdout: int | None = None
) -> Iterator[subprocess.Popen[bytes]]:
    """A process that ends with the block."""
    with subprocess.Popen(command, env=env, stdout=stdout, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()


def xdotool(env: dict[str, str], *arguments: object) -> str:
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=PATIENCE).stdout


def wait_for(probe: Callable[[], T], what: str, every: float = 0.02) -> T:
    """Ask until the answer is something."""
    deadline = time.monotonic() + PATIENCE
    while not (answer := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(every)
    return answer


def screen_pixels(folder: Path) -> memoryview:
    """What a display started with `-fbdir folder` shows, as rows x columns x BGRX bytes."""
    with (folder / "Xvfb_screen0").open("rb") as file:
        dump = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    return memoryview(dump)[-HEIGHT * WIDTH * 4 :].cast("B", (HEIGHT, WIDTH, 4))
