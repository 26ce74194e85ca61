"""More things than fit on a sheet, shown a page at a time."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from parlour.core.rect import Rect
from parlour.ui import widgets
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui
from parlour.words import tr, voiced

T = TypeVar("T")
LINE_GAP, LOW_ROOM = 4, 176  # logical pixels
SLACK = 0.01  # logical pixels, for a sheet that was measured to fit exactly


class Pages:
    def __init__(self) -> None:
        self._page = 0

    def lay_out(
        self, ui: Ui, room: Rect, items: Sequence[T], *, height: float, width: float = 1e6
    ) -> list[tuple[T, Rect]]:
        """The items of the present page, each in a cell that high and at least that wide."""
        across = max(int(room.w // width), 1)
        if len(items) > across * int((room.h + GAP) // (height + GAP)):
            turner, room = room.cut_bottom(BUTTON, GAP)
        else:
            turner = None
        down = max(int((room.h + GAP) // (height + GAP)), 1)
        count = max(-(-len(items) // (across * down)), 1)
        self._open(ui, turner, count)
        rows = room.cut_top(down * (height + GAP) - GAP)[0].rows(down, GAP)
        cells = [cell for row in rows for cell in row.columns(across, GAP)]
        return list(zip(items[self._page * len(cells) :], cells, strict=False))

    def stack(
        self, ui: Ui, room: Rect, items: Sequence[tuple[T, float]], gap: float
    ) -> list[tuple[T, Rect]]:
        """The items of the present page, one under another, each as high as it says."""
        turner = None
        if sum(height + gap for _, height in items) - gap > room.h + SLACK:
            turner, room = room.cut_bottom(BUTTON, GAP)
        pages: list[list[tuple[T, Rect]]] = [[]]
        rest = room
        for item, height in items:
            if pages[-1] and height > rest.h + SLACK:
                pages.append([])
                rest = room
            cell, rest = rest.cut_top(height, gap)
            pages[-1].append((item, cell))
        self._open(ui, turner, len(pages))
        return pages[self._page]

    def lines(self, ui: Ui, room: Rect, items: Sequence[T], height: float) -> list[tuple[T, Rect]]:
        """A close list. In a low room its arrows stand at the side, where they cost no line."""
        down = max(int((room.h + LINE_GAP) // (height + LINE_GAP)), 1)
        if len(items) <= down or not 2 * BUTTON <= room.h < LOW_ROOM:
            return self.stack(ui, room, [(item, height) for item in items], LINE_GAP)
        arrows, room = room.cut_right(BUTTON, GAP)
        self._page %= (count := -(-len(items) // down))
        where = tr("Page {page} of {count}", page=self._page + 1, count=count)
        ways = (("previous", tr("Previous"), "back", -1), ("next", tr("Next"), "forward", 1))
        for (name, label, icon, step), cell in zip(ways, arrows.rows(2), strict=True):
            turn, place = partial(self.turn, step), cell.middle(BUTTON, BUTTON)
            widgets.button(ui, f"page/{name}", place, label, turn, icon=icon, value=where)
        cells = room.cut_top(down * (height + LINE_GAP) - LINE_GAP)[0].rows(down, LINE_GAP)
        return list(zip(items[self._page * down :], cells, strict=False))

    def turn(self, step: int) -> None:
        self._page += step

    def _open(self, ui: Ui, turner: Rect | None, count: int) -> None:
        self._page %= count
        if turner:
            page = self._page + 1
            words = voiced(
                tr.context("pages", "{page} of {count}", page=page, count=count),
                tr("Page {page} of {count}", page=page, count=count),
            )
            widgets.stepper(ui, "page", turner.middle(min(turner.w, 264), BUTTON), words, self.turn)
