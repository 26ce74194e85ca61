"""The window on a real desktop: an X server with a window manager, and its keyboard layouts."""

import subprocess
import sys
from contextlib import contextmanager

import pygame
import pytest

from parlour import find_modes
from parlour.core.session import Session
from parlour.driver import Driver
from parlour.runtime.window import TITLE_BAR, fitted
from parlour.storage.packing import unpack
from staging.xvfb import HEIGHT, PATIENCE, WIDTH, running, virtual_display, wait_for, xdotool
from storing import by_hand, names

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb")
FRIENDS = ("play", "four", "--set", "opponent=friend")
KEYCODES = {"q": 24, "e": 26, "o": 32, "s": 39, "j": 44, "'": 48, "z": 52}
"""The X server's, by what a US keyboard has there."""


class Desktop:
    def __init__(self, env, folder):
        self.env, self.folder = env, folder

    def run(self, *command, text=None):
        done = subprocess.run(command, env=self.env, input=text, capture_output=True, text=True)
        return done.stdout

    @contextmanager
    def parlour(self, *arguments):
        command = [sys.executable, "-m", "parlour", "--data-dir", self.folder, "--mute", *arguments]
        wait_for(lambda: not self.run("wmctrl", "-l"), "the last window to go")
        with running(command, self.env) as process:
            wait_for(lambda: self.x("getactivewindow", "getwindowname") == "Parlour\n", "a window")
            yield process

    def x(self, *arguments):
        return xdotool(self.env, *arguments)

    def size(self):
        lines = self.x("getactivewindow", "getwindowgeometry", "--shell").split()
        return tuple(int(line.partition("=")[2]) for line in lines[3:5])

    def wait_for_size(self, size):
        wait_for(lambda: self.size() == size, f"a window of {size}", 0.1)

    def change_state(self, change):
        self.run("wmctrl", "-r", ":ACTIVE:", "-b", change)

    def wait_for_setting(self, key, value):
        query = f"SELECT value FROM machine_settings WHERE key = '{key}'"
        wait_for(lambda: by_hand(self.folder, query) == [(value,)], f"{key} to be {value}", 0.1)

    def wait_for_moves(self, columns):
        def moves():
            saves = by_hand(self.folder, "SELECT data FROM saves")
            games = (Session.load(find_modes()["four"], unpack(data)) for (data,) in saves)
            return ["".join(str(move.column) for move in game.history) for game in games]

        wait_for(lambda: moves() == [columns], f"the moves {columns}", 0.1)


@pytest.fixture
def desktop(tmp_path):
    with virtual_display() as env, running(["openbox"], env | {"XDG_CACHE_HOME": str(tmp_path)}):
        here = Desktop({k: v for k, v in env.items() if k != "GDK_SCALE"}, tmp_path)
        wait_for(lambda: here.run("wmctrl", "-m"), "the window manager", 0.1)
        yield here


@pytest.mark.parametrize(("room", "scale"), [((0, 0, 1280, 672), 1), ((72, 40, 1848, 1040), 1.5)])
def test_the_first_window_fits_the_desktop_with_its_title_bar(room, scale):
    place = fitted((1280, 720), room := pygame.Rect(room), scale)
    assert room.contains(place) and place.top - room.top >= TITLE_BAR * scale
    assert place.w / place.h == pytest.approx(16 / 9, abs=0.01) and place.h > 0.9 * room.h


@linux_only
def test_at_200_percent_the_window_and_its_targets_are_twice_as_large(desktop):
    desktop.run("xrdb", "-nocpp", text="Xft.dpi: 192\n")
    with Driver(size=(640, 480)) as twin, desktop.parlour("--size", "640x480", *FRIENDS):
        twin.play("four", opponent="friend")
        desktop.wait_for_size((1280, 960))
        desktop.wait_for_moves("")
        desktop.x("key", "1")  # SDL drops a click that it reads together with the window's focus.
        desktop.wait_for_moves("0")
        x, y = twin.targets["column/5"].rect.centre
        desktop.x(
            "getactivewindow", "mousemove", "--window", "%1", int(2 * x), int(2 * y), "click", 1
        )
        desktop.wait_for_moves("05")
    with desktop.parlour():
        width, height = desktop.size()
        assert 0.95 * WIDTH < width < WIDTH and height < HEIGHT - 2 * TITLE_BAR


@linux_only
def test_the_window_follows_what_the_desktop_does_to_it_and_comes_back_so(desktop):
    with desktop.parlour(*FRIENDS):
        desktop.wait_for_moves("")
        for by_desktop, full in (
            (True, True),
            (False, False),
            (False, True),
            (True, False),
            (False, True),
        ):
            if by_desktop:
                desktop.change_state(f"{'add' if full else 'remove'},fullscreen")
            else:
                desktop.x("key", "F11")
            desktop.wait_for_size((WIDTH, HEIGHT) if full else (1280, 720))
            desktop.wait_for_setting("fullscreen", str(full).lower())
    with desktop.parlour():
        desktop.wait_for_size((WIDTH, HEIGHT))
        desktop.x("key", "F11")
        desktop.wait_for_size((1280, 720))
        desktop.change_state("add,maximized_vert,maximized_horz")
        desktop.wait_for_setting("maximised", "true")
        maximised, window = desktop.size(), desktop.x("getactivewindow").strip()
        desktop.x("windowminimize", "--sync", window)
        desktop.x("windowactivate", "--sync", window)
        for size in ((WIDTH, HEIGHT), maximised):
            desktop.x("key", "F11")
            desktop.wait_for_size(size)
        desktop.wait_for_setting("fullscreen", "false")
    with desktop.parlour():
        desktop.wait_for_size(maximised)
        desktop.change_state("remove,maximized_vert,maximized_horz")
        desktop.wait_for_size((1280, 720))
        desktop.wait_for_setting("maximised", "false")


@linux_only
def test_shortcuts_work_after_a_change_to_a_russian_layout(desktop):
    with desktop.parlour(*FRIENDS) as process:
        desktop.wait_for_moves("")
        desktop.x("key", "1", "2", "3")
        desktop.wait_for_moves("012")
        desktop.run("setxkbmap", "ru")
        for chord, moves in ((KEYCODES["z"], "01"), (f"ctrl+{KEYCODES['z']}", "0")):
            desktop.x("key", chord)
            desktop.wait_for_moves(moves)
        desktop.x("key", f"ctrl+{KEYCODES['q']}")
        assert process.wait(PATIENCE) == 0


@linux_only
def test_a_spanish_accent_that_is_taken_back_takes_no_letter_with_it(desktop):
    desktop.x("key", "shift")  # The server copies its layout to the test keyboard at its first key.
    desktop.run("setxkbmap", "es")
    with Driver(size=(960, 600)) as twin, desktop.parlour("--size", "960x600"):
        for target in ("players", "add"):
            x, y = map(round, twin.targets[target].rect.centre)
            desktop.x(
                "sleep", 1.5, "getactivewindow", "mousemove", "--window", "%1", x, y, "click", 1
            )
            twin.click(target)
            twin.settle()
        accent, (j, o, s, e) = KEYCODES["'"], map(KEYCODES.get, "jose")
        desktop.x(
            "sleep", 1, "key", j, o, s, accent, "BackSpace", accent, "Return", accent, e, "Return"
        )
        wait_for(lambda: len(names(desktop.folder)) == 2, "the new player", 0.1)
    assert names(desktop.folder) == ["Player", "josé"]
