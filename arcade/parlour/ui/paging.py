"""More things than fit on a sheet, shown a page at a time."""

from collections.abc import Sequence
from typing import TypeVar

from parlour.core.rect import Rect
from parlour.ui import widgets
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui

T = TypeVar("T")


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
        self._page %= count
        if turner:
            words = f"{self._page + 1} of {count}"
            widgets.stepper(ui, "page", turner.middle(min(turner.w, 264), BUTTON), words, self.turn)
        rows = room.cut_top(down * (height + GAP) - GAP)[0].rows(down, GAP)
        cells = [cell for row in rows for cell in row.columns(across, GAP)]
        return list(zip(items[self._page * len(cells) :], cells, strict=False))

    def turn(self, step: int) -> None:
        self._page += step
