"""The dice as they are drawn: bevelled solids with a number on every face."""

from collections import defaultdict
from functools import cache
from itertools import count
from typing import NamedTuple

import numpy as np
from pyglm import glm

from parlour import Colour, Material, Mesh, Stage, theme
from parlour_games.dice.jar import solids
from parlour_games.dice.jar.ladder import PEBBLE_SHAPE, Rung
from parlour_games.dice.jar.solids import GOLDEN, Points, Quaternion
from parlour_games.dice.view.styles import CARD_ROOM, Style

GILT = Colour.hex("#ffc43a")
STONE = Colour.hex("#97918a")
INLAID = 1.35  # the width of edges that a look inlays, against the usual
LIGHT_EDGE = 0.3  # how much paler than its faces a plain die's edges are
SCATTER = 7  # faces from one number to the next; it divides no die's count of them


class Look(NamedTuple):
    colour: Colour
    ink: Colour
    edge: Colour | None = None
    sheen: Colour | None = None
    """A second colour, which some faces have more of than others."""


LOOKS = {  # by a die's number
    4: Look(Colour.hex("#e8303a"), theme.CREAM),
    6: Look(Colour.hex("#f58a14"), theme.NIGHT),
    8: Look(Colour.hex("#cdf760"), theme.NIGHT),
    10: Look(Colour.hex("#19c3d8"), theme.NIGHT),
    12: Look(Colour.hex("#3a62f0"), theme.CREAM),
    16: Look(Colour.hex("#2fbf62"), theme.NIGHT),
    20: Look(Colour.hex("#e58af5"), theme.NIGHT),
    24: Look(Colour.hex("#6d34d6"), theme.CREAM),
    30: Look(Colour.hex("#5a0a24"), GILT, GILT, Colour.hex("#a3123c")),
    60: Look(Colour.hex("#a5f3ee"), theme.NIGHT, GILT, Colour.hex("#ffd9f4")),
    100: Look(Colour.hex("#fbf6ee"), Colour.hex("#5a3200"), GILT, Colour.hex("#e4e6ff")),
    120: Look(Colour.hex("#f7a410"), Colour.hex("#401c00"), theme.CREAM, Colour.hex("#ffe76b")),
}
"""Neighbours differ in lightness too, for players who cannot tell their hues apart."""
COLOURS = tuple(look.colour for look in LOOKS.values())


class Cut(NamedTuple):
    bevel: float
    """How far a face is drawn in from its edges, in radii."""
    dome: float
    """How far the light takes a face to lean out at its corners, as cast resin does."""
    number: float
    """The size of a number, in radii of its face."""


CUTS = {  # by the number of faces
    4: Cut(0.037, 0.4, 1.4),
    6: Cut(0.06, 0.3, 1.25),
    8: Cut(0.042, 0.22, 1.45),
    10: Cut(0.042, 0.18, 1.4),
    12: Cut(0.05, 0.16, 1.2),
    16: Cut(0.025, 0.14, 1.45),
    20: Cut(0.05, 0.16, 1.35),
    24: Cut(0.03, 0.14, 1.3),
    30: Cut(0.022, 0.14, 1.3),
    60: Cut(0.012, 0.1, 1.3),
    120: Cut(0.007, 0.1, 1.45),
}
NARROWER = (1, 0.82, 0.62)  # the size of a number of one, two and three digits
CUBE_SHEAR = glm.mat4(1, 0, 0, 0, 0, 1, 0, 0, -0.1, -0.16, 1, 0, 0, 0, 0, 1)
"""A d6 often rests with a face straight on, and would be a plain square without its top."""


@cache
def material(rung: Rung, style: Style = CARD_ROOM) -> Material:
    if rung is PEBBLE_SHAPE:
        return Material(STONE, "lacquer", gloss=0.1)
    gloss, dome = (1, 1) if rung.is_prize else (0.7, 0.6)
    return Material(LOOKS[rung.number].colour, "lacquer", gloss=gloss * style.gloss, dome=dome)


def numbers(rung: Rung) -> list[str]:
    """For each face. Opposite faces add up alike, and a lone 6 or 9 has a dot."""
    centres = _measure(rung).centres
    gaps = np.abs(centres[:, None] + centres).max(axis=2)
    opposite = dict(zip(*np.nonzero(gaps < 1e-6), strict=True))
    values, lowest = [0] * rung.faces, count(1)
    for face in (step * SCATTER % rung.faces for step in range(rung.faces)):
        if not values[face]:
            values[face] = next(lowest)
            if face in opposite:
                values[opposite[face]] = rung.faces + 1 - values[face]
    if rung.number != rung.faces:
        return [f"{value % 10}0" for value in values]
    return [str(value) + "." * (value in (6, 9)) for value in values]


@cache
def mesh(rung: Rung, style: Style) -> Mesh:
    """Painted all over, so that it can share a mesh with other dice.

    The faces lie in the collider's own planes, and the bevel is cut from inside it.
    """
    faces, (points, centres, outwards, inner) = solids.faces(rung), _measure(rung)
    width = INLAID if style.edge else style.rounding
    bevel, dome = CUTS[rung.faces].bevel * rung.radius * width, CUTS[rung.faces].dome
    arms = points - centres[:, None]
    places = centres[:, None] + arms * (1 - bevel / inner)[:, None, None]
    normals = outwards[:, None] + dome * _unit(arms)
    sides = np.arange(np.size(faces)).reshape(len(faces), -1).tolist()
    if rung is PEBBLE_SHAPE:  # Lit as if it were round.
        return Mesh.of(places, _fans(sides + _bevels(faces)), places)
    look, flats = LOOKS[rung.number], Mesh.of(places, _fans(sides), normals)
    shades = (look.colour.mix(look.sheen or look.colour, n * GOLDEN % 1) for n in range(len(faces)))
    flats.vertices[:, 6:] = np.repeat([(*shade.linear(), 1) for shade in shades], len(faces[0]), 0)
    edge = look.edge or style.edge or look.colour.mix(Colour(1, 1, 1), LIGHT_EDGE)
    return Mesh.of(places, _fans(_bevels(faces)), normals).painted(edge) + flats


