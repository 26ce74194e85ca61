"""Where the score, the tray, and the three pads stand in the window."""

from functools import lru_cache
from typing import NamedTuple

from parlour import Box, Camera, Layout, Rect, theme
from parlour_games.dice.board.view.scenery import PAD_HALF, PAD_RIM, TRAY, TRAY_HALF, Vec3

PITCH = 75  # degrees
SMALL_PAD = 0.68  # the size of Hold and Next, against that of the piece's pad
FLANKED = 1.5  # room for the board that is this wide for its height has pads at its sides
CAPTION = 24
CARD = (216, 176)  # the least room for the result's card, in logical pixels
LEAST_SCORES = 400  # their width, where the window has it
BANNER = 72  # the height of the result where there is less

_PAD = 2 * (PAD_HALF + PAD_RIM)


class Pad(NamedTuple):
    rect: Rect
    at: Vec3
    scale: float

    @property
    def box(self) -> Box:
        (x, _, z), half = self.at, self.scale * _PAD / 2
        return Box((x - half, 0.1, z - half), (x + half, 0.11, z + half))


class Places(NamedTuple):
    camera: Camera
    cell: float
    """A cell's width in logical pixels."""
    scores: Rect
    spawn: Pad
    hold: Pad
    next: Pad
    tray: Rect
    result: Rect
    """In place of the pads, or of the scores where the pads' column is too narrow."""


@lru_cache(maxsize=4)
def arrange(layout: Layout) -> Places:
    roomy, portrait = layout.board.h >= 520, layout.panel.bottom <= layout.board.y
    gap = (3 if roomy else 1) * theme.GAP
    if portrait:
        scores = layout.panel.middle(layout.panel.w, min(layout.panel.h, 96))
        is_squat = layout.board.w >= FLANKED * layout.board.h
        board, rects = _flanking(layout.board) if is_squat else _in_a_row(layout.board, gap)
    else:
        scores, board = layout.board.cut_top(72 if roomy else 56, gap / 2)
        board = board.cut_bottom(theme.GAP * roomy)[1]  # The tray stands clear of the prompt.
        rects = _in_a_column(layout.panel, roomy)
    camera = Camera.fit(TRAY, board, PITCH)
    tray = camera.bounds(TRAY)
    cell = tray.w / (2 * TRAY_HALF)
    if not portrait:
        scores = scores.middle(max(tray.w, min(scores.w, LEAST_SCORES)), scores.h)
    spawn, hold, coming = (Pad(r, camera.on_level(r.centre), r.w / cell / _PAD) for r in rects)
    beside = layout.board.cut_top(tray.bottom - layout.board.y)[1] if portrait else layout.panel
    fits = beside.w >= CARD[0] and beside.h >= CARD[1]
    if portrait and fits:
        beside = beside.moved(0, 2 * theme.GAP)
    elif portrait:
        beside = scores if is_squat else beside.middle(beside.w, BANNER)
    elif not fits:
        beside = scores
    return Places(camera, cell, scores, spawn, hold, coming, tray, beside)


Pads = tuple[Rect, Rect, Rect]
"""Those of the piece, the Hold and the next piece."""


def _in_a_row(room: Rect, gap: float) -> tuple[Rect, Pads]:
    """Returns the room that is left for the board, too."""
    side = min(room.h * 0.245, room.w * 0.34)
    low, board = room.cut_bottom(side + gap / 2, gap * 0.75)
    spawn = low.cut_top(side)[0].middle(side, side)
    small, apart = spawn.middle(*[side * SMALL_PAD] * 2), side * (1 + SMALL_PAD) / 2 + gap
    return board, (spawn, small.moved(-apart, CAPTION / 2), small.moved(apart, CAPTION / 2))


def _flanking(room: Rect) -> tuple[Rect, Pads]:
    """Returns the room that is left for the board, too."""
    width = (room.w - room.h) / 2 - theme.GAP
    left, rest = room.cut_left(width, theme.GAP)
    right, board = rest.cut_right(width, theme.GAP)
    side = min(width * 0.9, room.h / 2 - CAPTION - 1.5 * theme.GAP)
    coming, hold = (half.cut_top(CAPTION)[1].middle(side, side) for half in right.rows(2))
    return board.inset(0, 4), (left.middle(width * 0.9, width * 0.9), hold, coming)


def _in_a_column(panel: Rect, roomy: bool) -> Pads:
    share, apart = SMALL_PAD if roomy else 0.9, 2 * theme.GAP + CAPTION
    side = min(panel.w * 0.9, (panel.h - 2 * apart - theme.GAP) / (1 + 2 * share))
    small = side * share
    column = panel.middle(side, side + 2 * (small + apart)).cut_top(CAPTION)[1]
    coming, column = column.cut_top(small, apart - CAPTION + theme.GAP / 2)
    spawn, column = column.cut_top(side, apart)
    return spawn, column.cut_top(small)[0].middle(small, small), coming.middle(small, small)
