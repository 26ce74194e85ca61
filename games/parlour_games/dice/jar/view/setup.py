"""The page on which a jar is chosen."""

from functools import partial

from parlour import Box, Camera, Lobby, Rect, Target, Ui, dotted, either, sentences, theme, widgets
from parlour_games.dice import tr
from parlour_games.dice.jar import progress
from parlour_games.dice.jar.ladder import CLASSIC, GRAND, KINDS, Kind
from parlour_games.dice.jar.view import models, scenery, vessel

WIDTH, HEIGHT, START = 760, 500, 64  # logical pixels
TITLE, BLURB, LINE = 36, 62, 24  # the heights of a card's words

BLURBS = {
    CLASSIC: tr("Seven dice in a wide jar. Pack in the d100s."),
    GRAND: either(
        tr("Eleven dice in a tall jar. Earn shakes, and climb to the d120."),
        tr("Eleven dice, up to the d120."),
    ),
}
PILES = {  # rung, x and y
    CLASSIC: (
        (6, -10, 2.5), (6, -4.6, 2.5), (6, -7.4, 7), (5, 0.6, 2.3), (4, 5.1, 1.9), (4, -2.3, 6.2),
        (3, 8.8, 1.5), (3, 2.9, 5.2), (2, 11.6, 1.2), (1, 7.2, 4), (0, 10.3, 3),
    ),
    GRAND: (
        (10, -4.2, 6.1), (8, 6.1, 4.2), (7, 4.6, 11.5), (6, -2.5, 14.7), (5, -7.9, 13.6),
        (4, 8.4, 15.1), (3, 2.2, 15.9), (2, 9.1, 8.8), (1, 5.3, 16), (0, 1.6, 0.6),
    ),
}  # fmt: skip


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
    target = Target(f"option/jar/{kind.id}", kind.title, cell, choose)
    target.value = sentences(BLURBS[kind], record)
    widgets.card(ui, target, marked=chosen)
    line, rest = cell.inset(theme.GAP).cut_bottom(LINE)
    blurb, rest = rest.cut_bottom(BLURB if cell.w < 300 else BLURB - 20)
    title, picture = rest.cut_bottom(TITLE, 4)
    _draw_jar(ui, kind, picture)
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
    stage.repeat(scenery.put_table, kind)
    stage.repeat(scenery.put_jar, kind)
    for step, x, y in PILES[kind]:
        rung = kind.rungs[step]
        models.put_die(stage, rung, (x, y, 0), models.showing_best_face(rung), still=True)
