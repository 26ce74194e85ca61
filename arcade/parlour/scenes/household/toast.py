"""The card that tells of a trophy."""

from parlour.core.rect import Rect
from parlour.gfx.colour import Colour
from parlour.ui import theme
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui

CAPTION = "Trophy!"
CUP = Colour.hex("#c77f00")
LEAST_WIDTH = 168  # with the cup beside the words


def draw_toast(ui: Ui, room: Rect, title: str) -> None:
    """In a column the cup stands above the words, and in a thin strip they share one line."""
    if room.w < LEAST_WIDTH and room.h > room.w:
        _draw_upright(ui, room, title)
        return
    thin, width = room.h < BUTTON, ui.text_width(title, theme.SMALL, "display")
    caption_width = ui.text_width(CAPTION, 14) + GAP
    width = width + caption_width if thin else max(width, caption_width)
    rect = room.middle(min(max(width + 64, LEAST_WIDTH), room.w), 36 if thin else BUTTON)
    _draw_card(ui, rect)
    cup, words = rect.inset(GAP, 0).cut_left(32, 4)
    caption, name = words.cut_left(caption_width) if thin else words.inset(0, 6).cut_top(16)
    ui.icon("trophy", cup.centre, CUP, 24 if thin else 32)
    ui.text(CAPTION, caption, theme.RAISED, size=14, align="left")
    ui.text(title, name, theme.NIGHT, size=theme.SMALL, font="display", align="left")


def _draw_upright(ui: Ui, room: Rect, title: str) -> None:
    lines = [title]
    if ui.text_width(title, theme.SMALL, "display") > room.w - GAP:
        lines = (title if " " in title else title.replace("-", "- ")).rsplit(" ", 1)
    rect = room.cut_top(72 + 20 * len(lines))[0]
    _draw_card(ui, rect)
    cup, rest = rect.inset(GAP / 2, GAP).cut_top(36)
    caption, words = rest.cut_top(18)
    ui.icon("trophy", cup.centre, CUP, 32)
    ui.text(CAPTION, caption, theme.RAISED, size=14)
    for line, place in zip(lines, words.rows(len(lines)), strict=True):
        ui.text(line, place, theme.NIGHT, size=theme.SMALL, font="display")


def _draw_card(ui: Ui, rect: Rect) -> None:
    ui.box(rect, theme.CREAM, radius=theme.CORNER)  # In gold, it would pass for a button.
    ui.outline(rect, theme.GOLD, radius=theme.CORNER, width=3)
