"""Draws and speaks any game's scoreboard."""

from collections.abc import Sequence
from contextlib import nullcontext
from functools import lru_cache
from typing import NamedTuple

from parlour.core.rect import Rect
from parlour.gfx.canvas import Align
from parlour.gfx.colour import BLACK
from parlour.plugin.scoreboard import Figure, Mark, Scoreboard, SeatCard
from parlour.ui import theme, widgets
from parlour.ui.targets import Control, Target
from parlour.ui.theme import CORNER, CREAM, GAP, GOLD, MUTED
from parlour.ui.ui import ScreenUi, Ui
from parlour.words import captioned, dotted, either, listed, numeral, tr, voiced

MOST_CARDS = 3
MOST_LARGE = 4  # figures that can share a panel in large type
CARD, SEAT_CARD, NARROW_CARD = 96, 104, 64  # the most height
LARGE_FROM = 72  # the height of a card with room for large type
PANEL_CELL, WIDEST_PANEL = 190, 880
NOTE = 24
WIDE_SEAT = 200  # the width from which a seat's token, name and score stand in a row
HOP = 40  # logical pixels, for a seat's score as it changes


class Places(NamedTuple):
    panels: Sequence[Rect]
    cells: Sequence[Rect]
    note: Rect | None
    size: int
    """Of the type of numbers."""


def arrange(board: Scoreboard, panel: Rect) -> Places:
    shares = tuple(each.share if isinstance(each, Figure) else 1 for each in board.entries)
    has_seats = any(isinstance(each, SeatCard) for each in board.entries)
    return _arranged(board.area or panel, shares, has_seats, board.note is not None)


def value_places(board: Scoreboard, places: Places) -> dict[str, Rect]:
    """Where each figure's value stands."""
    cells = zip(board.entries, places.cells, strict=True)
    return {e.id: _split(cell, places.size)[1] for e, cell in cells if isinstance(e, Figure)}


def draw(ui: ScreenUi, board: Scoreboard, places: Places) -> None:
    for number, panel in enumerate(places.panels):
        is_bare = panel.bottom < board.horizon
        with ui.still() if is_bare else nullcontext():
            widgets.panel(ui, panel)
        if not (is_bare or ui.is_clear(panel)):  # A piece that it hides must not take a press.
            name = f"scores/{number}" if number else "scores"
            ui.target(Target(name, tr("Scores"), panel, enabled=False, focusable=False))
    for number, (entry, cell) in enumerate(zip(board.entries, places.cells, strict=True)):
        if isinstance(entry, Figure):
            _draw_figure(ui, entry, cell, places.size)
        else:
            _draw_seat(ui, entry, cell, number)
    if board.note:
        ui.announce(board.note, routine=True)
    if board.note and places.note:
        ui.text(board.note, places.note, CREAM, size=theme.SMALL)


def told(board: Scoreboard) -> str:
    """All of it, for the ear."""
    entries = (
        captioned(_caption_of(entry), _value_of(entry))
        if isinstance(entry, Figure)
        else listed(captioned(entry.name, numeral(entry.score)), entry.status)
        for entry in board.entries
    )
    return dotted(*entries, board.note)


@lru_cache(maxsize=8)
def _arranged(area: Rect, shares: tuple[float, ...], has_seats: bool, has_note: bool) -> Places:
    count, shared, note = len(shares), len(shares) > MOST_CARDS, None
    if area.w > 1.5 * area.h:
        if has_note and area.h >= CARD:
            note, area = area.cut_bottom(NOTE)
        width = min(area.w, PANEL_CELL * count, WIDEST_PANEL) if shared else area.w
        whole = area.middle(width, min(area.h, CARD))
        gap = 0.0 if shared else GAP * (2 if whole.h >= LARGE_FROM else 1)
        cells = _row(whole.inset(GAP * shared, 0), shares, gap)
    else:
        gap = 0 if shared else min(max(area.h / 20, GAP), 2 * GAP)
        tallest = SEAT_CARD if has_seats else CARD if area.w >= 168 else NARROW_CARD
        below = (NOTE + GAP) * has_note
        whole = area.middle(area.w, min(count * (tallest + gap) - gap + below, area.h))
        if has_note:
            note, whole = whole.cut_bottom(NOTE, GAP)
        cells = whole.rows(count, gap)
    is_large = count <= MOST_LARGE and cells[0].h >= LARGE_FROM
    size = theme.TITLE if is_large else theme.HEADING
    return Places([whole] if shared else cells, cells, note and note.moved(0, GAP / 2), size)


def _row(rect: Rect, shares: Sequence[float], gap: float) -> list[Rect]:
    unit, cells = (rect.w - gap * (len(shares) - 1)) / sum(shares), []
    for share in shares:
        cell, rect = rect.cut_left(unit * share, gap)
        cells.append(cell)
    return cells


def _split(cell: Rect, size: int) -> tuple[Rect, Rect]:
    """Into the caption's place and the value's."""
    return cell.middle(cell.w - GAP, min(size + 22, cell.h - GAP)).cut_top(20)


