"""`parlour doctor`: what this computer offers, and whether every mode works on it."""

import logging
import os
import platform
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

import moderngl
import numpy as np
import pygame

from parlour import __version__
from parlour.audio.mixer import Mixer
from parlour.audio.read_aloud import HOW_TO_GET_A_VOICE
from parlour.driver import Driver
from parlour.input.gamepads import Gamepads
from parlour.platform.voice import open_synthesiser
from parlour.plugin.game import Game
from parlour.plugin.registry import load_registry
from parlour.runtime.window import CannotOpen, Offscreen, has_display, is_software
from parlour.storage import files, salvage, schema
from parlour.words.customs import SOURCE

FRAME_SIZE = (640, 480)
FEWEST_COLOURS = 16  # in a frame that is not blank
WINNING_OPENING = 3  # the middle column, from 0

Finding = tuple[str, str, bool]
"""A subject, what was found, and whether that is all right."""
Trial = Callable[[Driver, str], str | None]
"""Plays a little of a mode, and says what went wrong, if anything did."""


def examine(folder: Path) -> bool:
    """Print the findings and say whether all is well. The player's data is only read."""
    well = True
    for subject, found, fine in _findings(folder):
        print(f"{subject:<12} {found if fine else 'FAILED: ' + found}", flush=True)
        well &= fine
    print("All is well." if well else "Something is wrong: see the lines marked FAILED.")
    return well


def _findings(folder: Path) -> Iterator[Finding]:
    sdl = ".".join(map(str, pygame.get_sdl_version()))
    yield "Parlour", __version__, True
    yield "Python", f"{platform.python_version()} on {platform.platform()}", True
    libraries = (
        f"pygame-ce {pygame.version.ver} (SDL {sdl}), moderngl {vars(moderngl)['__version__']}"
    )
    yield "Libraries", f"{libraries}, numpy {np.__version__}, SQLite {sqlite3.sqlite_version}", True
    yield "Display", pygame.display.get_driver() if has_display() else "none", True
    yield "Audio", _audio(), True
    yield "Voice", _voice(), True
    yield "Reader", _screen_reader(), True
    yield "Controllers", _controllers(), True
    yield _data_folder(folder)
    try:
        gpu = Offscreen(FRAME_SIZE, 1).gpu
    except CannotOpen as error:
        yield "OpenGL", str(error), False
        return
    info, quality = gpu.context.info, "low" if is_software(gpu) else "high"
    yield "OpenGL", f"{info['GL_VERSION']} on {info['GL_RENDERER']}; {quality} quality", True
    registry = load_registry()
    for name in registry.broken:
        why = registry.reasons.get(name, "Its error is printed above.")
        yield "Game", f"{name} does not load. {why}", False
    if not registry.games:
        yield "Games", "none is installed", False
    off = {name: reason for name, each in registry.modes.items() if (reason := each.why_off())}
    for mode in registry.modes:
        if mode in off:
            yield "Mode", f"{mode}: off. {off[mode]}", True
            continue
        problem = _attempt(_draw, mode, registry.games)
        yield "Mode", f"{mode}: {problem or 'draws'}", problem is None
    # These load native libraries that drawing a first frame does not put to work.
    for subject, mode, trial, success in (
        ("Solver", "four", _solve, "finds the winning first move"),
        ("Physics", "dice/jar", _fall, "a die falls and lands"),
    ):
        if mode in registry.modes and mode not in off:
            problem = _attempt(trial, mode, registry.games)
            yield subject, problem or success, problem is None


def _audio() -> str:
    mixer = Mixer()
    mixer.update(None, music_volume=1, effects_volume=1, seconds=0)
    found = (
        f"none, so play is silent ({mixer.problem})" if mixer.problem else pygame.mixer.get_driver()
    )
    mixer.close()
    return found


def _voice() -> str:
    try:
        with closing(open_synthesiser(SOURCE)) as synthesiser:
            return synthesiser.name
    except OSError as error:
        return f"none, so nothing is read aloud ({error}). {HOW_TO_GET_A_VOICE}"


def _screen_reader() -> str:
    try:
        from parlour.platform.screen_reader import PROTOCOL
    except ImportError as error:
        return f"none, so screen readers see an empty window ({error})"
    return f"accesskit serves screen readers through {PROTOCOL}"


def _controllers() -> str:
    gamepads = Gamepads(print)
    gamepads.start()
    names = ", ".join(gamepads.names)
    gamepads.close()
    return names or "none"


def _data_folder(folder: Path) -> Finding:
    nearest = next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        return "Data folder", f"{folder} cannot be written to", False
    database = folder / files.DATABASE_NAME
    if not database.exists():
        return "Data folder", f"{folder} (nothing saved yet)", True
    try:
        found = salvage.read(database)
    except files.TooNew:
        return "Data folder", f"{database} is from a newer Parlour", False
    except files.FAILURES as error:
        return "Data folder", f"{database} cannot be read: {error}", False
    found.close()
    if not found.is_sound:
        return "Data folder", f"{database} is damaged; the next start repairs it", False
    return "Data folder", f"{folder} (format {schema.VERSION})", True


def _draw(driver: Driver, mode: str) -> str | None:
    driver.play(mode, seed=1)
    driver.step(0.5)
    picture = driver.screenshot()
    if driver.mode != mode:
        return " ".join(driver.notices) or "the game did not open"
    if (error_name := moderngl.get_context().error) != "GL_NO_ERROR":
        return error_name
    return "the frame is blank" if len(np.unique(picture)) < FEWEST_COLOURS else None


def _solve(driver: Driver, mode: str) -> str | None:
    driver.play(mode, seed=1, opponent="perfect", first="them")
    driver.settle()
    columns = [move.column for move in driver.history]
    return None if columns == [WINNING_OPENING] else f"Perfect opened with {columns}"


def _fall(driver: Driver, mode: str) -> str | None:
    driver.play(mode, seed=1)
    driver.settle()
    driver.click("jar")
    driver.settle()
    return None if [die.landed for die in driver.state.dice] == [True] else "no die landed"


def _attempt(trial: Trial, mode: str, games: Sequence[Game]) -> str | None:
    """What went wrong, if anything did. A game that falls back on something lesser logs why."""
    complaints = _Complaints(logging.WARNING)
    logging.getLogger().addHandler(complaints)
    try:
        with Driver(None, FRAME_SIZE, "auto", games=games) as driver:
            problem = trial(driver, mode)
    except Exception as error:
        problem = repr(error)
    finally:
        logging.getLogger().removeHandler(complaints)
    return complaints.first or problem


class _Complaints(logging.Handler):
    first: str | None = None

    def emit(self, record: logging.LogRecord) -> None:
        if self.first is None and record.exc_info:
            self.first = f"{record.getMessage()}: {record.exc_info[1]!r}"
