"""Makes a puzzle backwards from its solution, so that it needs no search to be proved."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from parlour import Rng
from parlour_games.dice.board.grid import (
    CELLS,
    EMPTY,
    GAP,
    ICE,
    JEWEL,
    NEIGHBOURS,
    SMALLEST_GROUP,
    STONE,
    TURNS,
    Cells,
    Piece,
    around,
    beside,
    group_at,
    settle,
)
from parlour_games.dice.board.moves import Place
from parlour_games.dice.board.puzzles.puzzle import Goal, Puzzle, Setting

T = TypeVar("T")

DAILY_GOALS = (Goal("make", JEWEL), Goal("make", JEWEL, count=2), Goal("blast"))
"""They need nearly every die that is dealt, and so have no short cut, as breaking stones has."""
DAILY_PAR, DAILY_SPARES = 8, 4  # pieces
DAILY_DECOYS = 3
OBSTACLES = 4  # stones or frozen dice
MOST_GAPS = 3
CHAINED, DOUBLED, QUIET = 35, 45, 20  # the percent of moves that chain, are doubles, merge nothing
TRIES = 12  # for each move, before the puzzle is begun again


class Recipe(NamedTuple):
    goal: Goal
    top: int
    """The value of the group that the last move merges."""
    par: int
    spares: int
    decoys: int
    """Dice on the opening board that the solution does not use."""
    obstacle: int | None = None
    """`STONE` or `ICE`, to stand in the solution's way until an earlier move of it clears them."""


class _Turn(NamedTuple):
    """A move of the solution, with the board before it and the cells that it clears."""

    before: Cells
    piece: Piece
    move: Place
    played: tuple[int, ...]
    merged: frozenset[int]


class _Luck:
    def __init__(self, rng: Rng) -> None:
        self._rng = rng

    def pick(self, items: Sequence[T]) -> T:
        index, self._rng = self._rng.below(len(items))
        return items[index]

    def percent(self, chance: int) -> bool:
        return self.pick(range(100)) < chance

    def shuffled(self, items: Sequence[T]) -> list[T]:
        order, self._rng = self._rng.shuffled(items)
        return order


@lru_cache(maxsize=4)
def daily(rng: Rng) -> Setting:
    goal, rng = rng.choice(DAILY_GOALS)
    top = JEWEL if goal.kind == "blast" else JEWEL - 1
    obstacle, rng = rng.choice((STONE, ICE))
    return build(Recipe(goal, top, DAILY_PAR, DAILY_SPARES, DAILY_DECOYS, obstacle), rng)


def build(recipe: Recipe, rng: Rng) -> Setting:
    luck = _Luck(rng)
    while True:
        turns = _unwind(recipe, luck)
        cells = turns and _furnish(recipe, turns, luck)
        if cells and _ends_on_last(recipe.goal, cells, turns):
            cells = _obstruct(recipe, cells, turns, luck)
            pieces = [turn.piece for turn in turns]
            pieces += [luck.pick(pieces) for _ in range(recipe.spares)]
            puzzle = Puzzle(recipe.goal, tuple(pieces), recipe.par)
            return Setting(cells, puzzle, tuple(turn.move for turn in turns))


def _unwind(recipe: Recipe, luck: _Luck) -> list[_Turn]:
    """The solution in the order of play, or nothing if it ran out of room."""
    made, turns = {luck.pick(CELLS) for _ in range(recipe.goal.count)}, list[_Turn]()
    after = tuple(recipe.top + 1 if cell in made else EMPTY for cell in CELLS)
    for _ in range(recipe.par):
        tries = (_take_back(after, luck, may_rest=bool(turns)) for _ in range(TRIES))
        if (turn := next(filter(None, tries), None)) is None:
            return []
        turns.insert(0, turn)
        after = turn.before
    return turns


