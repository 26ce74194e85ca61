"""The Journey's levels, as scripts/make_dice_levels.py wrote them."""

from functools import cache

import msgspec

from parlour import asset
from parlour_games.dice.board.grid import read
from parlour_games.dice.board.moves import Move
from parlour_games.dice.board.puzzles.puzzle import Goal, Puzzle, Setting

WORLD_SIZE = 10  # levels
LEVELS = range(1, 6 * WORLD_SIZE + 1)
FILE = ("dice", "levels.jsonl")


class Line(msgspec.Struct, frozen=True):
    """One level in the file. Its board and its pieces are written in `grid.SIGNS`."""

    level: int
    board: str
    goal: Goal
    pieces: str
    par: int
    proof: tuple[Move, ...]


def world_of(level: int) -> int:
    """From 1."""
    return (level - 1) // WORLD_SIZE + 1


def levels_of(world: int) -> range:
    return LEVELS[(world - 1) * WORLD_SIZE :][:WORLD_SIZE]


@cache
def setting_of(level: int) -> Setting:
    line = _lines()[level]
    pieces = tuple(map(read, line.pieces.split()))
    return Setting(read(line.board), Puzzle(line.goal, pieces, line.par, level), line.proof)


@cache
def _lines() -> dict[int, Line]:
    lines = msgspec.json.Decoder(Line).decode_lines(asset(*FILE).read_bytes())
    return {line.level: line for line in lines}
