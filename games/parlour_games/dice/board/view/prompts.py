"""The line under the board that says what to do."""

from functools import cache

from parlour import Device, dotted, either, voiced
from parlour_games.dice import tr
from parlour_games.dice.board import teaching, words
from parlour_games.dice.board.grid import STONE, WILD, has_room, is_frozen
from parlour_games.dice.board.moves import Hold, Move, Place, Smash
from parlour_games.dice.board.puzzles.journey import WORLD_SIZE
from parlour_games.dice.board.puzzles.names import (
    CARNIVAL,
    GLACIER,
    ORCHARD,
    QUARRY,
    goal_words,
    world_with,
)
from parlour_games.dice.board.puzzles.puzzle import Puzzle
from parlour_games.dice.board.rules import Tray

AIM_HAMMER = tr("Choose a die to break")
EARNED = tr("You earned a hammer! It breaks one die")
_BUTTONS = tr("{accept} to place"), tr("{turn} to turn"), tr("{hold} to hold")
PROMPTS: dict[Device, tuple[str, ...]] = {
    "mouse": (tr("Drag the dice or click a cell"), tr("Click the dice to turn")),
    "touch": (tr("Drag the dice or tap a cell"), tr("Tap the dice to turn")),
    "keys": (tr("{move} to aim"), *_BUTTONS),
    "pad": (tr("D-pad to aim"), *_BUTTONS),
}
TURNING: dict[Device, int] = {"mouse": 1, "touch": 1, "keys": 2, "pad": 2}
"""Which part of each prompt is only for a double."""


def prompt_for(state: Tray, hint: Move | None, news: str | None, device: Device) -> str:
    """`news` is of the last move."""
    match hint:
        case Place():
            return _advice(hint, is_double=len(state.source(hint.from_hold)) > 1)
        case Hold():
            return tr("Try Hold, and play the next piece first")
        case Smash(cell):
            spoken = tr("Try the hammer at {cell}", cell=words.cell_name(cell))
            return voiced(tr("Try the hammer on the gold cell"), spoken)
    if state.is_stuck:
        return tr("No room left: use a hammer")
    if not has_room(state.cells, state.piece):
        return tr("No room for these dice: use Hold")
    if news or state.puzzle is None:
        return news or _usual_prompt(device, can_turn=len(state.piece) > 1)
    if state.puzzle.level:
        return _task(state.puzzle)
    # A generated puzzle may be a player's first meeting with its obstacles.
    return next(iter(_ideas(state, state.puzzle)), goal_words(state.puzzle.goal))


def more_rules(state: Tray) -> list[str]:
    if state.puzzle is None:
        return [*(teaching.SHORT_RULES if state.limit else teaching.ENDLESS_RULES)]
    stars = teaching.LEVEL_RULES if state.puzzle.level else ()
    return [*teaching.PUZZLE_RULES, *_ideas(state, state.puzzle), *stars]


def _ideas(state: Tray, puzzle: Puzzle) -> list[str]:
    in_play = {
        QUARRY: STONE in state.cells,
        GLACIER: any(map(is_frozen, state.cells)),
        CARNIVAL: (WILD,) in puzzle.pieces,
        ORCHARD: any(len(piece) > 2 for piece in puzzle.pieces),
    }
    return [world.idea for world, matters in in_play.items() if matters]


@cache
def _task(puzzle: Puzzle) -> str:
    """A level's goal or, in the first of a world, the idea that it teaches."""
    level, goal = puzzle.level, goal_words(puzzle.goal)
    line = world_with(level).idea if level % WORLD_SIZE == 1 else goal
    return either(dotted(tr("Level {n}", n=level), line), line, goal)


@cache
def _usual_prompt(device: Device, can_turn: bool) -> str:
    """It sounds the same for every piece, or it would be read out again with most of them."""
    parts, turning = PROMPTS[device], TURNING[device]
    whole = dotted(*parts)
    return whole if can_turn else voiced(dotted(*parts[:turning], *parts[turning + 1 :]), whole)


def _advice(hint: Place, is_double: bool) -> str:
    """A voice says where the gold is."""
    cell = words.cell_name(hint.cell)
    if hint.from_hold:
        one, two = (
            tr("Try the held dice on the gold cell"),
            tr("Try the held dice on the gold cells"),
        )
        return voiced(two if is_double else one, tr("Try the held dice at {cell}", cell=cell))
    one, two = tr("Try the gold cell"), tr("Try the gold cells")
    return voiced(two if is_double else one, tr("Try {cell}", cell=cell))
