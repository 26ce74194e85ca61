"""Where the score, the tray, the piece and the Hold stand in the window."""

from functools import lru_cache
from typing import NamedTuple

from parlour import Box, Camera, Layout, Rect, theme
from parlour_games.dice.board.view.scenery import PAD_HALF, PAD_RIM, TRAY, TRAY_HALF, Vec3

PITCH = 75  # degrees
HOLD_SIZE = 0.72  # of the spawn area's
CAPTION = 24
CARD = (216, 176)  # the least room for the result's card, in logical pixels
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
    result: Rect
    """In place of the pads, or of the scores where the pads' column is too narrow."""


@lru_cache(maxsize=4)
def arrange(layout: Layout) -> Places:
    roomy, portrait = layout.board.h >= 520, layout.panel.bottom <= layout.board.y
    gap = (3 if roomy else 1) * theme.GAP
    if portrait:
        scores = layout.panel.middle(layout.panel.w, min(layout.panel.h, 96))
        side = min(layout.board.h * 0.245, layout.board.w * 0.36)
        low, board = layout.board.cut_bottom(side + gap / 2, gap * 0.75)
        spawn = low.cut_top(side)[0].middle(side, side)
        spawn = spawn.moved((side * HOLD_SIZE + gap) / 2, 0)
        hold = spawn.middle(*[side * HOLD_SIZE] * 2).moved(
            -side * (1 + HOLD_SIZE) / 2 - gap, CAPTION / 2
        )
    else:
        scores, board = layout.board.cut_top(72 if roomy else 56, gap / 2)
        board = board.cut_bottom(theme.GAP * roomy)[1]  # The tray stands clear of the prompt.
        panel = layout.panel
        side = min(panel.w * (0.94 if roomy else 0.9), panel.h * 0.44)
        apart = 3 * theme.GAP + CAPTION
        small = side * (HOLD_SIZE if roomy else 1)
        spawn, rest = panel.middle(side, side + small + apart).cut_top(side, apart)
        hold = rest.middle(small, small)
    camera = Camera.fit(TRAY, board, PITCH)
    tray = camera.bounds(TRAY)
    cell = tray.w / (2 * TRAY_HALF)
    if not portrait:
        scores = scores.middle(tray.w, scores.h)
    pads = (Pad(rect, camera.on_level(rect.centre), rect.w / cell / _PAD) for rect in (spawn, hold))
    spawn_pad, hold_pad = pads
    beside = layout.board.cut_top(tray.bottom - layout.board.y)[1] if portrait else layout.panel
    fits = beside.w >= CARD[0] and beside.h >= CARD[1]
    if portrait:
        beside = beside.moved(0, 2 * theme.GAP) if fits else beside.middle(beside.w, BANNER)
    elif not fits:
        beside = scores.middle(max(scores.w, min(layout.board.w, 400)), scores.h)
    return Places(camera, cell, scores, spawn_pad, hold_pad, beside)
