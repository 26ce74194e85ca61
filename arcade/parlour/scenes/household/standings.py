"""The household's table of high scores or wins."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from parlour.core.rect import Rect
from parlour.gfx.canvas import SMALLEST_TEXT
from parlour.gfx.colour import Colour
from parlour.scenes.household.emblems import draw_medallion
from parlour.scenes.household.players import draw_badge
from parlour.ui import theme
from parlour.ui.theme import GAP
from parlour.ui.ui import Ui
from parlour.words import dotted, listed, tr

TABLE_ROWS = 8
LEAST_ROW = 30  # logical pixels; a small window shows fewer rows
MEDALS = (theme.GOLD, Colour.hex("#d5dbea"), Colour.hex("#e8a06a"))


class Row(NamedTuple):
    name: str
    colour: str
    figure: str
    note: str
    amount: float
    game: str = ""


def draw_table(ui: Ui, room: Rect, title: str, table: Sequence[Row], ranked: bool) -> None:
    """`title` is only spoken."""
    lines = room.rows(min(TABLE_ROWS, int((room.h + 4) // (LEAST_ROW + 4))), 4)
    empty = tr("No wins or scores yet.") if ranked else tr("These games are not ranked.")
    with ui.quiet():
        _draw_lines(ui, lines, table, empty)
    told = (
        listed(
            tr("Place {number}", number=_place(row, table)),
            row.name,
            row.figure,
            row.game,
            row.note,
        )
        for row in table[: len(lines)]
    )
    ui.announce(dotted(title, *(told if table else [empty])))


def _place(row: Row, table: Sequence[Row]) -> int:
    """Ties share one."""
    return 1 + sum(other.amount > row.amount for other in table)


def _draw_lines(ui: Ui, lines: Sequence[Rect], table: Sequence[Row], empty: str) -> None:
    """A bar in each player's colour, as long as its share of the best."""
    for number, (line, row) in enumerate(zip_longest(lines, table[: len(lines)]), start=1):
        place = _place(row, table) if row else number
        ui.box(line, theme.NIGHT, radius=12)
        if row:
            bar = line.cut_left(max(line.w * row.amount / table[0].amount, 76))[0]
            ui.box(bar, theme.NIGHT.mix(Colour.hex(row.colour), 0.2), radius=12)
        rank, rest = line.inset(GAP, 0).cut_left(28, GAP)
        medal = row is not None and place <= len(MEDALS)
        if medal:
            draw_medallion(ui, rank.middle(26, 26), MEDALS[place - 1])
        ink = theme.NIGHT if medal else theme.MUTED
        ui.text(str(place), rank, ink, size=theme.SMALL, font="display")
        if row:
            _draw_row(ui, rest, row)
        elif place == 1:
            ui.text(empty, rest, theme.MUTED, size=theme.SMALL, align="left")


def _draw_row(ui: Ui, line: Rect, row: Row) -> None:
    badge, line = line.cut_left(26, GAP)
    note, line = line.cut_right(max(104, ui.text_width(row.note, SMALLEST_TEXT)), GAP)
    figure, name = line.cut_right(max(96, ui.text_width(row.figure, SMALLEST_TEXT, "display")))
    draw_badge(ui, badge.middle(26, 26), row.name, row.colour)
    room = ui.text_width(row.game, theme.SMALL) + GAP
    if row.game and room + ui.text_width(row.name, theme.SMALL) <= name.w:
        game, name = name.cut_right(room)
        ui.text(row.game, game, theme.CREAM, size=theme.SMALL, align="right")
    ui.text(row.name, name, theme.CREAM, align="left")
    ui.text(row.figure, figure, theme.GOLD, font="display", align="right")
    ui.text(row.note, note, theme.CREAM, size=theme.SMALL, align="right")
