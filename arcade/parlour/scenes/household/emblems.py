"""The modes by their emblems, and the row in which one of them is chosen."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from parlour.core.rect import Rect
from parlour.gfx.colour import WHITE, Colour
from parlour.plugin.extras import Emblem
from parlour.plugin.game import Mode
from parlour.ui import theme, widgets
from parlour.ui.targets import Target
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui

NAMED = 76  # the height of a row that has the titles under the emblems


class Sticker(NamedTuple):
    """On the corner of a mode's emblem."""

    words: str
    draw: Callable[[Ui, Rect], None]


def draw_medallion(ui: Ui, rect: Rect, colour: Colour) -> None:
    rim = colour.mix(theme.NIGHT, 0.3)
    ui.box(rect, colour.mix(WHITE, 0.45), radius=rect.w, bottom=rim)
    ui.box(rect.inset(rect.w / 16), colour, radius=rect.w)


def draw_emblem(ui: Ui, rect: Rect, emblem: Emblem) -> None:
    draw_medallion(ui, rect, Colour.hex(emblem.colour))
    ui.icon(emblem.icon, rect.centre, theme.NIGHT, round(rect.w * 0.62))


def choose_mode(
    ui: Ui,
    room: Rect,
    modes: Sequence[Mode[Any, Any]],
    chosen: Mode[Any, Any],
    on_choose: Callable[[Mode[Any, Any]], object],
    stickers: Mapping[str, Sticker] = {},
) -> Rect:
    """A tile for each, with the id `of/<MODE>` and any sticker that there is for it.

    Returns the room that is left below them.
    """
    across = min(len(modes), int((room.w + GAP) // (BUTTON + GAP)))
    widest = max(ui.text_width(mode.title, 14) for mode in modes)
    named = widest + 2 * GAP <= (room.w + GAP) / across and room.h >= 400
    size = theme.SMALL if room.w / across >= widest + 5 * GAP else 14
    for start in range(0, len(modes), across):
        row, room = room.cut_top(NAMED if named else BUTTON, GAP)
        for mode, cell in zip(modes[start:], row.columns(across, GAP), strict=False):
            target = Target(f"of/{mode.id}", mode.title, cell, partial(on_choose, mode))
            widgets.card(ui, target, marked=mode is chosen)
            corner = ui.repeat(_draw_tile, cell, mode.emblem, mode.title if named else "", size)
            if sticker := stickers.get(mode.id):
                target.value = sticker.words
                ui.box(corner.inset(-2), theme.NIGHT, radius=corner.w)
                sticker.draw(ui, corner)
    if not named:
        line, room = room.cut_top(20, GAP)
        with ui.quiet():
            ui.text(chosen.title, line, theme.CREAM, font="display")
    return room


def _draw_tile(ui: Ui, rect: Rect, emblem: Emblem, title: str, size: int) -> Rect:
    words, picture = rect.inset(4, 6).cut_bottom(22 if title else 0)
    place = picture.middle(36, 36)
    draw_emblem(ui, place, emblem)
    if title:
        ui.text(title, words, theme.CREAM, size=size)
    return Rect(place.right - 8, place.y - 2, 24, 24)
