"""The daily puzzles, by weeks. Every past day stays playable."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import Any

from parlour.core import daily
from parlour.core.rect import Rect
from parlour.play.household import Household
from parlour.plugin.game import Mode
from parlour.scenes.household.emblems import DONE, TRIED, choose_mode
from parlour.scenes.scene import Scene, Stack
from parlour.storage.records import Result
from parlour.ui import theme, widgets
from parlour.ui.targets import Target
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui
from parlour.words import full_date, listed, long_date, numeral, short_date, tr

WEEKS = 4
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
        self._store, self._on_play = household.store, on_play
        self._modes = list(household.registry.modes.values())
        self._mode = household.registry.modes.get(household.last_played[0], self._modes[0])
        self._today = daily.today()
        self._back = max((self._sunday - day).days // (7 * WEEKS), 0)
        self.refresh()
        self._start = f"day/{day}"
        if day == self._today and self._mode.id in self._done_today:
            waiting = (f"of/{mode.id}" for mode in self._modes if mode.id not in self._done_today)
            self._start = next(waiting, self._start)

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
        dailies = partial(store.records.dailies, first=self._today, last=self._today)
        self._done_today = {
            mode.id: _mark(result) for mode in self._modes for result in dailies(mode.id).values()
        }

    def draw(self, ui: Ui) -> None:
        room, days = widgets.sheet(ui, tr("Daily puzzle"), 688, 496), self._days()
        room = choose_mode(ui, room, self._modes, self._mode, self._show, self._done_today)
        row, room = room.cut_bottom(BUTTON, GAP)
        span = _span(days[0], days[-1])
        ways, latest = (tr("Earlier"), tr("Later")), self._back == 0
        widgets.stepper(ui, "weeks", row, span, self._step_weeks, at_end=latest, ways=ways)
        names, room = room.cut_top(24)
        with ui.quiet():  # Each day says its own.
            for (_, name), cell in zip(WEEKDAYS, names.columns(7, 4), strict=True):
                ui.text(name, cell, theme.MUTED, size=theme.SMALL)
        cells = (cell for week in room.rows(WEEKS, 4) for cell in week.columns(7, 4))
        for day, cell in zip(days, cells, strict=True):
            self._draw_day(ui, cell, day)
        ui.announce(self._mode.title)
        ui.suggest(self._start)

    def _draw_day(self, ui: Ui, rect: Rect, day: date) -> None:
        mode, slot = self._mode, daily.slot_of(day)
        result, begun = self._results.get(slot), slot in self._begun
        is_open = day <= self._today or begun or bool(result)  # The clock may have gone back.
        play = partial(self._on_play, mode, day)
        is_today = day == self._today
        target = Target(f"day/{day}", long_date(day), rect, play, is_open)
        target.value = listed(
            WEEKDAYS[day.weekday()][0],
            tr("today") if is_today else None,
            self._standing(result, slot) if is_open else None,
            tr("assisted") if result and result.assisted else None,
        )
        look = widgets.card(ui, target, stands_out=is_today)
        number, below = rect.middle(rect.w - 4, min(rect.h - 8, 52)).rows(2)
        ink = theme.CREAM if is_open else theme.MUTED
        if is_today and not result:
            ink, gold = theme.NIGHT, theme.GOLD.mix(theme.CREAM, 0.3 * look.hovered)
            ui.box(rect.inset(2), gold.mix(ink, 0.2 * look.pressed), radius=theme.CORNER - 2)
        ui.text(str(day.day), number if result or is_today or begun else rect, ink, font="display")
        if result is None:
            if begun and ui.text_width(tr("Continue"), 14, "display") > below.w:
                ui.icon("play", below.centre, ink, 16)
            elif begun or is_today:
                words = tr("Continue") if begun else tr("Play")
                ui.text(words, below, ink, size=theme.SMALL, font="display")
        elif _mark(result) == TRIED:
            ui.text(tr("Tried"), below, theme.CREAM, size=theme.SMALL)
        elif result.score is None:
            ui.icon(_mark(result), below.centre, theme.GOLD, 20)
        else:
            words = mode.score_text(result.score, slot)
            words = words if ui.text_width(words, 14) <= below.w else numeral(result.score)
            ui.text(words, below, theme.GOLD, size=theme.SMALL)
        if result and result.assisted:
            ui.icon("hint", (rect.right - 11, rect.y + 12), theme.MUTED, 14)

    def _standing(self, result: Result | None, slot: str) -> str:
        if result is None:
            return tr("unfinished") if slot in self._begun else tr("not played")
        if _mark(result) == TRIED:
            return tr("Tried")
        if result.score is None:
            return tr("Solved")
        return tr("Score: {score}", score=self._mode.score_text(result.score, slot))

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


def _mark(result: Result) -> str:
    return DONE if daily.is_completed(result.result, result.score) else TRIED
