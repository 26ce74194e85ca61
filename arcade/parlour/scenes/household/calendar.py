"""The daily puzzles, by weeks. Every past day stays playable."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import Any

from parlour.core import daily
from parlour.core.rect import Point, Rect
from parlour.gfx.colour import Colour
from parlour.play.household import Household
from parlour.play.medals import MEDALS, TRIED, UNPLAYED, medals_of
from parlour.plugin.faults import excused
from parlour.plugin.game import Mode
from parlour.scenes.household import day_panel
from parlour.scenes.household.emblems import Sticker, choose_mode
from parlour.scenes.household.medal_faces import FLAME, MARK_WORDS, draw_mark
from parlour.scenes.scene import Scene, Stack
from parlour.storage.records import Result
from parlour.ui import theme, widgets
from parlour.ui.paging import Pages
from parlour.ui.targets import Action, Target
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui
from parlour.words import captioned, full_date, listed, long_date, numeral, short_date, tr

WEEKS = 4
PANEL_WIDTH = 336  # logical pixels
REST = 0.2  # seconds of the mouse on a day, after which the panel shows it
WEEKDAYS = (
    (tr("Monday"), tr.context("short weekday", "Mon")),
    (tr("Tuesday"), tr.context("short weekday", "Tue")),
    (tr("Wednesday"), tr.context("short weekday", "Wed")),
    (tr("Thursday"), tr.context("short weekday", "Thu")),
    (tr("Friday"), tr.context("short weekday", "Fri")),
    (tr("Saturday"), tr.context("short weekday", "Sat")),
    (tr("Sunday"), tr.context("short weekday", "Sun")),
)


class CalendarScene(Scene):
    is_overlay = True

    def __init__(
        self,
        stack: Stack,
        household: Household,
        day: date,
        on_play: Callable[[Mode[Any, Any], date], object],
    ) -> None:
        super().__init__(stack)
        self._household, self._store, self._on_play = household, household.store, on_play
        self._modes = list(household.registry.modes.values())
        self._mode = household.registry.modes.get(household.last_played[0], self._modes[0])
        self._today, self._day = daily.today(), day
        self._back = self._weeks_back(day)
        self._first_pointer: Point | None = None
        self._pages, self._is_turned = Pages(), False
        """A window with no room for the day's panel shows it in place of the weeks."""
        self.refresh()
        self._start = f"day/{day}"
        waiting = [mode for mode in self._modes if self._medals.mark(mode.id, day) == UNPLAYED]
        if day == self._today and waiting and self._mode not in waiting:
            self._start = f"of/{waiting[0].id}"

    @property
    def _sunday(self) -> date:
        return self._today + timedelta(6 - self._today.weekday())

    def update(self, seconds: float, *, active: bool) -> None:
        if self._today != daily.today():
            self._today = daily.today()
            self.refresh()

    def refresh(self) -> None:
        days, store = self._days(), self._store
        self._results = store.records.dailies(self._mode.id, days[0], days[-1])
        self._begun = store.slots_in_progress(self._mode)
        self._medals = medals_of(store)
        self._streak = self._medals.streak(self._today)
        self._kept = {day for day in days if self._medals.days(day)[day.day - 1] in MEDALS}
        self._choose(self._day if self._day in days else days[-1])

    def draw(self, ui: Ui) -> None:
        self._first_pointer = self._first_pointer or ui.pointer
        is_wide = ui.window.w >= 900 and not ui.portrait
        size = (1040, 496) if is_wide else (688, 832)
        room, panel = widgets.sheet(ui, tr("Daily puzzle"), *size, binding="calendar"), None
        if is_wide:
            panel, room = room.cut_right(PANEL_WIDTH, 2 * GAP)
        elif room.h >= 700:
            panel, room = room.cut_bottom(room.h * 0.4, 2 * GAP)
        room = choose_mode(ui, room, self._modes, self._mode, self._show, self._stickers())
        row, room = room.cut_bottom(BUTTON, GAP)
        ui.announce(self._mode.title)
        if panel is None:
            button, row = row.cut_right(BUTTON + GAP, GAP)
            label, icon = (tr("Weeks"), "calendar") if self._is_turned else (tr("Goal"), "flag")
            widgets.button(ui, "details", button, label, self._turn, icon=icon)
        if panel is None and self._is_turned:
            at_end = self._day >= self._today
            widgets.stepper(ui, "days", row, long_date(self._day), self._step_days, at_end=at_end)
            self._draw_panel(ui, room, heading=None)
            return
        self._draw_weeks(ui, room, row)
        if panel:
            self._draw_panel(ui, panel, heading=self._day)
        ui.suggest(self._start)

    def _draw_panel(self, ui: Ui, room: Rect, heading: date | None) -> None:
        tiles, room = room.cut_top(day_panel.TILES, GAP)
        ui.repeat(day_panel.draw_habit, tiles, self._streak, self._medals.badge(self._day))
        day_panel.draw_day(ui, room, heading, self._goal, self._house, self._pages)

    def _stickers(self) -> dict[str, Sticker]:
        return {
            mode.id: Sticker(
                captioned(tr("Today"), MARK_WORDS[mark]), partial(draw_mark, mark=mark)
            )
            for mode in self._modes
            if (mark := self._medals.mark(mode.id, self._today)) != UNPLAYED
        }

    def _draw_weeks(self, ui: Ui, room: Rect, row: Rect) -> None:
        days, ways, latest = self._days(), (tr("Earlier"), tr("Later")), self._back == 0
        span = _span(days[0], days[-1])
        widgets.stepper(ui, "weeks", row, span, self._step_weeks, at_end=latest, ways=ways)
        names, room = room.cut_top(24)
        with ui.quiet():  # Each day says its own.
            for (_, name), cell in zip(WEEKDAYS, names.columns(7, 4), strict=True):
                ui.text(name, cell, theme.MUTED, size=theme.SMALL)
        cells = (cell for week in room.rows(WEEKS, 4) for cell in week.columns(7, 4))
        for day, cell in zip(days, cells, strict=True):
            self._draw_day(ui, cell, day)

    def _draw_day(self, ui: Ui, rect: Rect, day: date) -> None:
        slot, mark = daily.slot_of(day), self._medals.mark(self._mode.id, day)
        result, begun = self._results.get(slot), slot in self._begun
        is_open = day <= self._today or begun or bool(result)  # The clock may have gone back.
        is_today = day == self._today
        press: Action = partial(self._on_play, self._mode, day)
        if ui.device == "touch" and result and day != self._day:  # A finger cannot hover.
            press = partial(self._choose, day)
        target = Target(f"day/{day}", long_date(day), rect, press, is_open)
        target.value = listed(
            WEEKDAYS[day.weekday()][0],
            tr("today") if is_today else None,
            self._standing(result, slot, mark) if is_open else None,
            tr("assisted") if result and result.assisted else None,
            tr("counts for the streak") if day in self._kept and mark not in MEDALS else None,
        )
        look = widgets.card(ui, target, stands_out=is_today)
        # A mouse that was already there, or is on its way to the panel, chooses nothing.
        is_under = look.hovered and ui.device == "mouse" and ui.pointer != self._first_pointer
        rested = ui.timeline.glide(("rest", day), float(is_under), REST * is_under) == 1
        if is_open and (look.focused or rested) and day != self._day:
            self._choose(day)
        ink = theme.CREAM if is_open else theme.MUTED
        if is_today and not result:
            ink, gold = theme.NIGHT, theme.GOLD.mix(theme.CREAM, 0.3 * look.hovered)
            ui.box(rect.inset(2), gold.mix(ink, 0.2 * look.pressed), radius=theme.CORNER - 2)
        elif day == self._day and not is_today:
            ui.outline(rect, theme.MUTED, radius=theme.CORNER)
        if day in self._kept:
            ui.box(rect.inset(14, 2).cut_bottom(3)[0], FLAME, radius=2)
        words = self._caption(ui, rect.w - 4, result, slot, is_today)
        ui.repeat(_draw_face, rect, day.day, mark, words, ink)
        if begun and not (words or result):
            ui.icon("play", (rect.centre[0], rect.bottom - 10), ink, 14)
        if result and result.assisted:
            ui.icon("hint", (rect.x + 9, rect.y + 10), theme.MUTED, 12)

    def _caption(self, ui: Ui, width: float, result: Result | None, slot: str, today: bool) -> str:
        """The first that has room, if any."""
        if result is None:
            forms = [tr("Continue")] if slot in self._begun else [tr("Play")] * today
        elif not daily.is_completed(result.result, result.score):
            forms = [tr("Tried")]
        elif result.score is None:
            forms = []
        else:
            forms = [self._mode.score_text(result.score, slot), numeral(result.score)]
        return next((words for words in forms if ui.text_width(words, 14) <= width), "")

    def _standing(self, result: Result | None, slot: str, mark: str) -> str:
        if result is None:
            return tr("unfinished") if slot in self._begun else tr("not played")
        if not daily.is_completed(result.result, result.score):
            first = tr("Tried")
        elif result.score is None:
            first = tr("Solved")
        else:
            first = tr("Score: {score}", score=self._mode.score_text(result.score, slot))
        return listed(MARK_WORDS[max(mark, TRIED)], first)

    def _choose(self, day: date) -> None:
        self._day = day = min(day, self._today)
        self._goal = ""
        with excused(f"Telling the goal of {self._mode.id}"):
            self._goal = self._mode.goal.told(self._household.daily_deal(self._mode, day).options)
        self._house = day_panel.house_lines(self._household, self._mode, day)

    def _turn(self) -> None:
        self._is_turned = not self._is_turned

    def _step_days(self, step: int) -> None:
        self._day += timedelta(step)
        self._back = self._weeks_back(self._day)
        self.refresh()

    def _weeks_back(self, day: date) -> int:
        return max((self._sunday - day).days // (7 * WEEKS), 0)

    def _days(self) -> list[date]:
        last = self._sunday - timedelta(weeks=WEEKS * self._back)
        return [last - timedelta(ago) for ago in reversed(range(7 * WEEKS))]

    def _show(self, mode: Mode[Any, Any]) -> None:
        self._mode = mode
        self.refresh()

    def _step_weeks(self, step: int) -> None:
        self._back -= step
        self.refresh()


def _span(first: date, last: date) -> str:
    start = short_date(first) if first.year == last.year else full_date(first)
    return tr.context("dates", "{first} to {last}", first=start, last=full_date(last))


def _draw_face(ui: Ui, rect: Rect, number: int, mark: str, words: str, ink: Colour) -> None:
    top, below = rect.middle(rect.w - 4, min(rect.h - 8, 56)).cut_top(min(rect.h / 2, 34))
    top = top if words else top._replace(y=rect.centre[1] - top.h / 2)
    if mark in MEDALS:
        side = min(top.h, top.w - 28)
        medal, top = top.middle(side + 28, top.h).cut_right(side)
        draw_mark(ui, medal.middle(side, side), mark)
    ui.text(str(number), top, ink, font="display")
    if words:
        ui.text(words, below, ink, size=theme.SMALL)