def _caption_of(figure: Figure) -> str:
    if not figure.assisted:
        return figure.caption
    printed = tr("{caption} · assisted", caption=figure.caption)
    return either(
        voiced(printed, tr("{caption}, assisted", caption=figure.caption)), tr("Assisted")
    )


def _value_of(figure: Figure) -> str:
    return figure.value if isinstance(figure.value, str) else figure.worded(figure.value)


def _draw_figure(ui: Ui, figure: Figure, cell: Rect, size: int) -> None:
    caption, value = _caption_of(figure), figure.value
    words = shown = _value_of(figure)
    if isinstance(value, int) and figure.counts:
        counted = round(ui.timeline.glide(("figure", figure.id), value, figure.counts))
        shown = words if counted == value else figure.worded(counted)
    if figure.control:
        caption = figure.control.label if _is_aimed(ui, figure.control, cell, words) else caption
    else:
        ui.announce(captioned(caption, words), routine=True)
    if figure.lit:
        ui.outline(cell, GOLD, radius=CORNER)
    places = _split(cell, size)
    content = shown if figure.marks is None else tuple(figure.marks)
    size = theme.HEADING if isinstance(value, str) else size
    ui.repeat(_figure_face, *places, caption, content, figure.main, size)


def _figure_face(
    ui: Ui,
    top: Rect,
    place: Rect,
    caption: str,
    value: str | tuple[Mark, ...],
    main: bool,
    size: int,
) -> None:
    ui.text(caption, top, MUTED, size=theme.SMALL)
    if isinstance(value, str):
        ui.text(value, place, GOLD if main else CREAM, size=size, font="display")
    elif value:
        side = min(place.h - 4, place.w / len(value))
        cells = place.middle(side * len(value), side).columns(len(value))
        for mark, cell in zip(value, cells, strict=True):
            ui.icon(mark.icon, cell.centre, mark.colour, side - 2)


def _is_aimed(ui: Ui, control: Control, cell: Rect, value: str) -> bool:
    """Draw the cell as a button."""
    rect = cell.inset(4)
    target = Target(control.id, control.label, rect, control.on_press, control.enabled)
    target.shortcut, target.value = control.shortcut, value
    look = ui.target(target)
    glow = 2.2 if look.pressed else ui.timeline.glide((control.id, "glow"), look.aimed)
    ui.box(rect, theme.RAISED.faded(0.45 + 0.25 * glow), radius=CORNER - 4)
    widgets.focus_ring(ui, rect, look, radius=CORNER - 4)
    return look.aimed


def _draw_seat(ui: Ui, seat: SeatCard, rect: Rect, number: int) -> None:
    ui.announce(captioned(seat.name, numeral(seat.score)), routine=True)
    if seat.active:
        ui.announce(listed(seat.name, seat.status), routine=True)
    if lit := ui.timeline.glide(("turn", number), float(seat.active), 0.2):
        ui.outline(rect, seat.token.colour.faded(lit), radius=CORNER, width=3)
    is_wide = rect.w >= WIDE_SEAT
    size = theme.TITLE if is_wide else theme.HEADING
    inside = rect.inset(2 * GAP if is_wide and rect.h >= 80 else GAP)
    if is_wide:
        token, rest = inside.cut_left(48, 12)
        score, words = rest.cut_right(ui.text_width(numeral(seat.score), size, "display"), 4)
    else:
        top, words = inside.cut_top(40)
        token, score = top.columns(2)
    ui.repeat(_draw_token, token.middle(*[min(token.w, token.h, 48)] * 2), seat.token)
    counted = ui.timeline.glide(("seat", number), seat.score, 0.35)
    hop = 0 if ui.reduced_motion else -HOP * (counted % 1) * (1 - counted % 1)
    ui.text(numeral(round(counted)), score.moved(0, hop), CREAM, size=size, font="display")
    ui.repeat(_seat_words, words.middle(words.w, 46), seat.name, seat.status, seat.active, is_wide)


def _seat_words(ui: Ui, rect: Rect, name: str, status: str, active: bool, is_wide: bool) -> None:
    top, line = rect.rows(2)
    align: Align = "left" if is_wide else "centre"
    ui.text(name, top, CREAM, font="display", align=align)
    ui.text(status, line, GOLD if active else MUTED, size=theme.SMALL, align=align)


def _draw_token(ui: Ui, rect: Rect, token: Mark) -> None:
    colour, hollow = token.colour, rect.inset(rect.w * 0.14)
    ui.box(rect, colour.mix(CREAM, 0.15), radius=rect.w, bottom=colour.mix(BLACK, 0.15))
    ui.box(hollow, colour.mix(BLACK, 0.3), radius=rect.w, bottom=colour.mix(BLACK, 0.14))
    ui.icon(token.icon, rect.centre, colour.mix(CREAM, 0.55), rect.w * 0.54)
