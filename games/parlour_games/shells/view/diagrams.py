"""A round in three pictures."""

from functools import partial

from parlour import Box, Camera, Diagram, Rect, Ui, theme
from parlour_games.shells import tr
from parlour_games.shells.view import scenery
from parlour_games.shells.view.paths import SPACING, Spot, spot_of
from parlour_games.shells.view.sight import Shell, Sight

_SUBJECT = Box((-3.7, 0, -2.4), (3.7, 1.7, 1.9))
_LEFT, _MIDDLE, _RIGHT = map(spot_of, range(3))
_SWAPPING = (Shell((-0.62 * SPACING, -1.5)), Shell((-0.34 * SPACING, 0.7)), Shell(_RIGHT))


def _draw(sight: Sight, ringed: Spot | None, ui: Ui, rect: Rect) -> None:
    camera = Camera.fit(_SUBJECT, rect, scenery.PITCH, fov=scenery.FOV)
    stage = ui.stage(camera, scenery.SKY, rect)
    stage.repeat(scenery.put_crate)
    scenery.put_sight(stage, sight, still=True)
    if ringed:
        scenery.put_ring(stage, ringed, theme.GOLD, 1.15 if sight.balls else 2.5)


def _showing(ball: Spot) -> Sight:
    return Sight([Shell(spot, lift=spot == ball) for spot in (_LEFT, _MIDDLE, _RIGHT)], [ball])


DIAGRAMS = (
    Diagram(tr("See the ball"), partial(_draw, _showing(_LEFT), None)),
    Diagram(tr("Follow its shell"), partial(_draw, Sight(_SWAPPING), _SWAPPING[1].spot)),
    Diagram(tr("Pick it"), partial(_draw, _showing(_MIDDLE), _MIDDLE)),
)
