"""Where the parts of a review go, in a window of any shape."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour import Layout, Rect, theme
from parlour_games.four.view import chalk

BUTTONS, TALL = 7, 56
GAP = theme.GAP
SQUAT = 1.3  # the shape of the room from which the card stands beside the board
SIDE = 4 * theme.BUTTON + 3 * GAP


class Places(NamedTuple):
    graph: Rect
    card: Rect
    board: Rect
    buttons: Sequence[Rect]


def arrange(layout: Layout, portrait: bool) -> Places:
    room, panel = layout.board, layout.panel
    if not portrait:
        graph, room = room.cut_bottom(96 if room.h >= 480 else TALL, GAP)
        column = panel.middle(panel.w, min((BUTTONS - 1) * (TALL + GAP) - GAP, panel.h))
        steps, *rows = column.rows(BUTTONS - 1, GAP)
        return Places(graph, *chalk.cut_card(room), [*steps.columns(2, GAP), *rows])
    if room.w >= SQUAT * room.h:
        side, room = room.cut_bottom(4)[1].cut_right(SIDE, GAP)
        buttons, card = side.cut_bottom(2 * theme.BUTTON + GAP, GAP)
        top, bottom = buttons.rows(2, GAP)
        return Places(panel, card, room, [*top.columns(4, GAP), *bottom.columns(3, GAP)])
    buttons, room = room.cut_bottom(GAP)[1].cut_bottom(TALL, 2 * GAP)
    return Places(panel, *chalk.cut_card(room), buttons.columns(BUTTONS, GAP))
