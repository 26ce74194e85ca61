"""The glass jar on its table, the line, and the ladder along the bottom."""

from functools import lru_cache
from itertools import pairwise

from parlour import Backdrop, Box, Camera, Colour, Material, Rect, Stage, Ui, asset, pose, theme
from parlour_games.dice.jar.ladder import HAND, LINE, RADII, RUNGS, TOP, WIDTH
from parlour_games.dice.jar.view import models, vessel
from parlour_games.dice.jar.view.vessel import BASE, RIM, SHEAR

BACKDROP = Backdrop(
    Colour.hex("#5c3678"),
    Colour.hex("#170f27"),
    room=asset("rooms", "pantry.jpg"),
    lamp=Colour.hex("#ffdcb0"),
)
ALARM = Colour.hex("#ff5c5c")
SHELF = 5.6  # the room under the jar
NAME = 19  # logical pixels under each die of the ladder
NAMES_APART = 2  # logical pixels, with less than which only the highest is named
PROMPT_REACH = 6  # logical pixels by which the prompt rises into a small window's board
LADDER_SCALE = (0.82, 0.46)  # of the d4 and of the d100
LADDER_DEPTH = vessel.TABLE[1] + 0.9
NEXT_DEPTH = vessel.TABLE[0] - 4  # behind the table, so that it throws no shadow there
SHADOW_REACH = 1.6  # in radii of a die above the floor
THROUGH_GLASS = 0.7  # of a shadow's strength

SUBJECT = Box((-WIDTH / 2 - 0.9, -BASE - SHELF, -3), (WIDTH / 2 + 0.9, HAND + 1.9, 3))
TARGET = Box((-WIDTH / 2, 0, -3), (WIDTH / 2, HAND + 1.9, 3))

_GLASS = Material(Colour.hex("#b4e4f5"), "glass")
_TOP = Material(Colour.hex("#c4844a"), "wood", gloss=0.2, grain=0.9)
_FRONT = Material(Colour.hex("#5c3820"), "wood", gloss=0, grain=1.3, shadowing=0)


@lru_cache(maxsize=4)
def camera_for(board: Rect) -> Camera:
    """The ladder's names do not shrink with the jar, so a small one moves up to leave them room."""
    camera = Camera.fit(SUBJECT, board)
    lacking = _ladder_cell(camera, 0).bottom + PROMPT_REACH - board.bottom
    if _unit(camera) >= NAME or lacking <= 0:
        return camera
    return Camera.fit(SUBJECT, board.cut_bottom(lacking)[1])


def rect_of(camera: Camera, left: float, bottom: float, right: float, top: float) -> Rect:
    return camera.bounds(Box((left, bottom, 0), (right, top, 0)))


def above_table(camera: Camera, rect: Rect) -> Rect:
    """The part that the table leaves open. It would hide a panel that reached further."""
    edge = camera.project((0, -BASE - vessel.RISE * vessel.TABLE[0], 0))[1]
    return rect._replace(h=min(rect.h, edge - theme.GAP - rect.y))


def draw_behind(ui: Ui, camera: Camera) -> None:
    """The wall is darker through the glass, which sets the dice off."""
    inner = rect_of(camera, -WIDTH / 2 - 0.2, 0, WIDTH / 2 + 0.2, RIM)
    ui.box(inner, Colour.hex("#1a1c40").faded(0.4), bottom=Colour.hex("#0d1028").faded(0.75))


def put_jar(stage: Stage) -> None:
    stage.put(vessel.table_top(), SHEAR, _TOP, still=True)
    stage.put(vessel.table_front(), SHEAR, _FRONT, still=True)
    under = SHEAR * pose((0.5, 0.02 - BASE, -0.6), turn=(-90, 0, 0))
    stage.shade(under, (WIDTH - 2, vessel.DEPTH), blur=3.4, strength=0.75, still=True)
    stage.put(vessel.jar(), SHEAR, _GLASS, still=True)


def put_shadow(stage: Stage, rung: int, x: float, y: float, still: bool) -> None:
    """On the floor, under a die that is near it. High quality also shades the dice around it."""
    radius = RADII[rung]
    if stage.is_high:
        around = pose((x + 0.12 * radius, y - 0.2 * radius, 0.1 * radius))
        stage.shade(around, (0.6 * radius,) * 2, blur=0.85 * radius, strength=0.9, still=still)
    if (nearness := min(SHADOW_REACH - y / radius, 1)) > 0:
        place = pose((x + 0.1 * radius, 0.04, -radius), scale=(1, 0.3, 1))
        # What moves on low quality is drawn over the glass, and so is not paled by it.
        strength = nearness * (1.5 if stage.is_high else 1 if still else THROUGH_GLASS)
        stage.shade(place, (0.7 * radius, 0.4), blur=1.1, strength=strength, still=still)


def draw_line(ui: Ui, camera: Camera, alarm: bool) -> None:
    line = rect_of(camera, -WIDTH / 2, LINE, WIDTH / 2, LINE)
    if alarm:
        ui.shadow(line.inset(0, -2), blur=8, colour=ALARM.faded(0.7))
        ui.box(line.inset(0, -2), ALARM)
        return
    for dash in line.inset(4, -1).columns(24, line.w / 60):
        ui.box(dash, theme.CREAM.faded(0.5))


def put_ladder(stage: Stage) -> None:
    for rung in range(len(RUNGS)):
        turn = models.showing_best_face(rung)
        models.put_die(
            stage, rung, (*ladder_place(rung), LADDER_DEPTH), turn, scale=_scale(rung), still=True
        )


def draw_ladder(ui: Ui, camera: Camera, highest: int, framed: bool) -> None:
    """The names under the dice, and a frame round the highest that has been reached."""
    widths = [ui.text_width(rung.name, theme.SMALL, "display") for rung in RUNGS]
    needed = max(map(sum, pairwise(widths))) / 2 + NAMES_APART
    for rung, (name, *_) in enumerate(RUNGS):
        cell = _ladder_cell(camera, rung)
        words = cell.cut_bottom(max(_unit(camera), 16))[0].moved(0, -2)
        ink = theme.GOLD if rung == highest else theme.CREAM if rung < highest else theme.MUTED
        if rung == highest and framed:
            width = max(cell.w - 4, widths[rung] + 12)
            ui.outline(cell.middle(width, cell.h), theme.GOLD, radius=12)
        if cell.w >= needed or rung == highest:
            ui.text(
                name,
                words.middle(widths[rung] + 2 * theme.GAP, words.h),
                ink,
                size=theme.SMALL,
                font="display" if rung <= highest else "body",
            )


def ladder_place(rung: int) -> tuple[float, float]:
    return WIDTH * ((rung + 0.5) / len(RUNGS) - 0.5), -BASE - SHELF + 2.3


def _ladder_cell(camera: Camera, rung: int) -> Rect:
    """Round a die of the ladder and its name."""
    (x, y), step = ladder_place(rung), WIDTH / len(RUNGS)
    cell = rect_of(camera, x - step / 2, -BASE - SHELF, x + step / 2, y + 1.5)
    return cell._replace(h=cell.h + max(NAME - _unit(camera), 0))


def _scale(rung: int) -> float:
    """Each is larger than the last, but by less than in the jar."""
    least, most = LADDER_SCALE[0] * RADII[0], LADDER_SCALE[1] * RADII[TOP]
    return (least + (most - least) * rung / TOP) / RADII[rung]


def _unit(camera: Camera) -> float:
    return rect_of(camera, 0, 0, 1, 1).w
