"""One player's records as a picture: their figures, and their latest games."""

from collections.abc import Callable
from itertools import zip_longest
from typing import NamedTuple

from parlour.core.extras import Emblem
from parlour.core.rect import Rect
from parlour.gfx.colour import Colour
from parlour.scenes.household.emblems import draw_emblem, draw_medallion
from parlour.scenes.household.standings import LEAST_ROW, Row
from parlour.storage.records import Totals
from parlour.ui import theme, widgets
from parlour.ui.theme import GAP
from parlour.ui.ui import Ui

RECENT = 20
LABELLED_BARS = 8  # up to so many carry their scores
NONE = "–"
ENDINGS = {
    "won": ("Won", "trophy"),
    "drawn": ("Drawn", "equals"),
    "finished": ("Played", "check"),
    "lost": ("Lost", "cross"),
}
"""For a game without scores: a word and an icon."""


class Played(NamedTuple):
    result: str
    score: int | None
    assisted: bool
    name: str
    day: str


class Sheet(NamedTuple):
    totals: Totals
    best: str
    assisted_best: str | None
    recent: tuple[Played, ...]
    """Oldest first."""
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
    return any(game.score is not None for game in sheet.recent)


def _draw_latest(ui: Ui, room: Rect, sheet: Sheet, colour: Colour) -> None:
    """A list, until there are more scores than it has lines for."""
    (caption, plot), scored = room.cut_top(24, 4), _is_scored(sheet)
    words = "Latest scores" if scored else "Latest games"
    ui.text(words, caption, theme.MUTED, size=theme.SMALL, align="left")
    lines = max(int(plot.h // (LEAST_ROW + 4)), 1)
    plot, is_chart = plot.cut_bottom(4)[1], scored and len(sheet.recent) > lines
    if sheet.assisted_best or any(game.assisted for game in sheet.recent):
        beside_best = sheet.assisted_best and sheet.best != NONE
        key = f"Assisted · best {sheet.assisted_best}" if beside_best else "Assisted"
        place, rest = caption.cut_right(ui.text_width(key, theme.SMALL), GAP)
        ui.text(key, place, theme.MUTED, size=theme.SMALL)
        mark = rest.cut_right(14)[0].middle(14, 14)
        if is_chart:
            ui.outline(mark, theme.MUTED, radius=4)
        else:
            ui.icon("hint", mark.centre, theme.MUTED, 16)
    if is_chart:
        ui.repeat(_draw_bars, plot, sheet, colour)
    else:
        ui.repeat(_draw_list, plot, sheet, colour, lines)


def _draw_list(ui: Ui, room: Rect, sheet: Sheet, colour: Colour, lines: int) -> None:
    top = _top_score(sheet)
    for line, game in zip_longest(room.rows(lines, 4), sheet.recent[::-1][:lines]):
        ui.box(line, theme.PANEL.faded(1 if game else 0.35), radius=12)
        if game is None:
            continue
        (words, icon), shines = ENDINGS[game.result], game.result == "won"
        if game.score is not None:
            words, shines = sheet.write(game.score), game.score == top
            icon = "star" if shines else "check"
            bar = line.cut_left(max(line.w * game.score / top, 44))[0]
            ui.box(bar, theme.PANEL.mix(colour, 0.16), radius=12)
        ink = theme.GOLD if shines else colour
        badge, rest = line.inset(GAP, 0).cut_left(28, GAP)
        draw_medallion(ui, badge.middle(24, 24), theme.MUTED if game.result == "lost" else ink)
        ui.icon(icon, badge.centre, theme.NIGHT, 16)
        day, rest = rest.cut_right(104, GAP)
        bulb, rest = rest.cut_right(16)
        if game.assisted:
            ui.icon("hint", bulb.centre, theme.CREAM, 16)
        figure, name = rest.cut_left(104, GAP)
        ui.text(words, figure, theme.GOLD if shines else theme.CREAM, font="display", align="left")
        ui.text(game.name, name, theme.CREAM, size=theme.SMALL, align="left")
        ui.text(game.day, day.inset(4, 0), theme.CREAM, size=theme.SMALL, align="right")


def _draw_bars(ui: Ui, room: Rect, sheet: Sheet, colour: Colour) -> None:
    top, games = _top_score(sheet), sheet.recent
    labelled = len(games) <= LABELLED_BARS
    plot = room.cut_top(4 + 20 * labelled)[1]
    for cell, game in zip(plot.columns(len(games), 4), games, strict=True):
        score = game.score or 0
        bar = cell.middle(min(cell.w, 72), cell.h).cut_bottom(max(cell.h * score / top, 6))[0]
        ink = theme.GOLD if score == top else colour
        if game.assisted:
            ui.outline(bar, ink, radius=6)
        else:
            ui.box(bar, ink, radius=6, bottom=ink.mix(theme.NIGHT, 0.35))
        if labelled:
            above = cell._replace(y=bar.y - 22, h=20)
            ui.text(sheet.write(score), above, theme.CREAM, size=theme.SMALL)


def _top_score(sheet: Sheet) -> int:
    return max(1, *(game.score or 0 for game in sheet.recent))
