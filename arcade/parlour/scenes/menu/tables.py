"""The tables of the menu, each with a game set out on it."""

from functools import cache, lru_cache
from typing import Any

from pyglm import glm

from parlour.core.rect import Rect
from parlour.gfx import shapes
from parlour.gfx.camera import Camera
from parlour.gfx.colour import Colour
from parlour.gfx.material import Backdrop, Material
from parlour.gfx.mesh import Mesh
from parlour.gfx.space import Box, pose
from parlour.gfx.stage import Stage
from parlour.plugin.showpiece import Showpiece
from parlour.resources import asset
from parlour.ui.ui import Ui

WALL = Backdrop(Colour.hex("#3f3178"), Colour.hex("#14112a"), room=asset("rooms", "parlour.jpg"))
FOV = 24  # degrees

# In widths of the game that stands on the table:
MARGIN, RIM, THICKNESS, APRON, LEG = 0.025, 0.04, 0.05, 0.07, 1.6
LEAST_DEPTH = 0.55
LEGS_SHOWN = 0.2

_WOOD = Material(Colour.hex("#8a4f2a"), "wood", gloss=0.6, grain=2.5)
_DARK_WOOD = Material(Colour.hex("#5c3018"), "wood", gloss=0.5, grain=2.5)
_TURNED_LEG = (
    *((0.04, -down) for down in (0, 0.1)),
    *((radius, -down) for radius, down in ((0.026, 0.115), (0.044, 0.14), (0.026, 0.165))),
    *((radius, -down) for radius, down in ((0.046, 0.23), (0.04, 0.32), (0.024, 0.7))),
    (0.02, -LEG),
)


def draw_table(
    piece: Showpiece[Any], state: object, look: str, ui: Ui, rect: Rect, seconds: float
) -> None:
    """The legs run out of `rect` at its foot, where the card has something to hide that."""
    piece = piece.in_look(look) if piece.in_look else piece
    box = piece.bounds if isinstance(piece.bounds, Box) else piece.bounds(state)
    (left, *_), (right, *_) = box
    width = right - left
    up, along = (2, 1) if piece.flat else (1, 2)
    depth = max((box.high[along] - box.low[along]) / width, LEAST_DEPTH)
    middle = glm.vec3(box.centre)
    middle[up] = box.low[up]
    reach = glm.vec3(width * (0.5 + MARGIN + RIM), 0, 0)
    reach[along] = width * (depth / 2 + MARGIN + RIM)
    low, high = middle - reach, middle + reach
    low[up] -= width * LEGS_SHOWN
    high[up] = box.high[up]
    whole = Box((low.x, low.y, low.z), (high.x, high.y, high.z))

    camera = _camera(whole, rect, piece.pitch - 90 * piece.flat, piece.yaw)
    stage = ui.stage(camera, WALL, rect, clear=True)
    place = pose((middle.x, middle.y, middle.z), turn=(90 * piece.flat, 0, 0), scale=width)
    stage.stamp(place, _put_table, round(depth, 2), piece.cloth, still=True)
    piece.put(stage, state, seconds)


def _camera(whole: Box, rect: Rect, pitch: float, yaw: float) -> Camera:
    """It stands the table at the foot of the place, however tall that is."""
    seen = Camera.fit(whole, rect, pitch, yaw, FOV).bounds(whole)
    return Camera.fit(whole, rect.cut_bottom(seen.h)[0], pitch, yaw, FOV)


def _put_table(stage: Stage, depth: float, cloth: str) -> None:
    """For a game one unit wide, with the middle of the top at the origin."""
    w, d = 1 + 2 * MARGIN, depth + 2 * MARGIN
    felt = Material(Colour.hex(cloth), "felt", gloss=0, grain=5)
    stage.put(_slab(w, 0.02, d, 0.008), pose((0, -0.011, 0)), felt)
    top = _slab(w + 2 * RIM, THICKNESS, d + 2 * RIM, 0.022)
    stage.put(top, pose((0, -0.006 - THICKNESS / 2, 0)), _WOOD)
    stage.put(
        _slab(w - 0.04, APRON, d - 0.04, 0.004), pose((0, -THICKNESS - APRON / 2, 0)), _DARK_WOOD
    )
    for x in (0.03 - w / 2, w / 2 - 0.03):
        for z in (0.03 - d / 2, d / 2 - 0.03):
            stage.put(_leg(), pose((x, -THICKNESS, z), turn=(-90, 0, 0)), _WOOD)


@lru_cache(maxsize=32)
def _slab(width: float, height: float, depth: float, radius: float) -> Mesh:
    return shapes.rounded_box((width, height, depth), radius)


@cache
def _leg() -> Mesh:
    return shapes.lathe(_TURNED_LEG, 14)
