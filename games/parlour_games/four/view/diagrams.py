"""The three ways to win, in pictures."""

from functools import partial

from parlour import Box, Camera, Diagram, Rect, Ui, theme
from parlour_games.four import tr
from parlour_games.four.board import Cell, Side
from parlour_games.four.view.kits import CLASSIC
from parlour_games.four.view.models import FACE
from parlour_games.four.view.scenery import (
    BACKDROP,
    column_x,
    put_disc,
    put_ring,
    put_set,
    put_table,
    row_y,
    slot_pose,
)

_LOWEST_ROWS = Box((column_x(-0.5), row_y(-0.6), 0), (column_x(6.5), row_y(3.6), FACE))


def _draw_win(columns: str, ui: Ui, rect: Rect) -> None:
    """Each column is spelt from the bottom up, with capitals for the line."""
    stage = ui.stage(Camera.fit(_LOWEST_ROWS, rect, pitch=6), BACKDROP, rect)
    stage.repeat(put_table)
    stage.repeat(put_set, CLASSIC)
    for column, discs in enumerate(columns.split()):
        for row, disc in enumerate(discs.strip(".")):
            cell, side = Cell(column, row), Side.YELLOW if disc in "yY" else Side.RED
            put_disc(stage, CLASSIC, side, slot_pose(cell), glow=0.25 * disc.isupper())
            if disc.isupper():
                put_ring(stage, cell, theme.CREAM)


DIAGRAMS = (
    Diagram(tr("Four across"), partial(_draw_win, ". R Ry Ry R y .")),
    Diagram(tr("Four down"), partial(_draw_win, ". . rr YYYY r r .")),
    Diagram(tr("Four on a diagonal"), partial(_draw_win, ". R yR yrR yyyR r .")),
)
