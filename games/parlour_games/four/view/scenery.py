"""Puts the set on a stage, for the game and for its card on the menu."""

from functools import cache

from pyglm import glm

from parlour import Backdrop, Box, Colour, Material, Stage, asset, pose
from parlour_games.four.bitboard import COLUMNS, ROWS
from parlour_games.four.board import Cell, Side
from parlour_games.four.view import models
from parlour_games.four.view.kits import Kit
from parlour_games.four.view.models import FACE, FLOOR, POST, TOP

HAND = TOP + 0.78  # the height at which a disc waits to be dropped
SET = Box((-POST - 0.3, -0.2, -0.5), (POST + 0.3, HAND + 0.56, 0.5))

BOARD = Box(SET.low, (POST + 0.3, TOP + 0.3, 0.5))
"""Without the air above it."""

BACKDROP = Backdrop(
    Colour.hex("#142b74"),
    Colour.hex("#03040d"),
    room=asset("rooms", "lounge.jpg"),
    lamp=Colour.hex("#ffe4c4"),
)
EMBLEMS = {Side.RED: "heart", Side.YELLOW: "star"}

TABLE_MIDDLE = 1.9
FAR_EDGE = (0, 0, TABLE_MIDDLE - models.TABLE * models.TABLE_STRETCH[1])

_WOOD = Material(Colour.hex("#a4693a"), "wood", gloss=0.35)


def column_x(column: float) -> float:
    return column - (COLUMNS - 1) / 2


def row_y(row: float) -> float:
    return FLOOR + row + 0.5


@cache
def slot_pose(cell: Cell) -> glm.mat4:
    return pose((column_x(cell.column), row_y(cell.row), 0))


def column_box(column: int) -> Box:
    """From the rail to above the waiting disc, and flat, so that no column hides its neighbour."""
    x = column_x(column)
    return Box((x - 0.5, FLOOR - 0.5, FACE - 0.01), (x + 0.5, HAND + 0.5, FACE))


def put_table(stage: Stage) -> None:
    stage.put(models.table(), pose((0, 0, TABLE_MIDDLE)), _WOOD, still=True)


def put_set(stage: Stage, kit: Kit) -> None:
    """The empty board."""
    cell = models.cell()
    for column in range(COLUMNS):
        for row in range(ROWS):
            stage.put(cell, slot_pose(Cell(column, row)), kit.plates, still=True)
    stage.put(models.frame(), pose(), kit.frame, still=True)
    stage.shadow((0.35, 0.01, -0.45), (2 * POST - 0.6, 0.7), blur=1.5, strength=0.72, still=True)
    for side in (-1, 1):
        stage.shadow(
            (side * POST + 0.08, 0.012, 0), (0.45, 2.5), blur=0.45, strength=0.7, still=True
        )


def put_numbers(stage: Stage, kit: Kit) -> None:
    for column in range(COLUMNS):
        place = pose((column_x(column), FLOOR - 0.25, 0.34), scale=0.36)
        stage.label(str(column + 1), place, kit.numbers, still=True)


def put_disc(
    stage: Stage,
    kit: Kit,
    side: Side,
    place: glm.mat4,
    *,
    glow: float = 0,
    opacity: float = 1,
    still: bool = False,
) -> None:
    stage.put(models.disc(side), place, kit.disc(side), glow=glow, opacity=opacity, still=still)


def put_resting(stage: Stage, kit: Kit, discs: tuple[tuple[Cell, Side], ...]) -> None:
    for cell, side in discs:
        put_disc(stage, kit, side, slot_pose(cell), still=True)


def put_ring(stage: Stage, cell: Cell, colour: Colour, *, scale: float = 1) -> None:
    """Mark a slot, on the lip of its hole."""
    at = (column_x(cell.column), row_y(cell.row), FACE + 0.04)
    stage.ring(pose(at, scale=0.86 * scale), colour, width=0.06)
