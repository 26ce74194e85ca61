"""Puts one tile on a stage, and the marks that point one out."""

import math

from parlour import Colour, Material, Stage, pose
from parlour_games.mahjong import models
from parlour_games.mahjong.faces import kind_of
from parlour_games.mahjong.lettering import keep_clear, set_face
from parlour_games.mahjong.models import HEIGHT, THICKNESS, WIDTH, Vec3

INK_LIFT = 0.012
INK_STEPS = 8  # in which a face fades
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
    ink: float = 1,
    opacity: float = 1,
    hidden: tuple[float, float] = (0, 0),
) -> None:
    """`at` is the middle of its underside. A face of "" is left blank.

    `hidden` is as `overhang.hidden` gives it.
    """
    place = pose(at, scale=scale)
    stage.put(models.tile_mesh(), place, material, opacity=opacity, still=still)
    if face and ink > 0:
        blocked, shade = material is models.BLOCKED, math.ceil(ink * INK_STEPS) / INK_STEPS
        stage.stamp(place, _put_face, face, blocked, hidden, shade, still=still)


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
    place = pose((x, y, z + THICKNESS + 3 * INK_LIFT), scale=(WIDTH + grow, HEIGHT + grow, 1))
    stage.tile(place, colour, fill=fill)


def put_glow(stage: Stage, at: Vec3, strength: float) -> None:
    x, y, z = at
    place = pose((x, y, z + THICKNESS * 0.6))
    stage.shade(place, (WIDTH - 0.06, HEIGHT - 0.06), blur=0.36, strength=strength, colour=GLOW)


def _put_face(
    stage: Stage, face: str, blocked: bool, hidden: tuple[float, float], ink: float
) -> None:
    colour = (models.BLOCKED_INKS if blocked else models.INKS)[kind_of(face)].faded(ink)
    for mark in keep_clear(set_face(face, stage.label_width), hidden):
        place = pose(
            (mark.x, mark.y, THICKNESS + INK_LIFT), scale=(mark.size * mark.stretch, mark.size, 1)
        )
        (stage.icon if mark.is_icon else stage.label)(mark.content, place, colour)
