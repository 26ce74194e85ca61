"""Choosing a toy figure. The chosen one stands on a turntable, and turns as it arrives."""

import math
from collections.abc import Callable
from functools import cache, partial

from parlour.core.rect import Rect
from parlour.gfx.camera import Camera
from parlour.gfx.colour import BLACK, WHITE, Colour
from parlour.gfx.material import Backdrop, Material
from parlour.gfx.mesh import Mesh
from parlour.gfx.shapes import lathe
from parlour.gfx.space import Box, pose
from parlour.scenes.scene import Scene, Stack
from parlour.toys import draw_face, put_toy
from parlour.toys.cast import FIGURES
from parlour.ui import theme, widgets
from parlour.ui.targets import Target
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui
from parlour.words import tr

ACROSS = 4
TWIRL = 0.7  # seconds
HOP = 0.25  # in the toy's units
ON_SHOW = Box((-1, -0.3, -0.5), (1, 2.9, 0.5))
WOOD = Material(Colour.hex("#b07a45"), "wood", gloss=0.5)


class FigureScene(Scene):
    is_overlay = True

    def __init__(
        self, stack: Stack, figure: str, colour: str, on_choose: Callable[[str], object]
    ) -> None:
        super().__init__(stack)
        self._figure, self._colour, self._on_choose = figure, Colour.hex(colour), on_choose
        self._first, self._twirls = figure, 0

    def draw(self, ui: Ui) -> None:
        room = widgets.sheet(ui, tr("Choose a figure"), 688, 400)
        grid, side = room.cut_right(max(room.w * 0.54, ACROSS * (BUTTON + GAP)), 2 * GAP)
        done, side = side.cut_bottom(BUTTON, GAP)
        name, stand = side.cut_bottom(40, 4)
        self._draw_stand(ui, stand)
        with ui.quiet():
            ui.text(FIGURES[self._figure].name, name, theme.CREAM, font="display")
        rows = grid.rows(math.ceil(len(FIGURES) / ACROSS), GAP)
        cells = (cell for row in rows for cell in row.columns(ACROSS, GAP))
        for (figure, character), cell in zip(FIGURES.items(), cells, strict=False):
            target = Target(f"figure/{figure}", character.name, cell, partial(self._choose, figure))
            target.role = "choice"
            widgets.card(ui, target, marked=figure == self._figure)
            width = min(cell.w, cell.h) - 1.5 * GAP
            draw_face(ui, cell.middle(width, width), figure, self._colour)
        widgets.button(ui, "done", done, tr("Done"), self.back, primary=True)
        ui.suggest(f"figure/{self._first}")

    def _draw_stand(self, ui: Ui, rect: Rect) -> None:
        turns = ui.timeline.glide("twirl", self._twirls, 0 if ui.reduced_motion else TWIRL)
        wall = Backdrop(self._colour.mix(WHITE, 0.2), self._colour.mix(BLACK, 0.7))
        stage = ui.stage(Camera.fit(ON_SHOW, rect.inset(GAP), pitch=12, fov=20), wall, rect)
        stage.put(_turntable(), pose(turn=(-90, 0, 0)), WOOD, still=True)
        stage.shadow((0, 0.01, 0), (0.8, 0.8), still=True)
        place = pose((0, HOP * math.sin(math.pi * (turns % 1)), 0), turn=(0, 360 * turns - 12, 0))
        put_toy(stage, FIGURES[self._figure].toy, place, still=turns == self._twirls)
        ui.corners(rect, theme.PANEL, theme.CORNER)

    def _choose(self, figure: str) -> None:
        self._figure, self._twirls = figure, self._twirls + 1
        self._on_choose(figure)


@cache
def _turntable() -> Mesh:
    return lathe([(0, 0), (0.86, 0), (0.92, -0.01), (0.96, -0.06), (0.96, -0.2), (0, -0.2)])
