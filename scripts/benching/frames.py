"""The cost of a frame in each busy scene, through the driver."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import Any
from unittest import mock

import moderngl

from parlour import find_modes
from parlour.driver import Driver
from parlour.gfx.gpu import Gpu
from parlour.gfx.software import Software
from parlour.runtime.window import Offscreen, is_software
from staging import staged
from staging.steps import Scene, play

# The calls in which the OpenGL driver does its work. All other time counts as Python's.
GL_CALLS = (
    (moderngl.VertexArray, "render"),
    (moderngl.Context, "finish"),
    (moderngl.Framebuffer, "clear"),
    (Software, "copy"),
    (Software, "clear_depth"),
)


def menu(driver: Driver) -> Iterator[int]:
    """Each still life playing under the pointer."""
    for mode in find_modes():
        driver.pointer_move(f"mode/{mode}")
        yield 300


def pause_menu(driver: Driver) -> Iterator[int]:
    """The focus moving over a dimmed game."""
    play(driver, "four", seed=1)
    driver.press("p")
    driver.settle()
    driver.frame()
    for _ in range(12):
        driver.key_down("tab")
        yield 10


SCENES: dict[str, Scene] = {
    "menu": menu,
    **{name: scene for game in staged.GAMES for name, scene in game.SCENES.items()},
    "pause menu": pause_menu,
}


@dataclass
class Frames:
    """One entry for each frame. Times are milliseconds."""

    total: list[float] = field(default_factory=list)
    python: list[float] = field(default_factory=list)
    draw_calls: list[int] = field(default_factory=list)


def renderer() -> str:
    return str(_gpu().context.info["GL_RENDERER"])


def measure(scene: Scene, quality: str, size: tuple[int, int]) -> Frames:
    """The second of two runs: the first compiles the shaders."""
    for _ in range(2):
        frames = Frames()
        with Driver(None, size, quality, games=staged.games()) as driver, _gl_calls() as calls:
            driver.settle()
            driver.frame()
            # A software renderer would need minutes for every frame on high quality.
            share = 5 if quality == "high" and is_software(_gpu()) else 1
            for count in scene(driver):
                for _ in range(-(-count // share)):
                    calls.clear()
                    start = time.perf_counter()
                    driver.frame()
                    frames.total.append((time.perf_counter() - start) * 1000)
                    frames.python.append(frames.total[-1] - sum(ms for _, ms in calls))
                    frames.draw_calls.append(sum(name == "render" for name, _ in calls))
            if driver.notices:  # A game that failed would leave the menu to be measured.
                raise RuntimeError(driver.notices[0])
    return frames


def _gpu() -> Gpu:
    return Offscreen((1, 1), density=1).gpu


@contextmanager
def _gl_calls() -> Iterator[list[tuple[str, float]]]:
    calls: list[tuple[str, float]] = []

    def timed(name: str, call: Callable[..., Any]) -> Callable[..., None]:
        def wrapper(*arguments: Any, **keywords: Any) -> None:
            start = time.perf_counter()
            call(*arguments, **keywords)
            calls.append((name, (time.perf_counter() - start) * 1000))

        return wrapper

    with ExitStack() as stack:
        for owner, name in GL_CALLS:
            stack.enter_context(mock.patch.object(owner, name, timed(name, getattr(owner, name))))
        yield calls
