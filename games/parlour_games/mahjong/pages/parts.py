"""What the pages share."""

from collections.abc import Callable

from parlour import Colour, Rect, Ui, theme
from parlour_games.mahjong import tr
from parlour_games.mahjong.shape import Place
from parlour_games.mahjong.view import models

LAYER_COLOURS = tuple(map(Colour.hex, ("#1f9ea3", "#7fdcd6", "#fffaf0", "#ffe08a", "#ffc53d")))
SMALLEST_TEXT = 14  # the size to which a line shrinks
LARGEST_THUMBNAIL_TILE = 22  # logical pixels


Drawing = Callable[[Ui, Rect], None]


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
