import subprocess
import sys
from dataclasses import replace

import pytest

from parlour import Emblem, Hotkey, Lesson, Option, QuickStart, Trophy, find_modes
from parlour.plugin.registry import load_registry, registry_of
from sample_game import GAME, MODE, variant


def test_importing_parlour_and_finding_modes_loads_no_window_library():
    heavy = {"pygame", "moderngl", "sqlite3"}
    code = f"import parlour, sys; parlour.find_modes(); print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.faults
def test_games_come_from_entry_points_and_a_broken_one_is_left_out(tmp_path, monkeypatch):
    info = tmp_path / "extra-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: extra\nVersion: 1\n")
    (info / "entry_points.txt").write_text(
        "[parlour.games]\nsample = sample_game:GAME\ntwin = sample_game:GAME\n"
        "missing = no_such_module:GAME\nwrong = sample_game:MODE\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    assert {"four", "sample"} <= find_modes().keys()
    assert load_registry().broken == ("missing", "twin", "wrong")


@pytest.mark.faults
@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"trophies": Trophy("a", "A", "a", bool)}, "trophies” cannot be Trophy("),
        ({"trophies": (Trophy("a", "A", "a", 3),)}, "trophies[0].measure” cannot be 3"),
        ({"trophies": (Trophy("a", "A", "a", bool, tier="tin"),)}, "trophies[0].tier” cannot be"),
        ({"hotkeys": Hotkey("peek", "Peek", "k")}, "hotkeys[0]” cannot be 'peek'"),
        ({"how_to_play": "Just play."}, "how_to_play” cannot be 'Just play.'"),
        ({"title": None}, "title” cannot be None"),
        ({"emblem": ("star", "#ffffff")}, "emblem” cannot be ('star', '#ffffff')"),
        ({"options": (Option("size", (3, 4), 3),)}, "options[0].values[0]” cannot be 3"),
        ({"names": {"size": 3}}, "names['size']” cannot be 3"),
        ({"setup_icon": "unicorn"}, "setup_icon” cannot be 'unicorn'"),
        ({"commands": ("turn", "jump")}, "commands[1]” cannot be 'jump'"),
        ({"first_options": {"size": "9"}}, "first_options” cannot be {'size': '9'}"),
        ({"quick_starts": (QuickStart("q", "Q", "unicorn", {}),)}, "quick_starts[0].icon”"),
        ({"quick_starts": (QuickStart("q", "Q", "star", {"a": "b"}),)}, "quick_starts[0].options”"),
    ],
)
def test_a_field_that_would_break_the_menu_is_refused_by_its_path(changes, words):
    registry = registry_of([variant("other", **changes), GAME])
    assert registry.games == (GAME,) and f"“modes[0].{words}" in registry.reasons["other"]


@pytest.mark.faults
@pytest.mark.parametrize("modes", [MODE, ()])
def test_a_game_needs_a_tuple_of_modes(modes):
    assert "“modes” cannot be" in registry_of([replace(GAME, modes=modes)]).reasons["sample"]


@pytest.mark.faults
def test_music_that_neither_the_game_nor_parlour_has_is_refused():
    assert (
        "“music” cannot be 'tango'" in registry_of([replace(GAME, music="tango")]).reasons["sample"]
    )
    assert not registry_of([replace(GAME, music="dice")]).broken


@pytest.mark.faults
def test_a_game_whose_own_code_fails_while_it_is_checked_is_left_out():
    option = Option("file", (), "no such file", check=open)
    registry = registry_of([variant("other", options=(option,)), GAME])
    assert (registry.games, registry.broken) == ((GAME,), ("other",))


def test_whatever_serves_in_place_of_a_fields_type_is_admitted():
    game = variant(
        options=[Option("size", ["3", "4"], "3")],
        lessons=[Lesson("Go on.")],
        trophies=[Trophy("a", "A", "a", bool, goal=1.5, unaided=0)],
        emblem=Emblem("star", "#ffffff"),
    )
    assert not registry_of([replace(game, modes=list(game.modes), preview_beat=2)]).broken
