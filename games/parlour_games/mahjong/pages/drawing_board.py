"""The editor's grid, with the real tiles stacked on it."""

from collections.abc import Callable
from functools import partial
from itertools import product

from parlour import Box, Camera, Colour, Rect, Stage, Ui, pose, theme
from parlour_games.mahjong import tr
from parlour_games.mahjong.shape import Place
from parlour_games.mahjong.sketch import Cell, Sketch
from parlour_games.mahjong.view import models
from parlour_games.mahjong.view.drawing import put_frame, put_shadow, put_tile
from parlour_games.mahjong.view.models import HEIGHT, THICKNESS, WIDTH

LEAN = (0.12, 0.14)  # so slight that a stack stays over its cell
SHOWN_LAYERS = 3  # for which the picture leaves room at its edges
ADDING, REMOVING = theme.GOLD, Colour.hex("#d0342c")

Part = tuple[range, range]
"""The columns and the rows that are in view."""


def parts_of(grid: tuple[int, int]) -> list[Part]:
    """The whole grid, and then its quarters, which share a cell at their borders."""
    columns, rows = ((range((side + 2) // 2), range((side - 1) // 2, side)) for side in grid)
    return [(range(grid[0]), range(grid[1])), *((c, r) for r in rows for c in columns)]


def cell_width(part: Part, rect: Rect) -> float:
    return min(rect.w / len(part[0]), rect.h / len(part[1]) * WIDTH / HEIGHT)


def draw(
    ui: Ui,
    rect: Rect,
    sketch: Sketch,
    part: Part,
    step: Cell,
    on_press: Callable[[Cell], object],
    *,
    removing: bool,
) -> None:
    """`step` moves every cell by half a tile, across or down."""
    columns, rows = part
    low = (columns.start * WIDTH, -rows.stop * HEIGHT, 0)
    high = (columns.stop * WIDTH, -rows.start * HEIGHT, SHOWN_LAYERS * THICKNESS)
    camera = Camera.fit(Box(low, high), rect.inset(theme.GAP), lean=LEAN)
    stage = ui.stage(camera, models.backdrop(0), rect)
    cells = tuple(
        (2 * column + step[0], 2 * row + step[1])
        for row, column in product(rows[: len(rows) - step[1]], columns[: len(columns) - step[0]])
    )
    stage.repeat(_put_grid, cells)
    stage.repeat(_put_tiles, sketch.places)
    ui.corners(rect, theme.PANEL, theme.CORNER)
    for x, y in cells:
        height = sketch.height_at((x, y))
        foot, top = models.box_of((x, y, 0)), max(height * THICKNESS, 0.01)
        look = ui.piece(
            f"cell/{x // 2}-{y // 2}",
            tr("Row {row}, column {column}", row=y // 2 + 1, column=x // 2 + 1),
            Box(foot.low, (*foot.high[:2], top)),
            camera,
            partial(on_press, (x, y)),
            repeats=True,
            value=tr.plural("{n} tile high", "{n} tiles high", height) if height else tr("Empty"),
        )
        if look.aimed:
            at = models.base_of((x, y, height - 1))
            put_frame(stage, at, models.DEEP, grow=0.14)
            put_frame(stage, at, REMOVING if removing else ADDING, fill=0.35)


def _put_grid(stage: Stage, cells: tuple[Cell, ...]) -> None:
    for x, y in cells:
        place = pose(models.base_of((x, y, 0)), scale=(0.88 * WIDTH, 0.9 * HEIGHT, 1))
        stage.tile(place, models.DEEP.faded(0.3), fill=0.15, still=True)


def _put_tiles(stage: Stage, places: tuple[Place, ...]) -> None:
    """Each shows the number of its layer."""
    for x, y, z in places:
        at, is_buried = models.base_of((x, y, z)), (x, y, z + 1) in places
        put_tile(stage, at, "", models.FREE, True, body=models.layer_colour(z))
        if not is_buried:
            face = pose((at[0], at[1], at[2] + THICKNESS + 0.012), scale=0.6)
            stage.label(str(z + 1), face, models.layer_colour(z).mix(models.DEEP, 0.45), still=True)
            put_shadow(stage, at, True)
