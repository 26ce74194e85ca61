"""The small trays on which the piece, the held piece and the next piece wait."""

from parlour import Camera, Colour, Look, Stage, Target, Ui, pose, theme, widgets
from parlour_games.dice import tr
from parlour_games.dice.board import words
from parlour_games.dice.board.grid import Piece
from parlour_games.dice.board.view.models import DIE
from parlour_games.dice.board.view.places import CAPTION, Pad
from parlour_games.dice.board.view.scenery import PAD_HALF, put_die, put_link, put_pad
from parlour_games.dice.view.styles import Style

HOLD = tr.context("where a piece is kept for later", "Hold")
NEXT = tr.context("the piece that is coming", "Next")
LARGEST_QUEUED = 0.8  # the scale of dice that share a pad

_EMBER = Colour.hex("#ff7a2e")


def draw_next_pad(
    ui: Ui, stage: Stage, camera: Camera, pad: Pad, style: Style, coming: tuple[Piece, ...]
) -> None:
    """Several pieces lie in rows, with the soonest on top. A single one is the caller's to draw."""
    stage.repeat(put_pad, style, pad.at, pad.scale, True)
    _put_caption(ui, stage, camera, pad, NEXT)
    label = words.next_label(coming)
    ui.target(Target("next", label, camera.bounds(pad.box), enabled=False, focusable=False))
    if len(coming) > 1:
        stage.repeat(_put_queue, style, pad, coming)


def draw_pad(
    ui: Ui,
    stage: Stage,
    camera: Camera,
    pad: Pad,
    style: Style,
    look: Look,
    *,
    is_hold: bool,
    calling: bool,
    carrying: bool,
) -> None:
    """A pad that is `calling` holds the piece to play next, and glows."""
    stage.repeat(put_pad, style, pad.at, pad.scale, not calling)
    rect = camera.bounds(pad.box)
    radius = rect.w * 0.15
    if is_hold:
        _put_caption(ui, stage, camera, pad, HOLD)
    if calling:
        with ui.still():
            under = rect.moved(0, rect.h * 0.03)
            ui.shadow(under, radius=radius, blur=rect.w * 0.17, colour=_EMBER)
            ui.shadow(under.inset(-5), radius=radius + 5, blur=rect.w * 0.05, colour=theme.GOLD)
    if lit := ui.timeline.glide(("pad", is_hold), float(look.hovered)):
        if carrying:  # On the felt, since an outline would be drawn across the dice.
            x, _, z = pad.at
            place = pose((x, 0.02, z), turn=(-90, 0, 0), scale=2 * PAD_HALF * pad.scale)
            stage.tile(place, theme.GOLD.faded(lit), fill=0.2)
        else:
            ui.outline(rect, theme.GOLD.faded(lit), radius=radius, width=3)
    if look.pressed and not look.carried:
        ui.outline(rect, theme.CREAM, radius=radius, width=5)
    widgets.focus_ring(ui, rect, look, radius=radius)


def _put_caption(ui: Ui, stage: Stage, camera: Camera, pad: Pad, caption: str) -> None:
    """On the table, where it lies over the tray's shadow and under dice that are carried."""
    rect = camera.bounds(pad.box)
    if rect.w >= pad.rect.w / 2:  # It shrinks away at the end of a game.
        at = camera.on_level((rect.centre[0], rect.y - CAPTION / 2 - 6))
        fit = (pad.rect.w + theme.GAP) / ui.text_width(caption, theme.BODY, "display")
        em = theme.BODY * min(fit, 1) * (pad.box.high[0] - pad.box.low[0]) / rect.w
        stage.label(caption, pose(at, turn=(-90, 0, 0), scale=em), theme.CREAM, still=True)


def _put_queue(stage: Stage, style: Style, pad: Pad, pieces: tuple[Piece, ...]) -> None:
    x, _, z = pad.at
    size = pad.scale * min(2 * PAD_HALF / len(pieces), LARGEST_QUEUED)
    for row, piece in enumerate(pieces):
        y, depth = size * DIE / 2, z + (row - (len(pieces) - 1) / 2) * size * 0.96 + 0.06 * size
        for column, value in enumerate(piece):
            across = x + (column - (len(piece) - 1) / 2) * size
            put_die(stage, style, value, (across, y, depth), scale=size, still=True)
        if len(piece) > 1:
            put_link(stage, (x, y, depth), 0, size, still=True)
