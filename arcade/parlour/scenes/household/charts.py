"""One player's records as a picture: their figures, and their latest games."""

from collections.abc import Callable
from itertools import zip_longest
from typing import NamedTuple

from parlour.core.rect import Rect
from parlour.gfx.colour import Colour
from parlour.plugin.extras import Emblem
from parlour.scenes.household.emblems import draw_emblem, draw_medallion
from parlour.scenes.household.standings import LEAST_ROW, Row
from parlour.storage.records import Totals
from parlour.ui import theme, widgets
from parlour.ui.paging import Pages
from parlour.ui.theme import GAP
from parlour.ui.ui import Ui

RECENT = 20
ROW = 32  # logical pixels for a game of the history
NONE = "–"
NO_GAMES = "Finish a game, and it will show here."


class Ending(NamedTuple):
    """How a game without a score is shown."""

    icon: str
    height: float


ENDINGS = {
    "won": Ending("trophy", 1.0),
    "drawn": Ending("equals", 0.55),
    "finished": Ending("check", 0.55),
    "lost": Ending("flag", 0.2),
}


class Played(NamedTuple):
    result: str
    verdict: str
    """The result in a word."""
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
    if sheet.recent:
        ui.box(room, theme.NIGHT, radius=theme.CORNER)
        ui.repeat(_draw_latest, room.inset(2 * GAP, GAP), sheet, Colour.hex(emblem.colour))
    else:
        draw_nothing_yet(ui, room, emblem, NO_GAMES)


def draw_nothing_yet(ui: Ui, room: Rect, emblem: Emblem, words: str) -> None:
    ui.box(room, theme.NIGHT, radius=theme.CORNER)
    side = min(room.h - 56, 80)
    picture, line = room.middle(room.w - 2 * GAP, side + 40).cut_top(side, GAP)
    draw_emblem(ui, picture.middle(side, side), emblem)
    ui.text(words, line, theme.MUTED)


def _figures(sheet: Sheet) -> dict[str, str]:
    games, wins, seconds = sheet.totals
    scored = _is_scored(sheet)
    figures = {"Games": f"{games:,}"}
    figures |= {"Wins": f"{wins:,}"} if wins or (sheet.recent and not scored) else {}
    if sheet.best == NONE and sheet.assisted_best:
        figures["Best · assisted"] = sheet.assisted_best
    elif sheet.best != NONE or (scored and sheet.ranked):
        figures["Best"] = sheet.best
    return figures | {"Time played": duration(seconds)}


def duration(seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    short = f"{minutes} min" if minutes else f"{seconds:.0f} s"
    return f"{hours:,} h {minutes:02}" if hours else short


def _is_scored(sheet: Sheet) -> bool:
    return any(game.score is not None for game in sheet.recent)


def _draw_latest(ui: Ui, room: Rect, sheet: Sheet, colour: Colour) -> None:
    """A small chart of them all, over a list of as many as fit."""
    head, rest = room.cut_top(56 if room.h >= 200 else 40, GAP)
    chart, words = head.cut_right(head.w * 0.5, GAP)
    _draw_bars(ui, chart.inset(0, 2), sheet, colour)
    caption = "Latest scores" if _is_scored(sheet) else "Latest games"
    if sheet.assisted_best or any(game.assisted for game in sheet.recent):
        words, line = words.middle(words.w, 40).rows(2)
        beside_best = sheet.assisted_best and sheet.best != NONE
        key = f"Assisted · best {sheet.assisted_best}" if beside_best else "Assisted"
        mark, line = line.cut_left(16, 4)
        ui.icon("hint", mark.centre, theme.MUTED, 16)
        ui.text(key, line, theme.MUTED, size=theme.SMALL, align="left")
    ui.text(caption, words, theme.CREAM, font="display", align="left")
    _draw_list(ui, rest, sheet, colour, int((rest.h + 4) // (LEAST_ROW + 4)))


def draw_history(ui: Ui, room: Rect, sheet: Sheet, emblem: Emblem, pages: Pages) -> None:
    """All the latest games, newest first."""
    if not sheet.recent:
        draw_nothing_yet(ui, room, emblem, NO_GAMES)
        return
    ui.box(room, theme.NIGHT, radius=theme.CORNER)
    inside = room.inset(2 * GAP, GAP)
    blanks = [None] * (int((inside.h + 4) // (ROW + 4)) - len(sheet.recent))
    lines = [(game, ROW) for game in (*reversed(sheet.recent), *blanks)]
    for game, line in pages.stack(ui, inside, lines, 4):
        ui.repeat(_draw_game, line, game, sheet, Colour.hex(emblem.colour))


def _draw_list(ui: Ui, room: Rect, sheet: Sheet, colour: Colour, lines: int) -> None:
    for line, game in zip_longest(room.rows(lines, 4), sheet.recent[::-1][:lines]):
        _draw_game(ui, line, game, sheet, colour)


def _draw_game(ui: Ui, line: Rect, game: Played | None, sheet: Sheet, colour: Colour) -> None:
    ui.box(line, theme.PANEL.faded(1 if game else 0.35), radius=12)
    if game is None:
        return
    words, result = game.verdict, game.result
    if game.score is not None:
        words, result = sheet.write(game.score), "finished" if game.score else "lost"
    is_top = game.score == _top_score(sheet)
    shines = is_top or result == "won"
    badge, rest = line.inset(GAP, 0).cut_left(28, GAP)
    ink = theme.GOLD if shines else theme.MUTED if result == "lost" else colour
    draw_medallion(ui, badge.middle(24, 24), ink)
    ui.icon("star" if is_top else ENDINGS[result].icon, badge.centre, theme.NIGHT, 16)
    day, rest = rest.cut_right(104, GAP)
    bulb, rest = rest.cut_right(16)
    if game.assisted:
        ui.icon("hint", bulb.centre, theme.CREAM, 16)
    figure, name = rest.cut_left(112 if line.w >= 520 else 88, GAP)
    ui.text(words, figure, theme.GOLD if shines else theme.CREAM, font="display", align="left")
    ui.text(game.name, name, theme.CREAM, size=theme.SMALL, align="left")
    ui.text(game.day, day.inset(4, 0), theme.CREAM, size=theme.SMALL, align="right")


def _draw_bars(ui: Ui, room: Rect, sheet: Sheet, colour: Colour) -> None:
    """Oldest first. An assisted game's bar is hollow."""
    top = _top_score(sheet)
    for cell, game in zip_longest(room.columns(RECENT, 3), sheet.recent):
        if game is None:
            widgets.meter(ui, cell.cut_bottom(4)[0], 0, track=theme.PANEL)
            continue
        share = ENDINGS[game.result].height if game.score is None else game.score / top
        bar, ink = cell.cut_bottom(max(cell.h * share, 6))[0], theme.GOLD if share == 1 else colour
        (ui.outline if game.assisted else ui.box)(bar, ink, radius=3)


def _top_score(sheet: Sheet) -> int:
    return max(1, *(game.score or 0 for game in sheet.recent))
