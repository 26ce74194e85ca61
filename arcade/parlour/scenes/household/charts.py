"""The records as pictures: one player's figures and latest games, and the household's table."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from parlour.core.extras import Emblem
from parlour.core.rect import Rect
from parlour.gfx.colour import Colour
from parlour.scenes.household.emblems import draw_emblem, draw_medallion
from parlour.scenes.household.players import draw_badge
from parlour.storage.records import Result, Totals
from parlour.ui import theme, widgets
from parlour.ui.theme import GAP
from parlour.ui.ui import Ui

RECENT = 20
TABLE_ROWS = 8
LEAST_ROW = 30  # logical pixels; a small window shows fewer rows
LABELLED_BARS = 8  # up to so many carry their scores
NONE = "–"
ENDINGS = {
    "won": (1.0, "Won", "trophy"),
    "drawn": (0.55, "Drawn", "equals"),
    "finished": (0.55, "Played", "check"),
    "lost": (0.16, "Lost", "cross"),
}
"""For a game without scores: the height of a bar, its label, and an icon for a narrow one."""
MEDALS = (theme.GOLD, Colour.hex("#d5dbea"), Colour.hex("#e8a06a"))


class Row(NamedTuple):
    name: str
    colour: str
    figure: str
    note: str
    amount: int


class Sheet(NamedTuple):
    totals: Totals
    best: str
    assisted_best: str | None
    recent: list[Result]
    table: tuple[Row, ...]
    write: Callable[[int], str]
    ranked: bool
    """Whether these games count for bests and high scores."""


def draw_own(ui: Ui, room: Rect, sheet: Sheet, emblem: Emblem) -> None:
    row, room = room.cut_top(72 if room.h >= 224 else 56, GAP)
    figures = _figures(sheet)
    for (name, value), cell in zip(figures.items(), row.columns(len(figures), GAP), strict=True):
        ui.box(cell, theme.NIGHT, radius=theme.CORNER)
        widgets.figure(ui, cell, name, value, theme.GOLD if "Best" in name else theme.CREAM)
    ui.box(room, theme.NIGHT, radius=theme.CORNER)
    if sheet.recent:
        _draw_latest(ui, room.inset(2 * GAP, GAP), sheet, Colour.hex(emblem.colour))
        return
    side = min(room.h - 56, 80)
    picture, line = room.middle(room.w - 2 * GAP, side + 40).cut_top(side, GAP)
    draw_emblem(ui, picture.middle(side, side), emblem)
    ui.text("Finish a game, and it will show here.", line, theme.MUTED)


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
    ui.text(row.name, name, theme.CREAM, align="left")
    ui.text(row.figure, figure, theme.GOLD, font="display", align="right")
    ui.text(row.note, note, theme.CREAM, size=theme.SMALL, align="right")


def _figures(sheet: Sheet) -> dict[str, str]:
    games, wins, seconds = sheet.totals
    hours, minutes = divmod(round(seconds / 60), 60)
    scored = _is_scored(sheet)
    figures = {"Games": f"{games:,}"}
    figures |= {"Wins": f"{wins:,}"} if wins or (sheet.recent and not scored) else {}
    if sheet.best == NONE and sheet.assisted_best:
        figures["Best · assisted"] = sheet.assisted_best
    elif sheet.best != NONE or (scored and sheet.ranked):
        figures["Best"] = sheet.best
    short = f"{minutes} min" if minutes else f"{seconds:.0f} s"
    return figures | {"Time played": f"{hours:,} h {minutes:02}" if hours else short}


def _is_scored(sheet: Sheet) -> bool:
    return any(result.score is not None for result in sheet.recent)


def _draw_latest(ui: Ui, room: Rect, sheet: Sheet, colour: Colour) -> None:
    (caption, plot), scored = room.cut_top(24, 4), _is_scored(sheet)
    words = "Latest scores" if scored else "Latest games"
    ui.text(words, caption, theme.MUTED, size=theme.SMALL, align="left")
    if sheet.assisted_best or any(result.assisted for result in sheet.recent):
        beside_best = sheet.assisted_best and sheet.best != NONE
        key = f"Assisted · best {sheet.assisted_best}" if beside_best else "Assisted"
        place, rest = caption.cut_right(ui.text_width(key, theme.SMALL), GAP)
        ui.text(key, place, theme.MUTED, size=theme.SMALL)
        ui.outline(rest.cut_right(14)[0].middle(14, 14), theme.MUTED, radius=4)
    top = max(max(result.score or 0 for result in sheet.recent), 1)
    labelled = len(sheet.recent) <= LABELLED_BARS
    plot = plot.inset(0, 4).cut_top(20 * (labelled or not scored))[1]
    cells = plot.columns(LABELLED_BARS if labelled else RECENT, 4)
    for cell, result in zip_longest(cells, sheet.recent):
        if result is None:
            ui.box(cell.cut_bottom(4)[0], theme.PANEL, radius=2)
            continue
        share, label, icon = ENDINGS[result.result]
        if scored:
            share, label = (result.score or 0) / top, sheet.write(result.score or 0)
        bar, ink = cell.cut_bottom(max(cell.h * share, 6))[0], theme.GOLD if share == 1 else colour
        if result.assisted:
            ui.outline(bar, ink, radius=6)
        else:
            ui.box(bar, ink, radius=6, bottom=ink.mix(theme.NIGHT, 0.35))
        above = bar._replace(y=bar.y - 22, h=20)
        if labelled:
            ui.text(label, above, theme.CREAM, size=theme.SMALL)
        elif not scored:
            ui.icon(icon, above.centre, theme.CREAM, 16)
