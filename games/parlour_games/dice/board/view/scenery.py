"""Puts the tray and dice on a stage, for the game and for its card on the menu."""

from dataclasses import replace
from functools import cache

from pyglm import glm

from parlour import Backdrop, Box, Colour, Material, Mesh, Stage, asset, pose, theme
from parlour_games.dice.board.grid import CELLS, GAP, ICE, JEWEL, SIDE, STONE, WILD, Cells, place_of
from parlour_games.dice.board.puzzles.journey import world_of
from parlour_games.dice.board.rules import Tray
from parlour_games.dice.board.view import models
from parlour_games.dice.board.view.models import DIE, RIM, WELL
from parlour_games.dice.view.styles import CARD_ROOM, Style

Vec3 = tuple[float, float, float]

FELT_HALF = SIDE / 2 + 0.1
TRAY_HALF = FELT_HALF + RIM
TRAY = Box((-TRAY_HALF, -0.1, -TRAY_HALF), (TRAY_HALF, 0.24, TRAY_HALF))
PAD_HALF = 1.14  # of the felt on which a piece waits
PAD_RIM = 0.17
REST = DIE / 2 - WELL  # the height of a die's centre in a cell
JEWEL_GLOW = 0.12

BACKDROP = Backdrop(
    Colour.hex("#6b2f4c"),
    Colour.hex("#190c1f"),
    room=asset("rooms", "study.jpg"),
    lamp=Colour.hex("#ffdcb0"),
)
WORLD_FELTS = (
    CARD_ROOM.felt,
    *map(Colour.hex, ("#8a6a45", "#24507e", "#17767a", "#59702a", "#4a3f86")),
)
COLOURS = {
    1: Colour.hex("#e0202c"),
    2: Colour.hex("#1757e0"),
    3: Colour.hex("#b833cc"),
    4: Colour.hex("#f07408"),
    5: Colour.hex("#049dbd"),
    6: Colour.hex("#6cad08"),
    JEWEL: Colour.hex("#ffffff"),
    WILD: Colour.hex("#2b2150"),
    STONE: Colour.hex("#8c8781"),
}
ICE_BLUE = Colour.hex("#bfeaff")
COLOURS |= {ICE + value: COLOURS[value].mix(ICE_BLUE, 0.22) for value in range(1, JEWEL)}

_GOLD = Material(theme.GOLD, "metal")
_STEEL = Material(Colour.hex("#dfe4f0"), "metal")


def style_for(tray: Tray, chosen: Style) -> Style:
    """A level of the Journey has its world's felt."""
    level = tray.puzzle.level if tray.puzzle else 0
    return _in_world(chosen, world_of(level)) if level else chosen


def centre_of(cell: int, height: float = REST) -> Vec3:
    column, row = place_of(cell)
    return column - SIDE // 2, height, row - SIDE // 2


@cache
def cell_box(cell: int) -> Box:
    """Flat, and halfway up a die, so that the cells tile the screen whether full or free."""
    x, _, z = centre_of(cell)
    return Box((x - 0.5, REST - 0.01, z - 0.5), (x + 0.5, REST, z + 0.5))


def gaps_of(cells: Cells) -> tuple[int, ...]:
    return tuple(cell for cell in CELLS if cells[cell] == GAP)


def put_tray(stage: Stage, style: Style, gaps: tuple[int, ...]) -> None:
    well, felt = models.well(), Material(style.felt, "felt", gloss=0)
    for cell, place in enumerate(_well_poses()):
        stage.put(well, place, felt, still=True)
        if cell in gaps:
            stage.put(models.block(), place, _wood(style), still=True)
    stage.put(models.felt(FELT_HALF), pose(), felt, still=True)
    _put_wall(stage, style, models.wall(FELT_HALF, RIM), (0, 0, 0), 1)
    stage.shadow((0.1, -0.3, 0.12), (2 * TRAY_HALF - 0.5,) * 2, blur=0.85, strength=0.9, still=True)


