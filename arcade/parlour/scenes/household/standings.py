"""The household's table: a row for each player, and the next score to beat."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from parlour.core.rect import Rect
from parlour.gfx.colour import Colour
from parlour.scenes.household.emblems import draw_medallion
from parlour.scenes.household.medal_faces import METALS
from parlour.toys import draw_face
from parlour.ui import theme, widgets
from parlour.ui.paging import Pages
from parlour.ui.theme import CREAM, GAP, MUTED, SMALL
from parlour.ui.ui import Ui
from parlour.words import captioned, dotted, listed, tr

ROW, LOW_ROW = 48, 32  # logical pixels; the low one is for a small window, and has no notes
LINE = 20
PLACES = [metal.colour for metal in reversed(METALS.values())]


class Entry(NamedTuple):
    """What a player has to show for one stretch of time."""

    amount: float
    words: str
    note: str = ""
    assisted: bool = False
    """If so it ranks below all that were made without help."""


class Row(NamedTuple):
    name: str
    colour: str
    figure: str
    is_own: bool
    entries: tuple[Entry | None, ...]
    """One for each column."""


class Standings(NamedTuple):
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    """Best first, by the last column."""
    empty: str
    """What to say if nobody has an entry."""


def draw_standings(ui: Ui, room: Rect, title: str, table: Standings, pages: Pages) -> None:
    """`title` is only spoken."""
    if not any(entry for row in table.rows for entry in row.entries):
        ui.box(room, theme.NIGHT, radius=theme.CORNER)
        ui.announce(dotted(title, table.empty))
        with ui.quiet():
            ui.text(table.empty, room.inset(GAP), MUTED)
        return
    aims = [aim for column in range(len(table.columns)) if (aim := _next_to_beat(table, column))]
    head, room = room.cut_top(LINE, 2)
    height = ROW if room.h >= 4 * (ROW + 4) else LOW_ROW
    foot, room = room.cut_bottom(LINE * len(aims), 4)
    page = pages.lines(ui, room, table.rows, height)
    with ui.quiet():
        for words, cell in zip(
            table.columns, _cells(head._replace(w=page[0][1].w), table)[1], strict=True
        ):
            ui.text(words, cell, MUTED, size=SMALL, align="right")
        for row, line in page:
            ui.repeat(_draw_row, line, row, table)
        for aim, line in zip(aims, foot.rows(len(aims)), strict=True):
            ui.text(aim, line, theme.GOLD, size=SMALL)
    ui.announce(dotted(title, *(_told(row, table) for row, _ in page), *aims))


def merit(entry: Entry | None) -> tuple[bool, float]:
    return (not entry.assisted, entry.amount) if entry else (False, -math.inf)


def _place(row: Row, rows: Sequence[Row], column: int = -1) -> int:
    """Ties share one."""
    own = merit(row.entries[column])
    return 1 + sum(merit(other.entries[column]) > own for other in rows)


def _next_to_beat(table: Standings, column: int) -> str | None:
    """The least unaided entry of another player that is not below the player's own."""
    own = next((row.entries[column] for row in table.rows if row.is_own), None)
    ahead = [
        (entry, row.name)
        for row in table.rows
        if (entry := row.entries[column]) and not (row.is_own or entry.assisted)
        if merit(entry) >= merit(own)
    ]
    if ahead:
        entry, name = min(ahead)
        words = tr("next to beat is {name}, {score}", name=name, score=entry.words)
    elif own and not own.assisted:
        words = tr("next to beat is your own {score}", score=own.words)
    else:
        return None
    return captioned(table.columns[column], words)


def _told(row: Row, table: Standings) -> str:
    entries = (
        captioned(column, listed(entry.words, entry.note))
        for column, entry in zip(table.columns, row.entries, strict=True)
        if entry
    )
    if not any(row.entries):
        return listed(row.name, tr.context("best score", "none yet"))
    return listed(tr("Place {number}", number=_place(row, table.rows)), row.name, *entries)


def _cells(line: Rect, table: Standings) -> tuple[Rect, list[Rect]]:
    """The player's part of a row, and one for each column."""
    count, inside = len(table.columns), line.inset(GAP, 0)
    entries, player = inside.cut_right(inside.w * 0.27 * count, GAP)
    return player, entries.columns(count, GAP)


def _draw_row(ui: Ui, line: Rect, row: Row, table: Standings) -> None:
    ui.box(line, theme.RAISED if row.is_own else theme.NIGHT, radius=12)
    player, cells = _cells(line, table)
    rank, player = player.cut_left(26, GAP)
    face, name = player.cut_left(line.h - 4, GAP)
    if row.entries[-1]:
        place = _place(row, table.rows)
        if is_high := place <= len(PLACES):
            draw_medallion(ui, rank.middle(26, 26), PLACES[place - 1])
        ui.text(str(place), rank, theme.NIGHT if is_high else CREAM, size=SMALL, font="display")
    draw_face(ui, face.middle(face.w, face.w), row.figure, Colour.hex(row.colour))
    ui.text(row.name, name, CREAM, align="left")
    for column, (entry, cell) in enumerate(zip(row.entries, cells, strict=True)):
        if entry:
            _draw_entry(ui, cell, entry, leads=_place(row, table.rows, column) == 1)
        else:
            ui.icon("minus", (cell.right - GAP, cell.centre[1]), MUTED, 16)


def _draw_entry(ui: Ui, cell: Rect, entry: Entry, *, leads: bool) -> None:
    note = ui.fitted(entry.note, cell.w)
    if note and cell.h > widgets.TWO_LINES and ui.text_width(note, 14) <= cell.w:
        below, cell = cell.inset(0, 3).cut_bottom(18)
        ui.text(note, below, CREAM, size=14, align="right")
    if icon := "hint" if entry.assisted else "star" if leads else None:
        width = min(ui.text_width(entry.words, theme.BODY, "display") + 1, cell.w - LINE)
        cell, before = cell.cut_right(width)
        ui.icon(
            icon, (before.right - 12, cell.centre[1]), MUTED if entry.assisted else theme.GOLD, 16
        )
    ui.text(entry.words, cell, theme.GOLD if leads else CREAM, font="display", align="right")
