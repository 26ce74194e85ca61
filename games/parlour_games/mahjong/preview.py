"""The still life on the menu card: a few tiles, which find their partners under the pointer."""

from parlour import Box, Camera, Rect, Ui, ease_in_out, overshoot
from parlour_games.mahjong.view import models
from parlour_games.mahjong.view.drawing import put_shadow, put_tile
from parlour_games.mahjong.view.models import HEIGHT, THICKNESS, WIDTH

RESTING = {
    (0, 0, 0): "star",
    (2, 0, 0): "9",
    (4, 0, 0): "4",
    (6, 0, 0): "1/2",
    (2, 2, 0): "",
    (4, 2, 0): "",
    (0, 4, 0): "4 dots",
    (2, 4, 0): "triangle",
    (4, 4, 0): "8 − 2",
    (6, 4, 0): "3²",
}
PAIRS = (
    (((2, 2, 1), "2 + 3"), ((6, 2, 0), "5")),
    (((4, 2, 1), "3 × 4"), ((0, 2, 0), "12")),
)
BEAT = 1.6  # seconds for each pair

_SUBJECT = Box((0, -3 * HEIGHT, 0), (4 * WIDTH, 0, 2 * THICKNESS))


def draw_preview(ui: Ui, rect: Rect, seconds: float) -> None:
    camera = Camera.fit(
        _SUBJECT, rect.inset(rect.w * 0.06, rect.h * 0.08), -16, 0, fov=20, lean=(0.2, 0.2)
    )
    stage = ui.stage(camera, models.backdrop(0), rect)
    for place, face in RESTING.items():
        put_tile(stage, models.base_of(place), face, models.FREE, True)
        put_shadow(stage, models.base_of(place), True)
    turn, time = divmod(seconds / BEAT % len(PAIRS), 1)
    for number, pair in enumerate(PAIRS):
        for order, (place, face) in enumerate(pair):
            up = overshoot(_part(time, 0.05 + 0.2 * order)) - ease_in_out(_part(time, 0.75))
            up *= number == turn
            x, y, z = at = models.base_of(place)
            material = models.CHOSEN if up > 0.3 else models.FREE
            put_tile(stage, (x, y, z + 0.6 * up), face, material, not up, scale=1 + 0.08 * up)
            put_shadow(stage, at, True)


def _part(time: float, start: float) -> float:
    return min(max((time - start) / 0.16, 0), 1)
