"""The looks that play unlocks, for the board and the jar alike."""

from functools import partial

from parlour import Backdrop, Box, Camera, GameLook, Progress, Rect, Ui, Unlock, theme
from parlour_games.dice import tr
from parlour_games.dice.board.progress import Journey
from parlour_games.dice.board.view import scenery
from parlour_games.dice.view.styles import STYLES, Style

STARS = 30
PITCH = 58  # degrees

_SUBJECT = Box((-1.45, -0.3, -1.3), (1.45, 0.6, 1.3))
_DICE = ((5, -0.5, -0.5), (3, 0.5, -0.45), (1, -0.45, 0.5), (4, 0.5, 0.5))  # value, x and z


def _draw_swatch(style: Style, ui: Ui, rect: Rect) -> None:
    backdrop = Backdrop(style.felt.mix(theme.NIGHT, 0.4), theme.NIGHT)
    stage = ui.stage(Camera.fit(_SUBJECT, rect, PITCH), backdrop, rect)
    scenery.put_pad(stage, style, (0, 0, 0), 1, shadow=True)
    for value, x, z in _DICE:
        scenery.put_die(stage, style, value, (x, 0.4, z), turn=(0, 24 * x * value, 0), still=True)
        scenery.put_shadow(stage, (x, 0.4, z), still=True)


def _look(name: str, title: str, unlock: Unlock | None = None) -> GameLook:
    return GameLook(name, title, partial(_draw_swatch, STYLES[name]), unlock)


def _stars(progress: Progress) -> int:
    return sum(progress.get(Journey).stars.values())


LOOKS = (
    _look("card-room", tr("Card room")),
    _look("seaside", tr("Seaside")),
    _look("casino", tr("Casino")),
    _look("royal", tr("Royal")),
    _look(
        "stained-glass",
        tr("Stained glass"),
        Unlock(tr.plural("Earn {n} Journey star", "Earn {n} Journey stars", STARS), _stars, STARS),
    ),
)
