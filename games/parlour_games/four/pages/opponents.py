"""The toys on their shelves, the weakest first."""

import math
from collections.abc import Callable
from functools import partial

from parlour import (
    Box,
    Camera,
    Colour,
    Rect,
    Stage,
    Target,
    Ui,
    dotted,
    numeral,
    pose,
    theme,
    toys,
    widgets,
)
from parlour_games.four import tr, words
from parlour_games.four.cast import CAST, PERFECT, PERFECT_STRENGTH
from parlour_games.four.rating import Rating, points_of
from parlour_games.four.view.figures import FIGURES
from parlour_games.four.view.scenery import BACKDROP

UNIT = 100  # logical pixels to a length of the stage
SHELF = 26  # logical pixels
WOOD = Colour.hex("#7a4a26"), Colour.hex("#4d2c14")


class OpponentPage:
    def __init__(self, rating: Rating, chosen: int, on_choose: Callable[[str], object]) -> None:
        self._rating, self._chosen, self._on_choose = rating, chosen, on_choose

    def __call__(self, ui: Ui) -> None:
        room = widgets.sheet(
            ui, tr("Opponents"), 900, 800 if ui.portrait else 560, binding="cabinet"
        )
        note, room = room.cut_bottom(64, theme.GAP)
        across = 7 if room.w > 1.7 * room.h else 5 if room.w > room.h else 4
        shelves = room.inset(0, 2).rows(math.ceil(len(CAST) / across))
        places = (cell for shelf in shelves for cell in shelf.inset(4, 0).columns(across))
        cells = dict(zip(CAST, places, strict=False))
        subject = Box((0, 0, -1), (room.w / UNIT, room.h / UNIT, 1))
        stage = ui.stage(Camera.fit(subject, room), BACKDROP, room)
        stage.repeat(_put_toys, room, tuple(cells.items()))
        ui.corners(room, theme.PANEL, theme.CORNER)
        for shelf in shelves:
            ui.box(shelf.cut_bottom(SHELF)[0], WOOD[0], radius=4, bottom=WOOD[1])
        widest = max(ui.text_width(toy.name, 14, "display") for toy in CAST.values())
        is_named = widest <= cells[PERFECT_STRENGTH].w - 6  # If not, the note below names each.
        aimed = [each for each, cell in cells.items() if self._offer(ui, each, cell, is_named)]
        told = next(iter(aimed), self._chosen)
        top, below = note.cut_top(26)
        with ui.quiet():
            ui.text(dotted(CAST[told].name, self._standing(told)), top, theme.CREAM, font="display")
            ui.text(CAST[told].style, below, theme.MUTED, size=18)
        ui.suggest(_target_of(self._chosen))

    def _standing(self, strength: int) -> str:
        results = self._rating.against(strength)
        return dotted(
            words.strength_of(strength),
            words.results(*results) if any(results) else None,
            tr("Rating {points}", points=points_of(strength)),
        )

    def _offer(self, ui: Ui, strength: int, cell: Rect, is_named: bool) -> bool:
        """Whether it is aimed at."""
        name, style = CAST[strength]
        choose = partial(
            self._on_choose, PERFECT if strength == PERFECT_STRENGTH else str(strength)
        )
        target = Target(_target_of(strength), name, cell, choose)
        target.value = dotted(self._standing(strength), style)
        look = ui.target(target)
        if strength == self._chosen or look.hovered:
            ui.outline(
                cell.inset(2),
                theme.GOLD if strength == self._chosen else theme.CREAM,
                radius=12,
                width=3,
            )
        plate = cell.cut_bottom(SHELF)[0].inset(3, 0)
        if is_named:
            ui.text(name, plate, theme.CREAM, size=theme.SMALL, font="display")
        corner = cell.inset(6).cut_top(22)[0]
        if strength != PERFECT_STRENGTH:
            ui.text(
                numeral(strength),
                corner.inset(2, 0),
                theme.CREAM,
                size=18,
                font="display",
                align="left",
            )
        if self._rating.against(strength).won:
            ui.icon("trophy", corner.cut_right(22)[0].centre, theme.GOLD, 20)
        widgets.focus_ring(ui, cell.inset(4), look, radius=12)
        return look.aimed


def _target_of(strength: int) -> str:
    return f"strength/{PERFECT if strength == PERFECT_STRENGTH else strength}"


def _put_toys(stage: Stage, room: Rect, cells: tuple[tuple[int, Rect], ...]) -> None:
    width, height, _ = toys.BOX.high
    for strength, cell in cells:
        size = min((cell.h - SHELF - 4) / height, cell.w / width / 2) / UNIT
        at = (cell.centre[0] - room.x) / UNIT, (room.bottom - cell.bottom + SHELF) / UNIT, 0
        toys.put_toy(stage, FIGURES[strength], pose(at, turn=(0, -12, 0), scale=size), still=True)
