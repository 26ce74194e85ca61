"""The dice as they are drawn: bevelled solids with a number on every face."""

from functools import cache

import numpy as np
from pyglm import glm

from parlour import Colour, Material, Mesh, Stage, theme
from parlour_games.dice.jar import solids
from parlour_games.dice.jar.ladder import RADII, RUNGS, TOP
from parlour_games.dice.jar.solids import Points, Quaternion

COLOURS = tuple(
    map(Colour.hex, ("#e8303a", "#f58a14", "#cdf760", "#19c3d8", "#3a62f0", "#e58af5", "#f4efe6"))
)
"""Neighbours differ in lightness too, for players who cannot tell their hues apart."""
MATERIALS = tuple(Material(colour, "lacquer", gloss=0.7, dome=0.6) for colour in COLOURS)
INKS = (theme.CREAM, theme.NIGHT, theme.NIGHT, theme.NIGHT, theme.CREAM, theme.NIGHT, theme.NIGHT)
BEVEL = {4: 0.037, 6: 0.06, 8: 0.042, 10: 0.042, 12: 0.05, 20: 0.05}
"""By the number of faces: how far one is drawn in from its edges, in radii."""
DOME = {4: 0.4, 6: 0.3, 8: 0.22, 10: 0.18, 12: 0.16, 20: 0.16}
"""How far the light takes a face to lean out at its corners, as cast resin does."""
CUBE_SHEAR = glm.mat4(1, 0, 0, 0, 0, 1, 0, 0, -0.1, -0.16, 1, 0, 0, 0, 0, 1)
"""A d6 often rests with a face straight on, and would be a plain square without its top."""
NUMBER_SIZE = {4: 1.4, 6: 1.25, 8: 1.45, 10: 1.4, 12: 1.2, 20: 1.35}  # in radii of a face


def numbers(rung: int) -> list[str]:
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
    if rung == TOP:
        return [f"{value % 10}0" for value in values]
    return [str(value) + "." * (value in (6, 9)) for value in values]


@cache
def mesh(rung: int) -> Mesh:
    """The faces lie in the collider's own planes, and the bevel is cut from inside it."""
    points, faces = solids.corners(rung), solids.faces(rung)
    bevel, dome = BEVEL[len(faces)] * RADII[rung], DOME[len(faces)]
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
    edges = Mesh.of(places, _fans(bevels), normals).painted(Colour(1, 1, 1), 0.16)
    return Mesh.of(places, _fans(flats), normals) + edges


def put_die(
    stage: Stage,
    rung: int,
    at: tuple[float, float, float],
    turn: Quaternion,
    *,
    scale: float = 1,
    glow: float = 0,
    still: bool = False,
) -> None:
    middle = glm.translate(at) * CUBE_SHEAR if RUNGS[rung].faces == 6 else glm.translate(at)
    place = middle * glm.mat4_cast(glm.quat(turn[3], *turn[:3]))
    place = glm.mat4(place) if scale == 1 else glm.scale(glm.mat4(place), glm.vec3(scale))
    stage.put(mesh(rung), place, MATERIALS[rung], glow=glow, still=still)
    stage.stamp(place, _put_numbers, rung, still=still)


@cache
def showing_best_face(rung: int) -> Quaternion:
    """A turn that shows the highest number upright, and enough of the rest to tell the shape."""
    labels = numbers(rung)
    best = max(range(len(labels)), key=lambda face: int(labels[face].rstrip(".")))
    tilt = glm.quat(glm.radians(glm.vec3(16, -18, 0)))
    turn = tilt * glm.inverse(glm.quat_cast(glm.mat3(_face_frames(rung)[best][0])))
    return turn.x, turn.y, turn.z, turn.w


def _put_numbers(stage: Stage, rung: int) -> None:
    for number, (frame, inner) in zip(numbers(rung), _face_frames(rung), strict=True):
        size = inner * NUMBER_SIZE[RUNGS[rung].faces] * (0.82 if len(number.rstrip(".")) > 1 else 1)
        stage.label(number, glm.scale(frame, glm.vec3(size)), INKS[rung])


@cache
def _face_frames(rung: int) -> list[tuple[glm.mat4, float]]:
    """For each face, a pose on it with y towards its sharpest corner, and the room within it."""
    frames = []
    for face in solids.faces(rung):
        points = solids.corners(rung)[list(face)]
        centre, normal, inner = _measure(rung, face)
        up = max(points - centre, key=lambda arm: round(float(np.linalg.norm(arm)), 6))
        if RUNGS[rung].faces == 6:
            up = points[0] + points[1] - 2 * centre
        up = up / np.linalg.norm(up)
        axes = (np.cross(up, normal), up, normal, centre + normal * 0.012)
        columns = (glm.vec4(glm.vec3(*axis.tolist()), float(n == 3)) for n, axis in enumerate(axes))
        frames.append((glm.mat4(*columns), inner))
    return frames


@cache
def _measure(rung: int, corners: tuple[int, ...]) -> tuple[Points, Points, float]:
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
