"""The glass jar on its shelf, the line, and the ladder along the bottom."""

from parlour import Backdrop, Box, Camera, Colour, Rect, Stage, Ui, theme
from parlour_games.dice.jar import models
from parlour_games.dice.jar.ladder import HAND, LINE, RADII, RUNGS, TOP, WIDTH

BACKDROP = Backdrop(Colour.hex("#53306b"), Colour.hex("#170f27"), centre=(0.5, 0.42))
GLASS = Colour.hex("#bfe6ff")
ALARM = Colour.hex("#ff5c5c")
WALL, BASE = 0.42, 0.7  # the thickness of the glass
RIM = LINE + 1.3
SHELF = 4.3  # the room under the jar
SMALLEST_NAMED = 16  # logical pixels to a unit; below it the names would lie on the dice
LADDER_SCALE = (0.82, 0.46)  # of the d4 and of the d100

SUBJECT = Box((-WIDTH / 2 - 0.9, -BASE - SHELF, -3), (WIDTH / 2 + 0.9, HAND + 1.9, 3))
TARGET = Box((-WIDTH / 2, 0, -3), (WIDTH / 2, HAND + 1.9, 3))


def rect_of(camera: Camera, left: float, bottom: float, right: float, top: float) -> Rect:
    return camera.bounds(Box((left, bottom, 0), (right, top, 0)))


def draw_behind(ui: Ui, camera: Camera) -> None:
    """The shelf and the glass. Through `ui.still`, it all lies behind the dice."""
    unit, half = _unit(camera), WIDTH / 2
    outer = rect_of(camera, -half - WALL, -BASE, half + WALL, RIM)
    inner = rect_of(camera, -half, 0, half, RIM)
    shelf = Rect(0, outer.bottom - 0.5 * unit, ui.window.w, ui.window.h)
    top, front = shelf.cut_top(0.95 * unit)
    ui.box(top, Colour.hex("#7a4a2b"), bottom=Colour.hex("#a86c3c"))
    ui.box(front.cut_top(SHELF * unit)[0], Colour.hex("#3d2318"), bottom=Colour.hex("#241420"))
    ui.box(front.cut_top(SHELF * unit)[1], Colour.hex("#241420"))
    ui.box(front.cut_top(2)[0], Colour.hex("#d39a5e"))
    ui.shadow(outer.cut_bottom(0.3 * unit)[0].moved(0.3 * unit, 3), radius=unit, blur=0.3 * unit)

    ui.box(outer, GLASS.faded(0.2), radius=0.9 * unit, bottom=GLASS.faded(0.42))
    ui.box(inner, Colour.hex("#2a1a42").faded(0.8), radius=0.2 * unit, bottom=Colour.hex("#160e26"))
    ui.outline(outer, GLASS.faded(0.6), radius=0.9 * unit, width=1.5)
    ui.outline(inner, GLASS.faded(0.3), radius=0.2 * unit, width=1)
    for left, width, strength in ((0.045, 0.05, 0.11), (0.11, 0.012, 0.09), (0.93, 0.022, 0.07)):
        gleam = Rect(inner.x + left * inner.w, inner.y + unit, width * inner.w, inner.h - 2 * unit)
        ui.box(gleam, GLASS.faded(strength), radius=gleam.w / 2, bottom=GLASS.faded(strength / 4))
    lip = rect_of(camera, -half - WALL - 0.35, RIM - 0.4, half + WALL + 0.35, RIM + 0.25)
    ui.box(lip, GLASS.faded(0.42), radius=lip.h / 2, bottom=GLASS.faded(0.2))
    ui.outline(lip, GLASS.faded(0.7), radius=lip.h / 2, width=1.5)


def draw_line(ui: Ui, camera: Camera, alarm: bool) -> None:
    line = rect_of(camera, -WIDTH / 2, LINE, WIDTH / 2, LINE)
    if alarm:
        ui.shadow(line.inset(0, -2), blur=8, colour=ALARM.faded(0.7))
        ui.box(line.inset(0, -2), ALARM)
        return
    for dash in line.inset(4, -1).columns(24, line.w / 60):
        ui.box(dash, theme.CREAM.faded(0.5))


def put_ladder(stage: Stage, still: bool) -> None:
    for rung in range(len(RUNGS)):
        turn = models.showing_best_face(rung)
        models.put_die(stage, rung, (*ladder_place(rung), 0), turn, scale=_scale(rung), still=still)


def draw_ladder(ui: Ui, camera: Camera, highest: int) -> None:
    """The names under the dice, and a frame round the highest that has been reached."""
    step = WIDTH / len(RUNGS)
    for rung, (name, *_) in enumerate(RUNGS):
        x, y = ladder_place(rung)
        cell = rect_of(camera, x - step / 2, -BASE - SHELF, x + step / 2, y + 1.55)
        words = cell.cut_bottom(max(_unit(camera), 16))[0].moved(0, -2)
        ink = theme.GOLD if rung == highest else theme.CREAM if rung < highest else theme.MUTED
        if rung == highest:
            ui.outline(cell.inset(2, 0), theme.GOLD, radius=12)
        if _unit(camera) >= SMALLEST_NAMED:
            ui.text(
                name, words, ink, size=theme.SMALL, font="display" if rung <= highest else "body"
            )


def ladder_place(rung: int) -> tuple[float, float]:
    return WIDTH * ((rung + 0.5) / len(RUNGS) - 0.5), -BASE - 2.15


def _scale(rung: int) -> float:
    """Each is larger than the last, but by less than in the jar."""
    least, most = LADDER_SCALE[0] * RADII[0], LADDER_SCALE[1] * RADII[TOP]
    return (least + (most - least) * rung / TOP) / RADII[rung]


def _unit(camera: Camera) -> float:
    return rect_of(camera, 0, 0, 1, 1).w
