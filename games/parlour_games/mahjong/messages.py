"""What the game says: equations under the board, values on tiles, and offers of a way out."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour import Colour, Control, Rect, Target, Tween, Ui, theme, widgets
from parlour_games.mahjong import models
from parlour_games.mahjong.faces import SHAPES, answer, dots_on

STRIP = 44
RIGHT = models.INKS["number"]
WRONG = Colour.hex("#b3261e")
OFFER_WIDTH = 600


class Remark(NamedTuple):
    """It stays until the next one, so there is always time to read it."""

    text: str
    icon: str
    colour: Colour
    entrance: Tween
    tiles: tuple[int, ...] = ()
    """The two of a wrong pair, which wear their values."""


class Offer(NamedTuple):
    headline: str
    detail: str
    choices: Sequence[Control]


def mismatch(first: str, second: str) -> str:
    """Both values of a wrong pair, such as "2 + 3 = 5, but 7 − 1 = 6"."""
    if first in SHAPES or second in SHAPES:
        one, other = (f"a {face}" if face in SHAPES else face for face in (first, second))
        return f"{one[0].upper()}{one[1:]} is not {other}"
    worked = [face for face in (first, second) if face != answer(face)]
    if len(worked) == 2:
        return f"{first} = {answer(first)}, but {second} = {answer(second)}"
    if worked:
        other = second if worked[0] == first else first
        return f"{worked[0]} = {answer(worked[0])}, not {other}"
    return f"{first} is not {second}"


def draw_remark(ui: Ui, strip: Rect, remark: Remark) -> None:
    shown, size = remark.entrance.value, theme.HEADING if strip.w >= 560 else theme.BODY
    width = ui.text_width(remark.text, size, "display") + 9 * theme.GAP
    pill = ui.within_window(strip.middle(min(width, ui.window.w - 16), strip.h))
    pill = pill.moved(0, 10 * (1 - shown))
    with ui.faded(2 * shown):
        ui.box(pill, theme.CREAM, radius=pill.h / 2)
        ui.outline(pill, remark.colour, radius=pill.h / 2)
        picture, words = pill.inset(2 * theme.GAP, 0).cut_left(24, theme.GAP)
        ui.icon(remark.icon, picture.centre, remark.colour)
        ui.text(remark.text, words, theme.NIGHT, size=size, font="display")


def draw_value(ui: Ui, tile: Rect, face: str) -> None:
    """A tag on a tile's top edge, unless the tile already says it."""
    if face == answer(face) and not dots_on(face):
        return
    text = f"= {answer(face)}"
    tag = tile.cut_top(0)[0].middle(ui.text_width(text, theme.BODY, "display") + 16, 28)
    tag = ui.within_window(tag.moved(0, -6))
    ui.box(tag, WRONG, radius=14)
    ui.text(text, tag, theme.CREAM, font="display")


def draw_badge(ui: Ui, tile: Rect, icon: str, colour: Colour, ink: Colour) -> None:
    side = min(max(tile.w * 0.36, 20), 36)
    badge = Rect(tile.right - side * 0.7, tile.y - side * 0.3, side, side)
    ui.box(badge.inset(-2), models.DEEP, radius=side)
    ui.box(badge, colour, radius=side)
    ui.icon(icon, badge.centre, ink, round(side * 0.72))


def draw_offer(ui: Ui, board: Rect, offer: Offer | None, tiles: Sequence[Rect]) -> None:
    """Call this in every frame. It stands where it hides the fewest tiles."""
    shown = ui.timeline.glide("offer", float(offer is not None), 0.25 * (offer is not None))
    if offer is None:
        return
    width = min(OFFER_WIDTH, max(board.w, 440))
    words = ui.paragraph_height(offer.detail, width - 6 * theme.GAP)
    height = 136 + words
    bands = (board.moved(0, 24).cut_bottom(height)[0], board.cut_top(height)[0], board)
    places = (band.middle(width, height) for band in bands)
    rect = min(places, key=lambda place: sum(map(place.overlaps, tiles))).moved(0, 16 * (1 - shown))
    with ui.faded(shown):
        widgets.panel(ui, rect, radius=theme.CORNER + theme.GAP)
        ui.target(Target("offer", offer.headline, rect, enabled=False, focusable=False))
        row, inside = rect.inset(2 * theme.GAP).cut_bottom(56)
        top, inside = inside.cut_top(40)
        ui.text(offer.headline, top, theme.CREAM, size=theme.HEADING, font="display")
        ui.paragraph(offer.detail, inside.inset(theme.GAP, 0), theme.MUTED)
        cells = row.columns(len(offer.choices), theme.GAP)
        for choice, cell in zip(offer.choices, cells, strict=True):
            first = choice is offer.choices[0]
            widgets.button(
                ui, choice.id, cell, choice.label, choice.on_press, icon=choice.icon, primary=first
            )
    ui.suggest(offer.choices[0].id)
