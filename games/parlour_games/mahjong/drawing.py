"""Puts one tile on a stage, and the marks that point one out."""

from parlour import Colour, Material, Stage, pose
from parlour_games.mahjong import models
from parlour_games.mahjong.faces import kind_of
from parlour_games.mahjong.lettering import Lettering, keep_clear, set_face
from parlour_games.mahjong.models import HEIGHT, THICKNESS, WIDTH, Vec3

INK_LIFT = 0.012
SHADOW_OFFSET = (0.12, -0.03)
SHADE = Colour.hex("#032a36")
GLOW = Colour.hex("#ffd60a")

_marks: dict[str, Lettering] = {}


def put_tile(
    stage: Stage,
    at: Vec3,
    face: str,
    material: Material,
    still: bool = False,
    *,
    scale: float = 1,
    ink: float = 1,
    opacity: float = 1,
    hidden: tuple[float, float] = (0, 0),
) -> None:
    """`at` is the middle of its underside. A face of "" is left blank.

    `hidden` is as `overhang.hidden` gives it.
    """
    stage.put(models.tile_mesh(), pose(at, scale=scale), material, opacity=opacity, still=still)
    if not face or ink <= 0:
        return
    if face not in _marks:
        _marks[face] = set_face(face, stage.label_width)
    inks = models.BLOCKED_INKS if material is models.BLOCKED else models.INKS
    colour, (x, y, z) = inks[kind_of(face)].faded(ink), at
    for mark in keep_clear(_marks[face], hidden):
        size = mark.size * scale
        place = pose(
            (x + mark.x * scale, y + mark.y * scale, z + THICKNESS * scale + INK_LIFT),
            scale=(size * mark.stretch, size, 1),
        )
        (stage.icon if mark.is_icon else stage.label)(mark.content, place, colour, still=still)


def put_shadow(stage: Stage, at: Vec3, still: bool = False) -> None:
    """On whatever the tile lies on, which is how its layer shows."""
    x, y, z = at
    place = pose((x + SHADOW_OFFSET[0], y + SHADOW_OFFSET[1], z + 2 * INK_LIFT))
    darkness = 0.48 if z else 0.26
    stage.shade(
        place, (WIDTH - 0.14, HEIGHT - 0.1), blur=0.38, strength=darkness, colour=SHADE, still=still
    )


def put_frame(stage: Stage, at: Vec3, colour: Colour, *, fill: float = 0, grow: float = 0) -> None:
    """A line round the edge of a tile's face."""
    x, y, z = at
    place = pose((x, y, z + THICKNESS + 3 * INK_LIFT), scale=(WIDTH + grow, HEIGHT + grow, 1))
    stage.tile(place, colour, fill=fill)


def put_glow(stage: Stage, at: Vec3, strength: float) -> None:
    x, y, z = at
    place = pose((x, y, z + THICKNESS * 0.6))
    stage.shade(place, (WIDTH - 0.06, HEIGHT - 0.06), blur=0.36, strength=strength, colour=GLOW)
