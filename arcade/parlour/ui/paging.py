"""More things than fit on a sheet, shown a page at a time."""

from collections.abc import Sequence
from typing import TypeVar

from parlour.core.rect import Rect
from parlour.ui import widgets
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui
from parlour.words import tr, voiced

T = TypeVar("T")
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
