"""A short, seeded soak, and a planted fault for each thing that it looks for."""

import shlex
import subprocess
import sys
from pathlib import Path

import moderngl
import pytest
from msgspec.structs import replace

import planted
import soak
from parlour import find_modes
from parlour.gfx.renderer import Renderer
from parlour.scenes.household.shelf import ShelfScene
from parlour.scenes.scene import Scene
from parlour.scenes.table.sitting import Sitting
from parlour.storage import checks, files, salvage, transfer
from parlour.storage.saves import SaveSlot
from parlour_games.mahjong import library
from soaking import damage, databases, events, kills, leaks, screens
from soaking.findings import Findings


@pytest.fixture
def findings():
    return Findings(1, "seed {seed}, size {size}")


def test_random_events_reach_every_screen_and_leave_it_again(findings):
    others = [screen for screen in screens.ROUTES if screen not in find_modes()]
    events.soak(findings, 1000, others)
    assert not findings.faults


@pytest.mark.parametrize("mode", find_modes())
def test_random_events_in_a_game_raise_nothing_and_the_save_keeps_up(findings, mode):
    states = set()
    while len(states) <= 20 and findings.seed <= 8:
        tally = events.soak(findings, 1000, [mode])
        assert not findings.faults and tally.restarts and tally.frames
        states |= tally.states[mode]
        findings.seed += 1
    assert len(states) > 20


def test_scene_changes_and_play_leave_nothing_behind(findings, monkeypatch):
    monkeypatch.setattr(leaks, "PLAY_LAPS", 1)
    leaks.change_scenes(findings, 14, [*find_modes(), "pause"])
    leaks.play_on(findings, 10, ["dice/board"])
    assert not findings.faults


def test_a_kill_at_each_kind_of_moment_loses_nothing(findings):
    kills.run(findings, len(kills.MOMENTS))
    assert not findings.faults


def test_damaged_files_are_explained_and_kept():
    assert soak.main(["--only", "damage", "--files", "25"]) == 0


def raises(*_):
    raise ZeroDivisionError("planted")


def draws_with_a_gl_error(*_, **__):
    moderngl.get_context().enable_direct(0)


@pytest.mark.faults
@pytest.mark.parametrize(
    ("screen", "owner", "name", "planted_fault", "words"),
    [
        ("four", Sitting, "play", raises, "ZeroDivisionError: planted"),
        ("menu", Renderer, "draw", draws_with_a_gl_error, "GL_INVALID_ENUM"),
        ("shelf", ShelfScene, "back", lambda _: None, "no way out"),
        ("four", SaveSlot, "write", lambda *_: None, "not the same on restart"),
        ("shelf", screens.Rig, "choose", lambda *_, **__: None, "Never reached: shelf"),
    ],
)
def test_random_events_find(findings, monkeypatch, screen, owner, name, planted_fault, words):
    monkeypatch.setattr(owner, name, planted_fault)
    events.soak(findings, 1 if screen == "shelf" else 150, [screen])
    assert words in findings.faults[0]


def test_a_new_kind_of_screen_needs_a_route(monkeypatch):
    new = type("NewScene", (Scene,), {})
    monkeypatch.setattr(new, "__module__", "parlour.scenes.new")
    assert screens.without_a_route() == ["NewScene"]


def test_scene_changes_find_each_kind_of_leak(findings, monkeypatch):
    kept = []

    def close(scene):
        texture = moderngl.get_context().texture((4, 4), 4)
        kept.append((scene, texture, b"x" * 60_000_000, [object() for _ in range(20_000)]))

    monkeypatch.setattr(ShelfScene, "close", close)
    leaks.change_scenes(findings, 2, ["shelf"])
    kept.clear()
    measured = ["resident mb", "allocated mb"] * (leaks.gauges.read().allocated_mb > 0)
    for gauge in (*measured, "python blocks", "gl objects", "scenes"):
        assert f"{gauge} grew" in findings.faults[0]


