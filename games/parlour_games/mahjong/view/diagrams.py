"""The rules of matching, in pictures."""

from functools import partial

from parlour import Box, Camera, Diagram, Rect, Stage, Ui, theme
from parlour_games.mahjong import tr
from parlour_games.mahjong.view import models
from parlour_games.mahjong.view.drawing import put_shadow, put_tile
from parlour_games.mahjong.view.models import HEIGHT, THICKNESS, WIDTH
from parlour_games.mahjong.view.remarks import WRONG, draw_badge

_SUBJECT = Box((-1.75 * WIDTH, -0.75 * HEIGHT, 0), (1.75 * WIDTH, 0.75 * HEIGHT, THICKNESS))


def _begin(ui: Ui, rect: Rect) -> tuple[Camera, Stage]:
    camera = Camera.fit(_SUBJECT, rect, -16, 0, fov=20, lean=(0.2, 0.2))
    return camera, ui.stage(camera, models.backdrop(0), rect)


def _put(stage: Stage, x: float, face: str, *, free: bool = True) -> None:
    put_tile(stage, (x * WIDTH, 0, 0), face, models.FREE if free else models.BLOCKED, True)
    put_shadow(stage, (x * WIDTH, 0, 0), True)


def _draw_pair(left: str, right: str, ui: Ui, rect: Rect) -> None:
    camera, stage = _begin(ui, rect)
    _put(stage, -0.95, left)
    _put(stage, 0.95, right)
    ui.icon("equals", camera.project((0, 0, THICKNESS / 2)), theme.NIGHT, round(rect.w / 8))


def _draw_blocked(ui: Ui, rect: Rect) -> None:
    camera, stage = _begin(ui, rect)
    for x, face in enumerate(("6", "2", "9"), start=-1):
        _put(stage, x, face, free=x != 0)
    face_box = Box((-WIDTH / 2, -HEIGHT / 2, THICKNESS), (WIDTH / 2, HEIGHT / 2, THICKNESS))
    draw_badge(ui, camera.bounds(face_box), "lock", WRONG, theme.CREAM)


DIAGRAMS = (
    Diagram(tr("Equal values match"), partial(_draw_pair, "2 + 3", "5")),
    Diagram(tr("So do equal shapes"), partial(_draw_pair, "star", "star")),
    Diagram(tr("Dim tiles are blocked"), _draw_blocked),
)
