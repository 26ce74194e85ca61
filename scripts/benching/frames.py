"""The cost of a frame in each busy scene, through the driver."""

import gc
import multiprocessing
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any
from unittest import mock

import moderngl

from parlour import find_modes
from parlour.driver import Driver
from parlour.gfx.gpu import Gpu
from parlour.gfx.software import Software
from parlour.runtime.window import Offscreen, is_software
from staging import staged, staged_together
from staging.steps import Scene, play, press

# The calls in which the OpenGL driver does its work. All other time counts as Python's.
GL_CALLS = (
    (moderngl.VertexArray, "render"),
    (moderngl.Context, "finish"),
    (moderngl.Framebuffer, "clear"),
    (Software, "copy"),
    (Software, "clear_depth"),
)
GRADIENT = (
    """#version 330 core
    out vec2 uv;
    void main() {
        uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
        gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
    }""",
    """#version 330 core
    in vec2 uv;
    out vec4 colour;
    void main() { colour = vec4(mix(vec3(0.1, 0.1, 0.3), vec3(0.5, 0.3, 0.6), uv.y), 1.0); }""",
)


def first_visits(driver: Driver) -> Iterator[int | Callable[[], None]]:
    """From the menu to each table and each page, and back."""
    pages = ["daily", "together", "records", "trophies", "settings"]
    for target in [f"mode/{mode}" for mode in find_modes()] + pages:
        for name in (target, "back"):
            yield from _pressing(driver, name)


def lessons(driver: Driver) -> Iterator[int | Callable[[], None]]:
    """The hand at work, and the board growing once the lessons are skipped."""
    for mode in find_modes():
        press(driver, f"mode/{mode}")
        driver.screenshot()
        yield 60
        yield from _pressing(driver, "lesson/skip")
        yield 60
        press(driver, "back")


def _pressing(driver: Driver, target: str) -> Iterator[int | Callable[[], None]]:
    driver.pointer_down(place := driver.point(target))
    yield 5
    yield partial(driver.pointer_up, place)
    yield 45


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
    driver.screenshot()
    for _ in range(12):
        driver.key_down("tab")
        yield 10


SCENES: dict[str, Scene] = {
    "first visits": first_visits,
    "lessons": lessons,
    "menu": menu,
    **{name: scene for game in staged.GAMES for name, scene in game.SCENES.items()},
    **staged_together.SCENES,
    "pause menu": pause_menu,
}


@dataclass
class Frames:
    """One entry for each frame. Times are milliseconds."""

    total: list[float] = field(default_factory=list)
    python: list[float] = field(default_factory=list)
    draw_calls: list[int] = field(default_factory=list)
    gradient: float = 0.0
    """What a bare gradient took, just before the scene and just after."""


def renderer() -> str:
    return str(_gpu().context.info["GL_RENDERER"])


def measure(names: list[str], quality: str, size: tuple[int, int]) -> dict[str, Frames]:
    """In a new process, so that whatever is seen for the first time is also loaded."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        frames = pool.apply(_measure_all, (names, quality, size))
        pool.close()
        pool.join()
    return frames


def _measure_all(names: list[str], quality: str, size: tuple[int, int]) -> dict[str, Frames]:
    return {name: _measure(SCENES[name], quality, size) for name in names}


def _measure(scene: Scene, quality: str, size: tuple[int, int]) -> Frames:
    frames = Frames()
    with Driver(None, size, quality, games=staged.games()) as driver, _gl_calls() as calls:
        driver.settle()
        driver.screenshot()
        gc.collect()
        gc.freeze()  # As the app does, once it has started.
        gradients = _gradients()
        # A software renderer would need minutes for every frame on high quality.
        share = 10 if quality == "high" and is_software(_gpu()) else 1
        for step in scene(driver):
            for _ in range(1 if callable(step) else -(-step // share)):
                calls.clear()
                start = time.perf_counter()
                if callable(step):
                    step()
                driver.frame()
                frames.total.append((time.perf_counter() - start) * 1000)
                frames.python.append(frames.total[-1] - sum(ms for _, ms in calls))
                frames.draw_calls.append(sum(name == "render" for name, _ in calls))
        frames.gradient = statistics.median(gradients + _gradients())
        if driver.notices:  # A game that failed would leave the menu to be measured.
            raise RuntimeError(driver.notices[0])
    return frames


def _gradients() -> list[float]:
    screen = Offscreen((1280, 720), density=1)
    context, times = screen.gpu.context, []
    triangle = context.vertex_array(context.program(*GRADIENT), [])
    screen.target.use()
    context.enable_only(moderngl.NOTHING)
    for _ in range(40):
        start = time.perf_counter()
        triangle.render(moderngl.TRIANGLES, 3)
        context.finish()
        times.append((time.perf_counter() - start) * 1000)
    return times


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
