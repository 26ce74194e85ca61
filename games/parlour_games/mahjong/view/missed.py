"""The facts that a game's wrong pairs held, each with its answer and its picture."""

import math
from collections.abc import Sequence

from parlour import Ui, theme, widgets
from parlour_games.mahjong import tr
from parlour_games.mahjong.methods import method_for
from parlour_games.mahjong.view.blackboard import draw_solved
from parlour_games.mahjong.view.illustrations import PAPER
from parlour_games.mahjong.view.paging import Pager

LEAST_CARD = 150  # logical pixels of height


class MissedFacts:
    def __init__(self, facts: Sequence[str]) -> None:
        self._methods = [*filter(None, map(method_for, facts))]
        self._pager = Pager()

    def __call__(self, ui: Ui) -> None:
        count = len(self._methods)
        across = min(count, 2 if ui.window.w < 800 or count == 4 else 3)
        height = min(math.ceil(count / across), 3) * 190
        room = widgets.sheet(ui, tr("Missed facts"), max(across * 290, 400), height)
        fits = across * max(int(room.h // LEAST_CARD), 1)
        if count > fits:
            row, room = room.cut_bottom(theme.BUTTON, theme.GAP)
        down = min(max(int(room.h // LEAST_CARD), 1), math.ceil(count / across))
        cells = [c for line in room.rows(down, theme.GAP) for c in line.columns(across, theme.GAP)]
        for method, cell in zip(self._pager.page(self._methods, len(cells)), cells, strict=False):
            ui.box(cell, PAPER, radius=theme.CORNER)
            draw_solved(ui, cell.inset(theme.GAP), method)
        if count > fits:
            self._pager.draw(ui, row)
