"""Paints a traditional face on its tile."""

from parlour import Colour, Stage, pose
from parlour_games.mahjong.view.designs import BLUE, CORNER_AT, CORNER_SIZE, DESIGNS
from parlour_games.mahjong.view.models import DEEP, THICKNESS

ROOM = (0.8, 0.98)  # of a tile's face, in widths of a tile
SPARE = 0.1  # of its left and its bottom, which may be hidden
LIFT = 0.012
SHIFT = 0.015  # to the left, where the leaning view shows a pale bevel beside the face
BLOCKED_DIMMING = 0.22  # so little that the inks still tell tiles apart


def put_face(stage: Stage, face: str, blocked: bool, hidden: tuple[float, float]) -> None:
    """It moves and shrinks clear of what is hidden, as `overhang.hidden` gives that."""
    left, below = (max(side - SPARE, 0) for side in hidden)
    scale = min(1 - left / ROOM[0], 1 - below / ROOM[1])
    origin = pose((left / 2 - SHIFT, below / 2, THICKNESS + LIFT), scale=scale)

    def dimmed(ink: Colour) -> Colour:
        return ink.mix(DEEP, BLOCKED_DIMMING * blocked)

    parts, corner = DESIGNS[face]
    for icon, ink, x, y, size, turn, stretch in parts:
        place = origin * pose((x, y, 0), turn=(0, 0, turn), scale=(size * stretch, size, 1))
        stage.icon(f"mahjong/tile-{icon}", place, dimmed(ink))
    if corner:
        stage.label(corner, origin * pose((*CORNER_AT, 0), scale=CORNER_SIZE), dimmed(BLUE))
