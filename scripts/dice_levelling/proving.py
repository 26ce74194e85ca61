"""Finds pieces that suit a level's design, and a solution that sets its par."""

import itertools
import math
from collections.abc import Iterator

from msgspec.structs import replace

from dice_levelling import bots
from dice_levelling.designs import DESIGNS, Design
from parlour import Rng
from parlour.core.jobs import finish
from parlour_games.dice.board.grid import WILD, Piece, read, written
from parlour_games.dice.board.puzzles.building import Recipe, build
from parlour_games.dice.board.puzzles.journey import WORLD_SIZE, Line, world_of
from parlour_games.dice.board.puzzles.puzzle import Puzzle, Setting
from parlour_games.dice.board.rules import opening
from parlour_games.dice.board.search import search

TRIES = 150  # deals for a level
LONGEST = 30  # pieces
WIDTH, SET_WIDTH = 40, 400  # of the search, and of that in a set position
SLACK = 5  # par has a piece to spare for this many, since a player sees only one piece ahead
SPARES = (0.9, 0.7, 0.6, 0.5, 0.4)  # the pieces beyond par in each world, as a share of it
LEAST_SPARES = 3
GENTLE_LEVELS, GENTLE_SPARES, GENTLE_LUCK = 3, 8, 0.65
MOST_LUCK = (0.3, 0.2, 0.15, 0.1, 0.015, 0.015)  # the share of games that random play may win
LUCK_GAMES = 200
UNSEEN = 1_000_000  # the first seed of those games, so that the balance run plays other ones


def make_level(level: int) -> Line:
    design = DESIGNS[level - 1]
    for attempt in range(TRIES):
        rng = Rng.seeded(level * 1000 + attempt)
        found = (
            _set(level, design, rng) if isinstance(design, Recipe) else _dealt(level, design, rng)
        )
        if found and _is_fair(level, found):
            cells, puzzle, proof = found
            pieces = " ".join(map(written, puzzle.pieces))
            return Line(level, written(cells), puzzle.goal, pieces, puzzle.par, proof)
    raise ValueError(f"no deal suits level {level}")


def _dealt(level: int, design: Design, rng: Rng) -> Setting | None:
    """A player who looks one move ahead must be able to win it."""
    pieces = tuple(itertools.islice(_pieces(design, rng), LONGEST))
    cells, puzzle = read(design.board), Puzzle(design.goal, pieces, LONGEST)
    start = opening(Setting(cells, puzzle, ()))
    plain = bots.play(bots.lookahead_bot, start, 0)
    if not (plain.is_solved and design.length <= plain.placed <= 2 * design.length + 2):
        return None
    best = finish(search(start, WIDTH, plain.placed))
    length = best.state.placed
    if not best.state.is_solved or abs(length - design.length) > design.length // 4:
        return None
    par = length + math.ceil((length - 1) / SLACK)
    least = GENTLE_SPARES if level <= GENTLE_LEVELS else LEAST_SPARES
    limit = par + max(round(par * SPARES[world_of(level) - 1]), least)
    setting = Setting(cells, replace(puzzle, pieces=pieces[:limit], par=par), best.moves)
    is_enough = (
        plain.placed <= limit and bots.play(bots.lookahead_bot, opening(setting), 0).is_solved
    )
    return setting if is_enough else None


def _set(level: int, recipe: Recipe, rng: Rng) -> Setting | None:
    """It has no shorter solution that the search can find and, past the first, no obvious one."""
    setting = build(recipe, rng)
    start = opening(setting)
    is_obvious = bots.play(bots.lookahead_bot, start, 0).is_solved
    if is_obvious != _teaches(level):
        return None
    return None if finish(search(start, SET_WIDTH, recipe.par - 1)).state.is_solved else setting


def _is_fair(level: int, setting: Setting) -> bool:
    luck, world = bots.luck(opening(setting), LUCK_GAMES, UNSEEN), world_of(level)
    if level <= GENTLE_LEVELS:
        return luck >= GENTLE_LUCK
    return luck <= MOST_LUCK[world - 1] or (_teaches(level) and world <= 4)


def _teaches(level: int) -> bool:
    return level % WORLD_SIZE == 1


def _pieces(design: Design, rng: Rng) -> Iterator[Piece]:
    yield from map(read, design.opening.split())
    dice = read(design.dice)
    plain = [value for value in dice if value != WILD]
    while True:
        size, rng = rng.choice(design.sizes)
        anchor, rng = rng.choice(dice)
        second, rng = rng.choice(plain)
        third, rng = rng.choice(plain)
        yield (anchor,) if anchor == WILD else (anchor, second, third)[: int(size)]
