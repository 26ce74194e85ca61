"""One player's records as a picture: their figures, and their latest games."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from parlour.core.rect import Rect
from parlour.gfx.canvas import SMALLEST_TEXT
from parlour.gfx.colour import Colour
from parlour.plugin.extras import Emblem
from parlour.scenes.household.emblems import draw_emblem, draw_medallion
from parlour.storage.records import Totals
from parlour.ui import theme, widgets
from parlour.ui.paging import Pages
from parlour.ui.targets import Action, Target
from parlour.ui.theme import GAP
from parlour.ui.ui import Ui
from parlour.words import captioned, dotted, either, listed, numeral, tr, voiced

RECENT = 20
ROW = 32  # logical pixels for a game of the history
LEAST_ROW = 30  # for one of the latest
NONE = voiced("–", tr.context("best score", "none yet"))
NO_GAMES = tr("Finish a game, and it will show here.")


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
    transcript: bytes | None


class Total(NamedTuple):
    caption: str
    value: str
    ink: Colour = theme.CREAM


class Sheet(NamedTuple):
    title: str
    """Of the mode and the page, with which it begins when it is spoken."""
    totals: Totals
    best: str | None
    assisted_best: str | None
    recent: tuple[Played, ...]
    """Oldest first."""
    write: Callable[[int], str]
    ranked: bool
    """Whether these games count for bests and high scores."""


def draw_own(ui: Ui, room: Rect, sheet: Sheet, emblem: Emblem) -> None:
    """It is spoken as a whole, so that no figure is left out for being as on the page before."""
    row, room = room.cut_top(72 if room.h >= 224 else 56, GAP)
    figures = _figures(sheet)
    with ui.quiet():
        for figure, cell in zip(figures, row.columns(len(figures), GAP), strict=True):
            ui.box(cell, theme.NIGHT, radius=theme.CORNER)
            widgets.figure_face(ui, cell, *figure, theme.HEADING)
        if sheet.recent:
            ui.box(room, theme.NIGHT, radius=theme.CORNER)
            latest = _draw_latest(ui, room.inset(2 * GAP, GAP), sheet, Colour.hex(emblem.colour))
        else:
            draw_nothing_yet(ui, room, emblem, latest := NO_GAMES)
    ui.announce(dotted(sheet.title, *(captioned(f.caption, f.value) for f in figures), latest))


def draw_nothing_yet(ui: Ui, room: Rect, emblem: Emblem, words: str) -> None:
    """The caller announces the words."""
    ui.box(room, theme.NIGHT, radius=theme.CORNER)
    side = min(room.h - 56, 80)
    picture, line = room.middle(room.w - 2 * GAP, side + 40).cut_top(side, GAP)
    draw_emblem(ui, picture.middle(side, side), emblem)
    with ui.quiet():
        ui.text(words, line, theme.MUTED)


def _figures(sheet: Sheet) -> list[Total]:
    games, wins, seconds = sheet.totals
    scored = _is_scored(sheet)
    figures = [Total(tr.context("how many were played", "Games"), numeral(games))]
    if wins or (sheet.recent and not scored):
        figures.append(Total(tr("Wins"), numeral(wins)))
    if sheet.assisted_best and not sheet.best:
        caption = voiced(tr("Best · assisted"), tr("Best, assisted"))
        figures.append(Total(caption, sheet.assisted_best, theme.GOLD))
    elif sheet.best or (scored and sheet.ranked):
        figures.append(Total(tr("Best"), sheet.best or NONE, theme.GOLD))
    return [*figures, Total(tr("Time played"), duration(seconds))]


def duration(seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    in_minutes = tr.plural("{n} minute", "{n} minutes", minutes)
    if hours:
        in_hours = tr.plural("{n} hour", "{n} hours", hours)
        return voiced(
            # Translators: a length of time, such as "2 h 05".
            tr("{hours} h {minutes}", hours=hours, minutes=str(minutes).zfill(2)),
            tr("{hours} and {minutes}", hours=in_hours, minutes=in_minutes)
            if minutes
            else in_hours,
        )
    if minutes:
        return voiced(tr.context("minutes", "{n} min", n=minutes), in_minutes)
    whole = round(seconds)
    return voiced(
        tr.context("seconds", "{n} s", n=whole), tr.plural("{n} second", "{n} seconds", whole)
    )


def _is_scored(sheet: Sheet) -> bool:
    return any(game.score is not None for game in sheet.recent)


def _draw_latest(ui: Ui, room: Rect, sheet: Sheet, colour: Colour) -> str:
    """A small chart of them all, over a list of as many as fit. Returns what to say of them."""
    head, rest = room.cut_top(56 if room.h >= 200 else 40, GAP)
    chart, words = head.cut_right(head.w * 0.5, GAP)
    _draw_bars(ui, chart.inset(0, 2), sheet, colour)
    caption = tr("Latest scores") if _is_scored(sheet) else tr("Latest games")
    key = None
    if sheet.best and sheet.assisted_best:
        key = voiced(
            either(tr("Assisted · best {score}", score=sheet.assisted_best), tr("Assisted")),
            tr("Best, assisted: {score}", score=sheet.assisted_best),
        )
    if sheet.assisted_best or any(game.assisted for game in sheet.recent):
        words, line = words.middle(words.w, 40).rows(2)
        mark, line = line.cut_left(16, 4)
        ui.icon("hint", mark.centre, theme.MUTED, 16)
        ui.text(key or tr("Assisted"), line, theme.MUTED, size=theme.SMALL, align="left")
    ui.text(caption, words, theme.CREAM, font="display", align="left")
    lines = rest.rows(int((rest.h + 4) // (LEAST_ROW + 4)), 4)
    games = sheet.recent[::-1][: len(lines)]
    for line, game in zip_longest(lines, games):
        _draw_game(ui, line, game, sheet, colour)
    return dotted(key, caption, _told(games, sheet)) if games else key or ""


def draw_history(
    ui: Ui,
    room: Rect,
    sheet: Sheet,
    emblem: Emblem,
    pages: Pages,
    on_open: Callable[[bytes], object] | None,
    on_older: Action | None,
) -> None:
    """The sheet's games, newest first. With `on_open`, each that was kept can be pressed."""
    if not sheet.recent:
        draw_nothing_yet(ui, room, emblem, NO_GAMES)
        ui.announce(dotted(sheet.title, NO_GAMES))
        return
    ui.box(room, theme.NIGHT, radius=theme.CORNER)
    inside, height = room.inset(2 * GAP, GAP), theme.BUTTON if on_open else ROW
    games = [*enumerate(reversed(sheet.recent))]
    blanks = [(0, None)] * (int((inside.h + 4) // (height + 4)) - len(games))
    lines: list[tuple[tuple[int, Played | None] | None, float]]
    lines = [(line, height) for line in (*games, *blanks)]
    page = pages.stack(ui, inside, [*lines, (None, theme.BUTTON)] if on_older else lines, 4)
    shown = tuple((line[1], rect) for line, rect in page if line)
    ui.repeat(_draw_page, shown, sheet, Colour.hex(emblem.colour))
    for line, rect in page:
        if line is None and on_older:
            widgets.button(ui, "older", rect, tr("Older games"), on_older)
        elif line and on_open and (game := line[1]) and game.transcript:
            press = partial(on_open, game.transcript)
            target = Target(
                f"game/{line[0]}", tr("Review"), rect, press, value=_told([game], sheet)
            )
            if (look := ui.target(target)).aimed:
                ui.outline(rect, theme.GOLD, radius=12)
            widgets.focus_ring(ui, rect, look, radius=12)


def _draw_page(
    ui: Ui, page: tuple[tuple[Played | None, Rect], ...], sheet: Sheet, colour: Colour
) -> None:
    with ui.quiet():
        for game, line in page:
            _draw_game(ui, line, game, sheet, colour)
    ui.announce(dotted(sheet.title, _told((game for game, _ in page), sheet)))


def _told(games: Iterable[Played | None], sheet: Sheet) -> str:
    """In one message, since games that are alike would otherwise be said only once."""
    top = _top_score(sheet)
    return dotted(
        *(
            listed(
                game.verdict if game.score is None else sheet.write(game.score),
                tr("highest of the latest") if game.score == top else None,
                tr("assisted") if game.assisted else None,
                game.name,
                game.day,
            )
            for game in games
            if game
        )
    )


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
    day, rest = rest.cut_right(max(104, ui.text_width(game.day, SMALLEST_TEXT) + GAP), GAP)
    bulb, rest = rest.cut_right(16)
    if line.h >= theme.BUTTON and game.transcript:
        eye, rest = rest.cut_right(24, 4)
        ui.icon("eye", eye.centre, theme.MUTED, 20)
    if game.assisted:
        ui.icon("hint", bulb.centre, theme.CREAM, 16)
    needed = ui.text_width(words, SMALLEST_TEXT, "display")
    figure, name = rest.cut_left(max(112 if line.w >= 520 else 88, min(needed, rest.w / 2)), GAP)
    name = name.middle(name.w, max(name.h, widgets.TWO_LINES))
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
