"""The jar's rules in pictures."""

from parlour import Box, Camera, Diagram, Rect, Stage, Ui, theme
from parlour_games.dice import tr
from parlour_games.dice.jar.ladder import CLASSIC
from parlour_games.dice.jar.view import models
from parlour_games.dice.jar.view.scenery import ALARM, BACKDROP, rect_of
from parlour_games.dice.view.styles import CARD_ROOM

_PILE = (  # rung, x and y
    (5, -5.4, -2.6), (4, -0.9, -2.9), (3, 2.7, -3), (4, 6.2, -2.7),
    (2, -3.1, 0.3), (1, 1.0, -0.7), (3, 4.3, 0.1),
)  # fmt: skip
_LINE = 2.9


def _begin(ui: Ui, rect: Rect, reach: float) -> tuple[Camera, Stage]:
    camera = Camera.fit(Box((-reach, -reach / 2, -3), (reach, reach / 2, 3)), rect)
    return camera, ui.stage(camera, BACKDROP, rect)


def _put(stage: Stage, rung: int, x: float, y: float) -> None:
    die = CLASSIC.rungs[rung]
    models.put_die(stage, CARD_ROOM, die, (x, y, 0), models.showing_best_face(die), still=True)


def _draw_merge(ui: Ui, rect: Rect) -> None:
    camera, stage = _begin(ui, rect, 8.4)
    _put(stage, 4, -5.5, -1.1)
    _put(stage, 4, -2.4, 1.1)
    _put(stage, 5, 5.2, 0)
    ui.icon("forward", camera.project((1.3, 0, 0)), theme.CREAM, round(rect.w / 9))


def _draw_ladder(ui: Ui, rect: Rect) -> None:
    _, stage = _begin(ui, rect, 13.2)
    x = -12.4
    for rung, radius in enumerate(rung.radius for rung in CLASSIC.rungs):
        _put(stage, rung, x + 0.93 * radius, 0.32 * x + 0.3)
        x += 1.88 * radius


def _draw_line(ui: Ui, rect: Rect) -> None:
    camera, stage = _begin(ui, rect, 9.4)
    for die in _PILE:
        _put(stage, *die)
    ui.box(rect_of(camera, -8.4, _LINE, 8.4, _LINE).inset(0, -1.5), ALARM, radius=1.5)


DIAGRAMS = (
    Diagram(tr("Two alike merge"), _draw_merge),
    Diagram(tr("Climb the ladder"), _draw_ladder),
    Diagram(tr("Stay below the line"), _draw_line),
)