def _take_back(after: Cells, luck: _Luck, may_rest: bool) -> _Turn | None:
    """A move that could have led to this board. The rules are not asked until the end."""
    board, dice = list(after), [cell for cell in CELLS if after[cell]]
    # Of two dice the higher is taken, since the high ones must be made and cannot be dealt.
    cell, merged = max(luck.pick(dice), luck.pick(dice), key=after.__getitem__), set[int]()
    splits = board[cell] >= JEWEL or not (may_rest and luck.percent(QUIET))
    while splits and board[cell] > 1:
        group = [cell]
        while len(group) < SMALLEST_GROUP:
            if not (free := [each for each in around(group) if not board[each]]):
                return None
            group.append(other := luck.pick(free))
            board[other] = board[cell] - 1
        board[cell] -= 1
        merged.update(group)
        splits = board[cell] >= JEWEL or luck.percent(CHAINED)
    partners = [other for other in NEIGHBOURS[cell] if EMPTY < board[other] < JEWEL]
    played = (cell, luck.pick(partners)) if partners and luck.percent(DOUBLED) else (cell,)
    piece = tuple(board[each] for each in played)
    before = tuple(EMPTY if each in played else board[each] for each in CELLS)
    if not any(before) or any(group_at(before, each) for each in merged):
        return None
    turn = next((turn for turn in range(len(TURNS)) if beside(cell, turn) == played[-1]), 0)
    return _Turn(before, piece, Place(cell, turn), played, frozenset(merged))


def _furnish(recipe: Recipe, turns: Sequence[_Turn], luck: _Luck) -> Cells:
    """The opening board, with obstacles, gaps and decoys on cells that the solution never needs."""
    goal, board = recipe.goal, list(turns[0].before)
    used = {cell for turn in turns for cell in turn.played}
    idle = luck.shuffled([cell for cell in CELLS if not board[cell] and cell not in used])
    if goal.kind in ("stones", "ice"):
        early = around(cell for turn in turns[:-1] for cell in turn.merged)
        final = [cell for cell in idle if cell in around(turns[-1].merged) and cell not in early]
        chosen = final[:1] + [cell for cell in idle if cell in early][: OBSTACLES - 1]
        if len(chosen) < OBSTACLES:
            return ()
        for cell in chosen:
            board[cell] = STONE if goal.kind == "stones" else ICE + luck.pick(range(1, JEWEL))
    edge = [cell for cell in idle if not board[cell] and len(NEIGHBOURS[cell]) < len(TURNS)]
    for cell in sorted(edge, key=lambda cell: len(NEIGHBOURS[cell]))[:MOST_GAPS]:
        board[cell] = GAP
    for cell in [cell for cell in idle if not board[cell]][: recipe.decoys]:
        board[cell] = luck.pick(range(1, JEWEL))
    return () if any(group_at(board, cell) for cell in CELLS) else tuple(board)


def _obstruct(recipe: Recipe, cells: Cells, turns: Sequence[_Turn], luck: _Luck) -> Cells:
    """Put stones on free cells, or freeze dice, wherever the solution still works."""
    if recipe.obstacle is None:
        return cells
    added = 0
    for cell in luck.shuffled(CELLS):
        suits = cells[cell] == EMPTY if recipe.obstacle == STONE else EMPTY < cells[cell] < JEWEL
        if suits and added < OBSTACLES:
            harder = (*cells[:cell], cells[cell] + recipe.obstacle, *cells[cell + 1 :])
            if _ends_on_last(recipe.goal, harder, turns):
                cells, added = harder, added + 1
    return cells


def _ends_on_last(goal: Goal, cells: Cells, turns: Sequence[_Turn]) -> bool:
    """Whether every move fits when played forwards, and the last is the one to meet the goal."""
    gained = 0
    for turn in turns:
        if not goal.lacking(cells, gained) or any(cells[cell] for cell in turn.played):
            return False
        cells, steps = settle(cells, turn.piece, turn.played)
        gained += goal.gained(steps)
    return not goal.lacking(cells, gained)
