"""Puts one tile on a stage, and the marks that point one out."""

from parlour import Colour, Material, Stage, pose
from parlour_games.mahjong.faces import kind_of
from parlour_games.mahjong.tileset import FAMILIES
from parlour_games.mahjong.view import models, painting
from parlour_games.mahjong.view.lettering import keep_clear, set_face
from parlour_games.mahjong.view.models import HEIGHT, THICKNESS, WIDTH, Vec3

INK_LIFT = 0.012
INK_SHIFT = 0.03  # to the left, where the leaning view shows a pale bevel beside the face
FAINT = 0.26  # the opacity of a picture's empty parts
SHADOW_OFFSET = (0.12, -0.03)
SHADE = Colour.hex("#032a36")
GLOW = Colour.hex("#ffd60a")


def put_tile(
    stage: Stage,
    at: Vec3,
    face: str,
    material: Material,
    still: bool = False,
    *,
    scale: float = 1,
    twist: float = 0,
    hidden: tuple[float, float] = (0, 0),
    body: Colour = models.LAYERS[0],
    stretch: float = 1,
) -> None:
    """`at` is the middle of its underside. A face of "" is left blank.

    `hidden` is as `overhang.hidden` gives it. The face is kept in shape under a camera that has
    a `stretch`.
    """
    place = pose(at, turn=(0, 0, twist), scale=scale)
    stage.put(models.tile_mesh(body), place, material, still=still)
    if face:
        place = pose(at, turn=(0, 0, twist), scale=(scale / stretch, scale, scale))
        looks = face, material is models.BLOCKED, hidden
        if face in FAMILIES:
            stage.stamp(place, painting.put_face, *looks, still=still)
        else:
            stage.stamp(place, _put_face, *looks, stretch, still=still)


def put_shadow(stage: Stage, at: Vec3, still: bool = False) -> None:
    """On whatever the tile lies on, which is how its layer shows."""
    x, y, z = at
    place = pose((x + SHADOW_OFFSET[0], y + SHADOW_OFFSET[1], z + 2 * INK_LIFT))
    darkness = 0.48 if z else 0.26
    blur = 0.38 if still else 0.28  # A shadow that moves is paid for by its area.
    stage.shade(
        place, (WIDTH - 0.14, HEIGHT - 0.1), blur=blur, strength=darkness, colour=SHADE, still=still
    )


def put_frame(stage: Stage, at: Vec3, colour: Colour, *, fill: float = 0, grow: float = 0) -> None:
    """A line round the edge of a tile's face."""
    x, y, z = at
    x -= INK_SHIFT
    place = pose((x, y, z + THICKNESS + 3 * INK_LIFT), scale=(WIDTH + grow, HEIGHT + grow, 1))
    stage.tile(place, colour, fill=fill)


def put_glow(stage: Stage, at: Vec3, strength: float, scale: float = 1) -> None:
    x, y, z = at
    place = pose((x, y, z + THICKNESS * 0.6 * scale), scale=scale)
    stage.shade(place, (WIDTH - 0.06, HEIGHT - 0.06), blur=0.36, strength=strength, colour=GLOW)


def _put_face(
    stage: Stage, face: str, blocked: bool, hidden: tuple[float, float], stretch: float
) -> None:
    colour = (models.BLOCKED_INKS if blocked else models.INKS)[kind_of(face)]
    shift = 0 if hidden[0] else INK_SHIFT
    for mark in keep_clear(set_face(face, stage.label_width), hidden, stretch):
        at = (mark.x - shift, mark.y, THICKNESS + INK_LIFT * (0.6 if mark.is_faint else 1))
        size = (mark.size * mark.stretch, mark.size, 1)
        place = pose(at, turn=(0, 0, -mark.turn), scale=size)
        ink = colour.faded(FAINT) if mark.is_faint else colour
        (stage.icon if mark.is_icon else stage.label)(mark.content, place, ink)
