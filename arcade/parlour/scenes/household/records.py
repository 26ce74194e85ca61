"""A player's records in each mode, and the household's high scores."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from parlour.core.game import Mode
from parlour.core.options import resolve_options
from parlour.core.rect import Rect
from parlour.scenes.household.players import draw_badge
from parlour.scenes.scene import Scene
from parlour.storage.records import Result, Totals
from parlour.storage.saves import MAIN_SLOT, PINNED
from parlour.ui import theme, widgets
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui

if TYPE_CHECKING:
    from parlour.scenes.launcher import Launcher

RECENT = 20
TABLE_ROWS = 8
LABELLED_BARS = 8  # up to so many carry their scores
NONE = "–"
TABS = {"mine": "My records", "household": "Household"}
HEIGHTS = {"won": 1.0, "drawn": 0.55, "finished": 0.55, "lost": 0.16}
"""Of the bars, for a game without scores."""


class _Row(NamedTuple):
    name: str
    colour: str
    figure: str
    note: str


class _Sheet(NamedTuple):
    totals: Totals
    best: str
    assisted_best: str | None
    recent: list[Result]
    table: list[_Row]
    write: Callable[[int], str]


class RecordsScene(Scene):
    is_overlay = True

    def __init__(self, launcher: Launcher) -> None:
        super().__init__(launcher.stack)
        self._launcher = launcher
        modes, (last, last_slot) = launcher.catalogue.modes.values(), launcher.last_played
        self._kinds = [(mode, slot) for mode in modes for slot in self._slots(mode)]
        likeness = [(mode.id == last) * (1 + (slot == last_slot)) for mode, slot in self._kinds]
        self._tab, self._number = "mine", likeness.index(max(likeness))
        self._sheet = self._gather(*self._kinds[self._number])

    def draw(self, ui: Ui) -> None:
        room = widgets.sheet(ui, "Records", 640, 456)
        tabs, room = room.cut_top(BUTTON, GAP)
        widgets.choice(ui, "tab", tabs, TABS, self._tab, partial(setattr, self, "_tab"))
        row, room = room.cut_top(BUTTON, GAP)
        mode, slot = self._kinds[self._number]
        kind = "" if slot == MAIN_SLOT else f": {slot.replace('-', ' ')}"
        widgets.stepper(ui, "mode", row, mode.title + kind, self._step)
        if self._tab == "household":
            _draw_table(ui, room, self._sheet.table)
        else:
            _draw_own(ui, room, self._sheet)
        ui.suggest("mode/next")

    def _step(self, step: int) -> None:
        self._number = (self._number + step) % len(self._kinds)
        self._sheet = self._gather(*self._kinds[self._number])

    def _slots(self, mode: Mode[Any, Any]) -> list[str]:
        """Each that was played gets a page, since slots may count differently."""
        store = self._launcher.store
        usual = store.slot_name(mode, resolve_options(mode.options, {}))
        played = store.records.played_slots(mode.id) if mode.slot else []
        return list(dict.fromkeys([usual, *(s for s in played if not s.startswith(PINNED))]))

    def _totals(self, mode: Mode[Any, Any], slot: str) -> Totals:
        """A mode's first page also counts the games that have no page, such as dailies."""
        records = self._launcher.store.records
        first, *others = (each for kind, each in self._kinds if kind is mode)
        if slot != first:
            return records.totals(mode.id, slot)
        games, wins, seconds = records.totals(mode.id)
        for other in (records.totals(mode.id, each) for each in others):
            games, wins, seconds = games - other.games, wins - other.wins, seconds - other.seconds
        return Totals(games, wins, max(seconds, 0))

    def _gather(self, mode: Mode[Any, Any], slot: str) -> _Sheet:
        records = self._launcher.store.records
        unaided, assisted = (records.best(mode.id, slot, assisted=a) for a in (False, True))
        table = [
            _Row(
                r.name,
                r.colour,
                mode.score_text(r.score or 0, slot),
                "assisted" if r.assisted else _day(r),
            )
            for r in records.high_scores(mode.id, slot, TABLE_ROWS)
        ] or [
            _Row(name, colour, f"{wins:,} won", f"{helped:,} assisted" * bool(helped))
            for name, colour, wins, helped in records.most_wins(mode.id, slot, TABLE_ROWS)
        ]
        return _Sheet(
            self._totals(mode, slot),
            NONE if unaided is None else mode.score_text(unaided, slot),
            mode.score_text(assisted, slot) if assisted and assisted > (unaided or 0) else None,
            records.recent(mode.id, slot, RECENT),
            table,
            lambda score: mode.score_text(score, slot),
        )


