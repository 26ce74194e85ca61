"""The set on its table in the menu. In the still life, a game plays on under the pointer."""

from parlour import Box, Showpiece, Stage, ease_in_out, pose
from parlour_games.four.board import Cell, Side
from parlour_games.four.view import fall
from parlour_games.four.view.models import POST, TOP
from parlour_games.four.view.scenery import (
    HAND,
    column_x,
    put_disc,
    put_set,
    row_y,
    slot_pose,
)

OPENING = (3, 3, 4, 2, 2, 4, 3, 5, 1, 2, 4, 1, 5, 3)  # columns, red first
SEQUEL = (0, 5, 2, 4, 6, 1)
BEAT = 1.1  # seconds for each move
REWIND_SECONDS = 0.6

_LOOSE = (
    (Side.YELLOW, 1.9, 2.3, 0),
    (Side.YELLOW, 1.95, 2.27, 1),
    (Side.RED, 1.87, 2.33, 2),
    (Side.RED, 0.7, 2.9, 0),
    (Side.YELLOW, -1.7, 2.2, 0),
)


def _put(stage: Stage, series: object, seconds: float) -> None:
    stage.repeat(put_set)
    for side, x, z, level in _LOOSE:
        put_disc(
            stage, side, pose((x, 0.136 + 0.274 * level, z), turn=(-90, 40 * x, 0)), still=True
        )
        if level == 0:
            stage.shadow(
                (x + 0.08, 0.014, z - 0.03), (0.35, 0.35), blur=0.7, strength=0.9, still=True
            )

    playing = len(SEQUEL) * BEAT
    time = seconds % (playing + BEAT)
    columns = OPENING + SEQUEL
    for number, column in enumerate(columns):
        cell, side = (
            Cell(column, columns[:number].count(column)),
            Side.YELLOW if number % 2 else Side.RED,
        )
        since = time - (number - len(OPENING)) * BEAT
        if number < len(OPENING):
            put_disc(stage, side, slot_pose(cell), still=True)
        elif time > playing:
            if (size := 1 - (time - playing) / REWIND_SECONDS) > 0:
                _put_arriving(stage, side, cell, BEAT, size)
        elif since >= 0:
            _put_arriving(stage, side, cell, since, 1)


def _put_arriving(stage: Stage, side: Side, cell: Cell, since: float, size: float) -> None:
    """A disc that straightens up over its column, and drops."""
    aiming = 0.3
    tilt = 1 - ease_in_out(min(since / aiming, 1))
    height = fall.height(HAND - row_y(cell.row), since - aiming)
    at = (column_x(cell.column), row_y(cell.row) + height, 0)
    place = pose(at, turn=(0, -18 * tilt, 14 * tilt), scale=max(ease_in_out(size), 0.01))
    put_disc(stage, side, place, still=since >= BEAT and size == 1)


SHOWPIECE = Showpiece(
    put=_put,
    bounds=Box((-POST - 0.4, 0, -1.6), (POST + 0.4, TOP + 1.2, 3.4)),
    cloth="#17307a",
    pitch=18,
    yaw=-10,
)
