"""How the stall fits the window: the camera, the size of the crate, and the room for words."""

from functools import lru_cache
from typing import NamedTuple

from parlour import Box, Camera, Rect, theme
from parlour_games.shells.view import fair, scenery
from parlour_games.shells.view.models import CRATE
from parlour_games.shells.view.paths import spot_of

ROOMY = 480  # logical pixels of height for the board
WIDEST_ROW, WIDEST_START = 620, 280  # logical pixels
MARGIN, LID_MARGIN = (
    1.5,
    2.1,
)  # from the outermost shell's place to the picture's and the lid's edge
BACK, FRONT, HEIGHT = -4.6, 3.3, 3.0  # all that the shells sweep over, and the dealer's face
HIGHEST_AWNING = 5.0


class Framing(NamedTuple):
    camera: Camera
    caption: Rect
    chips: Rect
    start: Rect
    width: float
    """That of the crate."""
    front: float
    """The z of the crate's near edge."""
    awning: float
    """The height of its front edge."""


@lru_cache(maxsize=8)
def frame(board: Rect, roomy: bool, shells: int, betting: bool) -> Framing:
    row, area = board.cut_bottom(64 if roomy else 56)
    caption, area = area.cut_top(44 if roomy else 36)
    outermost = spot_of(shells - 1, shells)[0]
    subject = Box((-outermost - MARGIN, 0, BACK), (outermost + MARGIN, HEIGHT, FRONT))
    tall = Camera.fit(subject, area, scenery.PITCH, fov=scenery.FOV).bounds(subject).h
    camera = Camera.fit(subject, area.cut_bottom(tall)[0], scenery.PITCH, fov=scenery.FOV)

    width, front = 2 * (outermost + LID_MARGIN), CRATE[1] / 2
    chips = start = row.middle(min(row.w, WIDEST_START), row.h)
    if betting:
        front = camera.on_level((row.centre[0], row.bottom + 4))[2]
        lid = camera.bounds(Box((-width / 2, 0, front), (width / 2, 0, front))).w
        row = row.middle(min(row.w, WIDEST_ROW, max(lid - 48, 288)), row.h)
        start, chips = row.cut_right(max(min(row.w * 0.3, row.w - 200), 88), theme.GAP)

    # The scoreboard lies on the backdrop, so the awning must keep below it.
    (_, y, z), (_, down, away) = camera.ray((caption.centre[0], caption.y))
    awning = min(y + down * (fair.AWNING_BACK - z) / away - fair.AWNING_RISE, HIGHEST_AWNING)
    return Framing(camera, caption, chips, start, width, front, awning)
