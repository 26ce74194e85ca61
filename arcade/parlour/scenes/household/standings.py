"""The household's table of high scores or wins."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from parlour.core.rect import Rect
from parlour.gfx.colour import Colour
from parlour.scenes.household.emblems import draw_medallion
from parlour.scenes.household.players import draw_badge
from parlour.ui import theme
from parlour.ui.theme import GAP
from parlour.ui.ui import Ui

TABLE_ROWS = 8
LEAST_ROW = 30  # logical pixels; a small window shows fewer rows
MEDALS = (theme.GOLD, Colour.hex("#d5dbea"), Colour.hex("#e8a06a"))


class Row(NamedTuple):
    name: str
    colour: str
    figure: str
    note: str
    amount: int
    game: str = ""


def draw_table(ui: Ui, room: Rect, table: Sequence[Row], ranked: bool) -> None:
    """A bar in each player's colour, as long as its share of the best. Ties share a place."""
    lines = room.rows(min(TABLE_ROWS, int((room.h + 4) // (LEAST_ROW + 4))), 4)
    for number, (line, row) in enumerate(zip_longest(lines, table[: len(lines)]), start=1):
        place = 1 + sum(other.amount > row.amount for other in table) if row else number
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
            words = "No wins or scores yet." if ranked else "Dailies and codes are not ranked."
            ui.text(words, rest, theme.MUTED, size=theme.SMALL, align="left")


def _draw_row(ui: Ui, line: Rect, row: Row) -> None:
    badge, line = line.cut_left(26, GAP)
    note, line = line.cut_right(104, GAP)
    figure, name = line.cut_right(96)
    draw_badge(ui, badge.middle(26, 26), row.name, row.colour)
    room = ui.text_width(row.game, theme.SMALL) + GAP
    if row.game and room + ui.text_width(row.name, theme.SMALL) <= name.w:
        game, name = name.cut_right(room)
        ui.text(row.game, game, theme.CREAM, size=theme.SMALL, align="right")
    ui.text(row.name, name, theme.CREAM, align="left")
    ui.text(row.figure, figure, theme.GOLD, font="display", align="right")
    ui.text(row.note, note, theme.CREAM, size=theme.SMALL, align="right")
