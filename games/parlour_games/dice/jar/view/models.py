"""The dice as they are drawn: bevelled solids with a number on every face."""

from functools import cache
from typing import NamedTuple

import numpy as np
from pyglm import glm

from parlour import Colour, Material, Mesh, Stage, theme
from parlour_games.dice.jar import solids
from parlour_games.dice.jar.ladder import Rung
from parlour_games.dice.jar.solids import Points, Quaternion


def _resin(colour: str) -> Material:
    return Material(Colour.hex(colour), "lacquer", gloss=0.7, dome=0.6)


GILT = Colour.hex("#ffc43a")
LOOKS = {
    4: (_resin("#e8303a"), theme.CREAM),
    6: (_resin("#f58a14"), theme.NIGHT),
    8: (_resin("#cdf760"), theme.NIGHT),
    10: (_resin("#19c3d8"), theme.NIGHT),
    12: (_resin("#3a62f0"), theme.CREAM),
    16: (_resin("#2fbf62"), theme.NIGHT),
    20: (_resin("#e58af5"), theme.NIGHT),
    24: (_resin("#6d34d6"), theme.CREAM),
    30: (_resin("#5a0c26"), GILT),
    60: (Material(Colour.hex("#eef4ff"), "opal", gloss=1, grain=0.3), theme.NIGHT),
    100: (_resin("#fbf6ee"), Colour.hex("#5a3200")),
    120: (Material(Colour.hex("#ffbe26"), "lacquer", gloss=1, dome=1), Colour.hex("#4a2400")),
}
"""By its number, a die's material and its ink.

Neighbours differ in lightness too, for players who cannot tell their hues apart.
"""
COLOURS = tuple(material.colour for material, _ in LOOKS.values())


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
    16: Cut(0.03, 0.14, 1.45),
    20: Cut(0.05, 0.16, 1.35),
    24: Cut(0.03, 0.14, 1.3),
    30: Cut(0.022, 0.14, 1.3),
    60: Cut(0.012, 0.1, 1.3),
    120: Cut(0.007, 0.1, 1.45),
}
NARROWER = (1, 0.82, 0.62)  # the size of a number of one, two and three digits
CUBE_SHEAR = glm.mat4(1, 0, 0, 0, 0, 1, 0, 0, -0.1, -0.16, 1, 0, 0, 0, 0, 1)
"""A d6 often rests with a face straight on, and would be a plain square without its top."""


def material(rung: Rung) -> Material:
    return LOOKS[rung.number][0]


def numbers(rung: Rung) -> list[str]:
    """For each face. Opposite faces add up alike, and a lone 6 or 9 has a dot."""
    points, faces = solids.corners(rung), solids.faces(rung)
    centres = np.array([points[list(face)].mean(axis=0) for face in faces])
    values = [0] * len(faces)
    for face, centre in enumerate(centres):
        if not values[face]:
            values[face] = min(set(range(1, len(faces) + 1)) - set(values))
            opposite = np.flatnonzero(np.abs(centres + centre).max(axis=1) < 1e-6)
            for other in opposite:
                values[other] = len(faces) + 1 - values[face]
    if rung.number != rung.faces:
        return [f"{value % 10}0" for value in values]
    return [str(value) + "." * (value in (6, 9)) for value in values]


@cache
def mesh(rung: Rung) -> Mesh:
    flats, edges = _flats_and_edges(rung)
    return flats + edges.painted(*_edging(rung))


def in_colour(rung: Rung) -> Mesh:
    """Painted all over, to share a mesh with other dice."""
    (flats, edges), colour = _flats_and_edges(rung), material(rung).colour
    return flats.painted(colour) + edges.painted(colour.mix(*_edging(rung)))


def _edging(rung: Rung) -> tuple[Colour, float]:
    """Prizes have gilt edges, and the one that is all gold has dark ones."""
    if not rung.is_prize:
        return Colour(1, 1, 1), 0.16
    return (Colour.hex("#8a4a00") if rung.number == 120 else GILT), 1


