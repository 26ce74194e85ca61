"""How the stall fits the window: the camera, the size of the crate, and the room for words."""

from functools import lru_cache
from typing import NamedTuple

from parlour import Box, Camera, Rect, theme
from parlour_games.shells.view import fair, scenery
from parlour_games.shells.view.models import CRATE
from parlour_games.shells.view.paths import spot_of

ROOMY = 480  # logical pixels of height for the board
NARROWEST_ROW, WIDEST_ROW, WIDEST_START, NARROWEST_START = 300, 620, 280, 88  # logical pixels
MARGIN, LID_MARGIN = 1.5, 2.1  # beyond the outermost place: to the picture's edge, and the lid's
FRONT = 3.3  # as near as the shells come
# The z and the height of what must be in the picture: the dealer's face, or in a low window the
# furthest shell. The dealer is as large as then fits.
FACE, FURTHEST_SHELL = (-4.6, 3.0), (-3.3, 1.3)
DEALER_SIZES = (1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4)
TALL_ENOUGH = 340  # logical pixels of height, for the face
START_OVERLAP = 0.55  # of a lone Start's height; it is gone whenever the shells come that near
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
    dealer_size: float


@lru_cache(maxsize=8)
def frame(board: Rect, roomy: bool, shells: int, has_chips: bool) -> Framing:
    row = board.cut_bottom(64 if roomy else 56)[0]
    area = board.cut_bottom(row.h * (1 if has_chips else 1 - START_OVERLAP))[1]
    caption, area = area.cut_top(44 if roomy else 36)
    outermost = spot_of(shells - 1, shells)[0]
    back, height = FACE if board.h >= TALL_ENOUGH else FURTHEST_SHELL
    subject = Box((-outermost - MARGIN, 0, back), (outermost + MARGIN, height, FRONT))
    tall = Camera.fit(subject, area, scenery.PITCH, fov=scenery.FOV).bounds(subject).h
    camera = Camera.fit(subject, area.cut_bottom(tall)[0], scenery.PITCH, fov=scenery.FOV)

    width, front = 2 * (outermost + LID_MARGIN), CRATE[1] / 2
    chips = start = row.middle(min(row.w, WIDEST_START), row.h)
    if has_chips:  # The lid reaches out under the chips.
        front = camera.on_level((row.centre[0], row.bottom + 4))[2]
        lid = camera.bounds(Box((-width / 2, 0, front), (width / 2, 0, front))).w
        row = row.middle(min(row.w, WIDEST_ROW, max(lid - 48, NARROWEST_ROW)), row.h)
        width = max(width, 2 * camera.on_level((row.right, row.centre[1]))[0])
        start, chips = row.cut_right(max(row.w * 0.28, NARROWEST_START), theme.GAP)

    # The scoreboard lies on the backdrop, so the awning must keep below it.
    (_, y, z), (_, down, away) = camera.ray((caption.centre[0], caption.y))
    awning = min(y + down * (fair.AWNING_BACK - z) / away - fair.AWNING_RISE, HIGHEST_AWNING)
    caption = caption._replace(
        y=camera.project((0, awning + fair.AWNING_RISE, fair.AWNING_BACK))[1]
    )
    fitting = (s for s in DEALER_SIZES if camera.project(fair.dealer_top(s))[1] >= caption.y)
    size = next(fitting, DEALER_SIZES[-1])
    return Framing(camera, caption, chips, start, width, front, awning, size)
