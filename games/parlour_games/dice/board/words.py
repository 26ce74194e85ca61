"""The board in words: its targets, what a move did, and how it stands."""

from collections.abc import Iterator
from functools import cache, lru_cache, reduce

from parlour import BoardLine, Moment, Way, listed, notated, numeral, sentences
from parlour_games.dice import tr
from parlour_games.dice.board.grid import (
    GAP,
    ICE,
    JEWEL,
    POINTS_A_PIP,
    SIDE,
    STONE,
    WILD,
    Cells,
    Exploded,
    Merged,
    Piece,
    Step,
    bonus_of,
    covered,
    is_frozen,
    place_of,
    settle,
)
from parlour_games.dice.board.moves import Dealt, HammerEarned, Held, Placed, Smashed
from parlour_games.dice.board.puzzles.names import STUDY, goal_words, level_name, world_with
from parlour_games.dice.board.rules import Tray

MOST_COMING = 4  # pieces on show in a set position

EMPTY = tr.context("a cell, or the Hold", "empty")
SECOND_DIE = (
    tr("second die to the right"),
    tr("second die below"),
    tr("second die to the left"),
    tr("second die above"),
)
OTHER_DICE = (
    tr("second die to the right, third below"),
    tr("second die below, third to the left"),
    tr("second die to the left, third above"),
    tr("second die above, third to the right"),
)
THINGS = {JEWEL: tr("jewel"), WILD: tr("wild"), STONE: tr("stone"), GAP: tr("block")}
CUT = tr("The whole piece had no room, so one die came alone")


def narrate(now: Moment[Tray]) -> Iterator[str]:
    for event in now.events:
        match event:
            case Placed(move, cells, piece):
                for cell, value in zip(cells, piece, strict=True):
                    yield tr("Placed {die} at {cell}.", die=_face(value), cell=cell_name(cell))
                if move.from_hold:
                    yield hold_label(())
            case Merged(group, into, value, combo, points, broken, thawed):
                yield tr.plural(
                    "{n} die merges into {die} at {cell}.",
                    "{n} dice merge into {die} at {cell}.",
                    len(group),
                    die=_face(value),
                    cell=cell_name(into),
                )
                for cell in broken:
                    yield tr("The stone at {cell} breaks.", cell=cell_name(cell))
                for cell, freed in thawed:
                    yield tr("The {die} at {cell} thaws.", die=_face(freed), cell=cell_name(cell))
                yield _earned(points, combo)
            case Exploded(group, at, cleared, combo, points):
                yield tr.plural(
                    "{n} jewel explodes at {cell}.",
                    "{n} jewels explode at {cell}.",
                    len(group),
                    cell=cell_name(at),
                )
                if cleared:
                    yield tr.plural("{n} die is cleared.", "{n} dice are cleared.", len(cleared))
                yield _earned(points, combo)
            case Held(swapped):
                yield hold_label(now.state.held)
                if swapped:
                    yield piece_label(now.state.piece)
            case Dealt(piece) if not now.state.is_over:
                yield sentences(tr("New piece: {dice}.", dice=_faces(piece)), _next(now.state))
            case Smashed(cell, value):
                yield tr("Broke {die} at {cell}.", die=_face(value), cell=cell_name(cell))
            case HammerEarned(hammers):
                yield _hammers(hammers)


def describe(now: Moment[Tray]) -> Iterator[str]:
    tray = now.state
    if puzzle := tray.puzzle:
        if puzzle.level:
            yield tr("Level {n}: {name}.", n=puzzle.level, name=level_name(puzzle.level))
        yield tr("Goal: {goal}.", goal=goal_words(puzzle.goal))
    if not any(tray.cells):
        yield tr("The board is empty, with {n} rows and {n} columns.", n=SIDE)
    else:
        yield from (line.words for line in lines(now, "row"))
    yield tr("Piece: {piece}. Hold: {held}.", piece=_faces(tray.piece), held=_faces(tray.held))
    yield _next(tray)
    if not tray.is_endless:
        yield tr.plural("{n} piece is left.", "{n} pieces are left.", tray.pieces_left)
    if tray.hammers:
        yield _hammers(tray.hammers)


