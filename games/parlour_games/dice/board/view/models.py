"""The shapes of the dice and their tray. One unit is one cell, and the felt lies at height 0."""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray

from parlour import Colour, Mesh, pose, shapes, theme
from parlour_games.dice.board.grid import ICE, JEWEL, SIDE, STONE, WILD, is_frozen
from parlour_games.dice.board.view import minerals

DIE = 0.8  # across
WELL = 0.07  # how deep a cell is set into the felt
RIM = 0.34  # the width of the tray's wooden wall
PIP_SPACING = 0.185
ROUNDING = 0.15  # the usual radius of a die's edges
INLAY = 0.026  # half the width of a band along them
HANDLE = 1.2  # the length of the hammer's

PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}

_SHADE = Colour(0, 0, 0)
_FACE_UP = pose(turn=(-90, 0, 0))


@cache
def die(value: int, rounding: float, edge: Colour | None) -> Mesh:
    """About its own centre. Only the top is marked, so that no die shows two values."""
    if value in (JEWEL, STONE):
        return minerals.gem() if value == JEWEL else minerals.stone()
    if is_frozen(value):
        return _frozen(_die(value - ICE, rounding, edge, steps=2, segments=12))
    fine = _die(value, rounding, edge, steps=3, segments=20)
    return fine.with_light(_die(value, rounding, edge, steps=2, segments=12))


@cache
def link() -> Mesh:
    """The bar that joins the halves of a double."""
    return shapes.rounded_box((0.5, 0.2, 0.2), 0.09, 2)


@cache
def block() -> Mesh:
    """The wood that fills a cell which a shaped board lacks."""
    return shapes.rounded_box((1.0, 0.4, 1.0), 0.06, 2)


@cache
def hammer() -> tuple[Mesh, Mesh]:
    """Its head and its handle. It swings about the origin, with the head towards -x."""
    face = [(0.0, 0.4), (0.2, 0.4), (0.25, 0.35), (0.25, 0.2), (0.2, 0.15)]
    head = shapes.lathe(face + [(radius, -z) for radius, z in reversed(face)], 16)
    handle = shapes.rounded_box((HANDLE, 0.16, 0.16), 0.07, 2)
    return head.placed(pose((-HANDLE, 0, 0))), handle.placed(pose((-HANDLE / 2, 0, 0)))


@cache
def well() -> Mesh:
    """One cell of felt with its hollow, darker at the foot of the wall."""
    rings = (
        (0.0, -WELL, 0.42),
        (0.35, -WELL, 0.46),
        (0.425, -WELL, 0.74),
        (0.445, -0.012, 0.4),
        (0.468, 0.0, 0.0),
    )
    outlines = [_at_depth(_rounded_square(half, min(half, 0.15)), z) for half, z, _ in rings]
    mesh = shapes.loft([*outlines, _at_depth(_rounded_square(0.5, 0), 0)])
    shades = [shade for *_, shade in rings] + [0.0]
    return mesh.painted(_SHADE, np.repeat(shades, len(outlines[0]))).placed(_FACE_UP)


@cache
def felt(half: float) -> Mesh:
    """The felt inside `wall(half)`, with a hole for the wells if it is that large."""
    inner = SIDE / 2 if half > SIDE / 2 else 0
    rings = ((inner, 0.0, 0.0), (max(half - 0.3, inner + 0.02), 0.0, 0.0), (half + 0.02, 0.2, 0.65))
    outlines = [_at_depth(_rounded_square(size, radius), 0) for size, radius, _ in rings]
    shades = np.repeat([shade for *_, shade in rings], len(outlines[0]))
    return shapes.loft(outlines).painted(_SHADE, shades).placed(_FACE_UP)


@cache
def wall(half: float, width: float) -> Mesh:
    """One side of a wooden wall around a square of felt, mitred so the grain runs along it."""
    profile = (
        (0, 0, 0.6),
        (0, 0.15, 0.15),
        (0.08, 0.215, 0),
        (0.25, 0.24, 0),
        (0.75, 0.24, 0),
        (0.92, 0.215, 0),
        (1, 0.13, 0.05),
        (1, -0.3, 0.45),
    )
    outlines = [
        _at_depth(_rounded_square(half + out * width, 0.2 + out * width), z)
        for out, z, _ in profile
    ]
    shades = np.repeat([shade for *_, shade in profile], len(outlines[0]))
    whole = shapes.loft(outlines).painted(_SHADE, shades).placed(_FACE_UP)
    x, _, z = whole.positions[whole.triangles].mean(axis=1).T
    return Mesh(whole.vertices, whole.triangles[z > np.abs(x)])


def _die(value: int, rounding: float, edge: Colour | None, steps: int, segments: int) -> Mesh:
    body = shapes.rounded_box((DIE,) * 3, ROUNDING * rounding, steps)
    body = body.painted(_SHADE, 0.75 * np.clip(-body.positions[:, 1] / DIE + 0.1, 0, 1))
    if edge:
        body += _inlay(ROUNDING * rounding).painted(edge)
    if value == WILD:
        return body + _star().placed(pose((0, DIE / 2, 0), turn=(-90, 0, 0)))
    # A pip is a low dome inside a dark hairline, which keeps white clear on the pale dice.
    radius = {1: 0.12, 6: 0.069}.get(value, 0.077)
    dome = shapes.lathe([(0, 0.026), (radius * 0.8, 0.014), (radius, 0.004)], segments).painted(
        Colour(1, 1, 1)
    )
    line = shapes.lathe([(radius, 0.004), (radius + 0.014, 0.002)], segments).painted(_SHADE, 0.62)
    for x, z in PIPS[value]:
        body += (dome + line).placed(
            pose((x * PIP_SPACING, DIE / 2, z * PIP_SPACING), turn=(-90, 0, 0))
        )
    return body


def _inlay(radius: float) -> Mesh:
    """A band on the shoulder round the top, clear of the pips."""
    flat, rings = DIE / 2 - radius, []
    for angle in math.pi / 4 + np.linspace(-INLAY, INLAY, 3) / radius:
        out, up = (radius + 0.006) * math.sin(angle), (radius + 0.006) * math.cos(angle)
        rings.append(_at_depth(_rounded_square(flat + out, out), flat + up))
    return shapes.loft(rings).placed(_FACE_UP)


def _star() -> Mesh:
    points = shapes.circle(10)[:, ::-1] * (-1, 1) * np.resize((0.33, 0.15), 10)[:, None]
    return shapes.sweep(points, [(0, 0.09), (1, 0.004)]).faceted().painted(theme.GOLD)


def _frozen(die: Mesh) -> Mesh:
    """A small die in a jagged collar of ice, so that its shape says what its colour does."""
    return die.placed(pose((0, 0.06, 0), scale=0.8)) + minerals.ice()


def _rounded_square(half: float, radius: float) -> NDArray[np.float64]:
    """Anticlockwise, with seven points to a corner."""
    angles = np.radians(np.add.outer(np.arange(4) * 90, np.linspace(0, 90, 7)))
    corners = np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)])[:, None] * (half - radius)
    return np.reshape(corners + radius * np.dstack([np.cos(angles), np.sin(angles)]), (-1, 2))


def _at_depth(outline: NDArray[np.float64], z: float) -> NDArray[np.float64]:
    return np.column_stack([outline, np.full(len(outline), z)])
