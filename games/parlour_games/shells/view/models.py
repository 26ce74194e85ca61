"""The walnut shell, the ball, the glove, the money, the cloth and the crate."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from parlour import Colour, Material, Mesh, pose, shapes

SHELL_SIZE = (0.98, 1.04, 1.06)  # half its width, its height, and half its length
BALL_RADIUS = 0.3
CRATE = (9.2, 7.6)  # its lid, along x and z
PLANKS = 5
PLANK_THICKNESS = 0.3
SLATS = 10
SLAT_HEIGHT = 1.5
TURNTABLE_RADIUS, TURNTABLE_HEIGHT = 3.76, 0.16
CHIP_HEIGHT = 0.24  # of its radius

WALNUT = Material(Colour.hex("#9c6535"), "walnut", gloss=0.36)
GLOWING_WALNUT = Colour.hex("#ffc247")
STEEL = Material(Colour.hex("#59606e"), "metal", gloss=1)
GOLD = Material(Colour.hex("#ffc83a"), "metal", gloss=0.8)
IVORY, STITCHING = Colour.hex("#fff6e5"), Colour.hex("#8d8498")
KID = Material(IVORY, gloss=0.3)
BAIZE = Material(Colour.hex("#5fb5c4"), gloss=0.1)
CLOTH = Material(Colour.hex("#a3283a"), "felt", gloss=0)
PINE = tuple(
    Material(Colour.hex(code), "wood", gloss=0.2, grain=grain, shadowing=0.6)
    for code, grain in (("#d8c0a0", 3.1), ("#d0b592", 3.7), ("#dcc6a8", 2.7))
)
FRAME = Material(Colour.hex("#b98a55"), "wood", gloss=0.2, grain=2.4)
INSIDE = Material(Colour.hex("#2e1d10"), "wood", gloss=0)


@cache
def shell() -> Mesh:
    return _shell(25, 36).with_light(_shell(13, 16))


@cache
def ball() -> Mesh:
    angles = np.linspace(0, np.pi, 13)
    profile = [(round(np.sin(a), 6) * BALL_RADIUS, np.cos(a) * BALL_RADIUS) for a in angles]
    return shapes.lathe(profile, 24)


@cache
def coin() -> Mesh:
    face = [(0, 0.07), (0.2, 0.06), (0.26, 0.03), (0.3, 0.07), (0.36, 0.07), (0.38, 0.03)]
    return shapes.lathe([*face, *((r, -z) for r, z in reversed(face))], 28)


@cache
def glove() -> Mesh:
    """It is the same for either hand. Its fingers spread along +z, and curl down."""
    mesh = _lump((0, 0.04, -0.02), (0.56, 0.21, 0.42))
    for x, length in ((-0.4, 0.3), (-0.14, 0.4), (0.14, 0.4), (0.4, 0.3)):
        finger = _lump((0, 0, 0.7 * length), (0.16, 0.14, length))
        mesh += finger.placed(pose((x, 0.02, 0.2), turn=(6, 50 * x, 0)))
    for x in (-0.2, 0, 0.2):
        stitch = shapes.rounded_box((0.035, 0.06, 0.3), 0.01, 1)
        mesh += stitch.placed(pose((x, 0.22, 0), turn=(0, 40 * x, 0))).painted(STITCHING)
    cuff = [(0.34, -0.28), (0.44, -0.36), (0.46, -0.46), (0.4, -0.54), (0, -0.52)]
    return mesh + shapes.lathe(cuff, 12).placed(pose((0, 0.06, 0), scale=(1, 0.55, 1)))


@cache
def chip() -> Mesh:
    """One unit in radius, lying on the origin, with pale spots round its edge."""
    top = CHIP_HEIGHT
    profile = [(0, top), (0.78, top), (0.8, top), (0.95, top), (1, top - 0.05), (1, 0)]
    mesh = shapes.lathe(profile, 72)
    x, y, _ = mesh.positions.T
    spots = (np.hypot(x, y) > 0.79) & (np.cos(8 * np.arctan2(y, x)) > 0.5)
    return mesh.painted(IVORY, spots).placed(pose(turn=(-90, 0, 0)))


@cache
def turntable() -> Mesh:
    """Its top is level with the origin. The pale rays show it turning."""
    radius = TURNTABLE_RADIUS
    ray = [(0, 0, 0), *((radius * x, 0, -radius * y) for x, y in shapes.circle(48)[:5])]
    wedge = Mesh.of(ray, [(0, 1, 2), (0, 2, 3), (0, 3, 4), (0, 4, 5)])
    rim = shapes.lathe(
        [(radius, 0), (radius + 0.04, -0.04), (radius + 0.04, -TURNTABLE_HEIGHT)], 48
    )
    mesh = rim.placed(pose(turn=(-90, 0, 0))).painted(GOLD.colour)
    for number in range(12):
        mesh += wedge.placed(pose(turn=(0, 30 * number, 0))).painted(IVORY, 0.3 * (number % 2))
    return mesh


@cache
def board() -> Mesh:
    """A plank of the lid, with the grain along it. Others are scaled from this."""
    return shapes.rounded_box((CRATE[0], PLANK_THICKNESS, CRATE[1] / PLANKS - 0.04), 0.06, 1)


@cache
def cloth() -> Mesh:
    """Draped over the whole of the shells' paths, so that no bump says where they are."""
    around = shapes.circle(180)
    angle = np.arctan2(around[:, 1], around[:, 0])
    # The pleats curl as they run out from the crown, and deepen towards the hem.
    reach = np.r_[np.linspace(0.001, 0.86, 22), 0.865, 0.9, 0.905, 0.95, 1][:, None]
    pleats = np.sin(13 * angle + 2 * np.sin(3 * angle) + 2.2 * reach * np.cos(2 * angle + 1))
    depth = reach**2 * (0.15 + 0.05 * np.sin(5 * angle))
    crown = 1.25 * (0.5 + 0.5 * np.cos(np.pi * reach**1.7))
    outline = around / (np.abs(around) ** 3.6).sum(axis=1, keepdims=True) ** (1 / 3.6) * (4.2, 3.4)
    spread = reach * (1 - 0.02 * reach * pleats)
    height = crown + depth * (1 + pleats) + 0.03
    mesh = shapes.loft(np.dstack([outline * spread[..., None], height]))
    hem = np.broadcast_to((reach > 0.86) & (reach < 0.905), pleats.shape)
    body = mesh.painted(Colour.hex("#2a0512"), 0.72 * reach * ((1 - pleats) / 2) ** 2)
    vertices = np.where(hem.reshape(-1, 1), mesh.painted(GOLD.colour).vertices, body.vertices)
    return Mesh(vertices, mesh.triangles).placed(pose(turn=(-90, 0, 0)))


