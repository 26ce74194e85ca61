"""The cost of a frame in each busy scene, through the driver."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import Any
from unittest import mock

import moderngl

import benching.physics
from parlour import find_modes
from parlour.driver import Driver
from parlour.gfx.gpu import Gpu
from parlour.gfx.software import Software
from parlour.runtime.window import Offscreen, is_software
from staging import staged
from staging.tour import play

LATE_WIN = "24110613552010230553325232356066601641444"  # the 41st disc makes two lines

# The calls in which the OpenGL driver does its work. All other time counts as Python's.
GL_CALLS = (
    (moderngl.VertexArray, "render"),
    (moderngl.Context, "finish"),
    (moderngl.Framebuffer, "clear"),
    (Software, "copy"),
    (Software, "clear_depth"),
)

Scene = Callable[[Driver], Iterator[int]]
"""Plays up to a busy moment, and then yields how many frames to measure from there."""


def menu(driver: Driver) -> Iterator[int]:
    """Each still life playing under the pointer."""
    for mode in find_modes():
        driver.pointer_move(f"mode/{mode}")
        yield 300


def four_win(driver: Driver) -> Iterator[int]:
    """The last drop on a full board, seven discs pulsing, confetti and the banner."""
    play(driver, "four", seed=1, opponent="friend")
    for column in LATE_WIN[:-1]:
        driver.press(str(int(column) + 1))
    driver.settle()
    driver.frame()
    driver.key_down(str(int(LATE_WIN[-1]) + 1))
    yield 200


def four_thinking(driver: Driver) -> Iterator[int]:
    """Discs falling while Hard thinks."""
    play(driver, "four", seed=1, opponent="hard")
    for column in "4356":
        driver.settle()
        driver.frame()
        driver.key_down(column)
        yield 100


def four_perfect(driver: Driver) -> Iterator[int]:
    """Discs falling while the solver thinks, on both turns, and gives hints."""
    play(driver, "four", seed=1, opponent="perfect", moves="4455")
    for _ in range(6):
        driver.settle()
        driver.key_down("h")
        yield 20
        driver.settle()
        driver.key_down("enter")
        yield 80


def dice_chain(driver: Driver) -> Iterator[int]:
    """A full board in a chain of three merges, which ends with every die thrown off."""
    play(driver, "dice/board", seed=staged.LONG_CHAIN)
    driver.settle()
    driver.frame()
    driver.key_down("enter")
    yield 200


def dice_drag(driver: Driver) -> Iterator[int]:
    """A double carried over every cell, with its ghost and the dice that lean in."""
    play(driver, "dice/board", seed=staged.MIDGAME)
    driver.settle()
    driver.pointer_down("piece")
    for cell in range(25):
        x, y = driver.targets[f"cell/{cell}"].rect.centre
        for step in range(-4, 4):
            driver.pointer_move((x + 10 * step, y))
            yield 1


def jar_tumbling(driver: Driver) -> Iterator[int]:
    """Sixty dice tumbling into a pile, and more dropped on them."""
    with benching.physics.without_merges():
        for across in (0.2, 0.8, 0.5):
            play(driver, "dice/jar", seed=staged.SIXTY_DICE)
            driver.step(0.3)
            driver.frame()
            driver.click("jar", at=(across, 0.1))
            yield 100


def mahjong_matches(driver: Driver) -> Iterator[int]:
    """The largest level from 144 tiles down to 72, with a match and its confetti twice a second."""
    play(driver, "mahjong", seed=1, level=36)
    driver.settle()
    driver.frame()
    for pair in driver.state.solution[:36]:
        for tile, frames in zip(pair, (10, 20), strict=True):
            driver.click(f"tile/{tile}")
            yield frames


def mahjong_orbit(driver: Driver) -> Iterator[int]:
    """All 144 tiles tilting under the stick."""
    play(driver, "mahjong", seed=1, level=36)
    driver.settle()
    driver.frame()
    for way in (1, -1, -1, 1):
        driver.stick("right", 0.4 * way, -0.3 * way)
        yield 40


def mahjong_shuffle(driver: Driver) -> Iterator[int]:
    """All 144 tiles flying to new places, and coming to rest."""
    return _thrice_with_all_tiles(driver, lambda: driver.key_down("r"), 40)


def mahjong_deal(driver: Driver) -> Iterator[int]:
    """144 tiles dropping in as the last game fades, and coming to rest."""
    return _thrice_with_all_tiles(driver, lambda: driver.click("restart"), 55)


def _thrice_with_all_tiles(driver: Driver, act: Callable[[], None], frames: int) -> Iterator[int]:
    play(driver, "mahjong", seed=1, level=36)
    for _ in range(3):
        driver.settle()
        driver.frame()
        act()
        yield frames


def shells_fastest(driver: Driver) -> Iterator[int]:
    """A whole round at the top speed: the reveal, 24 swaps, the pick and the coins."""
    play(driver, "shells", seed=staged.FASTEST)
    driver.settle()
    driver.frame()
    driver.click("start")
    while not driver.targets["shell/0"].enabled:
        yield 1
    driver.key_down(str(driver.state.round.end + 1))
    yield 120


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
    "four: win": four_win,
    "four: thinking": four_thinking,
    "four: perfect": four_perfect,
    "dice: chain": dice_chain,
    "dice: drag": dice_drag,
    "jar: tumbling": jar_tumbling,
    "mahjong: matches": mahjong_matches,
    "mahjong: orbit": mahjong_orbit,
    "mahjong: shuffle": mahjong_shuffle,
    "mahjong: deal": mahjong_deal,
    "shells: fastest": shells_fastest,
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