def put_pad(stage: Stage, style: Style, at: Vec3, scale: float, shadow: bool) -> None:
    place, (x, _, z) = pose(at, scale=scale), at
    stage.put(models.felt(PAD_HALF), place, Material(style.felt, "felt", gloss=0), still=True)
    _put_wall(stage, style, models.wall(PAD_HALF, PAD_RIM), at, scale)
    if shadow:
        size = (2 * PAD_HALF * scale,) * 2
        stage.shadow(
            (x + 0.05, -0.3 * scale, z + 0.06), size, blur=0.55 * scale, strength=0.8, still=True
        )


def put_die(
    stage: Stage,
    style: Style,
    value: int,
    at: Vec3,
    *,
    turn: Vec3 | None = None,
    scale: float = 1,
    glow: float = 0,
    opacity: float = 1,
    still: bool = False,
    flung: bool = False,
) -> None:
    """A `flung` die is too fast for its highlights to be seen, and is lit more cheaply."""
    material = _material(value, style.gloss, flung)
    place = pose(at, turn=turn, scale=scale)
    glow = max(glow, JEWEL_GLOW * (value == JEWEL))
    stage.put(
        models.die(value, style.rounding, style.edge),
        place,
        material,
        glow=glow,
        opacity=opacity,
        still=still,
    )


def put_link(stage: Stage, at: Vec3, degrees: float, scale: float, still: bool) -> None:
    stage.put(models.link(), pose(at, turn=(0, -degrees, 0), scale=scale), _GOLD, still=still)


def put_hammer(stage: Stage, cell: int, raised: float) -> None:
    """Over a cell. Its head is on the die when `raised` is 0, and drawn back at 1."""
    (x, y, z), (head, handle) = centre_of(cell, 2 * REST + 0.3), models.hammer()
    place = pose(
        (x + models.HANDLE, y + 0.3 * raised, z + 0.35), turn=(35, -35 * raised, -20 * raised)
    )
    stage.put(head, place, _STEEL)
    stage.put(handle, place, _wood(CARD_ROOM))


def put_shadow(stage: Stage, at: Vec3, scale: float = 1, *, still: bool = False) -> None:
    """The shadow of a die, which drifts and fades as the die rises."""
    x, y, z = at
    lift = max(y - DIE / 2 * scale, 0)
    ground = (x + 0.06 * scale + 0.25 * lift, 0.012, z + 0.04 * scale + 0.1 * lift)
    size, blur = (0.6 * scale,) * 2, (0.3 + 0.15 * lift) * scale
    stage.shadow(ground, size, blur=blur, strength=0.7 / (1 + lift), still=still)


def put_resting(stage: Stage, style: Style, value: int, cell: int) -> None:
    put_die(stage, style, value, centre_of(cell), still=True)
    put_shadow(stage, centre_of(cell), still=True)


def flat_on(cell: int, height: float = 0.02, scale: float = 0.96) -> glm.mat4:
    """The pose of a mark that lies on a cell."""
    return pose(centre_of(cell, height), turn=(-90, 0, 0), scale=scale)


def _put_wall(stage: Stage, style: Style, side: Mesh, at: Vec3, scale: float) -> None:
    for degrees in range(0, 360, 90):
        stage.put(side, pose(at, turn=(0, degrees, 0), scale=scale), _wood(style), still=True)


@cache
def _in_world(style: Style, world: int) -> Style:
    return replace(style, felt=WORLD_FELTS[world - 1])


@cache
def _material(value: int, gloss: float, flung: bool) -> Material:
    shine = {STONE: 0.1, JEWEL: 0.95}.get(value, 0.95 * gloss)
    return Material(COLOURS[value], "lacquer" if flung else "plastic", gloss=shine)


@cache
def _wood(style: Style) -> Material:
    return Material(style.wood, "wood", gloss=0.55, grain=4.5)


@cache
def _well_poses() -> list[glm.mat4]:
    # Quarter turns keep the same nap from showing in every cell.
    return [pose(centre_of(cell, 0), turn=(0, 90 * (cell * 7 // 3), 0)) for cell in CELLS]


def plain(vector: glm.vec3) -> Vec3:
    """pyglm's own `to_tuple` never frees its numbers."""
    return vector.x, vector.y, vector.z