def _draw_own(ui: Ui, room: Rect, sheet: _Sheet) -> None:
    games, wins, seconds = sheet.totals
    hours, minutes = divmod(round(seconds / 60), 60)
    scored = any(result.score is not None for result in sheet.recent)
    figures = {"Games": f"{games:,}"}
    figures |= {"Wins": f"{wins:,}"} if wins or (sheet.recent and not scored) else {}
    figures |= {"Best": sheet.best} if sheet.best != NONE or scored else {}
    short = f"{minutes} min" if minutes else f"{seconds:.0f} s"
    figures["Time played"] = f"{hours:,} h {minutes:02}" if hours else short
    row, room = room.cut_top(72, GAP)
    for (name, value), cell in zip(figures.items(), row.columns(len(figures)), strict=True):
        widgets.figure(ui, cell, name, value, theme.GOLD if name == "Best" else theme.CREAM)
    ui.box(room, theme.NIGHT, radius=theme.CORNER)
    if not sheet.recent:
        words = (
            "Nothing here yet. Dailies and codes are not charted."
            if games
            else "Finish a game, and it will show here."
        )
        ui.text(words, room, theme.MUTED)
        return
    caption, plot = room.inset(2 * GAP, GAP).cut_top(24, GAP)
    words = "Latest scores" if scored else "Latest games: tall is a win"
    ui.text(words, caption, theme.MUTED, size=theme.SMALL, align="left")
    if sheet.assisted_best or any(result.assisted for result in sheet.recent):
        key = "Hollow: assisted" + (f", best {sheet.assisted_best}" if sheet.assisted_best else "")
        ui.text(key, caption, theme.MUTED, size=theme.SMALL, align="right")
    top = max(max(result.score or 0 for result in sheet.recent), 1)
    labelled = scored and len(sheet.recent) <= LABELLED_BARS
    cells = (
        plot.inset(0, 4).cut_top(20 * labelled)[1].columns(LABELLED_BARS if labelled else RECENT, 4)
    )
    for result, cell in zip(sheet.recent, cells, strict=False):
        share = (result.score or 0) / top if scored else HEIGHTS[result.result]
        bar = cell.cut_bottom(max(cell.h * share, 6))[0]
        (ui.outline if result.assisted else ui.box)(
            bar, theme.GOLD if share == 1 else theme.MUTED, radius=4
        )
        if labelled:
            above = bar._replace(y=bar.y - 22, h=20)
            ui.text(sheet.write(result.score or 0), above, theme.CREAM, size=theme.SMALL)


def _draw_table(ui: Ui, room: Rect, table: list[_Row]) -> None:
    if not table:
        ui.text("Nothing here yet. Dailies and codes do not count.", room, theme.MUTED)
    for place, (row, line) in enumerate(zip(table, room.rows(TABLE_ROWS), strict=False), start=1):
        rank, line = line.cut_left(32)
        badge, line = line.cut_left(28, GAP)
        note, line = line.cut_right(112, GAP)
        figure, name = line.cut_right(96)
        ui.text(str(place), rank, theme.MUTED, font="display", align="left")
        draw_badge(ui, badge.middle(28, 28), row.name, row.colour)
        ui.text(row.name, name, theme.CREAM, align="left")
        ui.text(row.figure, figure, theme.GOLD, font="display", align="right")
        ui.text(row.note, note, theme.MUTED, size=theme.SMALL, align="right")


def _day(result: Result) -> str:
    try:
        day = date.fromtimestamp(result.finished_at)
    except (OverflowError, OSError, ValueError):
        return ""
    return f"{day.day} {day:%b %Y}"
