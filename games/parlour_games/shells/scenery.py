"""Puts the crate, the shells and the ball on a stage, before a sky."""

from dataclasses import replace
from itertools import product

from parlour import Backdrop, Box, Colour, Rect, Stage, Ui, pose, theme
from parlour_games.shells import models
from parlour_games.shells.acts import Shell, Sight
from parlour_games.shells.models import BALL_RADIUS, CRATE, PLANK_THICKNESS, PLANKS
from parlour_games.shells.paths import RADIUS, SPACING, Spot, spot_of

SKY = Backdrop(Colour.hex("#ffffff"), Colour.hex("#6db4ee"), centre=(0.5, 1.0))
PITCH, FOV = 45, 26  # degrees
LIFT_HEIGHT, LIFT_BACK, LIFT_TILT = 1.5, 0.8, 72
KEY_DISTANCE = 1.85  # from a shell to its number, which is part of its target
CLOUDS = ((0.09, 0.46, 1.0), (0.88, 0.27, 0.8), (0.93, 0.58, 0.6))  # where in the window, and size
PUFFS = ((0, 0, 190, 36), (-48, -16, 52, 52), (-4, -30, 76, 76), (44, -14, 56, 56))
CLOUD_INKS = ((6, Colour.hex("#bfdcf7")), (0, Colour.hex("#f0f8ff")))  # how much lower, and colour

SUBJECT = Box((-4.1, 0, -4.1), (4.1, 0.2, 3.6))
"""All that the shells sweep over, or hide while they are lifted."""


def shell_box(place: int) -> Box:
    x, z = spot_of(place)
    reach = SPACING / 2 - 0.05
    return Box(
        (x - reach, 0, z - RADIUS), (x + reach, models.SHELL_SIZE[1], z + KEY_DISTANCE + 0.4)
    )


def draw_clouds(ui: Ui) -> None:
    """A cool underside first, and the lit cloud a little above it."""
    for (across, down, size), (drop, ink) in product(CLOUDS, CLOUD_INKS):
        for x, y, w, h in PUFFS:
            puff = Rect(
                ui.window.w * across + x * size, ui.window.h * down + (y + drop) * size, 0, 0
            )
            ui.shadow(puff.middle(w * size, h * size), radius=h, blur=3, colour=ink)


def put_crate(stage: Stage) -> None:
    width, depth = CRATE
    each, top = depth / PLANKS, -PLANK_THICKNESS / 2
    for number in range(PLANKS):
        z = (number - (PLANKS - 1) / 2) * each
        place = pose((0, top, z), turn=(0, 180 * (number % 2), 0))
        stage.put(models.board(), place, models.PINE[number % 3], still=True)
        for x in (-width / 2 + 0.32, width / 2 - 0.32):
            for nail in (z - 0.4, z + 0.4):
                head = pose((x, 0, nail), scale=(0.22, 0.08, 0.22))
                stage.put(models.ball(), head, models.STEEL, still=True)
    front, fall = depth / 2 - 0.35, models.SLATS * models.SLAT_HEIGHT
    for number in range(models.SLATS):
        y = -PLANK_THICKNESS - (number + 0.5) * models.SLAT_HEIGHT
        place = pose((0, y, front), turn=(90, 0, 0), scale=(0.97, 1, 0.92))
        stage.put(models.board(), place, models.PINE[(number + 1) % 3], still=True)
    for x in (-width / 2 + 0.55, width / 2 - 0.55):
        place = pose(
            (x, -PLANK_THICKNESS - fall / 2, front + 0.15),
            turn=(0, 0, 90),
            scale=(fall / width, 2.8, 0.3),
        )
        stage.put(models.board(), place, models.FRAME, still=True)
    size = (0.94, fall / PLANK_THICKNESS, 0.88 * PLANKS)
    stage.put(models.board(), pose((0, -0.2 - fall / 2, 0), scale=size), models.INSIDE, still=True)


def put_sight(stage: Stage, sight: Sight, *, still: bool = False) -> None:
    if sight.ball:
        x, z = sight.ball
        stage.put(models.ball(), pose((x, BALL_RADIUS, z)), models.STEEL, still=still)
        stage.shadow((x + 0.1, 0.012, z + 0.04), (0.3, 0.3), blur=0.3, strength=0.7, still=still)
    for shell in sight.shells:
        _put_shell(stage, shell, still)


def put_ring(stage: Stage, spot: Spot, colour: Colour, size: float = 2.5) -> None:
    """On the lid, with a dark edge to set it off from the pale wood."""
    for ink, width, height in ((theme.NIGHT.faded(colour.a), 0.1, 0.02), (colour, 0.06, 0.03)):
        place = pose((spot[0], height, spot[1]), turn=(-90, 0, 0), scale=size)
        stage.ring(place, ink, width=width * 2.5 / size)


def put_cloth(stage: Stage) -> None:
    stage.put(models.cloth(), pose(), models.CLOTH, still=True)
    stage.shadow((0.15, 0.01, 0.1), (7.4, 5.8), blur=0.8, strength=0.5, still=True)


def _put_shell(stage: Stage, shell: Shell, still: bool) -> None:
    (x, z), lift = shell.spot, shell.lift
    at = (x, LIFT_HEIGHT * lift, z - LIFT_BACK * lift)
    material = models.WALNUT
    if shell.glow:
        material = replace(
            material, colour=material.colour.mix(models.GLOWING_WALNUT, 0.7 * shell.glow)
        )
    place = pose(at, turn=(-LIFT_TILT * lift, shell.turn, 0))
    stage.put(
        models.shell(), place, material, glow=0.7 * shell.glow, opacity=shell.opacity, still=still
    )
    stage.shadow(
        (x + 0.2 + 0.4 * lift, 0.008, at[2] + 0.1 - 0.3 * lift),
        (1.0, 1.1),
        blur=0.85 + 0.3 * lift,
        strength=(0.8 - 0.5 * lift) * shell.opacity,
        still=still,
    )
