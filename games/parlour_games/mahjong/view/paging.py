"""Shows a list a page at a time."""

import math
from collections.abc import Sequence
from typing import TypeVar

from parlour import Rect, Ui, widgets
from parlour_games.mahjong import tr

T = TypeVar("T")


class Pager:
    def __init__(self) -> None:
        self._page, self._pages = 0, 1

    def page(self, items: Sequence[T], size: int) -> Sequence[T]:
        self._pages = max(math.ceil(len(items) / size), 1)
        self._page %= self._pages
        return items[self._page * size : (self._page + 1) * size]

    def draw(self, ui: Ui, rect: Rect) -> None:
        label = tr("Page {page} of {pages}", page=self._page + 1, pages=self._pages)
        widgets.stepper(ui, "page", rect, label, self._turn)

    def _turn(self, step: int) -> None:
        self._page += step
