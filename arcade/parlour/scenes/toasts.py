"""The card that tells of a trophy, and the queue of them."""

import math
from collections import deque

from parlour.core.easing import ease_out
from parlour.core.rect import Rect
from parlour.gfx.canvas import SMALLEST_TEXT
from parlour.play.trophies import Prize
from parlour.scenes.household.emblems import draw_medallion
from parlour.ui import theme
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui
from parlour.words import dotted, tr

KINDS = {
    "trophy": (tr("Trophy!"), "trophy"),
    "look": (tr("New look!"), "eye"),
    "badge": (tr("Badge!"), "calendar"),
}
"""The caption and the icon of each kind of prize."""
LEAST_WIDTH = 168  # with the medal beside the words
MEDAL = 40
TOAST_DELAY = 1.5  # seconds of the game's, so that it gives no result away before that is shown
TOAST_SECONDS = 3.5
FADE = 0.25


class Toasts:
    def __init__(self) -> None:
        self.waiting: deque[Prize] = deque()
        self._shown_for = -TOAST_DELAY
        self._announced: Prize | None = None
        """A toast may follow the player to another screen, where it is no news."""

    @property
    def showing(self) -> bool:
        return bool(self.waiting) and self._shown_for > 0

    def add(self, prize: Prize) -> None:
        self.waiting.append(prize)

    def clear(self) -> None:
        self.waiting, self._shown_for, self._announced = deque(), -TOAST_DELAY, None

    def update(self, seconds: float, pace: float) -> None:
        if self.waiting:
            self._shown_for += seconds * (1 if self.showing else min(pace, 1))
            if self._shown_for >= TOAST_SECONDS:
                self.waiting.popleft()
                self._shown_for = 0.0 if self.waiting else -TOAST_DELAY

    def leave_behind(self, mode: str) -> None:
        """As this mode opens, drop the toasts that belong to another. The shelf has them."""
        first = self.waiting[0] if self.waiting else None
        self.waiting = deque(p for p in self.waiting if p.key.rpartition("/")[0] in ("", mode))
        if first not in self.waiting:
            self._shown_for = -TOAST_DELAY

    def draw(self, ui: Ui, room: Rect) -> None:
        """In a place where it covers nothing. It takes no press."""
        if not self.showing:
            return
        shown = ease_out(min(self._shown_for / FADE, (TOAST_SECONDS - self._shown_for) / FADE, 1))
        if (prize := self.waiting[0]) is not self._announced:
            self._announced = prize
            ui.announce(dotted(_news(prize), prize.feat))
        with ui.faded(shown), ui.quiet():
            _draw_toast(ui, ui.sliding_in(room, shown, 12), prize)


def _news(prize: Prize) -> str:
    return {
        "trophy": tr("Trophy earned: {title}", title=prize.title),
        "look": tr("Look unlocked: {title}", title=prize.title),
        "badge": tr("Badge earned: {title}", title=prize.title),
    }[prize.kind]


def _draw_toast(ui: Ui, room: Rect, prize: Prize) -> None:
    """The medal stands above the words in a column. The feat is told where there is room."""
    if room.w < LEAST_WIDTH and room.h > room.w:
        _draw_upright(ui, room, prize)
    elif room.h < BUTTON:
        _draw_strip(ui, room, prize)
    else:
        _draw_card(ui, room, prize)


def _draw_card(ui: Ui, room: Rect, prize: Prize) -> None:
    title, feat, (brief, icon) = prize.title, prize.feat, KINDS[prize.kind]
    margins = MEDAL + 3.5 * GAP
    caption = feat if ui.text_width(feat, 14) + margins <= room.w else brief
    width = max(ui.text_width(title, theme.BODY, "display"), ui.text_width(caption, theme.SMALL))
    rect = room.middle(min(max(width + margins, LEAST_WIDTH), room.w), BUTTON + GAP)
    _draw_paper(ui, rect)
    medal, words = rect.inset(GAP, 6).cut_left(MEDAL, GAP)
    _draw_medal(ui, medal.middle(MEDAL, MEDAL), icon)
    below, name = words.cut_bottom(20)
    if ui.text_width(title, 14, "display") > words.w:  # It takes the caption's line too.
        size, lines = _title_lines(ui, title, words.w, theme.BODY)
        for line, place in zip(lines, words.rows(len(lines)), strict=True):
            ui.text(line, place, theme.NIGHT, size=size, font="display", align="left")
        return
    ui.text(title, name, theme.NIGHT, font="display", align="left")
    ui.text(caption, below, theme.RAISED, size=theme.SMALL, align="left")


