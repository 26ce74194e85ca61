"""What the pages share."""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

from parlour import Colour, Rect, Ui, dotted, theme, voiced, widgets
from parlour_games.mahjong import tr
from parlour_games.mahjong.levels import WORLDS
from parlour_games.mahjong.shape import Place
from parlour_games.mahjong.view import models

LAYER_COLOURS = tuple(map(Colour.hex, ("#1f9ea3", "#7fdcd6", "#fffaf0", "#ffe08a", "#ffc53d")))
SMALLEST_TEXT = 14  # the size to which a line shrinks
LARGEST_THUMBNAIL_TILE = 22  # logical pixels


T = TypeVar("T")
Drawing = Callable[[Ui, Rect], None]


class Pager:
    """Shows a list a page at a time."""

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


def tile_count(tiles: int) -> str:
    return tr.plural("{n} tile", "{n} tiles", tiles)


def grid(room: Rect, across: int, down: int) -> list[Rect]:
    return [cell for row in room.rows(down, theme.GAP) for cell in row.columns(across, theme.GAP)]


def thumbnail(ui: Ui, rect: Rect, places: tuple[Place, ...]) -> None:
    """A layout from above, lighter with each layer."""
    ui.repeat(_thumbnail, rect, places)


def _thumbnail(ui: Ui, rect: Rect, places: tuple[Place, ...]) -> None:
    across, down = (max(place[axis] for place in places) / 2 + 1 for axis in (0, 1))
    tall = models.HEIGHT / models.WIDTH
    w = min(rect.w / across, rect.h / down / tall, LARGEST_THUMBNAIL_TILE)
    w = int(w) if w >= 4 else w  # Whole pixels make even gaps.
    h = int(w * tall) if w >= 4 else w * tall
    left, top, _, _ = rect.middle(across * w, down * h)
    tops = {(x, y): z for x, y, z in sorted(places, key=lambda place: place[2])}
    gap = 1 if w >= 4 else 0
    for (x, y), z in sorted(tops.items(), key=lambda item: item[1]):
        tile = Rect(round(left) + x * w / 2, round(top) + y * h / 2, w - gap, h - gap)
        ui.box(tile, LAYER_COLOURS[min(z, len(LAYER_COLOURS) - 1)], radius=w / 5)
