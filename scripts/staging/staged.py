"""Positions that take long to reach by play, for screenshots, the benchmark and the tests."""

import copy
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from parlour import Game, Mode
from parlour.plugin.registry import load_registry
from parlour_games.dice.board.rules import Tray
from staging import (
    staged_dice,
    staged_four,
    staged_jar,
    staged_mahjong,
    staged_shells,
    staged_solitaire,
)

GAMES = (staged_four, staged_dice, staged_jar, staged_mahjong, staged_solitaire, staged_shells)


def games(trays: Mapping[int, Tray] = staged_dice.TRAYS) -> list[Game]:
    """The installed games, which start from staged positions on their seeds."""
    positions = {mode: states for game in GAMES for mode, states in game.POSITIONS.items()}
    positions["dice/board"] = trays

    def stage(mode: Mode[Any, Any]) -> Mode[Any, Any]:
        def start(options: Mapping[str, str], seed: int) -> object:
            return positions.get(mode.id, {}).get(seed) or mode.rules.start(options, seed)

        rules: Any = copy.copy(mode.rules)
        rules.start = start
        return replace(mode, rules=rules)

    return [replace(game, modes=tuple(map(stage, game.modes))) for game in load_registry().games]
