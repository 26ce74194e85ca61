"""The installed command in a real window, driven by a real X server's input."""

import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager

import msgspec
import numpy as np
import pytest

from environment import ROOT
from four_play import RED_WINS
from parlour.driver import Driver
from parlour.input.router import CLICK_THROUGH_TIME
from parlour.storage.files import DATABASE_NAME
from parlour.storage.packing import unpack
from staging.xvfb import PATIENCE, running, screen_pixels, virtual_display, wait_for, xdotool

pytestmark = pytest.mark.skipif(not sys.platform.startswith("linux"), reason="needs Xvfb")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A folder with a freshly built wheel installed in it."""
    folder = tmp_path_factory.mktemp("installed")
    python = [sys.executable, "-m"]
    subprocess.run(
        [*python, "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True
    )
    install = ["pip", "install", "-q", "--no-deps", "--no-index", "--target", folder / "site"]
    subprocess.run([*python, *install, *folder.glob("*.whl")], check=True)
    return folder / "site"


class Desktop:
    def __init__(self, env, folder, site):
        self.env, self.folder, self.site = env | {"PYTHONPATH": str(site)}, folder, site

    @contextmanager
    def parlour(self, *arguments, **variables):
        wait_for(lambda: not self.windows(), "the last window to go")
        command = [self.site / "bin" / "parlour", "--data-dir", self.folder, *arguments]
        with running(command, self.env | variables) as process:
            self.window = wait_for(self.windows, "a window")
            yield process

    def windows(self):
        """The id of the window on the display, if there is one. The first found is the root."""
        return "".join(self.x("search", "--onlyvisible", "--class", "").split()[1:2])

    def x(self, *arguments):
        return xdotool(self.env, *arguments)

    def picture(self):
        place = dict(
            line.split("=") for line in self.x("getwindowgeometry", "--shell", self.window).split()
        )
        x, y, w, h = (int(place[key]) for key in ("X", "Y", "WIDTH", "HEIGHT"))
        return np.asarray(screen_pixels(self.folder))[y : y + h, x : x + w, 2::-1].astype(int)

    def wait_to_see(self, expected):
        def matches():
            picture = self.picture()
            return picture.shape == expected.shape and np.abs(picture - expected).mean() < 1

        wait_for(matches, "the window to show what the driver does", every=0.1)

    def click(self, target):
        self.x("mousemove", "--window", self.window, *map(round, target.rect.centre), "click", 1)

    def read_box(self):
        """Its words, once it is on the screen."""
        words = self.folder / "box.txt"
        wait_for(lambda: words.exists() and self.windows(), "a box")
        return words.read_text("utf-8")

    def dismiss(self, process):
        def dismissed():
            if window := self.windows():
                self.x("windowfocus", window, "key", "Return")
            return process.poll() is not None

        wait_for(dismissed, "the box to close", every=0.2)

    def moves(self):
        with closing(sqlite3.connect(self.folder / DATABASE_NAME)) as connection:
            saves = [
                msgspec.json.decode(unpack(data))
                for (data,) in connection.execute("SELECT data FROM saves")
            ]
        return ["".join(str(move["column"]) for move in save["moves"]) for save in saves]


@pytest.fixture
def desktop(installed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with virtual_display("-fbdir", str(tmp_path)) as env:
        yield Desktop(env, tmp_path, installed)


def test_the_wheel_holds_its_assets_and_does_not_take_the_name_arcade(installed):
    code = "from parlour.resources import locate; print(locate('shaders', 'mesh.vert'))"
    found = subprocess.check_output(
        [sys.executable, "-c", code], env={**os.environ, "PYTHONPATH": str(installed)}, text=True
    )
    assert found.strip() == str(installed / "parlour" / "shaders" / "mesh.vert")
    assert {path.name for path in installed.iterdir() if "." not in path.name} == {
        "bin",
        "parlour",
        "parlour_games",
    }


def test_a_game_by_mouse_and_keys_survives_a_kill_and_a_resize(desktop):
    with Driver(size=(960, 600)) as twin:
        with desktop.parlour("--size", "960x600", "--quality", "low") as process:
            desktop.x("mousemove", "--window", desktop.window, 2, 2)
            twin.step(0.5)
            desktop.wait_to_see(twin.screenshot())
            for target in (
                "setup/four",
                "players/friend",
                "start",
                *(f"column/{c}" for c in RED_WINS[:4]),
            ):
                desktop.click(twin.targets[target])
                twin.click(target)
                twin.step(1.5)
                desktop.wait_to_see(twin.screenshot())
                time.sleep(
                    CLICK_THROUGH_TIME
                )  # Or two clicks in one place would be a double-click.
            process.kill()
        assert desktop.moves() == [RED_WINS[:4]]

        with desktop.parlour("--quality", "low", "play", "four") as process:
            desktop.x("windowsize", desktop.window, 600, 900, "windowfocus", desktop.window)
            desktop.x("key", *(int(column) + 1 for column in RED_WINS[4:]))
            twin.resize((600, 900))
            for column in RED_WINS[4:]:
                twin.press(str(int(column) + 1))
            twin.step(3)
            wait_for(lambda: desktop.moves() == [RED_WINS], "the winning move")
            twin.step(9)
            desktop.wait_to_see(twin.screenshot())
            desktop.x("key", "ctrl+q")
            assert process.wait(30) == 0

    with desktop.parlour():
        assert desktop.picture().shape == (900, 600, 3)
    assert not (desktop.folder / "parlour.log").exists()


def test_real_touches_that_sdl_mirrors_as_clicks_act_once(desktop):
    arguments = (
        "--size",
        "960x600",
        "--quality",
        "low",
        "play",
        "four",
        "--set",
        "opponent=friend",
    )
    with Driver(size=(960, 600)) as twin, desktop.parlour(*arguments, SDL_MOUSE_TOUCH_EVENTS="1"):
        twin.play("four", opponent="friend")
        twin.step(1)
        desktop.wait_to_see(twin.screenshot())
        for target, moves in (
            ("column/1", "1"),
            ("column/5", "15"),
            ("undo", "1"),
            ("column/6", "16"),
        ):
            desktop.click(twin.targets[target])
            wait_for(lambda moves=moves: desktop.moves() == [moves], f"the moves {moves}")


def test_without_opengl_the_message_is_in_a_box_too(desktop):
    with desktop.parlour(MESA_GL_VERSION_OVERRIDE="2.1") as process:
        time.sleep(1)
        assert process.poll() is None  # It waits to be read.
        desktop.dismiss(process)
        assert process.returncode == 1


CRASHING = """
import sys, threading
import pygame
from parlour import cli
from parlour.runtime import window

