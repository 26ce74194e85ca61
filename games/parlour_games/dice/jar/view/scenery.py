"""The glass jar on its table, its line, and the camera that frames them."""

from functools import cache, lru_cache
from typing import NamedTuple

from parlour import Backdrop, Box, Camera, Colour, Material, Rect, Stage, Ui, asset, pose, theme
from parlour_games.dice.jar.ladder import NECK, Kind
from parlour_games.dice.jar.view import vessel
from parlour_games.dice.jar.view.vessel import BASE, HEEL, SHEAR, WALL
from parlour_games.dice.view.styles import Style

BACKDROP = Backdrop(
    Colour.hex("#5c3678"),
    Colour.hex("#170f27"),
    room=asset("rooms", "pantry.jpg"),
    lamp=Colour.hex("#ffdcb0"),
)
ALARM = Colour.hex("#ff5c5c")
SHELF = 6.0  # the room for a ladder under a wide jar
OVERHANG = 1.7  # by which it is wider than the jar's room on each side
RACK = 6.4  # the room for a ladder beside a tall jar
FOOT = 1.7  # the room under a tall jar
HEADROOM = 2.1  # above the hand
NAME = 19  # logical pixels under each die of a ladder along the bottom
PROMPT_REACH = 6  # logical pixels by which the prompt rises into a small window's board
NEXT_DEPTH = vessel.TABLE[0] - 4  # behind the table, so that it throws no shadow there
SHADOW_REACH = 1.6  # in radii of a die above the floor
THROUGH_GLASS = 0.7  # of a shadow's strength


class Materials(NamedTuple):
    wood: Material
    front: Material
    glass: Material
    cord: Material


@cache
def materials(style: Style) -> Materials:
    return Materials(
        Material(style.table, "wood", gloss=0.2, grain=0.9),
        Material(style.table.mix(Colour(0, 0, 0), 0.55), "wood", gloss=0, grain=1.3, shadowing=0),
        Material(style.glass, "glass"),
        Material(style.cord, "lacquer", gloss=0.6),
    )


def is_tall(kind: Kind) -> bool:
    return kind.hand > kind.width


@lru_cache(maxsize=8)
def camera_for(kind: Kind, board: Rect) -> Camera:
    """The ladder's names do not shrink with the jar, so a small one moves up to leave them room."""
    side, top = kind.width / 2 + WALL + 0.1, kind.hand + HEADROOM
    if is_tall(kind):
        return Camera.fit(Box((-side, -BASE - FOOT, -3), (side + RACK, top, 3)), board)
    side = kind.width / 2 + OVERHANG
    subject = Box((-side, -BASE - SHELF, -3), (side, top, 3))
    camera = Camera.fit(subject, board)
    foot = camera.project(subject.low)[1] + NAME - unit_of(camera)
    if unit_of(camera) >= NAME or (lacking := foot + PROMPT_REACH - board.bottom) <= 0:
        return camera
    return Camera.fit(subject, board.cut_bottom(lacking)[1])


def inside(kind: Kind) -> Box:
    """The jar's room, and the air above it up to the hand."""
    return Box((-kind.width / 2, 0, -3), (kind.width / 2, kind.hand + HEADROOM, 3))


def rect_of(camera: Camera, left: float, bottom: float, right: float, top: float) -> Rect:
    return camera.bounds(Box((left, bottom, 0), (right, top, 0)))


def around(camera: Camera, x: float, y: float, reach: float) -> Rect:
    return rect_of(camera, x - reach, y - reach, x + reach, y + reach)


def unit_of(camera: Camera) -> float:
    """In logical pixels."""
    return rect_of(camera, 0, 0, 1, 1).w


def above_table(camera: Camera, rect: Rect) -> Rect:
    """The part that the table leaves open. It would hide a panel that reached further."""
    edge = camera.project((0, -BASE - vessel.RISE * vessel.TABLE[0], 0))[1]
    return rect._replace(h=min(rect.h, edge - theme.GAP - rect.y))


def draw_behind(ui: Ui, kind: Kind, camera: Camera) -> None:
    """The wall is darker through the glass, which sets the dice off."""
    side = kind.width / 2 + WALL / 2
    body = rect_of(camera, -side, -BASE, side, kind.line + NECK)
    top, bottom = Colour.hex("#16244a").faded(0.3), Colour.hex("#0b1430").faded(0.8)
    ui.box(body, top, radius=1.3 * HEEL * unit_of(camera), bottom=bottom)


def put_table(stage: Stage, style: Style, kind: Kind) -> None:
    stage.put(vessel.table_top(), SHEAR, materials(style).wood, still=True)
    stage.put(vessel.table_front(), SHEAR, materials(style).front, still=True)
    under = SHEAR * pose((0.5, 0.02 - BASE, -0.6), turn=(-90, 0, 0))
    stage.shade(under, (kind.width - 5, vessel.DEPTH), blur=4.4, strength=0.75, still=True)


def put_jar(stage: Stage, style: Style, kind: Kind, sway: float = 0) -> None:
    place = pose((sway, 0, 0)) * SHEAR
    stage.put(vessel.jar(kind), place, materials(style).glass, still=not sway)
    stage.put(vessel.collar(kind), place, materials(style).cord, still=not sway)


def put_shadow(stage: Stage, radius: float, x: float, y: float, still: bool) -> None:
    """On the floor, under a die that is near it. High quality also shades the dice around it."""
    if stage.is_high:
        behind = pose((x + 0.12 * radius, y - 0.2 * radius, 0.1 * radius))
        stage.shade(behind, (0.6 * radius,) * 2, blur=0.85 * radius, strength=0.9, still=still)
    if (nearness := min(SHADOW_REACH - y / radius, 1)) > 0:
        place = pose((x + 0.1 * radius, 0.04, -radius), scale=(1, 0.3, 1))
        # What moves on low quality is drawn over the glass, and so is not paled by it.
        strength = nearness * (1.5 if stage.is_high else 1 if still else THROUGH_GLASS)
        stage.shade(place, (0.7 * radius, 0.4), blur=1.1, strength=strength, still=still)


def draw_line(ui: Ui, kind: Kind, camera: Camera, alarm: bool) -> None:
    line = rect_of(camera, -kind.width / 2, kind.line, kind.width / 2, kind.line)
    if alarm:
        ui.shadow(line.inset(0, -2), blur=8, colour=ALARM.faded(0.7))
        ui.box(line.inset(0, -2), ALARM)
        return
    for dash in line.inset(4, -1).columns(24, line.w / 60):
        ui.box(dash, theme.CREAM.faded(0.5))
