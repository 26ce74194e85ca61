"""A game's card on the menu."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from parlour.core.rect import Rect
from parlour.gfx.canvas import SMALLEST_TEXT
from parlour.gfx.colour import BLACK, WHITE
from parlour.plugin.game import Game
from parlour.ui import theme, widgets
from parlour.ui.targets import Control, Target
from parlour.ui.theme import BUTTON, CORNER, GAP
from parlour.ui.ui import Ui
from parlour.words.joining import dotted, parts_of

RADIUS = CORNER + GAP
LARGEST = (1088, 760)
NARROW = 180  # logical pixels for the words, in which a long title would have to shrink
LEAST_WORDS = 4 * BUTTON + 3.5 * GAP  # their width: a row of four buttons, close together
TWO_ROWS = 2 * BUTTON + GAP / 2  # the height of buttons that one row cannot hold
LEAST_TITLE = 24  # its height, with the gap under it
WIDE = 1.3  # a card wider than this for its height has its picture at the side


class Card(NamedTuple):
    game: Game
    blurb: str
    beside: tuple[str, ...]
    """The blurbs of all the cards, which are set in one size of type."""
    best: str | None
    play: Sequence[Control]
    """A button for each mode."""
    more: Sequence[Control]
    leading: str
    """The id of the button that the whole card stands for."""
    table: Callable[[Ui, Rect, float], None] | None
    """Draws the game on its table. Without one, the card is a panel with a picture."""
    is_resting: bool
    """Whether the table holds a game in progress, which does not play on under the pointer."""
    waiting: bool = False
    """Whether the blurb names games that wait to be continued."""


def arrange_cards(area: Rect, cards: Sequence[Card]) -> list[Rect]:
    """Of the grids with room for every button, the one whose cards have the most usable shape."""
    count = len(cards)
    gap = 3 * GAP if min(area.w, area.h) >= 440 else GAP

    def cells(across: int) -> list[Rect]:
        rows = area.rows(math.ceil(count / across), gap)
        return [cell for row in rows for cell in row.columns(across, gap)][:count]

    def merit(across: int) -> tuple[bool, float]:
        _, _, w, h = cell = cells(across)[0]
        words = _within_margins(cell)
        has_room = all(_holds_buttons(words, card) for card in cards)
        return has_room, max(min(w / 260, h / 400), min(w / 480, h / 230))

    grid = cells(max(range(1, count + 1), key=merit)) if count else []
    return [cell.middle(min(cell.w, LARGEST[0]), min(cell.h, LARGEST[1])) for cell in grid]


def draw_panel(ui: Ui, rect: Rect, card: Card) -> None:
    """What lies behind the words, which belongs in the still layer."""
    picture, words = _parts(rect)
    panel = words.inset(-_padding(rect)) if card.table else rect
    if card.table and picture.x < words.x:  # A ledge for the table to stand behind.
        ui.box(rect.cut_bottom(_padding(rect))[0], theme.PANEL, radius=GAP / 2)
    ui.shadow(panel.moved(0, 12), radius=RADIUS, blur=28, colour=BLACK.faded(0.5))
    ui.box(panel, theme.PANEL, radius=RADIUS)
    ui.outline(panel, WHITE.faded(0.1), radius=RADIUS, width=1)


def _is_large(rect: Rect) -> bool:
    return rect.w * rect.h >= 400_000


def _padding(rect: Rect) -> float:
    return GAP * (1.5 if _is_large(rect) else 1)


def _parts(rect: Rect) -> tuple[Rect, Rect]:
    """The places of the picture and of the words. A very low card has no picture."""
    inside = rect.inset(_padding(rect))
    if rect.w > max(WIDE * rect.h, 280):
        width = min(inside.w * 0.58, max(inside.w - 280, inside.w * 0.38))
        return inside.cut_left(min(width, inside.w - LEAST_WORDS))
    height = min(272 if _is_large(rect) else 184, inside.h * 0.66)
    words, picture = inside.cut_bottom(height if height >= BUTTON + LEAST_TITLE else inside.h)
    return picture, words


def _within_margins(rect: Rect) -> Rect:
    """The place of the words and the buttons."""
    words = _parts(rect)[1]
    if _is_large(rect):
        return words.inset(4 * GAP, 3 * GAP)
    side = 2 * GAP if words.w >= 400 else GAP if words.w >= LEAST_WORDS - 1 else GAP / 2
    if 0 <= (spare := words.w - _row_width(4)) < GAP:
        side = spare / 2
    return words.inset(side, 1.5 * GAP if words.h > 140 else 0)


def _row_width(buttons: int) -> float:
    return buttons * (BUTTON + GAP / 2) - GAP / 2


def _is_one_row(words: Rect, card: Card) -> bool:
    return _row_width(len(card.play) + len(card.more)) <= words.w + 0.01


def _holds_buttons(words: Rect, card: Card) -> bool:
    """Under the title, in one row or in two."""
    if _is_one_row(words, card):
        return words.h >= BUTTON + LEAST_TITLE
    longer = max(len(card.play), len(card.more))
    return _row_width(longer) <= words.w and words.h >= TWO_ROWS + LEAST_TITLE


def draw_card(
    ui: Ui, rect: Rect, card: Card, primary: bool, preview: Callable[[Rect], None]
) -> bool:
    """Draw what lies on the panel, and say whether the player is pointing at the card."""
    first = next(control for control in card.play if control.id == card.leading)
    name = f"card/{card.game.id}"
    # The whole card starts the game. Keys and pads have its button for that.
    whole = Target(name, card.game.title, rect, first.on_press, focusable=False)
    whole.value = dotted(card.blurb, card.best)
    looks = [ui.target(whole)]
    summary = dotted(card.game.title, card.best, card.blurb if card.waiting else None)
    large, padding = _is_large(rect), _padding(rect)
    picture, words = _parts(rect)
    panel = words.inset(-padding) if card.table else rect
    if picture.h and not card.table:
        preview(picture)
        ui.corners(picture, theme.PANEL, CORNER)
    elif picture.x < words.x:
        preview(Rect(rect.x, rect.y, panel.x - rect.x, rect.h - padding))
    elif picture.h:
        preview(Rect(rect.x, rect.y, rect.w, panel.y - rect.y))

    words = _within_margins(rect)
    stacked = words.h >= (360 if large else 288)
    if stacked:
        words = words.middle(words.w - (0 if large else 2 * GAP), 320 if large else 272)
    height = (64 if large else BUTTON) if _is_one_row(words, card) else TWO_ROWS
    buttons, words = words.cut_bottom(136 if stacked else height, GAP)
    for control, place in zip(
        [*card.play, *card.more], _places(buttons, card, stacked), strict=True
    ):
        plays = control in card.play
        has_room = place.w >= 2 * BUTTON or (
            ui.text_width(control.label, SMALLEST_TEXT, "display") + 2 * GAP <= place.w
        )
        looks.append(
            widgets.button(
                ui,
                control.id,
                place,
                control.label,
                control.on_press,
                icon=None if plays and buttons.w < 240 and has_room else control.icon,
                primary=plays and primary and control is first,
                value=summary if plays else card.game.title,
            )
        )
    is_crowded = height == TWO_ROWS and bool(card.best or card.waiting)
    title = (
        theme.BODY if is_crowded or words.w < NARROW else theme.TITLE if large else theme.HEADING
    )
    told = card.game.title, card.blurb, card.beside, card.best
    ui.repeat(_describe, words, *told, title, large, card.waiting)

    aimed = any(look.aimed for look in looks)
    if glow := ui.timeline.glide(name, float(aimed), 0.2):
        ui.outline(panel, theme.GOLD.faded(glow), radius=RADIUS, width=2 + looks[0].pressed)
    return aimed


def _places(room: Rect, card: Card, stacked: bool) -> list[Rect]:
    plays, more = len(card.play), len(card.more)
    if stacked:
        upper, lower = room.cut_top(64, 2 * GAP)
        return [*upper.columns(plays, GAP), *lower.columns(more, GAP)]
    if not _is_one_row(room, card):
        upper, lower = room.rows(2, GAP / 2)
        return [*upper.columns(plays, GAP / 2), *lower.columns(more, GAP / 2)]
    each = 192 if room.w >= 240 + 200 * more else BUTTON
    gap = GAP if room.w >= (plays + more) * (BUTTON + GAP) - GAP else GAP / 2
    right, left = room.cut_right(more * (each + gap) - gap, gap)
    return [*left.columns(plays, gap), *right.columns(more, gap)]


def _describe(
    ui: Ui,
    room: Rect,
    name: str,
    blurb: str,
    beside: tuple[str, ...],
    best: str | None,
    title: float,
    large: bool,
    waiting: bool,
) -> None:
    """Where room is short the best comes before the blurb, unless that names a `waiting` game."""
    size = theme.BODY if large else theme.SMALL
    line, room = room.cut_top(min(title * 1.25, room.h), GAP if large else 0)
    ui.text(name, line, theme.CREAM, size=title, font="display", align="left")
    spare = room.h - (size * 1.6 if best and not waiting else 0)
    all_fit = all(ui.paragraph_height(words, room.w, size) <= room.h for words in beside)
    for each in (size, 14) if all_fit else (14,):
        if (height := ui.paragraph_height(blurb, room.w, each)) <= spare:
            ink = theme.CREAM if waiting else theme.MUTED
            ui.paragraph(blurb, room, ink, size=each, align="left")
            tallest = max(ui.paragraph_height(words, room.w, each) for words in beside)
            if tallest <= room.h - size * 1.6:  # The bests of all cards then stand in one line.
                height, spare = max(height, tallest), room.h - size * 1.6
            room = room.cut_top(height, min(GAP, spare - height))[1]
            break
    if best and room.h >= size * 1.5:
        _draw_best(ui, room, best, size)


def _draw_best(ui: Ui, room: Rect, best: str, size: float) -> None:
    """The parts that one line cannot hold go on a second, where there is room for it."""
    stars, room = room.cut_left(size, GAP)
    first = ui.fitted(best, room.w)
    rest = dotted(*parts_of(best)[len(parts_of(first)) :])
    lines = [first, rest] if rest and room.h >= size * 2.5 else [first]
    height = min(size * 1.6, room.h / len(lines))
    ui.icon("star", stars.cut_top(height)[0].centre, theme.GOLD, size)
    if ui.text_width(first, SMALLEST_TEXT) > room.w and room.h >= widgets.TWO_LINES:
        lines, height = [first], widgets.TWO_LINES
    for words in lines:
        line, room = room.cut_top(height)
        ui.text(words, line, theme.GOLD, size=size, align="left")