sys.stdout = sys.stderr = None
show_box = pygame.display.message_box

def tell(title, text, **options):
    with open("box.txt", "w", encoding="utf-8") as file:
        file.write(text)
    show_box(title, text, **options)

def fail(*_):
    raise RuntimeError("the cause")

pygame.display.message_box = tell
{}
sys.exit(cli.main(["--data-dir", ".", "--size", "480x480", "--mute"]))
"""


@pytest.mark.parametrize(
    "fault",
    [
        "cli.load_registry = fail",
        "import parlour.runtime.app; parlour.runtime.app.App.start_devices = fail",
        "window.Window.show = lambda _: threading.Thread(target=fail).start()",
    ],
    ids=["start-up", "in play", "on a thread"],
)
def test_a_crash_with_no_console_leaves_a_log_and_a_box_that_names_it(desktop, fault):
    with running([sys.executable, "-c", CRASHING.format(fault)], desktop.env) as process:
        assert str(desktop.folder / "parlour.log") in desktop.read_box()
        assert process.poll() is None
        desktop.dismiss(process)
    assert process.returncode == 1
    assert "RuntimeError: the cause" in (desktop.folder / "parlour.log").read_text()


def test_the_renderer_is_left_with_no_work_when_the_app_closes(monkeypatch):
    finished = []
    with Driver() as driver:
        driver.frame()
        monkeypatch.setattr(
            driver.probe.screen.gpu.context, "finish", lambda: finished.append(True)
        )
    assert finished


def test_a_native_crash_is_in_a_box_at_the_next_start(desktop):
    with desktop.parlour("--size", "480x480") as process:
        process.send_signal(signal.SIGSEGV)
        assert process.wait(PATIENCE) == -signal.SIGSEGV
    carry_on = "window.Window.show = lambda _: pygame.event.post(pygame.event.Event(pygame.QUIT))"
    with running([sys.executable, "-c", CRASHING.format(carry_on)], desktop.env) as process:
        assert str(desktop.folder / "parlour.log") in desktop.read_box()
        desktop.dismiss(process)
    assert process.returncode == 0
    log = (desktop.folder / "parlour.log").read_text()
    assert "Segmentation fault" in log and "in _open_window" in log