@cache
def _flats_and_edges(rung: Rung) -> tuple[Mesh, Mesh]:
    """The faces lie in the collider's own planes, and the bevel is cut from inside it."""
    points, faces = solids.corners(rung), solids.faces(rung)
    bevel, dome = CUTS[rung.faces].bevel * rung.radius, CUTS[rung.faces].dome
    places: list[Points] = []
    normals, index = [], {}
    for number, face in enumerate(faces):
        centre, normal, inner = _measure(rung, face)
        for corner in face:
            index[number, corner] = len(places)
            places.append(centre + (points[corner] - centre) * (1 - bevel / inner))
            arm = points[corner] - centre
            leaning = normal + dome * arm / np.linalg.norm(arm)
            normals.append(leaning / np.linalg.norm(leaning))
    owner = {edge: number for number, face in enumerate(faces) for edge in _edges(face)}
    flats = [[index[number, corner] for corner in face] for number, face in enumerate(faces)]
    bevels = [
        [index[owner[a, b], b], index[owner[a, b], a], index[owner[b, a], a], index[owner[b, a], b]]
        for a, b in owner
        if a < b
    ]
    for corner in range(len(points)):
        # From one face to the next, round the corner.
        onward = {owner[a, b]: owner[b, a] for a, b in owner if b == corner}
        ring = [min(onward)]
        while len(ring) < len(onward):
            ring.append(onward[ring[-1]])
        bevels.append([index[face, corner] for face in ring])
    return Mesh.of(places, _fans(flats), normals), Mesh.of(places, _fans(bevels), normals)


def put_die(
    stage: Stage,
    rung: Rung,
    at: tuple[float, float, float],
    turn: Quaternion,
    *,
    scale: float = 1,
    glow: float = 0,
    still: bool = False,
) -> None:
    place = placing(rung, at, turn, scale)
    stage.put(mesh(rung), place, material(rung), glow=glow, still=still)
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
        stage.label(number, glm.scale(frame, glm.vec3(size)), LOOKS[rung.number][1])


@cache
def _face_frames(rung: Rung) -> list[tuple[glm.mat4, float]]:
    """For each face, a pose on it with y towards its sharpest corner, and the room within it."""
    frames = []
    for face in solids.faces(rung):
        points = solids.corners(rung)[list(face)]
        centre, normal, inner = _measure(rung, face)
        up = max(points - centre, key=lambda arm: round(float(np.linalg.norm(arm)), 6))
        if rung.faces == 6:
            up = points[0] + points[1] - 2 * centre
        up = up / np.linalg.norm(up)
        axes = (np.cross(up, normal), up, normal, centre + normal * 0.012)
        columns = (glm.vec4(glm.vec3(*axis.tolist()), float(n == 3)) for n, axis in enumerate(axes))
        frames.append((glm.mat4(*columns), inner))
    return frames


@cache
def _measure(rung: Rung, corners: tuple[int, ...]) -> tuple[Points, Points, float]:
    """The centre of the largest circle in a face, the face's normal, and the circle's radius."""
    face = solids.corners(rung)[list(corners)]
    sides = np.roll(face, -1, axis=0) - face
    normal = np.cross(sides[0], sides[1])
    normal /= np.linalg.norm(normal)
    inward = np.cross(normal, sides) / np.linalg.norm(sides, axis=1, keepdims=True)
    # It is equally far from every side, and lies in the face's plane.
    equations = np.vstack([np.c_[inward, -np.ones(len(face))], [*normal, 0]])
    solved = np.linalg.lstsq(
        equations, [*(inward * face).sum(axis=1), normal @ face[0]], rcond=None
    )[0]
    return solved[:3], normal, float(solved[3])


def _edges(face: tuple[int, ...]) -> list[tuple[int, int]]:
    return list(zip(face, (*face[1:], face[0]), strict=True))


def _fans(polygons: list[list[int]]) -> list[tuple[int, int, int]]:
    return [(ring[0], ring[i], ring[i + 1]) for ring in polygons for i in range(1, len(ring) - 1)]