def _lump(at: tuple[float, float, float], radii: tuple[float, float, float]) -> Mesh:
    profile = [(round(np.sin(a), 6), np.cos(a)) for a in np.linspace(0, np.pi, 7)]
    return shapes.lathe(profile, 10).placed(pose(at, scale=radii))


def _shell(lengthwise: int, across: int) -> Mesh:
    """Arches from tip to tip, with a raised seam along the top and a lip on the table."""
    side = np.linspace(-1, 1, across + 1)
    # The points crowd towards the top, where the seam needs them.
    side = np.r_[side[side < -0.1], -0.085, -0.04, 0, 0.04, 0.085, side[side > 0.1]]
    angle = side[None, :] * np.pi / 2
    length = -np.cos(np.linspace(0, np.pi, lengthwise))[:, None]
    girth = (1 - length**2) ** 0.5 * (1 - 0.1 * length)
    ridge, furrow = np.exp(-((side / 0.085) ** 2)), np.exp(-((side / 0.025) ** 2))
    swell = 1 + 0.1 * ridge - 0.04 * furrow + 0.045 * side**12
    tips = length * (1 + 0.05 * length**8)
    x, y, z = np.broadcast_arrays(
        girth * swell * np.sin(angle), girth * swell * np.cos(angle), tips
    )
    points = np.dstack([x, np.maximum(y, 0), z]) * SHELL_SIZE
    outside = shapes.loft(points).painted(Colour.hex("#3a2210"), np.tile(0.8 * furrow, lengthwise))
    return outside + _inside(points)


def _inside(outside: NDArray[np.float64]) -> Mesh:
    """The pale cut edge, and the hollow, which darkens towards its roof."""
    rim = np.vstack([outside[:, 0], outside[-2:0:-1, -1]])
    steps = (
        (1, 0, 0),
        (0.96, -0.02, 0),
        (0.87, -0.02, 0),
        (0.84, 0.05, 0.1),
        (0.74, 0.4, 0.4),
        (0.5, 0.7, 0.8),
        (0.01, 0.85, 1),
    )
    hollow = shapes.loft([rim * (scale, 0, scale) + (0, y, 0) for scale, y, _ in steps])
    rings = zip(np.split(hollow.vertices, len(steps)), steps, strict=True)
    for vertices, (*_, dark) in rings:
        vertices[:, 6:] = (*Colour.hex("#f2d3a0").mix(Colour.hex("#4a2a12"), dark).linear(), 1)
    hollow.vertices[:, 5] += 1  # Lit as if it faced the front, or it would get no lamp.
    return hollow
