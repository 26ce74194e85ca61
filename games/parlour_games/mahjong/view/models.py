"""The tile, its colours, and where a place of a layout lies in the world.

The board stands in the xy plane and its layers rise along z, so faces stay upright in any view.
"""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from parlour import Backdrop, Box, Colour, Material, Mesh, shapes
from parlour_games.mahjong.faces import Kind
from parlour_games.mahjong.shape import Place

Vec3 = tuple[float, float, float]
_Profile = tuple[tuple[float, float, int], ...]

WIDTH, HEIGHT, THICKNESS = 1.0, 1.18, 0.44
SEAM = 0.01  # each side, between neighbours
CORNER = 0.17

TEAL = Colour.hex("#12a8a8")
DEEP = Colour.hex("#06383f")
FREE = Material(Colour.hex("#fffaf0"), "lacquer", gloss=0.7, shadowing=0.3)
BLOCKED = Material(Colour.hex("#bfcbc9"), "lacquer", gloss=0.4, shadowing=0.25)
CHOSEN = Material(Colour.hex("#ffec8a"), "lacquer", gloss=0.7, shadowing=0.3)
INKS: dict[Kind, Colour] = {
    "number": Colour.hex("#137a38"),
    "expression": Colour.hex("#b34700"),
    "shape": Colour.hex("#c2185b"),
}
BLOCKED_INKS = {kind: ink.mix(Colour.hex("#1e2a2c"), 0.5) for kind, ink in INKS.items()}

SUNBURST_SPEED = 1.2  # degrees a second

# From the face outwards and down: how far in from the edge, how high, and whether it is teal.
_PROFILE = (
    (0.1, 1.0, 0),
    (0.07, 1.0, 0),
    (0.04, 0.96, 0),
    (0.028, 0.86, 0),
    (0.028, 0.78, 0),
    (0.028, 0.78, 1),
    (0.0, 0.72, 1),
    (0.0, 0.1, 1),
    (0.03, 0.0, 1),
)
_LIGHT_PROFILE = ((0.03, 1.0, 0), (0.0, 0.76, 1), (0.0, 0.0, 1))
_SIDE_LIGHT = 1.0  # sides are lit as if they sloped, or those facing down would be black


def backdrop(seconds: float) -> Backdrop:
    inner, outer = Colour.hex("#c4f4f2"), Colour.hex("#2aa9b2")
    return Backdrop(inner, outer, (0.5, 0.52), rays=0.36, turn=seconds * SUNBURST_SPEED)


def base_of(place: Place) -> Vec3:
    """The middle of a tile's underside."""
    x, y, z = place
    return (x + 1) * WIDTH / 2, -(y + 1) * HEIGHT / 2, z * THICKNESS


@lru_cache(maxsize=2048)
def box_of(place: Place, margin: float = 0) -> Box:
    x, y, z = base_of(place)
    w, h = WIDTH / 2 + margin, HEIGHT / 2 + margin
    return Box((x - w, y - h, z), (x + w, y + h, z + THICKNESS + margin / 8))


@cache
def tile_mesh(layer: int = 0) -> Mesh:
    return _tile(_PROFILE, 4).with_light(_tile(_LIGHT_PROFILE, 3))


@cache
def sides_mesh() -> Mesh:
    """While tiles move, this is all that shows of a tile that another lies squarely on."""
    return tile_mesh().with_light(_sides(_LIGHT_PROFILE, 2))


def _tile(profile: _Profile, corner_points: int) -> Mesh:
    rim = _outline(profile[0][0], THICKNESS, corner_points)
    fan = [(0, i, i + 1) for i in range(1, len(rim) - 1)]
    return Mesh.of(rim, fan) + _sides(profile, corner_points)


def _sides(profile: _Profile, corner_points: int) -> Mesh:
    rings = [_outline(inset, rise * THICKNESS, corner_points) for inset, rise, _ in profile]
    count = len(rings[0])
    teal = np.repeat([is_teal for *_, is_teal in profile], count)
    sides = shapes.loft(rings).painted(TEAL, teal)
    normals = sides.vertices[:, 3:6]
    normals[:, 2] = np.maximum(normals[:, 2], _SIDE_LIGHT)
    normals[:count] = (0, 0, 1)  # The bevel must start as flat as the face.
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    return sides


def _outline(inset: float, z: float, corner_points: int) -> NDArray[np.float64]:
    """A rounded rectangle, anticlockwise."""
    reach = np.array([WIDTH, HEIGHT]) / 2 - SEAM - CORNER
    corners = []
    for quarter, signs in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1))):
        angles = (quarter + np.linspace(0, 1, corner_points)) * np.pi / 2
        corners.append(reach * signs + (CORNER - inset) * np.c_[np.cos(angles), np.sin(angles)])
    return np.column_stack([np.vstack(corners), np.full(4 * corner_points, z)])
