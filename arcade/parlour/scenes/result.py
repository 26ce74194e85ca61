"""The banner that ends a game, or the card for one that is played for a score."""

from parlour.core.easing import overshoot
from parlour.core.rect import Rect
from parlour.core.rules import Outcome
from parlour.scenes.hud import Control
from parlour.ui import theme, widgets
from parlour.ui.theme import GAP
from parlour.ui.ui import Ui

ENTRANCE = 0.35  # seconds
TALLEST = 88  # the banner
SCORE_CARD = (352, 272)


def draw_result(
    ui: Ui, area: Rect, outcome: Outcome | None, assisted: bool, note: str | None, again: Control
) -> None:
    """Call this in every frame, with no outcome until the result is due."""
    shown = ui.timeline.glide("result", float(outcome is not None), ENTRANCE, overshoot)
    if outcome is None:
        return
    area = area.moved(0, -24 * (1 - shown))
    with ui.faded(2 * shown):
        if outcome.score is None:
            button = _banner(ui, area, outcome.headline, again.label)
        else:
            button = _score_card(ui, area, outcome.headline, outcome.score, assisted, note)
        widgets.button(
            ui,
            again.id,
            button,
            again.label,
            again.on_press,
            icon=again.icon,
            primary=True,
            enabled=again.enabled,
        )
    if again.enabled:
        ui.suggest(again.id)


def _banner(ui: Ui, area: Rect, headline: str, label: str) -> Rect:
    """One line, which can stand clear of the board. Returns the place for the button."""
    height = min(max(area.h, theme.BUTTON + 2 * GAP), TALLEST)
    padding = 2 * GAP if height >= 80 else GAP
    size = theme.TITLE if height >= 76 and area.w >= 480 else theme.HEADING
    button_width = ui.text_width(label, theme.BODY, "display") + 9 * GAP
    width = ui.text_width(headline, size, "display") + button_width + padding + 7 * GAP
    rect = _panel(ui, area.middle(min(width, area.w), height))
    button, words = rect.inset(padding).cut_right(button_width, GAP)
    ui.text(headline, words, theme.CREAM, size=size, font="display")
    return button


def _score_card(
    ui: Ui, area: Rect, headline: str, score: int, assisted: bool, note: str | None
) -> Rect:
    inside = _panel(ui, area.middle(SCORE_CARD[0], SCORE_CARD[1] + 32 * bool(note))).inset(3 * GAP)
    button, inside = inside.cut_bottom(64)
    top, inside = inside.cut_top(32)
    figure, rest = inside.cut_top(88)
    ui.text(headline, top, theme.CREAM, size=theme.HEADING, font="display")
    ui.text(f"{score:,}", figure, theme.GOLD, size=theme.HERO, font="display")
    words = "points, assisted" if assisted else "points"
    unit, rest = rest.cut_top(16, GAP)
    ui.text(words, unit, theme.MUTED)
    if note:
        ui.text(note, rest.cut_top(28)[0], theme.CREAM)
    return button


def _panel(ui: Ui, rect: Rect) -> Rect:
    rect = ui.within_window(rect)
    widgets.panel(ui, rect, radius=theme.CORNER + GAP)
    ui.outline(rect, theme.GOLD, radius=theme.CORNER + GAP)
    return rect
