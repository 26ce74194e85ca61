"""The board's rules in pictures."""

from functools import partial

from parlour import Backdrop, Box, Camera, Colour, Diagram, Rect, Stage, Ui, theme
from parlour_games.dice import tr
from parlour_games.dice.board.grid import JEWEL
from parlour_games.dice.board.view.scenery import REST, put_die, put_shadow
from parlour_games.dice.view.styles import CARD_ROOM

FELT = Backdrop(Colour.hex("#1f8a56"), Colour.hex("#0c4a2c"))
PITCH = 66  # degrees

_SUBJECT = Box((-2.4, 0, -1.2), (2.4, 0.8, 1.2))
_THREE = ((-1.65, -0.48), (-1.65, 0.48), (-0.72, 0.48))
_FLUNG = ((1, -1.6, -0.6), (4, 1.6, -0.55), (2, -1.7, 0.85), (5, 1.65, 0.9))  # value, x and z


def _put(stage: Stage, value: int, x: float, z: float, scale: float = 1) -> None:
    put_die(stage, CARD_ROOM, value, (x, REST * scale, z), scale=scale)
    put_shadow(stage, (x, REST * scale, z), scale)


def _draw_merge(value: int, ui: Ui, rect: Rect) -> None:
    camera = Camera.fit(_SUBJECT, rect, PITCH)
    stage = ui.stage(camera, FELT, rect)
    for x, z in _THREE:
        _put(stage, value, x, z)
    _put(stage, value + 1, 1.5, 0, 1.3)
    ui.icon("forward", camera.project((0.3, REST, 0)), theme.CREAM, round(rect.w / 9))


def _draw_blast(ui: Ui, rect: Rect) -> None:
    stage = ui.stage(Camera.fit(_SUBJECT, rect, PITCH), FELT, rect)
    for x, z in ((0, -0.48), (-0.47, 0.48), (0.47, 0.48)):
        _put(stage, JEWEL, x, z)
    for value, x, z in _FLUNG:
        put_die(stage, CARD_ROOM, value, (x, 0.7, z), turn=(35 * z, 20 * x * z, -22 * x), scale=0.8)
        put_shadow(stage, (x, 0.7, z), 0.8)


DIAGRAMS = (
    Diagram(tr("Three alike merge"), partial(_draw_merge, 1)),
    Diagram(tr("Sixes make a jewel"), partial(_draw_merge, JEWEL - 1)),
    Diagram(tr("Jewels explode"), _draw_blast),
)
