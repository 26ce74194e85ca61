"""The tile, its colours, and where a place of a layout lies in the world.

The board stands in the xy plane and its layers rise along z, so faces stay upright in any view.
"""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from parlour import Backdrop, Box, Colour, Material, Mesh, asset, shapes
from parlour_games.mahjong.faces import Kind
from parlour_games.mahjong.shape import Place

Vec3 = tuple[float, float, float]
_Profile = tuple[tuple[float, float, int], ...]

WIDTH, HEIGHT, THICKNESS = 1.0, 1.18, 0.5
SEAM = 0.01  # each side, between neighbours
CORNER = 0.17

TEAL = Colour.hex("#12a8a8")
DEEP = Colour.hex("#06383f")
LAYERS = tuple(map(Colour.hex, ("#0e8f96", "#3d6fe0", "#9b4fe0", "#ee4f8d", "#ff9426")))
"""The colour of a tile's body on each layer. Above the fifth they begin again."""
FREE = Material(Colour.hex("#fffaf0"), "lacquer", gloss=0.7, shadowing=0.3)
BLOCKED = Material(Colour.hex("#bfcbc9"), "lacquer", gloss=0.4, shadowing=0.25)
CHOSEN = Material(Colour.hex("#ffec8a"), "lacquer", gloss=0.7, shadowing=0.3)
INKS: dict[Kind, Colour] = {
    "number": Colour.hex("#137a38"),
    "expression": Colour.hex("#b34700"),
    "shape": Colour.hex("#c2185b"),
}
BLOCKED_INKS = {kind: ink.mix(Colour.hex("#1e2a2c"), 0.5) for kind, ink in INKS.items()}

ROOM = asset("rooms", "tea-room.jpg")
SUNBURST_SPEED = 1.2  # degrees a second

# From the face outwards and down: how far in from the edge, how high, and whether it is the body.
_PROFILE = (
    (0.1, 1.0, 0),
    (0.07, 1.0, 0),
    (0.048, 0.98, 0),
    (0.038, 0.93, 0),
    (0.038, 0.93, 1),
    (0.012, 0.92, 1),
    (0.0, 0.84, 1),
    (0.0, 0.14, 1),
    (0.03, 0.0, 1),
)
_LIGHT_PROFILE = ((0.045, 1.0, 0), (0.0, 0.9, 1), (0.0, 0.0, 1))
_SIDE_LIGHT = 1.0  # sides are lit as if they sloped, or those facing down would be black


def backdrop(seconds: float) -> Backdrop:
    inner, outer = Colour.hex("#c4f4f2"), Colour.hex("#2aa9b2")
    return Backdrop(inner, outer, (0.5, 0.52), rays=0.36, turn=seconds * SUNBURST_SPEED, room=ROOM)


def base_of(place: Place) -> Vec3:
    """The middle of a tile's underside."""
    x, y, z = place
    return (x + 1) * WIDTH / 2, -(y + 1) * HEIGHT / 2, z * THICKNESS


@lru_cache(maxsize=2048)
def box_of(place: Place, margin: float = 0) -> Box:
    x, y, z = base_of(place)
    w, h = WIDTH / 2 + margin, HEIGHT / 2 + margin
    return Box((x - w, y - h, z), (x + w, y + h, z + THICKNESS + margin / 8))


@lru_cache(maxsize=8)
def bounds_of(places: tuple[Place, ...]) -> Box:
    xs, ys, zs = zip(*(corner for place in places for corner in box_of(place)), strict=True)
    return Box((min(xs), min(ys), 0), (max(xs), max(ys), max(zs)))


def layer_colour(layer: int, bodies: tuple[Colour, ...] = LAYERS) -> Colour:
    return bodies[layer % len(bodies)]


@cache
def tile_mesh(body: Colour) -> Mesh:
    return _tile(_PROFILE, 4, body).with_light(_tile(_LIGHT_PROFILE, 3, body))


@cache
def sides_mesh(body: Colour) -> Mesh:
    """While tiles move, this is all that shows of a tile that another lies squarely on."""
    return tile_mesh(body).with_light(_sides(_LIGHT_PROFILE, 2, body))


def _tile(profile: _Profile, corner_points: int, body: Colour) -> Mesh:
    rim = _outline(profile[0][0], THICKNESS, corner_points)
    fan = [(0, i, i + 1) for i in range(1, len(rim) - 1)]
    return Mesh.of(rim, fan) + _sides(profile, corner_points, body)


def _sides(profile: _Profile, corner_points: int, body: Colour) -> Mesh:
    rings = [_outline(inset, rise * THICKNESS, corner_points) for inset, rise, _ in profile]
    count = len(rings[0])
    painted = np.repeat([is_body for *_, is_body in profile], count)
    sides = shapes.loft(rings).painted(body, painted)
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
