"""The board in words: its targets, what a move did, and how it stands."""

from collections.abc import Iterator
from functools import cache, lru_cache

from parlour import Moment, listed, numeral
from parlour_games.dice import tr
from parlour_games.dice.board.grid import (
    JEWEL,
    SIDE,
    Cells,
    Exploded,
    Merged,
    Piece,
    covered,
    place_of,
    settle,
)
from parlour_games.dice.board.rules import Dealt, Held, Placed, Tray

EMPTY = tr.context("a cell, or the Hold", "empty")
SECOND_DIE = (
    tr("second die to the right"),
    tr("second die below"),
    tr("second die to the left"),
    tr("second die above"),
)


def narrate(now: Moment[Tray]) -> Iterator[str]:
    for event in now.events:
        match event:
            case Placed(move, cells, piece):
                for cell, value in zip(cells, piece, strict=True):
                    yield tr("Placed {die} at {cell}.", die=_face(value), cell=cell_name(cell))
                if move.from_hold:
                    yield hold_label(())
            case Merged(group, into, value, combo, points):
                yield tr.plural(
                    "{n} die merges into {die} at {cell}.",
                    "{n} dice merge into {die} at {cell}.",
                    len(group),
                    die=_face(value),
                    cell=cell_name(into),
                )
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
                yield tr("New piece: {dice}.", dice=_faces(piece))


def describe(now: Moment[Tray]) -> Iterator[str]:
    tray = now.state
    if not any(tray.cells):
        yield tr("The board is empty, with {n} rows and {n} columns.", n=SIDE)
    for row in range(SIDE) if any(tray.cells) else ():
        cells = tray.cells[row * SIDE :][:SIDE]
        dice = listed(*map(_face, cells)) if any(cells) else EMPTY
        yield tr("Row {row}: {dice}.", row=row + 1, dice=dice)
    yield tr("Piece: {piece}. Hold: {held}.", piece=_faces(tray.piece), held=_faces(tray.held))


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


def lie_of(piece: Piece, turn: int) -> str | None:
    """Which way a double is turned."""
    return SECOND_DIE[turn] if len(piece) > 1 else None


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


def _earned(points: int, combo: int) -> str:
    if combo == 1:
        return tr.plural("{n} point.", "{n} points.", points)
    return tr.plural(
        "Combo times {combo}: {n} point.", "Combo times {combo}: {n} points.", points, combo=combo
    )


def _face(value: int) -> str:
    return tr("jewel") if value == JEWEL else numeral(value) if value else EMPTY


def _faces(piece: Piece) -> str:
    if len(piece) > 1:
        return tr("{first} and {second}", first=_face(piece[0]), second=_face(piece[1]))
    return _face(piece[0]) if piece else EMPTY
