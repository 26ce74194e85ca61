"""Positions that take long to reach by play, for screenshots, the benchmark and the tests."""

import copy
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from parlour import Game, Mode, Rng
from parlour.core.registry import load_catalogue
from parlour_games.dice.board.rules import Tray
from parlour_games.mahjong.rules import Board
from parlour_games.shells.rules import Stall
from parlour_games.shells.shuffle import TOP_SPEED


def tray(rows: str, piece: str, held: str = "", score: int = 0) -> Tray:
    """A dice board from five rows such as "12..J", where J is a jewel. Missing rows are empty."""

    def values(text: str) -> tuple[int, ...]:
        return tuple(".123456J".index(char) for char in text)

    cells = values("".join(rows.split()).ljust(25, "."))
    return Tray(cells, values(piece), Rng.seeded(1), values(held), score, placed=40)


MIDGAME, LONG_CHAIN, LAST_CELL = 1001, 1002, 1003
TRAYS = {
    MIDGAME: tray("J6... 341.. .522. 15.41 5...4", "14", held="3", score=2940),
    LONG_CHAIN: tray("12413 31421 55.66 23J12 12JJ3", "4", held="21", score=6120),
    LAST_CELL: tray("12413 31526 56.43 23612 125J3", "1", score=7480),
}

TRAPPED = 1004
"""The seed of a Mahjong board on which matching tiles 2 and 3 leaves 1 stuck on top of 0."""
TRAP = Board(
    level=4,
    topics=("sums-to-5",),
    places=((2, 0, 0), (2, 0, 1), (0, 2, 0), (4, 2, 0), (0, 4, 0), (4, 4, 0), (2, 4, 0), (2, 2, 0)),
    faces=("5", "2 + 3", "4 + 1", "5", "3", "1 + 2", "4", "2 + 2"),
    solution=((1, 2), (0, 3), (4, 5), (6, 7)),
    rng=Rng.seeded(1),
)

FASTEST = 1005
STALL = Stall(True, TOP_SPEED, 1, Rng.seeded(1), purse=8400, streak=21, longest=21, rounds=21)


def games(trays: Mapping[int, Tray] = TRAYS) -> list[Game]:
    """The installed games, which start from the positions above on their seeds."""
    positions: dict[str, Mapping[int, object]] = {
        "dice/board": trays,
        "mahjong": {TRAPPED: TRAP},
        "shells": {FASTEST: STALL},
    }

    def stage(mode: Mode[Any, Any]) -> Mode[Any, Any]:
        def start(options: Mapping[str, str], seed: int) -> object:
            return positions.get(mode.id, {}).get(seed) or mode.rules.start(options, seed)

        rules: Any = copy.copy(mode.rules)
        rules.start = start
        return replace(mode, rules=rules)

    return [replace(game, modes=tuple(map(stage, game.modes))) for game in load_catalogue().games]
