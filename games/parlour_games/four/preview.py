"""The set on its table in the menu. In the still life, a game plays on under the pointer."""

from functools import partial

from parlour import Box, Showpiece, Stage, ease_in_out, pose
from parlour_games.four.board import Board, Cell, Side
from parlour_games.four.view import fall
from parlour_games.four.view.kits import KITS, Kit
from parlour_games.four.view.models import POST, TOP
from parlour_games.four.view.scenery import (
    HAND,
    column_x,
    put_disc,
    put_resting,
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


def _put(kit: Kit, stage: Stage, board: Board | None, seconds: float) -> None:
    """A game against the clock is not shown, since it could be studied here for nothing."""
    stage.repeat(put_set, kit)
    stage.repeat(_put_loose, kit)
    if board is None or board.minutes:
        _put_still_life(stage, kit, seconds)
        return
    stage.repeat(put_resting, kit, tuple(board.discs().items()))
    if not board.is_over:
        put_disc(stage, kit, board.turn, pose((0, HAND, 0), turn=(0, -18, 14)), still=True)


def _put_loose(stage: Stage, kit: Kit) -> None:
    for side, x, z, level in _LOOSE:
        put_disc(
            stage, kit, side, pose((x, 0.136 + 0.274 * level, z), turn=(-90, 40 * x, 0)), still=True
        )
        if level == 0:
            stage.shadow(
                (x + 0.08, 0.014, z - 0.03), (0.35, 0.35), blur=0.7, strength=0.9, still=True
            )


def _put_still_life(stage: Stage, kit: Kit, seconds: float) -> None:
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
            put_disc(stage, kit, side, slot_pose(cell), still=True)
        elif time > playing:
            if (size := 1 - (time - playing) / REWIND_SECONDS) > 0:
                _put_arriving(stage, kit, side, cell, BEAT, size)
        elif since >= 0:
            _put_arriving(stage, kit, side, cell, since, 1)


def _put_arriving(
    stage: Stage, kit: Kit, side: Side, cell: Cell, since: float, size: float
) -> None:
    """A disc that straightens up over its column, and drops."""
    aiming = 0.3
    tilt = 1 - ease_in_out(min(since / aiming, 1))
    height = fall.height(HAND - row_y(cell.row), since - aiming)
    at = (column_x(cell.column), row_y(cell.row) + height, 0)
    place = pose(at, turn=(0, -18 * tilt, 14 * tilt), scale=max(ease_in_out(size), 0.01))
    put_disc(stage, kit, side, place, still=since >= BEAT and size == 1)


def _in_look(look: str) -> Showpiece[Board]:
    return _SHOWPIECES[look]


_SHOWPIECES: dict[str, Showpiece[Board]] = {
    look: Showpiece(
        put=partial(_put, kit),
        bounds=Box((-POST - 0.4, 0, -1.6), (POST + 0.4, TOP + 1.3, 3.4)),
        cloth="#17307a",
        pitch=18,
        yaw=-10,
        in_look=_in_look,
    )
    for look, kit in KITS.items()
}
SHOWPIECE = _in_look("classic")