def _draw_strip(ui: Ui, room: Rect, prize: Prize) -> None:
    title, feat, (brief, icon) = prize.title, prize.feat, KINDS[prize.kind]
    margins, title_width = 28 + 4 * GAP, ui.text_width(title, theme.BODY, "display")
    least = ui.text_width(brief, SMALLEST_TEXT)
    title_width = min(title_width, room.w - margins - least)
    fits = title_width + ui.text_width(feat, 14) + margins <= room.w
    caption, size = (feat, 14) if fits else (brief, theme.SMALL)
    rect = room.middle(min(title_width + ui.text_width(caption, size) + margins, room.w), 36)
    rect = rect.moved(0, min(room.bottom + GAP / 2 - rect.bottom, 0))  # Buttons may lie below.
    _draw_paper(ui, rect)
    medal, words = rect.inset(GAP / 2).cut_left(28, GAP)
    _draw_medal(ui, medal, icon)
    name, rest = words.cut_left(title_width, GAP)
    ui.text(title, name, theme.NIGHT, font="display")
    ui.text(caption, rest, theme.RAISED, size=size, align="left")


def _draw_upright(ui: Ui, room: Rect, prize: Prize) -> None:
    title, feat, (brief, icon) = prize.title, prize.feat, KINDS[prize.kind]
    width = room.w - GAP
    roomy = width >= 100
    size, width = (theme.BODY, width - GAP) if roomy else (theme.SMALL, width)
    size, lines = _title_lines(ui, title, width, size)
    height, below = MEDAL + (size + 4) * len(lines) + 2.5 * GAP, 20.0
    if height + (needed := ui.paragraph_height(feat, width, 14)) <= room.h:
        below = needed
    else:
        feat = brief
    rect = room.cut_top(height + below)[0]
    _draw_paper(ui, rect)
    medal, rest = rect.middle(width, rect.h - 2 * GAP).cut_top(MEDAL, GAP / 2)
    _draw_medal(ui, medal.middle(MEDAL, MEDAL), icon)
    caption, words = rest.cut_bottom(below)
    for line, place in zip(lines, words.rows(len(lines)), strict=True):
        ui.text(line, place, theme.NIGHT, size=size, font="display")
    ui.paragraph(feat, caption, theme.RAISED, size=14)


def _title_lines(ui: Ui, title: str, width: float, largest: int) -> tuple[int, list[str]]:
    """The largest size at which it takes two lines at most and no word is broken, and the lines."""
    whole = "".join(ui.wrap(title, math.inf))
    for size in range(largest, SMALLEST_TEXT, -1):
        lines = ui.wrap(title, width, size, "display")
        if len(lines) <= 2 and " ".join(lines) == whole:
            return size, lines
    return SMALLEST_TEXT, ui.wrap(title, width, SMALLEST_TEXT, "display")


def _draw_medal(ui: Ui, rect: Rect, icon: str) -> None:
    draw_medallion(ui, rect, theme.GOLD)
    ui.icon(icon, rect.centre, theme.NIGHT, round(rect.w * 0.62))


def _draw_paper(ui: Ui, rect: Rect) -> None:
    ui.shadow(rect, radius=theme.CORNER, blur=10, colour=theme.GOLD.faded(0.55))
    ui.box(rect, theme.CREAM, radius=theme.CORNER)  # In gold, it would pass for a button.
    ui.outline(rect, theme.GOLD, radius=theme.CORNER, width=3)
