"""The ladder on show: along the bottom of a wide jar, and on a rack beside a tall one."""

from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from pyglm import glm

from parlour import Camera, Colour, Material, Mesh, Rect, Stage, Ui, pose, shapes, theme
from parlour_games.dice.jar.ladder import Kind, Rung
from parlour_games.dice.jar.view import models, vessel
from parlour_games.dice.jar.view.scenery import (
    NAME,
    OVERHANG,
    RACK,
    SHELF,
    is_tall,
    materials,
    rect_of,
    unit_of,
)
from parlour_games.dice.jar.view.vessel import BASE, WALL
from parlour_games.dice.view.styles import Style

RADII = (0.95, 1.5)  # of the first die and of the last: they grow by less than in the jar
PLANK, CLEARANCE = 0.2, 0.16  # the thickness of the rack's shelves, and the air above each die
ASIDE = 0.6  # between the glass and the rack
NAMES_APART = 2  # logical pixels, with less than which only the highest is named
NAME_SIZES = (theme.SMALL, 14)

_PAINTED = Material(theme.CREAM, "lacquer", gloss=0.7, dome=0.6)


class Place(NamedTuple):
    at: tuple[float, float, float]
    radius: float


def put_ladder(stage: Stage, style: Style, kind: Kind) -> None:
    if is_tall(kind):
        stage.put(_rack(kind), pose(), materials(style).wood, still=True)
    stage.put(_dice(kind, style), pose(), _PAINTED, still=True)
    for rung, place in zip(kind.rungs, _places(kind), strict=True):
        models.put_numbers(stage, rung, _placing(rung, place), still=True)


def draw_names(ui: Ui, kind: Kind, camera: Camera, highest: int, framed: bool) -> None:
    """The names of the dice, and a frame round the highest that has been reached."""
    room = _cells(kind, camera, kind.top)[1].w
    for size in NAME_SIZES:
        widths = [ui.text_width(rung.name, size, "display") for rung in kind.rungs]
        between = max(map(sum, pairwise(widths))) / 2 + NAMES_APART
        if all_fit := room >= (max(widths) if is_tall(kind) else between):
            break
    for step, (rung, width) in enumerate(zip(kind.rungs, widths, strict=True)):
        cell, words = _cells(kind, camera, step)
        if is_tall(kind):
            frame, is_named = cell, words.w >= width
        else:
            frame = cell.middle(max(cell.w - 4, width + 12), cell.h)
            is_named = all_fit or step == highest
        if step == highest and framed:
            ui.outline(frame, theme.GOLD, radius=6 if is_tall(kind) else 12)
        if is_named:
            ui.text(
                rung.name,
                words.middle(width + 2 * theme.GAP, words.h),
                theme.GOLD if step == highest else theme.CREAM if step < highest else theme.MUTED,
                size=size,
                font="display" if step <= highest else "body",
            )


@cache
def _places(kind: Kind) -> tuple[Place, ...]:
    (least, most), count = RADII, len(kind.rungs)
    radii = [least + (most - least) * (step / kind.top) ** 2 for step in range(count)]
    if is_tall(kind):
        floors = accumulate((2 * r + PLANK + CLEARANCE for r in radii), initial=PLANK - BASE)
        x = _left(kind) + most + 0.25
        return tuple(Place((x, y + r * 0.9, 0), r) for y, r in zip(floors, radii, strict=False))
    y, z = 2.3 - BASE - SHELF, vessel.TABLE[1] + most
    xs = ((kind.width + 2 * OVERHANG) * ((step + 0.5) / count - 0.5) for step in range(count))
    return tuple(Place((x, y, z), r) for x, r in zip(xs, radii, strict=True))


def _cells(kind: Kind, camera: Camera, step: int) -> tuple[Rect, Rect]:
    """Round a die with its name, and the name's part of that."""
    (x, y, _), radius = _places(kind)[step]
    unit = unit_of(camera)
    if is_tall(kind):
        left, floor = _left(kind), y - 0.9 * radius
        cell = rect_of(camera, left, floor, left + RACK - ASIDE, floor + 2 * radius + CLEARANCE)
        return cell, cell.cut_left((2 * RADII[1] + 0.25) * unit)[1]
    half = (kind.width + 2 * OVERHANG) / len(kind.rungs) / 2
    cell = rect_of(camera, x - half, -BASE - SHELF, x + half, y + 1.6)
    cell = cell._replace(h=cell.h + max(NAME - unit, 0))
    return cell, cell.cut_bottom(max(unit, 16))[0].moved(0, -2)


def _left(kind: Kind) -> float:
    return kind.width / 2 + WALL + ASIDE


@cache
def _dice(kind: Kind, style: Style) -> Mesh:
    """All as one mesh, which takes one draw call."""
    placed = zip(kind.rungs, _places(kind), strict=True)
    first, *rest = (
        models.mesh(rung, style).placed(_placing(rung, place)) for rung, place in placed
    )
    return sum(rest, first)


def _placing(rung: Rung, place: Place) -> glm.mat4:
    turn = models.showing_best_face(rung)
    return models.placing(rung, place.at, turn, place.radius / rung.radius)


@cache
def _rack(kind: Kind) -> Mesh:
    """A dark board between two posts, with a shelf under each die and one on top."""
    width, places = RACK - ASIDE, _places(kind)
    middle, floors = _left(kind) + width / 2, [y - 0.9 * r for (_, y, _), r in places]
    floors.append(floors[-1] + 2 * places[-1].radius + CLEARANCE + PLANK)
    height, waist = floors[-1] + BASE, (floors[-1] - BASE) / 2

    def board(size: tuple[float, float, float], x: float, y: float, z: float = 0) -> Mesh:
        return shapes.rounded_box(size, 0.07, 1).placed(pose((x, y, z)))

    back = board((width, height, 0.2), middle, waist, -1.6).painted(Colour.hex("#1d1018"), 0.93)
    shelves = (board((width, PLANK, 3), middle, y - PLANK / 2) for y in floors)
    posts = (board((PLANK, height, 3.1), middle + way * width / 2, waist) for way in (-1, 1))
    return sum((*shelves, *posts), back)
