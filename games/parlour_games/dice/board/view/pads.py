"""The small trays on which the piece and the held piece wait."""

from parlour import Camera, Colour, Look, Stage, Ui, pose, theme, widgets
from parlour_games.dice import tr
from parlour_games.dice.board.view.places import CAPTION, Pad
from parlour_games.dice.board.view.scenery import PAD_HALF, put_pad

HOLD = tr.context("where a piece is kept for later", "Hold")

_EMBER = Colour.hex("#ff7a2e")


def draw_pad(
    ui: Ui,
    stage: Stage,
    camera: Camera,
    pad: Pad,
    look: Look,
    *,
    is_hold: bool,
    calling: bool,
    carrying: bool,
) -> None:
    """A pad that is `calling` holds the piece to play next, and glows."""
    stage.repeat(put_pad, pad.at, pad.scale, not calling)
    rect = camera.bounds(pad.box)
    radius = rect.w * 0.15
    if is_hold and rect.w >= pad.rect.w / 2:  # It shrinks away at the end of a game.
        # On the table, where it lies over the tray's shadow and under dice that are carried.
        at = camera.on_level((rect.centre[0], rect.y - CAPTION / 2 - 6))
        fit = (pad.rect.w + theme.GAP) / ui.text_width(HOLD, theme.BODY, "display")
        em = theme.BODY * min(fit, 1) * (pad.box.high[0] - pad.box.low[0]) / rect.w
        stage.label(HOLD, pose(at, turn=(-90, 0, 0), scale=em), theme.CREAM, still=True)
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