def put_die(
    stage: Stage,
    style: Style,
    rung: Rung,
    at: tuple[float, float, float],
    turn: Quaternion,
    *,
    scale: float = 1,
    glow: float = 0,
    still: bool = False,
) -> None:
    place = placing(rung, at, turn, scale)
    stage.put(mesh(rung, style), place, material(rung, style), glow=glow, still=still)
    if rung is not PEBBLE_SHAPE:
        put_numbers(stage, rung, place, still=still)


def put_numbers(stage: Stage, rung: Rung, place: glm.mat4, *, still: bool) -> None:
    stage.stamp(place, _put_numbers, rung, still=still)


def placing(rung: Rung, at: tuple[float, float, float], turn: Quaternion, scale: float) -> glm.mat4:
    middle = glm.translate(at) * CUBE_SHEAR if rung.faces == 6 else glm.translate(at)
    place = glm.mat4(middle * glm.mat4_cast(glm.quat(turn[3], *turn[:3])))
    return place if scale == 1 else glm.scale(place, glm.vec3(scale))


@cache
def showing_best_face(rung: Rung) -> Quaternion:
    """A turn that shows the highest number upright, and enough of the rest to tell the shape."""
    labels = numbers(rung)
    best = max(range(len(labels)), key=lambda face: int(labels[face].rstrip(".")))
    tilt = glm.quat(glm.radians(glm.vec3(16, -18, 0)))
    turn = tilt * glm.inverse(glm.quat_cast(glm.mat3(_face_frames(rung)[best][0])))
    return turn.x, turn.y, turn.z, turn.w


def _put_numbers(stage: Stage, rung: Rung) -> None:
    for number, (frame, inner) in zip(numbers(rung), _face_frames(rung), strict=True):
        size = inner * CUTS[rung.faces].number * NARROWER[len(number.rstrip(".")) - 1]
        stage.label(number, glm.scale(frame, glm.vec3(size)), LOOKS[rung.number].ink)


@cache
def _face_frames(rung: Rung) -> list[tuple[glm.mat4, float]]:
    """For each face, a pose on it with y towards its sharpest corner, and the room within it."""
    points, centres, outwards, inner = _measure(rung)
    arms = points - centres[:, None]
    sharpest = arms[range(len(arms)), np.linalg.norm(arms, axis=2).round(6).argmax(axis=1)]
    up = _unit(arms[:, 0] + arms[:, 1] if rung.faces == 6 else sharpest)
    axes = np.stack([np.cross(up, outwards), up, outwards, centres + outwards * 0.012], axis=1)
    poses = np.dstack([axes, np.tile([0, 0, 0, 1], (len(axes), 1))]).tolist()
    return [(glm.mat4(*pose), room) for pose, room in zip(poses, inner.tolist(), strict=True)]


class _Faces(NamedTuple):
    """A row for each face."""

    points: Points
    centres: Points
    """Of the largest circle in it."""
    outwards: Points
    inner: Points
    """That circle's radius."""


@cache
def _measure(rung: Rung) -> _Faces:
    points = solids.corners(rung)[np.array(solids.faces(rung))]
    sides = np.roll(points, -1, axis=1) - points
    outwards = _unit(np.cross(sides[:, :1], sides[:, 1:2]))
    # The centre is equally far from every side, and lies in the face's plane.
    planes = np.hstack([np.cross(outwards, _unit(sides)), outwards])
    heights = (planes * np.hstack([points, points[:, :1]])).sum(axis=2, keepdims=True)
    distances = np.tile([-1] * points.shape[1] + [0], (len(points), 1))
    solved = (np.linalg.pinv(np.dstack([planes, distances])) @ heights)[..., 0]
    return _Faces(points, solved[:, :3], outwards[:, 0], solved[:, 3])


def _bevels(faces: tuple[tuple[int, ...], ...]) -> list[list[int]]:
    """The polygons between the faces, along each edge and at each corner.

    Every face has its own copy of each of its corners, and these are numbered face by face.
    """
    copies = ((number, corner) for number, face in enumerate(faces) for corner in face)
    index = {copy: at for at, copy in enumerate(copies)}
    owner = {edge: number for number, face in enumerate(faces) for edge in _edges(face)}
    bevels = [
        [index[owner[a, b], b], index[owner[a, b], a], index[owner[b, a], a], index[owner[b, a], b]]
        for a, b in owner
        if a < b
    ]
    round_corner: dict[int, dict[int, int]] = defaultdict(dict)  # from one face to the next
    for (a, b), face in owner.items():
        round_corner[b][face] = owner[b, a]
    for corner, onward in sorted(round_corner.items()):
        ring = [min(onward)]
        while len(ring) < len(onward):
            ring.append(onward[ring[-1]])
        bevels.append([index[face, corner] for face in ring])
    return bevels


def _unit(vectors: Points) -> Points:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


def _edges(face: tuple[int, ...]) -> list[tuple[int, int]]:
    return list(zip(face, (*face[1:], face[0]), strict=True))


def _fans(polygons: list[list[int]]) -> list[tuple[int, int, int]]:
    return [(ring[0], ring[i], ring[i + 1]) for ring in polygons for i in range(1, len(ring) - 1)]
