"""The banner that ends a game."""

from parlour.core.easing import overshoot
from parlour.core.rect import Rect
from parlour.core.rules import Outcome
from parlour.ui import theme, widgets
from parlour.ui.targets import Action
from parlour.ui.theme import GAP
from parlour.ui.ui import Ui

ENTRANCE = 0.35  # seconds
TALLEST = 88


def draw_result(ui: Ui, area: Rect, outcome: Outcome | None, label: str, again: Action) -> None:
    """Call this in every frame, with no outcome until the banner is due."""
    shown = ui.timeline.glide("result", float(outcome is not None), ENTRANCE, overshoot)
    if outcome is None:
        return
    height = min(max(area.h, theme.BUTTON + 2 * GAP), TALLEST)
    padding = 2 * GAP if height >= 80 else GAP
    size = theme.TITLE if height >= 76 and area.w >= 480 else theme.HEADING
    button_width = ui.text_width(label, theme.BODY, "display") + 9 * GAP
    width = ui.text_width(outcome.headline, size, "display") + button_width + padding + 7 * GAP
    rect = ui.within_window(area.middle(min(width, area.w), height)).moved(0, -24 * (1 - shown))
    button, words = rect.inset(padding).cut_right(button_width, GAP)
    with ui.faded(2 * shown):
        widgets.panel(ui, rect, radius=theme.CORNER + GAP)
        ui.outline(rect, theme.GOLD, radius=theme.CORNER + GAP)
        ui.text(outcome.headline, words, theme.CREAM, size=size, font="display")
        widgets.button(ui, "again", button, label, again, icon="restart", primary=True)
    ui.suggest("again")
