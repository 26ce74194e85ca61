"""Positions that take long to reach by play, for screenshots, the benchmark and the tests."""

import copy
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from parlour import Game, Mode, Rng
from parlour.plugin.registry import load_registry
from parlour_games.dice.board.rules import Tray
from parlour_games.dice.jar.ladder import WIDTH
from parlour_games.dice.jar.rules import Die, Jar, Pose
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


def jar(*dice: tuple[int, float, float], hand: int = 0, score: int = 0) -> Jar:
    """A jar with each (rung, x, y) upright and about to fall."""
    placed = tuple(
        Die(number, rung, Pose(x, y, (0, 0, 0, 1), (0, -0.01)), landed=True)
        for number, (rung, x, y) in enumerate(dice)
    )
    highest = max((die.rung for die in placed), default=0)
    return Jar(hand, (0, 0, 0, 1), 1, Rng.seeded(1), placed, (), score, highest, made=len(placed))


def _rows_of_dice(count: int) -> Jar:
    """Small dice, no two alike side by side, so that they stay many."""
    places = (divmod(number, 12) for number in range(count))
    step = WIDTH / 12.8
    rows = (((c + 2 * r) % 4, step * (c - 5.75 + r % 2 / 2), 1.8 + 2.3 * r) for r, c in places)
    return jar(*rows, score=640)


SIXTY_DICE, BRIMFUL = 1006, 1007
JARS = {
    SIXTY_DICE: _rows_of_dice(60),
    BRIMFUL: jar(
        *((6, WIDTH * (n % 4 - 1.5 + n // 4 % 2 / 3) / 4.8, 3 + 5.2 * (n // 4)) for n in range(16)),
        *((n % 6, WIDTH * (n - 3) / 7.5, 24) for n in range(7)),
        score=2310,
    ),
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
        "dice/jar": JARS,
        "mahjong": {TRAPPED: TRAP},
        "shells": {FASTEST: STALL},
    }

    def stage(mode: Mode[Any, Any]) -> Mode[Any, Any]:
        def start(options: Mapping[str, str], seed: int) -> object:
            return positions.get(mode.id, {}).get(seed) or mode.rules.start(options, seed)

        rules: Any = copy.copy(mode.rules)
        rules.start = start
        return replace(mode, rules=rules)

    return [replace(game, modes=tuple(map(stage, game.modes))) for game in load_registry().games]
