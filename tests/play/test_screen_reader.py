"""The real window, read and pressed through a real accessibility bus."""

import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from staging.listeners import accessibility_bus, reading, switch_screen_reader
from staging.xvfb import running, virtual_display, wait_for, xdotool

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="needs Xvfb and AT-SPI"),
    pytest.mark.opengl,
]
EVERY = 0.2  # seconds; reading the tree is hundreds of calls


class Desktop:
    def __init__(self, env, reader):
        self.env, self.ask = env, reader.ask

    def node(self, name, where=lambda _: True):
        def find():
            return next((n for n in self.ask("tree") if n["id"] == name and where(n)), None)

        return wait_for(find, name, EVERY)

    def do(self, verb, name, *value):
        wait_for(lambda: self.ask(verb, name, *value), f"{verb} on {name}", EVERY)

    def hear(self, words, times=1):
        wait_for(lambda: sum(words in said for said in self.ask("announced")) >= times, words, 0.05)


@contextmanager
def parlour(folder, *arguments):
    command = [sys.executable, "-m", "parlour", "--data-dir", folder, "--mute", *arguments]
    with (
        tempfile.TemporaryDirectory() as home,  # pytest's own is too long a path for a socket
        virtual_display() as display,
        accessibility_bus(display, Path(home)) as env,
        running(["openbox"], env),
        running([*command, "--size", "640x480", "--quality", "low"], env),
    ):
        wait_for(lambda: xdotool(env, "getactivewindow"), "the window", EVERY)
        switch_screen_reader(env, True)
        with reading(env) as reader:
            yield Desktop(env, reader)
    assert "ERROR" not in "".join(log.read_text() for log in folder.rglob("*.log"))


def test_a_screen_reader_reads_the_window_presses_in_it_and_hears_the_moves(tmp_path):
    with parlour(tmp_path, "play", "four", "--set", "opponent=friend") as desktop:
        assert desktop.node("undo")["name"] == "Undo, not available"
        desktop.node("column/3", lambda node: "focused" in node["states"])
        desktop.do("press", "column/1")
        desktop.hear("Red drops a disc in column 2, row 1.")
        desktop.node("column/1", lambda node: "focused" in node["states"])
        xdotool(desktop.env, "key", "Right")
        desktop.node("column/2", lambda node: "focused" in node["states"])
        for times in (2, 3):
            xdotool(desktop.env, "key", "F5")
            desktop.hear("Red drops a disc in column 2, row 1.", times)

        desktop.do("press", "pause")
        desktop.do("press", "settings")
        music = desktop.node("settings/music_volume")
        assert (music["name"], music["role"], music["value"]) == ("Music", "slider", 60)
        desktop.do("set", "settings/music_volume", 25)
        desktop.node("settings/music_volume", lambda node: node["value"] == 25)
        assert "checked" in desktop.node("tab/general")["states"]
        desktop.do("focus", "settings/rumble")
        desktop.node("settings/rumble", lambda node: "focused" in node["states"])

        switch_screen_reader(desktop.env, False)
        wait_for(lambda: not desktop.ask("tree"), "the app to leave the bus", EVERY)
        switch_screen_reader(desktop.env, True)
        assert desktop.node("settings/music_volume")["value"] == 25


def test_it_claims_and_plays_a_side_of_a_split_table(tmp_path):
    with parlour(tmp_path, "play", "dice/board", "--set", "players=2") as desktop:
        assert desktop.node("seat/0")["name"] != desktop.node("seat/1")["name"]
        for seat in ("seat/0", "seat/1"):
            desktop.do("press", f"{seat}/cell/0")
        desktop.do("press", "seat/1/cell/12")
        desktop.hear("row 3, column 3")
        desktop.node("seat/1/cell/12", lambda node: "empty" not in node["name"])
        assert "empty" in desktop.node("seat/0/cell/12")["name"]
