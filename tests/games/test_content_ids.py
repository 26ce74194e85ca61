"""What stored progress, codes and past dailies mean never changes. The fixture is a release's."""

import json
from datetime import date

import pytest

from parlour import asset, find_modes
from parlour.core import daily
from parlour_games.four import puzzles
from parlour_games.mahjong.levels import LEVELS
from storing import FIXTURES

RELEASED = json.loads((FIXTURES / "content-1.json").read_text())
REDEALT = {
    "mahjong": {"layout": ""},
    "dice/board": {"puzzle": "on"},
    "dice/jar": {"length": "short"},
}
"""What a newer edition of a daily's deal changed.

Mahjong now fits the board to the day's topic, the dice board's daily is a puzzle, and the jar's is
short.
"""
SMALLER_LEVELS = {15, 16, 17, 18, 20, 21, 22, 23, 24, 28, 29, 30, 33, 34, 35}


@pytest.mark.parametrize("mode_id", RELEASED["dailies"])
def test_dailies_are_those_of_the_release(mode_id):
    mode = find_modes()[mode_id]
    defaults = {option.key: option.default for option in mode.options}
    for day, seed, options in RELEASED["dailies"][mode_id]:
        deal = daily.deal(mode, date.fromisoformat(day))
        if mode_id == "shells":  # It is now a short bout, with each dealer in turn.
            dealer = str(date.fromisoformat(day).toordinal() % 6 + 1)
            options = {"betting": "off", "dealer": dealer, "bout": "short"}
        assert (deal.seed, deal.options) == (seed, defaults | options | REDEALT.get(mode_id, {}))


@pytest.mark.parametrize("mode_id", RELEASED["options"])
def test_options_and_their_values_grow_only_at_the_end(mode_id):
    released, options = RELEASED["options"][mode_id], find_modes()[mode_id].options
    assert [option.key for option in options][: len(released)] == list(released)
    for option, values in zip(options, released.values(), strict=False):
        assert list(option.values[: len(values)]) == values


def test_puzzles_and_levels_keep_their_numbers():
    for number, moves in RELEASED["puzzles"].items():
        assert puzzles.puzzles()[int(number)].moves == moves
    for number, (topic, layout) in RELEASED["levels"].items():
        level = LEVELS[int(number) - 1]
        assert level.topic == topic
        assert (level.layout != layout) == (int(number) in SMALLER_LEVELS)


def test_a_new_puzzle_moves_no_other_and_changes_no_daily(tmp_path, monkeypatch):
    before, file = puzzles.puzzles(), tmp_path / "puzzles.txt"
    file.write_text(asset("four", "puzzles.txt").read_text() + "999 win-2 4455 double 2\n")
    days = range(puzzles.SHORT_FROM, puzzles.SHORT_FROM + 800)
    dailies = [puzzles.of_the_day(day) for day in days]
    monkeypatch.setattr(puzzles, "asset", lambda *_: file)
    monkeypatch.setattr(puzzles, "puzzles", puzzles.puzzles.__wrapped__)
    assert puzzles.puzzles().items() > before.items()
    assert [n for n in puzzles.puzzles() if n != 999] == list(before)
    assert [puzzles.of_the_day(day) for day in days] == dailies
    test_dailies_are_those_of_the_release("four")
