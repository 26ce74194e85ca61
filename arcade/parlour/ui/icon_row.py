"""Small, quiet buttons with no words, side by side on one pill."""

from collections.abc import Sequence
from functools import partial

from parlour.core.rect import Rect
from parlour.ui import widgets
from parlour.ui.button_faces import tooltip
from parlour.ui.targets import Control, Target
from parlour.ui.theme import CREAM, NIGHT
from parlour.ui.ui import Ui

MARGIN = 3  # logical pixels between the targets' edge and the pill's


def draw_icons(ui: Ui, controls: Sequence[Control], rects: Sequence[Rect], beyond: str) -> None:
    """Each shows its label while the player is on it. The outer end leads round to `beyond`."""
    pill = Rect.around(corner for r in rects for corner in (r[:2], (r.right, r.bottom))).inset(
        MARGIN
    )
    ui.box(pill, NIGHT.faded(0.9 if ui.high_contrast else 0.66), radius=pill.h / 2)
    if ui.high_contrast:
        ui.outline(pill, CREAM, radius=pill.h / 2, width=3)
    outwards = "right" if rects[-1].centre[0] > ui.window.centre[0] else "left"
    for (name, label, icon, press, enabled, shortcut), rect in zip(controls, rects, strict=True):
        leads = {outwards: beyond} if rect is rects[-1] else None
        look = ui.target(Target(name, label, rect, press, enabled, shortcut=shortcut, leads=leads))
        disc = rect.inset(MARGIN + 1)
        if glow := ui.timeline.glide((name, "glow"), enabled * (look.aimed + 1.5 * look.pressed)):
            ui.box(disc, CREAM.faded(0.16 * glow), radius=disc.h / 2)
        ui.icon(icon, rect.centre, CREAM if enabled else CREAM.faded(0.28), 22)
        widgets.focus_ring(ui, disc.inset(2), look, radius=disc.h / 2)
        if look.hovered or look.focused:
            ui.on_top(partial(tooltip, ui, rect, label))
        elif shortcut and enabled:
            widgets.key_cap(ui, rect, shortcut)
