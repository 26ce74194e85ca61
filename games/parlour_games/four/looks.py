"""The sets that play unlocks."""

from collections.abc import Callable
from functools import partial

from parlour import Box, Camera, GameLook, Progress, Rect, Ui, Unlock
from parlour_games.four import tr
from parlour_games.four.board import Cell, Side
from parlour_games.four.cast import STRENGTHS
from parlour_games.four.progress import Record
from parlour_games.four.view import scenery
from parlour_games.four.view.kits import KITS, Kit
from parlour_games.four.view.models import FACE, POST

PUZZLES_FOR_A_LOOK = 10
_CORNER = Box((-POST - 0.4, 0.2, 0), (scenery.column_x(2.5), scenery.row_y(1.5), FACE))
_SHOWN = (Cell(0, 0), Cell(1, 0), Cell(2, 0), Cell(2, 1), Cell(3, 0), Cell(4, 0), Cell(1, 1))


def _draw_swatch(kit: Kit, ui: Ui, rect: Rect) -> None:
    stage = ui.stage(Camera.fit(_CORNER, rect, pitch=8), scenery.BACKDROP, rect)
    stage.repeat(scenery.put_table)
    stage.repeat(scenery.put_set, kit)
    stage.repeat(scenery.put_resting, kit, tuple(zip(_SHOWN, [*Side] * 4, strict=False)))


def _has_beaten(level: str) -> Callable[[Progress], int]:
    """Or any stronger one."""
    return lambda progress: any(
        STRENGTHS.get(each, 0) >= STRENGTHS[level] for each in progress.get(Record).beaten
    )


def _look(name: str, title: str, unlock: Unlock | None = None) -> GameLook:
    return GameLook(name, title, partial(_draw_swatch, KITS[name]), unlock)


LOOKS = (
    _look("classic", tr("Classic")),
    _look("seaside", tr("Seaside")),
    _look(
        "walnut",
        tr.context("wood", "Walnut"),
        Unlock(
            tr.plural("Solve {n} puzzle", "Solve {n} puzzles", PUZZLES_FOR_A_LOOK),
            lambda progress: len(progress.get(Record).solved),
            PUZZLES_FOR_A_LOOK,
        ),
    ),
    _look("plum", tr("Sugar plum"), Unlock(tr("Beat Easy"), _has_beaten("easy"))),
    _look("gala", tr("Black and gold"), Unlock(tr("Beat Medium"), _has_beaten("medium"))),
)
