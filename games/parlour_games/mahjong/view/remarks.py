"""What the game says: equations under the board, values on tiles, and offers of a way out."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from parlour import Colour, Control, Rect, Target, Tween, Ui, dotted, either, listed, theme, widgets
from parlour_games.mahjong import tr, words
from parlour_games.mahjong.view import models

RIGHT = models.INKS["number"]
WRONG = Colour.hex("#b3261e")
OFFER_WIDTH = 600
LONG_REMARK = 480  # logical pixels
MOST_LISTED = 6  # missed facts on one line


class Remark(NamedTuple):
    """It stays until the next one, so there is always time to read it."""

    text: str
    icon: str
    colour: Colour
    entrance: Tween
    tiles: tuple[int, ...] = ()
    """The two of a wrong pair, which show their values until the next press."""


class Offer(NamedTuple):
    headline: str
    detail: str
    choices: Sequence[Control]
    dismiss: Callable[[], object] | None = None


def draw(ui: Ui, strip: Rect, text: str, icon: str, colour: Colour, shown: float = 1) -> None:
    """A long remark gets a narrow strip, and so small type, to keep clear of the buttons."""
    is_long = ui.text_width(text, theme.HEADING, "display") > LONG_REMARK
    room = strip.middle(min(strip.w, LONG_REMARK), strip.h) if is_long else strip
    widgets.remark(ui, room, text, icon, colour, shown)


def draw_value(ui: Ui, tile: Rect, value: str) -> None:
    """A tile of a wrong pair shows its value in place of its face."""
    size = max(round(tile.w * min(0.5, 1.3 / len(value))), theme.SMALL)
    card = tile.inset(tile.w * 0.05)
    card = card.middle(max(card.w, ui.text_width(value, size, "display") + 6), card.h)
    ui.box(card, WRONG, radius=tile.w * 0.14)
    ui.text(value, card.inset(2), theme.CREAM, size=size, font="display")


def draw_missed(ui: Ui, strip: Rect, facts: Sequence[str]) -> None:
    """As many as the line holds. The button `missed` shows them all."""

    def line(count: int) -> str:
        more = len(facts) - count
        rest = tr.plural("{n} more", "{n} more", more) if more else None
        return tr("Missed: {facts}", facts=listed(*map(words.solved, facts[:count]), rest))

    briefest = tr.plural("{n} fact was missed", "{n} facts were missed", len(facts))
    forms = [*map(line, range(min(len(facts), MOST_LISTED), 0, -1)), briefest]
    draw(ui, strip, either(*forms), "eye", WRONG)


def draw_badge(ui: Ui, tile: Rect, icon: str, colour: Colour, ink: Colour) -> None:
    """On the corner, where it hides no digit."""
    side = min(max(tile.w * 0.34, 14), 36)
    badge = Rect(tile.right - side * 0.1, tile.y + side * 0.1, 0, 0).middle(side, side)
    ui.box(badge.inset(-2), models.DEEP, radius=side)
    ui.box(badge, colour, radius=side)
    ui.icon(icon, badge.centre, ink, round(side * 0.72))


def place_offer(ui: Ui, board: Rect, offer: Offer) -> Rect:
    width = min(OFFER_WIDTH, max(board.w, 440))
    height = 136 + ui.paragraph_height(offer.detail, width - 6 * theme.GAP)
    return board.cut_bottom(height)[0].middle(width, height)


class OfferPanel:
    """Its buttons go as soon as the offer does, so that the fading rest takes no press."""

    def __init__(self) -> None:
        self._latest: Offer | None = None

    @property
    def is_showing(self) -> bool:
        return self._latest is not None

    def draw(self, ui: Ui, board: Rect, offer: Offer | None) -> None:
        """Call this in every frame."""
        shown = ui.timeline.glide("offer", float(offer is not None), 0.25 if offer else 0.2)
        latest = self._latest = offer or (self._latest if shown else None)
        if latest is None:
            return
        rect = ui.sliding_in(place_offer(ui, board, latest), shown, 16)
        with ui.faded(shown):
            widgets.panel(ui, rect, radius=theme.CORNER + theme.GAP)
            row, inside = rect.inset(2 * theme.GAP).cut_bottom(56)
            top, inside = inside.cut_top(40)
            ui.text(latest.headline, top, theme.CREAM, size=theme.HEADING, font="display")
            ui.paragraph(latest.detail, inside.inset(theme.GAP, 0), theme.MUTED)
            if offer:
                ui.announce(dotted(offer.headline, offer.detail))
                cover = Target("offer", offer.headline, rect, enabled=False, focusable=False)
                cover.role = "piece"  # It only keeps presses off the tiles, and is no button.
                ui.target(cover)
                _draw_choices(ui, row, offer)


def _draw_choices(ui: Ui, row: Rect, offer: Offer) -> None:
    cells = row.columns(len(offer.choices), theme.GAP)
    for choice, cell in zip(offer.choices, cells, strict=True):
        first = choice is offer.choices[0]
        widgets.button(
            ui, choice.id, cell, choice.label, choice.on_press, icon=choice.icon, primary=first
        )
    ui.suggest(offer.choices[0].id)
    ui.back = offer.dismiss or ui.back
