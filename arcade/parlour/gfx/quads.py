"""The interface's one primitive, in device pixels, packed as shaders/quad.vert reads it."""

import struct
from collections.abc import Sequence

from parlour.core.rect import Rect
from parlour.gfx.atlas import Sprite
from parlour.gfx.colour import Colour

CRISP = 0.75  # the softness that looks like a clean, smooth edge
QUAD = struct.Struct("20f")


def pack_box(
    bounds: Rect,
    shape: Rect,
    top: Colour,
    bottom: Colour,
    radius: float,
    softness: float = CRISP,
    stroke: float = 0,
) -> bytes:
    """The part of a rounded box within `bounds`. A negative stroke fills the outside."""
    radius = max(min(radius, shape.w / 2, shape.h / 2), 0)
    return QUAD.pack(*bounds, *shape, *top, *bottom, radius, softness, stroke, 0)


def pack_sprite(x: int, y: int, sprite: Sprite, colour: Colour) -> bytes:
    return QUAD.pack(x, y, sprite.w, sprite.h, *sprite, *colour, *colour, -1, 0, 0, 0)


def pack_picture(bounds: Rect, channels: Sequence[Sprite], opacity: float) -> bytes:
    """Its alpha darkens what lies behind, and then its red, green and blue are added as light."""
    red, green, blue, alpha = channels
    passes = (
        (alpha, (0, 0, 0), 0),
        (red, (1, 0, 0), 1),
        (green, (0, 1, 0), 1),
        (blue, (0, 0, 1), 1),
    )
    return b"".join(
        QUAD.pack(*bounds, *sprite, *ink, opacity, *ink, opacity, -1, is_light, 0, 0)
        for sprite, ink, is_light in passes
    )
