"""The menu's Daily button, which shows what waits today."""

from datetime import date
from typing import NamedTuple

from parlour.core import daily
from parlour.core.rect import Rect
from parlour.play.household import Household
from parlour.play.medals import UNPLAYED, medals_of
from parlour.plugin.extras import Emblem
from parlour.scenes.household.emblems import draw_emblem
from parlour.scenes.household.medal_faces import FLAME, draw_mark, streak_words
from parlour.ui import theme, widgets
from parlour.ui.targets import Control, Target
from parlour.ui.theme import GAP
from parlour.ui.ui import Ui
from parlour.words import dotted, numeral, tr

WIDE = 336  # logical pixels, for the label, a token for each mode, and the streak
TOKEN, BUBBLE = 28, 22


class Today(NamedTuple):
    day: date
    marks: tuple[tuple[Emblem, str], ...]
    """For each mode."""
    streak: int

    @property
    def waiting(self) -> int:
        return sum(mark == UNPLAYED for _, mark in self.marks)

    @property
    def spoken(self) -> str:
        waits = tr.plural("{n} puzzle waits today", "{n} puzzles wait today", self.waiting)
        streak = streak_words(self.streak) if self.streak else None
        return dotted(waits if self.waiting else tr("All played today"), streak)


def today_of(household: Household) -> Today:
    day, medals = daily.today(), medals_of(household.store)
    modes = household.registry.modes.values()
    marks = tuple((mode.emblem, medals.mark(mode.id, day)) for mode in modes)
    return Today(day, marks, medals.streak(day))


def draw_daily(ui: Ui, rect: Rect, control: Control, today: Today, icon: str | None) -> None:
    """With room it has a token for each mode, which turns into its medal. Else it has a count."""
    target = Target(control.id, control.label, rect, control.on_press, control.enabled)
    target.value = today.spoken if today.marks else None
    label = ui.text_width(control.label, theme.BODY, "display")
    streak = 20 + ui.text_width(str(today.streak), theme.BODY, "display") if today.streak else 0
    if today.marks and label + streak + len(today.marks) * (TOKEN + 2) + 6 * GAP <= rect.w:
        ui.repeat(_draw_tokens, widgets.blank_button(ui, target), control.label, today, streak)
        return
    widgets.worded_button(ui, target, control.label, icon=icon)
    if today.waiting:
        bubble = Rect(rect.right - BUBBLE + 2, rect.y - 6, BUBBLE, BUBBLE)
        ui.box(bubble, theme.CREAM, radius=BUBBLE)
        with ui.quiet():
            ui.text(numeral(today.waiting), bubble, theme.NIGHT, size=14, font="display")


def _draw_tokens(ui: Ui, face: Rect, label: str, today: Today, streak_width: float) -> None:
    width, tokens = ui.text_width(label, theme.BODY, "display"), len(today.marks) * (TOKEN + 2)
    row = face.middle(width + 1.5 * GAP + tokens + streak_width + GAP * bool(streak_width), TOKEN)
    words, row = row.cut_left(width + 1, 1.5 * GAP)
    ui.text(label, words, theme.CREAM, font="display")
    for emblem, mark in today.marks:
        token, row = row.cut_left(TOKEN, 2)
        if mark == UNPLAYED:
            draw_emblem(ui, token, emblem)
        draw_mark(ui, token, mark)
    if today.streak:
        flame, count = row.moved(GAP / 2, 0).cut_left(22)
        ui.icon("flame", flame.centre, FLAME, 22)
        ui.text(str(today.streak), count, theme.CREAM, font="display", align="left")
