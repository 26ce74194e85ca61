"""Puts the crate, the shells and the ball on a stage, before a sky."""

from dataclasses import replace
from itertools import product

from parlour import Backdrop, Box, Colour, Rect, Stage, Ui, asset, pose, theme
from parlour_games.shells.view import models
from parlour_games.shells.view.acts import Shell, Sight
from parlour_games.shells.view.models import BALL_RADIUS, CRATE, PLANK_THICKNESS, PLANKS
from parlour_games.shells.view.paths import RADIUS, SPACING, Spot, spot_of

SKY = Backdrop(Colour.hex("#ffffff"), Colour.hex("#6db4ee"), room=asset("rooms", "fair.jpg"))
PITCH, FOV = 45, 26  # degrees
LIFT_HEIGHT, LIFT_BACK, LIFT_TILT = 1.5, 0.8, 72
KEY_DISTANCE = 1.85  # from a shell to its number, which is part of its target
# Where in the window each cloud is, its size, and which way round.
CLOUDS = ((0.09, 0.44, 1.0, 1), (0.87, 0.24, 0.8, -1), (0.16, 0.25, 0.45, 1))
PORTRAIT_CLOUDS = ((0.15, 0.29, 1.7, 1), (0.86, 0.25, 1.1, -1))
CLOUD_WINDOW = 1280  # logical pixels across a window in which a cloud has its size
PUFFS = (  # where in a cloud, and how wide; from the back to the front
    (-6, -34, 74), (38, -20, 56), (-48, -18, 56), (72, 2, 36), (-80, 3, 34),
    (44, 2, 44), (-52, 4, 42), (12, -2, 56), (-22, 2, 50),
)  # fmt: skip
PUFF_COATS = (  # how far towards the light, how wide and how blurred, in widths; and the colour
    (0, 1, 0.05, Colour.hex("#c9e0f7")),
    (0.07, 0.84, 0.12, Colour.hex("#edf6ff")),
    (0.15, 0.56, 0.2, Colour.hex("#ffffff")),
)

SUBJECT = Box((-4.1, 0, -4.1), (4.1, 0.2, 3.6))
"""All that the shells sweep over, or hide while they are lifted."""


def shell_box(place: int) -> Box:
    x, z = spot_of(place)
    reach = SPACING / 2 - 0.05
    return Box(
        (x - reach, 0, z - RADIUS), (x + reach, models.SHELL_SIZE[1], z + KEY_DISTANCE + 0.4)
    )


def draw_clouds(ui: Ui) -> None:
    """Heaps of round puffs, lit from the top left as the crate is."""
    window, clouds = ui.window, PORTRAIT_CLOUDS if ui.portrait else CLOUDS
    for (across, down, size, way), (x, y, width) in product(clouds, PUFFS):
        unit = size * window.w / CLOUD_WINDOW
        centre = Rect(window.w * across + x * way * unit, window.h * down + y * unit, 0, 0)
        puff = width * unit
        for lit, share, blur, ink in PUFF_COATS:
            coat = centre.moved(-lit * puff / 2, -lit * puff).middle(share * puff, share * puff)
            ui.shadow(coat, radius=coat.w / 2, blur=blur * puff, colour=ink)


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
            material, colour=material.colour.mix(models.GLOWING_WALNUT, 0.22 * shell.glow)
        )
    place = pose(at, turn=(-LIFT_TILT * lift, shell.turn, 0))
    stage.put(
        models.shell(), place, material, glow=0.7 * shell.glow, opacity=shell.opacity, still=still
    )
    # A cast shadow falls mostly under a resting shell, so there the patch must still ground it.
    strength = 1.2 * (1 - lift) if stage.is_high else 0.8 - 0.5 * lift
    stage.shadow(
        (x + 0.2 + 0.4 * lift, 0.008, at[2] + 0.1 - 0.3 * lift),
        (1.0, 1.1),
        blur=0.85 + 0.3 * lift,
        strength=strength * shell.opacity,
        still=still,
    )
