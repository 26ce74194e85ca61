"""Draws the array, the number line and the bar of a method, on a pale ground."""

from itertools import accumulate, pairwise

from parlour import Rect, Ui, theme
from parlour_games.mahjong.methods import Bar, Hops, Method, Rows, number
from parlour_games.mahjong.view import models

PAPER = theme.CREAM
INKS = (models.TEAL.mix(models.DEEP, 0.35), models.INKS["expression"])
LABEL = 18  # logical pixels of height
LARGEST_DOT, LEAST_DOT = 20, 3  # logical pixels from one to the next
UNKNOWN = "?"


def illustrate(ui: Ui, rect: Rect, method: Method, *, solved: bool) -> None:
    """Unless it is `solved`, a question mark stands for the answer."""
    picture = method.picture
    draw = {Rows: _draw_rows, Hops: _draw_hops, Bar: _draw_bar}[type(picture)]
    with ui.quiet():
        ui.repeat(draw, rect, picture, solved)  # type: ignore[arg-type]


def _label(ui: Ui, text: str, x: float, y: float) -> None:
    """Centred on x, from y down."""
    place = Rect(x, y, 0, LABEL).middle(ui.text_width(text, theme.SMALL, "display") + 4, LABEL)
    ui.text(text, place, theme.NIGHT, size=theme.SMALL, font="display")


def _draw_rows(ui: Ui, rect: Rect, picture: Rows, solved: bool) -> None:
    rows, columns, split, asks_columns = picture
    side = ui.text_width(str(rows), theme.SMALL, "display") + 6
    room, gap = rect.cut_top(LABEL)[1].inset(side, 0), 8 if split else 0
    step = min((room.w - gap) / max(columns, 1), room.h / max(rows, 1), LARGEST_DOT)
    is_dotted = step >= LEAST_DOT
    block = room.middle(columns * step + gap, rows * step) if is_dotted else room.inset(8, 2)
    _label(ui, str(rows), block.x - side / 2, block.centre[1] - LABEL / 2)
    x = block.x
    for ink, count in zip(INKS, (split, columns - split) if split else (columns,), strict=False):
        # Too many dots to draw become a block, whose parts are not to scale.
        width = count * step if is_dotted else (block.w - gap) / (2 if split else 1)
        caption = UNKNOWN if asks_columns and not solved else str(count)
        _label(ui, caption, x + width / 2, block.y - LABEL)
        if is_dotted:
            for i, j in ((i, j) for i in range(count) for j in range(rows)):
                dot = Rect(x + i * step, block.y + j * step, step, step).inset(step * 0.1)
                ui.box(dot, ink, radius=dot.w / 2)
        else:
            part = Rect(x, block.y, width, block.h)
            ui.box(part, ink, radius=4)
            if solved or asks_columns:
                ui.text(str(rows * count), part, PAPER, size=theme.SMALL, font="display")
        x += width + gap


def _draw_hops(ui: Ui, rect: Rect, picture: Hops, solved: bool) -> None:
    stops, asks_hops = picture
    room = rect.middle(min(rect.w - 40, 280), min(rect.h, 76))
    low, span, y = min(stops), max(stops) - min(stops), room.bottom - LABEL - 4
    # Halfway to even spacing, so that a short hop has room for its number.
    order = sorted(stops)
    shares = [
        ((s - low) / span + order.index(s) / (len(stops) - 1)) / 2 if span else 0.5 for s in stops
    ]
    xs = [room.x + room.w * share for share in shares]
    rise = y - room.y - LABEL
    for (start, end), (left, right) in zip(pairwise(stops), map(sorted, pairwise(xs)), strict=True):
        hop = Rect(left - 1, y - rise, right - left + 2, 2 * rise)
        ui.outline(hop, INKS[1], radius=min(hop.w, hop.h) / 2, width=2)
        ui.box(Rect(hop.x - 1, y, hop.w + 2, rise + 1), PAPER)
        ui.icon("forward" if end > start else "back", (hop.centre[0], hop.y + 1), INKS[1], 14)
        step = UNKNOWN if asks_hops and not solved else number(abs(end - start))
        _label(ui, step, hop.centre[0], hop.y - LABEL - 3)
    ui.box(Rect(room.x - 14, y - 1, room.w + 28, 2), theme.NIGHT)
    for stop, x in zip(stops, xs, strict=True):
        ui.box(Rect(x - 4, y - 4, 8, 8), INKS[0], radius=4)
        is_asked = stop == stops[-1] and not (asks_hops or solved)
        _label(ui, UNKNOWN if is_asked else number(stop), x, y + 4)


def _draw_bar(ui: Ui, rect: Rect, picture: Bar, solved: bool) -> None:
    parts, shaded, whole = picture
    top, bar = rect.middle(min(rect.w - 8, 300), min(rect.h, 64)).cut_top(LABEL, 8)
    ui.box(Rect(bar.x, bar.y - 6, bar.w, 2), theme.NIGHT)
    _label(ui, number(whole), top.centre[0], top.y)
    ends = list(accumulate(shaded))
    for part, cell in enumerate(bar.columns(parts, 2)):
        share = sum(part >= end for end in ends)
        if share < len(shaded):
            ui.box(cell, INKS[share], radius=3)
        else:
            ui.outline(cell, INKS[0], radius=3, width=1)
        each = number(whole / parts)
        if solved and whole != 1 and ui.text_width(each, theme.SMALL) < cell.w:
            ui.text(each, cell, PAPER if share < len(shaded) else theme.NIGHT, size=theme.SMALL)
