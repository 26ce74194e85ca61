"""The page on which a jar is chosen."""

from functools import partial

from parlour import Box, Camera, Lobby, Rect, Target, Ui, dotted, either, sentences, theme, widgets
from parlour_games.dice import tr
from parlour_games.dice.jar import progress
from parlour_games.dice.jar.ladder import CLASSIC, GRAND, KINDS, Kind
from parlour_games.dice.jar.solids import Quaternion
from parlour_games.dice.jar.view import models, scenery, vessel
from parlour_games.dice.view.styles import CARD_ROOM

WIDTH, HEIGHT, START = 760, 500, 64  # logical pixels
TITLE, BLURB, LINE = 36, 62, 24  # the heights of a card's words

BLURBS = {
    CLASSIC: tr("Seven dice in a wide jar. Pack in the d100s."),
    GRAND: either(
        tr("Eleven dice in a tall jar. Earn shakes, and climb to the d120."),
        tr("Eleven dice, up to the d120."),
    ),
}
PILES: dict[Kind, tuple[tuple[int, float, float, Quaternion], ...]] = {  # rung, x, y and turn
    CLASSIC: (
        (6, -10.1, 2.2, (0.0, 0.34, -0.93, 0.12)),
        (6, -4.5, 2.2, (0.01, 0.35, -0.93, 0.09)),
        (6, -7.3, 5.4, (-0.05, 0.36, -0.92, 0.11)),
        (5, 0.9, 2.5, (0.23, -0.95, 0.01, -0.19)),
        (4, 5.0, 1.7, (-0.46, -0.83, 0.15, 0.26)),
        (4, -1.7, 5.2, (-0.68, -0.72, 0.11, 0.14)),
        (3, 9.2, 1.2, (-0.89, -0.03, 0.2, 0.4)),
        (3, 3.7, 4.5, (-0.9, -0.08, 0.18, 0.4)),
        (2, 11.8, 0.8, (0.46, -0.61, 0.01, -0.65)),
        (1, 7.5, 2.3, (-0.09, 0.65, 0.42, 0.63)),
        (0, 10.8, 1.6, (-0.5, -0.26, -0.29, 0.78)),
    ),
    GRAND: (
        (10, -3.8, 5.7, (-0.59, 0.58, -0.45, 0.35)),
        (8, 5.6, 3.9, (-0.63, -0.7, 0.34, 0.03)),
        (7, 3.6, 10.9, (0.4, -0.52, -0.21, -0.72)),
        (6, -3.8, 13.7, (0.56, -0.81, -0.09, 0.11)),
        (5, -8.3, 11.6, (-0.76, -0.52, 0.34, 0.16)),
        (4, 8.1, 12.7, (-0.87, -0.47, 0.07, 0.17)),
        (3, 0.4, 13.9, (-0.95, 0.04, 0.03, 0.3)),
        (2, 8.6, 7.6, (0.26, -0.72, 0.16, -0.63)),
        (1, 6.1, 14.1, (0.1, 0.63, -0.33, 0.7)),
        (0, 1.6, 0.3, (-0.45, -0.46, 0.11, 0.76)),
    ),
}


def page(lobby: Lobby, ui: Ui) -> None:
    room = widgets.sheet(ui, tr("Choose a jar"), WIDTH, HEIGHT)
    buttons, room = room.cut_bottom(START if room.h > 400 else theme.BUTTON, 2 * theme.GAP)
    for kind, cell in zip(KINDS.values(), room.columns(len(KINDS), 2 * theme.GAP), strict=True):
        _draw_card(ui, lobby, kind, cell)
    if under_way := lobby.options in lobby.unfinished:
        resume, buttons = buttons.columns(2, theme.GAP)
        go_on = partial(lobby.resume, lobby.options)
        widgets.button(ui, "continue", resume, tr("Continue"), go_on, icon="forward")
    words = tr("New game") if under_way else tr("Start")
    widgets.button(ui, "start", buttons, words, lobby.start, icon="play", primary=True)
    ui.suggest("continue" if under_way else "start")


def _draw_card(ui: Ui, lobby: Lobby, kind: Kind, cell: Rect) -> None:
    chosen, record = lobby.options["jar"] == kind.id, _record(lobby, kind)
    choose = partial(lobby.options.__setitem__, "jar", kind.id)
    target = Target(f"option/jar/{kind.id}", kind.title, cell, choose, "jar" not in lobby.fixed)
    target.value = sentences(BLURBS[kind], record)
    widgets.card(ui, target, marked=chosen)
    line, rest = cell.inset(theme.GAP).cut_bottom(LINE)
    blurb, rest = rest.cut_bottom(BLURB if cell.w < 300 else BLURB - 20)
    title, picture = rest.cut_bottom(TITLE, 4)
    _draw_jar(ui, kind, picture)
    ui.corners(picture, theme.RAISED, theme.GAP)
    ink = theme.GOLD if chosen else theme.CREAM
    ui.text(kind.title, title, ink, size=theme.HEADING, font="display")
    ui.paragraph(BLURBS[kind], blurb, theme.CREAM, size=theme.SMALL)
    ui.text(record, line, theme.GOLD, size=theme.SMALL)


def _record(lobby: Lobby, kind: Kind) -> str:
    best, tops = progress.best_of(lobby.progress, kind).unaided, progress.tops(lobby.progress, kind)
    if not best:
        return tr("No best yet")
    made = tr("{die} × {n}", die=kind.rungs[-1].name, n=tops) if tops else None
    return dotted(tr("Best: {score}", score=best), made)


def _draw_jar(ui: Ui, kind: Kind, rect: Rect) -> None:
    """Both to one scale."""
    side, top = CLASSIC.width / 2 + 2, GRAND.line + vessel.RIM + 2
    camera = Camera.fit(Box((-side, -vessel.BASE - 2, -3), (side, top, 3)), rect)
    stage = ui.stage(camera, scenery.BACKDROP, rect)
    stage.repeat(scenery.put_table, CARD_ROOM, kind)
    stage.repeat(scenery.put_jar, CARD_ROOM, kind)
    for rung, x, y, turn in PILES[kind]:
        models.put_die(stage, CARD_ROOM, kind.rungs[rung], (x, y, 0), turn, still=True)
