"""Plays every mode in the built app, with an X server's mouse and keyboard.

A driver plays the same game from the checkout. It knows where things are, and the app must show
what it shows and save what it plays.
"""

import shutil
import sqlite3
import tempfile
import time
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import pygame
from numpy.typing import NDArray

from parlour.driver import Driver
from parlour.input.router import CLICK_THROUGH_TIME
from parlour.storage.files import DATABASE_NAME
from parlour.storage.packing import unpack
from staging.xvfb import screen_pixels, wait_for, xdotool

SIZE = (960, 600)
DIFFERENT = 40  # of 255, in any channel
MOST_DIFFERENT = 0.004  # of the pixels; a clock that runs, or a glow that pulses
REST = 4.0  # seconds on the driver's clock, for confetti and notices to go
JAR_DROPS = 10
DICE_PLACED = 6


class Failed(Exception):
    """The app did not do what it should."""


def expect(truth: object, what: str) -> None:
    if not truth:
        raise Failed(f"expected {what}")


@dataclass
class Player:
    twin: Driver
    display: dict[str, str]
    window: str
    framebuffer: Path
    data: Path

    def click(self, target: str, at: tuple[float, float] = (0.5, 0.5)) -> None:
        """In the app alone."""
        time.sleep(CLICK_THROUGH_TIME)  # Or two clicks in one place would be a double-click.
        x, y, w, h = self.twin.targets[target].rect
        place = round(x + w * at[0]), round(y + h * at[1])
        xdotool(self.display, "mousemove", "--window", self.window, *place, "click", 1)

    def press(self, *targets: str) -> None:
        """In both, and wait until they agree."""
        for target in targets:
            self.click(target)
            self.twin.click(target)
            self.agree()

    def key(self, key: str) -> None:
        xdotool(self.display, "windowfocus", self.window, "key", key)

    def agree(self) -> None:
        self.twin.settle()
        self.twin.step(REST)
        if moves := msgspec.json.decode(msgspec.json.encode(self.twin.history)):
            wait_for(lambda: self.save().get("moves") == moves, f"the save to hold {moves}", 0.1)
        expected = self.twin.screenshot()

        def alike() -> bool:
            difference = np.abs(self.picture().astype(int) - expected).max(axis=2)
            return bool((difference > DIFFERENT).mean() < MOST_DIFFERENT)

        wait_for(alike, "the window to show what the driver does", 0.2)

    def picture(self) -> NDArray[np.uint8]:
        lines = xdotool(self.display, "getwindowgeometry", "--shell", self.window).split()
        expect(lines, "the window to be open still")
        place = dict(line.split("=") for line in lines)
        x, y = int(place["X"]), int(place["Y"])
        return np.array(screen_pixels(self.framebuffer))[y : y + SIZE[1], x : x + SIZE[0], 2::-1]

    def photograph(self, path: Path) -> None:
        pygame.image.save(pygame.surfarray.make_surface(self.picture().swapaxes(0, 1)), path)

    def save(self) -> dict[str, Any]:
        rows = self.query(
            "SELECT data FROM saves WHERE mode = ? ORDER BY sequence DESC", self.twin.mode
        )
        return dict(msgspec.json.decode(unpack(rows[0][0]))) if rows else {}

    def query(self, text: str, *values: object) -> list[Any]:
        """From a copy, since a program under Wine does not share its locks with this one."""
        with tempfile.TemporaryDirectory() as scratch, suppress(OSError, sqlite3.Error):
            shutil.copy(self.data / DATABASE_NAME, scratch)
            with closing(sqlite3.connect(Path(scratch, DATABASE_NAME))) as connection:
                return connection.execute(text, values).fetchall()
        return []

    def result(self) -> str:
        query = "SELECT result FROM results WHERE mode = ?"
        return str(wait_for(lambda: self.query(query, self.twin.mode), "a result", 0.1)[0][0])


def menu(player: Player) -> str:
    player.press("settings", "back")
    return "opened the settings and came back"


def four(player: Player) -> str:
    """A Perfect that fell back on Hard would say so in the log, which must stay empty."""
    twin = player.twin
    while twin.outcome is None:
        column = twin.history[-1].column
        free = column if twin.targets[f"column/{column}"].enabled else 0
        player.press(f"column/{free}")
    expect(player.result() == twin.outcome.result, "the driver's result")
    return f"{len(twin.history)} discs against {twin.state.opponent}; result: {player.result()}"


def dice(player: Player) -> str:
    for _ in range(DICE_PLACED):
        before = len(player.twin.history)
        for cell in (name for name in player.twin.targets if name.startswith("cell/")):
            player.twin.click(cell)
            if len(player.twin.history) > before:
                player.click(cell)
                break
            player.twin.settle()
        player.agree()
    expect(len(player.save()["moves"]) == DICE_PLACED, f"{DICE_PLACED} moves")
    return f"{DICE_PLACED} pieces placed; score {player.save()['state']['score']}"


def jar(player: Player) -> str:
    """Real time decides where the dice lie, so there is no picture to agree on."""
    for count in range(1, JAR_DROPS + 1):
        player.click("jar", (0.5, 0.1))

        def landed(count: int = count) -> bool:
            save = player.save()
            dropped = len(save.get("moves", ())) == count
            return dropped and all(die[3] for die in save["state"]["dice"])

        wait_for(landed, f"die {count} to land", 0.1)
    state = player.save()["state"]
    expect(state["score"] > 0 and len(state["dice"]) < JAR_DROPS, "dice to merge")
    return f"{JAR_DROPS} drops merged into {len(state['dice'])} dice; score {state['score']}"


def mahjong(player: Player) -> str:
    pairs = player.twin.state.solution
    player.press(*(f"tile/{tile}" for pair in pairs for tile in pair))
    return f"{len(pairs)} pairs matched; result: {player.result()}"


def shells(player: Player) -> str:
    purse = player.twin.state.purse
    player.press("bet/50", "start")
    player.press(f"shell/{player.twin.state.round.end}")
    after = player.save()["state"]["purse"]
    expect(after > purse, "the bet to be won")
    return f"a round won; the purse went from {purse} to {after}"


Play = tuple[dict[str, str], Callable[[Player], str]]
"""The options to start with, and what to do then."""

PLAYS: dict[str | None, Play] = {
    None: ({}, menu),
    "four": ({"opponent": "perfect", "first": "them"}, four),
    "dice/board": ({}, dice),
    "dice/jar": ({}, jar),
    "mahjong": ({"level": "1"}, mahjong),
    "shells": ({}, shells),
}