def lines(now: Moment[Tray], way: Way) -> Iterator[BoardLine]:
    """From the top left."""
    every = range(SIDE * SIDE)
    for n in range(SIDE):
        cells = every[n * SIDE :][:SIDE] if way == "row" else every[n::SIDE]
        held = [now.state.cells[cell] for cell in cells]
        dice = listed(*map(_face, held)) if any(held) else EMPTY
        said = (
            tr("Row {row}: {dice}.", row=n + 1, dice=dice)
            if way == "row"
            else tr("Column {column}: {dice}.", column=n + 1, dice=dice)
        )
        yield BoardLine(said, [f"cell/{cell}" for cell in cells])


def coming(tray: Tray) -> tuple[Piece, ...]:
    """The pieces that a player is shown: the next or, in a set position, all of them."""
    if tray.puzzle and tray.puzzle.level and world_with(tray.puzzle.level) is STUDY:
        return tray.puzzle.pieces[tray.dealt :][:MOST_COMING]
    return (piece,) if (piece := tray.next_piece) else ()


def cell_name(cell: int) -> str:
    column, row = place_of(cell)
    return tr("row {row}, column {column}", row=row + 1, column=column + 1)


@cache
def cell_label(cell: int, value: int) -> str:
    column, row = place_of(cell)
    return tr("Row {row}, column {column}: {die}", row=row + 1, column=column + 1, die=_face(value))


@cache
def piece_label(piece: Piece) -> str:
    return tr("Piece: {dice}", dice=_faces(piece))


@cache
def hold_label(piece: Piece) -> str:
    return tr("Hold: {dice}", dice=_faces(piece))


def next_label(pieces: tuple[Piece, ...]) -> str:
    return tr("Next: {dice}", dice=_in_order(pieces))


def lie_of(piece: Piece, turn: int) -> str | None:
    """Which way joined dice are turned."""
    return (SECOND_DIE, OTHER_DICE)[len(piece) - 2][turn] if len(piece) > 1 else None


@lru_cache(maxsize=2 * SIDE * SIDE)
def prospect(cells: Cells, piece: Piece, cell: int, turn: int) -> str | None:
    """What the eye gets from the preview on a free cell: the piece's lie, and what it makes."""
    if cells[cell] or not piece:
        return None
    played = covered(cells, piece, cell, turn)
    steps = settle(cells, piece, played)[1] if played else []
    results = (
        tr("makes {die}", die=_face(step.value)) if isinstance(step, Merged) else tr("explodes")
        for step in steps
    )
    return listed(lie_of(piece, turn), *results) or None


def reason_for(step: Step) -> str:
    """The sum behind a step's points."""
    count, times = len(step.group), notated("×")
    if isinstance(step, Merged):
        each = POINTS_A_PIP * (step.value - 1)
        # Translators: {times} is the sign for multiplying that the player's school uses.
        once = tr.plural(
            "{n} die {times} {points}", "{n} dice {times} {points}", count, times=times, points=each
        )
        chained = tr("{points} {times} {combo}", points=once, times=times, combo=step.combo)
    else:
        once = tr.plural(
            "{n} jewel {times} {points} + {bonus}",
            "{n} jewels {times} {points} + {bonus}",
            count,
            times=times,
            points=POINTS_A_PIP * JEWEL,
            bonus=bonus_of(count),
        )
        chained = tr("({points}) {times} {combo}", points=once, times=times, combo=step.combo)
    return once if step.combo == 1 else chained


def _next(tray: Tray) -> str:
    return tr("Next: {dice}.", dice=_in_order(coming(tray)))


def _in_order(pieces: tuple[Piece, ...]) -> str:
    if not pieces:
        return tr.context("no piece is coming", "nothing")
    return reduce(lambda a, b: tr("{first}, then {second}", first=a, second=b), map(_faces, pieces))


def _hammers(count: int) -> str:
    return tr.plural("You have {n} hammer.", "You have {n} hammers.", count)


def _earned(points: int, combo: int) -> str:
    if combo == 1:
        return tr.plural("{n} point.", "{n} points.", points)
    return tr.plural(
        "Combo times {combo}: {n} point.", "Combo times {combo}: {n} points.", points, combo=combo
    )


def _face(value: int) -> str:
    if is_frozen(value):
        return tr("frozen {die}", die=value - ICE)
    return THINGS.get(value) or (numeral(value) if value else EMPTY)


def _faces(piece: Piece) -> str:
    if len(piece) > 1:
        first = listed(*map(_face, piece[:-1]))
        return tr("{first} and {second}", first=first, second=_face(piece[-1]))
    return _face(piece[0]) if piece else EMPTY
