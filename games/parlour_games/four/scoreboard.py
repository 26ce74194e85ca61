"""The two players' cards: whose turn it is, and how the series stands."""

from contextlib import nullcontext
from typing import Literal

from parlour import Colour, Rect, Table, Ui, theme, widgets
from parlour_games.four.rules import FRIEND, Board, Drop, Side, Tally
from parlour_games.four.scenery import COLOURS, EMBLEMS
from parlour_games.four.verdicts import name_of

CARD_HEIGHT = 104
DOTS_A_SECOND = 2.5

_SHADE = Colour(0, 0, 0)


def draw_scoreboard(
    ui: Ui,
    panel: Rect,
    table: Table[Board, Drop],
    turn: Side | None,
    winner: Side | None,
    tally: Tally,
    horizon: float,
) -> None:
    """`horizon` is the y of the table's far edge."""
    board, seconds, gap = table.state, table.timeline.now, 2 * theme.GAP
    if board.puzzle:
        _draw_puzzle(ui, panel, table, horizon)
        return
    if ui.portrait:
        note, cards = panel.cut_bottom(24 if panel.h >= 96 else 0)
        rects = cards.columns(2, gap if note.h else theme.GAP)
        note = note.moved(0, 4)
    else:
        note, cards = (
            panel.middle(panel.w, 2 * CARD_HEIGHT + gap + 40).moved(0, -28).cut_bottom(32, 8)
        )
        rects = cards.rows(2, gap)
    for side, rect in zip((board.mine, board.mine.other), rects, strict=True):
        active = side is (winner or turn)
        status = _status(board, side, active, winner is not None, seconds)
        name = name_of(board, side, table.players)
        _draw_panel(ui, rect, horizon)
        _draw_card(ui, rect, name, status, side, active, tally)
    if note.h:
        won, lost, drawn = table.head_to_head
        in_all = f"In all: {won} to {lost}" + f", {drawn} drawn" * (drawn > 0 and note.w >= 200)
        ui.text(
            in_all if table.players else _series(board, tally, note.w),
            note,
            theme.CREAM,  # In a small window it lies on the table.
            size=theme.SMALL,
        )


def _draw_puzzle(ui: Ui, panel: Rect, table: Table[Board, Drop], horizon: float) -> None:
    board, label = table.state, table.daily_label
    rect = panel.middle(panel.w, min(panel.h, 88) if ui.portrait else 272)
    _draw_panel(ui, rect, horizon)
    inside = rect.inset(theme.GAP, 0 if ui.portrait else theme.GAP)
    side, task, left = inside.columns(3) if ui.portrait else inside.rows(3)
    token = widgets.figure(ui, side, f"You are {board.mine.title()}", "")
    _draw_token(ui, token.middle(token.h - 4, token.h - 4).moved(0, 4), board.mine)
    win_in = (board.last_disc - len(board.opening) + 1) // 2
    name = ", ".join(label) if label else f"Puzzle {board.puzzle}"
    widgets.figure(ui, task, name, f"Win in {win_in}", theme.GOLD)
    widgets.figure(ui, left, "Moves left", str((board.last_disc - board.count + 1) // 2))


def _draw_panel(ui: Ui, rect: Rect, horizon: float) -> None:
    """A still panel costs nothing, but the table would hide it."""
    with ui.still() if rect.bottom < horizon else nullcontext():
        widgets.panel(ui, rect)


def _draw_card(
    ui: Ui, rect: Rect, player: str, status: str, side: Side, active: bool, tally: Tally
) -> None:
    lit = ui.timeline.glide(("turn", side), float(active), 0.2)
    if lit:
        ui.outline(rect, COLOURS[side].faded(lit), radius=theme.CORNER, width=3)

    inside = rect.inset(2 * theme.GAP if rect.w >= 200 and rect.h >= 80 else theme.GAP)
    if rect.w >= 200:
        token, rest = inside.cut_left(48, 12)
        score, words = rest.cut_right(
            ui.text_width(str(tally.wins(side)), theme.TITLE, "display"), 4
        )
    else:
        top, words = inside.cut_top(40)
        token, score = top.columns(2)
    ui.repeat(_draw_token, token.middle(*[min(token.w, token.h, 48)] * 2), side)
    wins = ui.timeline.glide(("wins", side), tally.wins(side), 0.35)
    hop = score.moved(0, 0 if ui.reduced_motion else -40 * (wins % 1) * (1 - wins % 1))
    ui.text(
        str(round(wins)),
        hop,
        theme.CREAM,
        size=theme.TITLE if rect.w >= 200 else theme.HEADING,
        font="display",
    )

    name, line = words.middle(words.w, 46).rows(2)
    align: Literal["left", "centre"] = "left" if rect.w >= 200 else "centre"
    ui.text(player, name, theme.CREAM, font="display", align=align)
    ui.text(
        status,
        line,
        theme.GOLD if active else theme.MUTED,
        size=theme.SMALL,
        align=align,
    )


def _draw_token(ui: Ui, rect: Rect, side: Side) -> None:
    colour = COLOURS[side]
    ui.box(rect, colour.mix(theme.CREAM, 0.15), radius=rect.w, bottom=colour.mix(_SHADE, 0.15))
    ui.box(
        rect.inset(rect.w * 0.14),
        colour.mix(_SHADE, 0.3),
        radius=rect.w,
        bottom=colour.mix(_SHADE, 0.14),
    )
    ui.icon(EMBLEMS[side], rect.centre, colour.mix(theme.CREAM, 0.55), rect.w * 0.54)


def _status(board: Board, side: Side, active: bool, decided: bool, seconds: float) -> str:
    if active and decided:
        return "Winner"
    if active and board.is_computer(side):
        return "Thinking" + "." * (1 + int(seconds * DOTS_A_SECOND) % 3)
    if active:
        return "Your turn"
    if board.opponent == FRIEND:
        return f"Player {1 if side is board.mine else 2}"
    return board.opponent.title() if board.is_computer(side) else side.title()


def _series(board: Board, tally: Tally, width: float) -> str:
    if board.is_try:
        return "Just a try"
    before = board.earlier
    game = f"Game {before.red + before.yellow + before.draws + 1}"
    draws = f"{tally.draws} {'draw' if tally.draws == 1 else 'draws'}"
    if not tally.draws:
        return game
    return f"{game}  ·  {draws}" if width >= 160 else draws
