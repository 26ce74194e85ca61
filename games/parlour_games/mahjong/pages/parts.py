"""What the pages share."""

from collections.abc import Callable

from parlour import Colour, Rect, Ui, dotted, theme, voiced, widgets
from parlour_games.mahjong import tr
from parlour_games.mahjong.levels import WORLDS
from parlour_games.mahjong.shape import Place
from parlour_games.mahjong.view import models

LAYER_COLOURS = tuple(map(Colour.hex, ("#1f9ea3", "#7fdcd6", "#fffaf0", "#ffe08a", "#ffc53d")))
SMALLEST_TEXT = 14  # the size to which a line shrinks
TWO_LINES = 32  # the height in which it may then break
LARGEST_THUMBNAIL_TILE = 22  # logical pixels


def choose_world(ui: Ui, room: Rect, world: int, on_choose: Callable[[int], object]) -> Rect:
    """The row of worlds, and the chosen one's name where it fits. Returns the room below."""
    row, rest = room.cut_top(theme.BUTTON, theme.GAP)
    wide = row.w >= 800
    words = dotted(_world(world), WORLDS[world - 1]) if wide else WORLDS[world - 1]
    words = words if row.w >= 540 else voiced(tr("World"), words)
    row, name = row.cut_right(len(WORLDS) * (72 if wide else 52))
    ui.text(words, name.inset(theme.GAP, 0), theme.CREAM, font="display", align="left")
    labels = {str(n): voiced(str(n), _world(n)) for n in range(1, len(WORLDS) + 1)}
    widgets.choice(ui, "world", row, labels, str(world), lambda value: on_choose(int(value)))
    return rest


def tile_count(tiles: int) -> str:
    return tr.plural("{n} tile", "{n} tiles", tiles)


def grid(room: Rect, across: int, down: int) -> list[Rect]:
    return [cell for row in room.rows(down, theme.GAP) for cell in row.columns(across, theme.GAP)]


def thumbnail(ui: Ui, rect: Rect, places: tuple[Place, ...]) -> None:
    """A layout from above, lighter with each layer."""
    ui.repeat(_thumbnail, rect, places)


def _world(number: int) -> str:
    return tr("World {n}", n=number)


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