def test_long_play_finds_a_leak_in_every_move(findings, monkeypatch):
    kept, play = [], Sitting.play

    def leaking(*arguments):
        kept.append(moderngl.get_context().buffer(reserve=4))
        play(*arguments)

    monkeypatch.setattr(Sitting, "play", leaking)
    monkeypatch.setattr(leaks, "PLAY_LAPS", 1)
    leaks.play_on(findings, 12, ["dice/board"])
    assert "gl objects grew" in findings.faults[0]


def test_long_play_finds_a_game_that_does_not_move(findings, monkeypatch):
    monkeypatch.setattr(Sitting, "play", lambda *_: None)
    leaks.play_on(findings, 6, ["four"])
    assert "No move was made" in findings.faults[0]


@pytest.mark.parametrize(
    ("planted_fault", "moment", "words"),
    [
        (planted.only_the_first_move_is_saved, (kills.A_RESULT, 1), "is lost"),
        (planted.each_save_of_a_finished_game_counts, (kills.A_RESULT, 2000), "results counted"),
        (
            planted.records_are_stored_after_the_move,
            ("SELECT mode, sum(games)", 1),
            "the trophies count 0",
        ),
    ],
)
def test_kills_find(findings, monkeypatch, planted_fault, moment, words):
    monkeypatch.setattr(kills, "MOMENTS", {"it matters": moment})
    monkeypatch.setattr(kills, "LONGEST_DELAY", 0)
    kills.run(findings, 3, planted_fault)
    assert words in findings.faults[0]


def test_a_misread_database_exits_1_with_a_command_that_repeats_it(monkeypatch, capsys):
    def faults(words):
        assert soak.main(words) == 1
        return [
            line
            for line in capsys.readouterr().out.splitlines()
            if "FAULT" in line or "repeat" in line
        ]

    def rename(data, _):
        return data.replace(b"Zo", b"Zn"), "changed"

    monkeypatch.setattr(checks, "is_intact", lambda _: True)
    monkeypatch.setattr(databases, "KINDS", {"a changed name": rename})
    monkeypatch.setattr(databases, "BACKUPS", ("none",))
    first = faults(["--only", "damage", "--seed", "7", "--files", "1"])
    assert "1 rows are lost and 1 are new" in first[0]
    assert faults(shlex.split(first[1].partition("soak.py")[2])) == first


def test_damage_finds_a_row_that_was_lost_without_being_touched(findings, monkeypatch):
    records = salvage.Pages.records

    class Careless(salvage.Pages):
        def records(self):
            return (record for record in records(self) if record.rowid % 9)

    monkeypatch.setattr(salvage, "Pages", Careless)
    monkeypatch.setattr(databases, "BACKUPS", ("none",))
    databases.run(findings, 8)
    assert "rows that the damage did not touch" in findings.faults[0]


def test_a_hang_ends_the_soak_with_a_failure_and_shows_where():
    code = (
        "import threading, soak; from soaking import databases;"
        "databases.KINDS = {'a hang': lambda *_: threading.Event().wait()};"
        "soak.main(['--only', 'damage', '--patience', '2'])"
    )
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=Path(soak.__file__).parent, capture_output=True, text=True
    )
    assert done.returncode == 1 and "Timeout" in done.stderr and "databases.py" in done.stderr


def test_damage_finds_a_lost_original_a_misread_profile_and_a_misread_layout(findings, monkeypatch):
    def read_all(path):
        return [replace(ring := library.find("ring"), places=ring.places[2:])]

    def spoil(data, _):
        return data.replace(b'"left_handed":true', b'"left_handed":false')[:40_000], "changed"

    monkeypatch.setattr(files, "copy", lambda *_: None)
    monkeypatch.setattr(databases, "KINDS", {"cut off": databases.cut})
    monkeypatch.setattr(library, "read_all", read_all)
    monkeypatch.setattr(transfer, "_checksum", lambda _: 0)
    monkeypatch.setattr(damage, "spoil", spoil)
    damage.run(findings, 1)
    database, profile, layout = findings.faults
    assert "was not kept" in database and "misread" in profile and "misread" in layout
