"""Puts the crate and what is on it on a stage."""

from dataclasses import replace

from parlour import Backdrop, Box, Colour, Material, Stage, asset, pose, theme
from parlour_games.shells.view import models
from parlour_games.shells.view.looks import WALNUT, Style
from parlour_games.shells.view.models import BALL_RADIUS, CRATE, PLANK_THICKNESS, PLANKS
from parlour_games.shells.view.paths import RADIUS, SPACING, Spot, spot_of
from parlour_games.shells.view.sight import LIFT_BACK, Shell, Sight

SKY = Backdrop(Colour.hex("#ffffff"), Colour.hex("#6db4ee"), room=asset("rooms", "fair.jpg"))
PITCH, FOV = 42, 26  # degrees
KEY_DISTANCE = 1.85  # from a shell to its number, which is part of its target
GROUND = Box((-40, -0.2, -40), (40, -0.1, 20))
"""Whatever is pointed at, other than a shell, this lies behind it."""


def shell_box(place: int, shells: int) -> Box:
    x, z = spot_of(place, shells)
    reach = SPACING / 2 - 0.05
    return Box(
        (x - reach, 0, z - RADIUS), (x + reach, models.SHELL_SIZE[1], z + KEY_DISTANCE + 0.4)
    )


def put_crate(
    stage: Stage,
    width: float = CRATE[0],
    front: float = CRATE[1] / 2,
    top: float = 0,
    style: Style = WALNUT,
) -> None:
    """Its back is always in one place. `front` is the z of its near edge."""
    depth, plank = front + CRATE[1] / 2, CRATE[1] / PLANKS
    planks, across = round(depth / plank), width / CRATE[0]
    each, under = depth / planks, top - PLANK_THICKNESS
    for number in range(planks):
        z = front - (number + 0.5) * each
        at, size = (0, top - PLANK_THICKNESS / 2, z), (across, 1.0, each / plank)
        place = pose(at, turn=(0, 180 * (number % 2), 0), scale=size)
        stage.put(models.board(), place, style.planks[number % 3], still=True)
        for x in (-width / 2 + 0.32, width / 2 - 0.32):
            for nail in (z - 0.4, z + 0.4):
                head = pose((x, top, nail), scale=(0.22, 0.08, 0.22))
                stage.put(models.ball(), head, models.STEEL, still=True)
    face, fall = front - 0.35, models.SLATS * models.SLAT_HEIGHT
    for number in range(models.SLATS):
        y = under - (number + 0.5) * models.SLAT_HEIGHT
        place = pose((0, y, face), turn=(90, 0, 0), scale=(0.97 * across, 1, 0.92))
        stage.put(models.board(), place, style.planks[(number + 1) % 3], still=True)
    for x in (-width / 2 + 0.55, width / 2 - 0.55):
        size = (fall / CRATE[0], 2.8, 0.3)
        place = pose((x, under - fall / 2, face + 0.15), turn=(0, 0, 90), scale=size)
        stage.put(models.board(), place, models.FRAME, still=True)
    size = (0.94 * across, fall / PLANK_THICKNESS, (depth - 0.9) / plank)
    inside = pose((0, top - 0.2 - fall / 2, front - depth / 2), scale=size)
    stage.put(models.board(), inside, models.INSIDE, still=True)


def put_turntable(stage: Stage, turn: float) -> None:
    """It looks the same after every half turn."""
    stage.put(models.turntable(), pose(turn=(0, turn % 180, 0)), models.BAIZE)


def put_sight(stage: Stage, sight: Sight, style: Style = WALNUT, *, still: bool = False) -> None:
    for x, z in sight.balls:
        stage.put(models.ball(), pose((x, BALL_RADIUS, z)), style.ball, still=still)
        stage.shadow((x + 0.1, 0.012, z + 0.04), (0.3, 0.3), blur=0.3, strength=0.7, still=still)
    for shell in sight.shells:
        _put_shell(stage, shell, style.shell, still)
    for hand in sight.hands:
        stage.put(models.glove(), hand.pose, models.KID, still=still)


def put_ring(stage: Stage, spot: Spot, colour: Colour, size: float = 2.5) -> None:
    """On the lid, with a dark edge to set it off from the pale wood."""
    for ink, width, height in ((theme.NIGHT.faded(colour.a), 0.1, 0.02), (colour, 0.06, 0.03)):
        place = pose((spot[0], height, spot[1]), turn=(-90, 0, 0), scale=size)
        stage.ring(place, ink, width=width * 2.5 / size)


def put_cloth(stage: Stage, width: float) -> None:
    across = (width - 0.8) / (CRATE[0] - 0.8)
    stage.put(models.cloth(), pose(scale=(across, 1, 1)), models.CLOTH, still=True)
    stage.shadow((0.15, 0.01, 0.1), (7.4 * across, 5.8), blur=0.8, strength=0.5, still=True)


def _put_shell(stage: Stage, shell: Shell, material: Material, still: bool) -> None:
    (x, z), lift = shell.spot, shell.lift
    if shell.glow:
        material = replace(
            material, colour=material.colour.mix(models.GLOWING_WALNUT, 0.22 * shell.glow)
        )
    glow, opacity = 0.7 * shell.glow, shell.opacity
    stage.put(models.shell(), shell.pose, material, glow=glow, opacity=opacity, still=still)
    # A cast shadow falls mostly under a resting shell, so there the patch must still ground it.
    strength = 1.2 * (1 - lift) if stage.is_high else 0.8 - 0.5 * lift
    stage.shadow(
        (x + 0.2 + 0.4 * lift, 0.008, z + 0.1 - (LIFT_BACK + 0.3) * lift),
        (1.0, 1.1),
        blur=0.85 + 0.3 * lift,
        strength=strength * opacity * min(shell.size, 1),
        still=still,
    )
