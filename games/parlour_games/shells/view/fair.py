"""The near things of the street fair: the stall's awning, its bunting, and the dealer.

All of it is still, and costs nothing, except while the dealer gloats.
"""

import math
from functools import cache
from itertools import pairwise

from pyglm import glm

from parlour import Colour, Material, Mesh, Stage, pose, shapes, toys
from parlour_games.shells.cast import Character, Flourish
from parlour_games.shells.view import models

AWNING_Z, AWNING_DEPTH, AWNING_SLOPE = -6.6, 1.1, 24  # its front edge; and degrees
AWNING_BACK = AWNING_Z - AWNING_DEPTH * math.cos(math.radians(AWNING_SLOPE))
AWNING_RISE = AWNING_DEPTH * math.sin(math.radians(AWNING_SLOPE))
STRIPE, VALANCE = 1.05, 0.45  # the width of a stripe, and how far it hangs before its scallop
BILLOW = 35  # degrees that hanging cloth blows forwards, into the light
POLE_RADIUS, POLE_DEPTH = 0.16, 9.0
FLAG_SPACING, FLAGS, SAG = 0.95, 9, 1.0  # on each swag
SWAGS = 2  # on each side of the stall
# The dealer stands so far from the middle of the lid's back edge.
DEALER_AT, DEALER_SIZE, DEALER_LEAN = (0, -2.0, -1.1), 2.15, -12
HAT_AT = (2.8, -2.1)  # the y and the z of its top, from the same place
WATCHFUL, DOWNCAST = (-12, 0, 0), (4, 0, 12)  # its head, in degrees; the player looks from above
FLOURISH_SECONDS = 1.2

CANVAS = Material(Colour.hex("#fff6e5"), gloss=0.1, shadowing=0.5)
CORD = Material(Colour.hex("#6b5a4a"), gloss=0)
FLAG_CLOTHS = tuple(
    Material(Colour.hex(code), gloss=0.1, shadowing=0.3)
    for code in ("#ff6b6b", "#ffd04d", "#4fc88a", "#fff6e5", "#b58cf0")
)


def put_stall(stage: Stage, width: float, height: float, colour: str) -> None:
    """`height` is that of the awning's front edge."""
    dyed = Material(Colour.hex(colour), gloss=0.1, shadowing=0.5)
    stripes = round(width / STRIPE) | 1
    for number in range(stripes):
        place = pose(((number - stripes // 2) * STRIPE, height, AWNING_Z))
        stage.put(_stripe(), place, CANVAS if number % 2 else dyed, still=True)
    for side in (-1, 1):
        x, z = side * (stripes * STRIPE / 2 - 0.45), AWNING_Z - 0.3
        size = (POLE_RADIUS, POLE_RADIUS, height + POLE_DEPTH)
        stage.put(
            _rod(),
            pose((x, height - 0.05, z), turn=(90, 0, 0), scale=size),
            models.FRAME,
            still=True,
        )
        for swag in range(SWAGS):
            _put_swag(stage, x + side * swag * FLAGS * FLAG_SPACING, height - 0.6, z, side)


def put_dealer(stage: Stage, dealer: Character, size: float, is_beaten: bool) -> None:
    look = DOWNCAST if is_beaten else WATCHFUL
    toys.put_toy(stage, dealer.toy, _stand(dealer, size, 0), look=look, arms=False, still=True)


def put_gloating_dealer(stage: Stage, dealer: Character, size: float, seconds: float) -> None:
    rise, turn = _flourish(dealer.flourish, min(seconds / FLOURISH_SECONDS, 1))
    place = _stand(dealer, size, rise) * pose(turn=turn)
    toys.put_toy(stage, dealer.toy, place, look=WATCHFUL, arms=False)


def dealer_top(size: float) -> tuple[float, float, float]:
    return 0, HAT_AT[0] * size, HAT_AT[1] * size - models.CRATE[1] / 2


def _stand(dealer: Character, size: float, rise: float) -> glm.mat4:
    x, y, z = DEALER_AT
    edge = pose((0, 0, -models.CRATE[1] / 2), scale=size * dealer.size)
    return glm.mat4(edge * pose((x, y + rise, z), turn=(DEALER_LEAN, 0, 0), scale=DEALER_SIZE))


def _flourish(kind: Flourish, part: float) -> tuple[float, tuple[float, float, float]]:
    swell = math.sin(math.pi * part) if part < 1 else 0.0
    match kind:
        case "hop":
            return 0.55 * abs(math.sin(3 * math.pi * part)) * (1 - part), (0, 0, 0)
        case "twirl":
            return 0.3 * swell, (0, 360 * (1 - (1 - part) ** 2) % 360, 0)
        case "sway":
            return 0, (0, 0, 8 * math.sin(4 * math.pi * part) * swell)
        case "bow":
            return 0, (18 * swell, 0, 0)


def _put_swag(stage: Stage, x: float, y: float, z: float, side: int) -> None:
    knots = [
        (x + side * n * FLAG_SPACING, y - SAG * math.sin(math.pi * n / FLAGS))
        for n in range(FLAGS + 1)
    ]
    for number, (start, end) in enumerate(pairwise(knots)):
        (x0, y0), (x1, y1) = sorted((start, end))
        hung = pose((x0, y0, z), turn=(-BILLOW, 0, math.degrees(math.atan2(y1 - y0, x1 - x0))))
        cord = pose(turn=(0, 90, 0), scale=(0.025, 0.025, math.dist(start, end)))
        stage.put(_rod(), hung * cord, CORD, still=True)
        stage.put(_flag(), hung, FLAG_CLOTHS[(number + side) % len(FLAG_CLOTHS)], still=True)


@cache
def _stripe() -> Mesh:
    """From the awning's front edge: the roof behind it, and the valance with its scallop below."""
    half = STRIPE / 2
    roof = shapes.rounded_box((STRIPE, 0.08, AWNING_DEPTH), 0.03, 1)
    roof = roof.placed(pose(turn=(AWNING_SLOPE, 0, 0)) * pose((0, 0, -AWNING_DEPTH / 2)))
    arc = [(half * x, half * 0.8 * y - VALANCE, 0.03) for x, y in shapes.circle(20)[10:]]
    hem = [(half, 0, 0.03), (-half, 0, 0.03), *arc, (half, -VALANCE, 0.03)]
    valance = Mesh.of(hem, [(0, n, n + 1) for n in range(1, len(hem) - 1)])
    return roof + valance.placed(pose(turn=(-BILLOW, 0, 0)))


@cache
def _rod() -> Mesh:
    """One unit in radius, and one long, along z."""
    return shapes.lathe([(1, 1), (1, 0)], 10)


@cache
def _flag() -> Mesh:
    corners = [(0.1, 0, 0), (FLAG_SPACING / 2, -0.95, 0), (FLAG_SPACING - 0.1, 0, 0)]
    return Mesh.of(corners, [(0, 1, 2)])
