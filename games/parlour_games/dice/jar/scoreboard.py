"""The score, the best and the next die, beside the jar or over it."""

from typing import NamedTuple

from parlour import Rect, Ui, theme, widgets
from parlour_games.dice.scores import caption_inset

TALL_CARD, SHORT_CARD = 96, 64


class Places(NamedTuple):
    scores: tuple[Rect, Rect]
    next: Rect


def arrange(panel: Rect, portrait: bool) -> Places:
    if portrait:
        panel = panel.middle(panel.w, min(panel.h, TALL_CARD))
        gap = theme.GAP * (2.0 if panel.h == TALL_CARD else 1.0)
        upcoming, rest = panel.cut_right(min(panel.h * 1.25, 128), gap)
        score, best = rest.columns(2, gap)
        return Places((score, best), upcoming)
    # The panel's height glides when the lessons end, so no size may step with it.
    roomy = panel.w >= 168
    gap = min(max(panel.h / 20, theme.GAP), 2 * theme.GAP) if roomy else theme.GAP
    height = min(TALL_CARD if roomy else SHORT_CARD, (panel.h - 2 * gap) / 3)
    score, rest = panel.cut_top(height, gap)
    best, rest = rest.cut_top(height, gap)
    return Places((score, best), rest.cut_top(min(panel.w, rest.h, 160))[0])


def draw_next(ui: Ui, places: Places) -> Rect:
    """Returns the room for the next die."""
    with ui.still():
        widgets.panel(ui, places.next)
    # The caption stands as high in its card as those of the scores do.
    stacked = places.next.h >= SHORT_CARD or places.next.y > places.scores[0].y
    top = max(caption_inset(places.scores[0].h), 2) if stacked else 2
    inside = places.next.inset(4, 2).cut_top(top - 2)[1]
    caption, room = inside.cut_top(20) if stacked else inside.columns(2)
    ui.text("Next", caption, theme.MUTED, size=theme.SMALL)
    return room


def draw_points(ui: Ui, at: tuple[float, float], points: int, combo: int) -> None:
    """What a merge paid, under its combo, as on the board."""
    words, above = f"+{points}", f"Combo ×{combo}" * (combo > 1)
    width = max(
        ui.text_width(words, theme.BODY, "display"), ui.text_width(above, theme.SMALL, "display")
    )
    tag = ui.within_window(Rect(*at, 0, 0).middle(width + 16, 28 + 18 * bool(above)))
    ui.box(tag, theme.NIGHT.faded(0.85), radius=14)
    line, top = tag.cut_bottom(28)
    ui.text(words, line, theme.CREAM, font="display")
    if above:
        ui.text(above, top.moved(0, 4), theme.GOLD, size=theme.SMALL, font="display")
