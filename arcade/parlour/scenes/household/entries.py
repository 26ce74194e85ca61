"""A row of a list that can be pressed: a name over a line of detail."""

from parlour.core.rect import Rect
from parlour.gfx.canvas import SMALLEST_TEXT
from parlour.scenes.household.emblems import draw_medallion
from parlour.ui import theme, widgets
from parlour.ui.targets import Target
from parlour.ui.theme import GAP
from parlour.ui.ui import Ui
from parlour.words import dotted

ENTRY = 56  # logical pixels of height
LEAST_ADVICE = 48


def draw_entry(ui: Ui, target: Target, icon: str, detail: str, tag: str | None) -> None:
    """`tag` marks the one that matters most."""
    target.value = dotted(tag, detail)
    widgets.card(ui, target, stands_out=tag is not None)
    ui.repeat(_draw_face, target.rect, target.label, icon, detail, tag)


def _draw_face(ui: Ui, rect: Rect, title: str, icon: str, detail: str, tag: str | None) -> None:
    badge, words = rect.inset(12, 5).cut_left(32, 12)
    draw_medallion(ui, badge.middle(32, 32), theme.GOLD if tag else theme.MUTED)
    ui.icon(icon, badge.centre, theme.NIGHT, 20)
    name, line = words.rows(2)
    if tag:
        place, name = name.cut_right(ui.text_width(tag, theme.SMALL, "display") + 1, GAP)
        ui.text(tag, place, theme.GOLD, size=theme.SMALL, font="display")
    ui.text(title, name, theme.CREAM, font="display", align="left")
    ui.text(detail, line, theme.CREAM, size=theme.SMALL, align="left")


def advice_height(ui: Ui, advice: str, width: float) -> float:
    """For the small print at the foot of a sheet that asks for this width."""
    width = min(width, ui.window.w - 6 * GAP)
    height = ui.paragraph_height(advice, width, SMALLEST_TEXT)
    return (
        LEAST_ADVICE if height <= LEAST_ADVICE else ui.paragraph_height(advice, width, theme.SMALL)
    )
