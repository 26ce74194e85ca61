"""The score and the best, for the board and the jar."""

from collections.abc import Sequence
from typing import Any

from parlour import Colour, Rect, Table, Ui, theme, widgets
from parlour_games.dice.record import Rival

COUNT_SECONDS = 0.4
TALL = 72  # logical pixels of a card with room for large figures


def draw_scores(
    ui: Ui, cards: Sequence[Rect], table: Table[Any, Any], score: int, rival: Rival
) -> None:
    assisted = table.assisted
    best, best_assisted = rival.best.rival(assisted)
    counted = round(ui.timeline.glide("score", score, COUNT_SECONDS))
    left, right = cards
    _card(ui, left, "Score", counted, assisted, theme.CREAM)
    if table.is_pinned:  # It sets no best, so the card says what kind of game it is.
        words = table.daily_label or ("From a code", "For fun")
        _card(ui, right, *words, False, theme.GOLD)
    elif counted > best:
        beaten = rival.is_beaten(counted, assisted)
        _card(ui, right, "New best!" if beaten else "Best", counted, assisted, theme.GOLD)
        if beaten:
            ui.outline(right, theme.GOLD, radius=theme.CORNER)
    else:
        _card(ui, right, "Best", best, best_assisted, theme.GOLD)


def caption_inset(height: float) -> float:
    """From the top of a card to its caption."""
    return (height - (62 if height >= TALL else 48)) / 2


def _card(ui: Ui, rect: Rect, name: str, figure: int | str, assisted: bool, ink: Colour) -> None:
    with ui.still():
        widgets.panel(ui, rect)
    words = figure if isinstance(figure, str) else f"{figure:,}"
    ui.repeat(_words, rect, f"{name}  ·  assisted" if assisted else name, words, ink)


def _words(ui: Ui, rect: Rect, name: str, words: str, ink: Colour) -> None:
    tall = rect.h >= TALL
    caption, figure = rect.inset(theme.GAP, caption_inset(rect.h)).cut_top(20)
    ui.text(name, caption, theme.MUTED, size=theme.SMALL)
    ui.text(words, figure, ink, size=theme.TITLE if tall else theme.HEADING, font="display")
