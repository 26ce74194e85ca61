"""Earning trophies, the toast that says so, and the shelf."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import Struct

from parlour.core.easing import ease_out
from parlour.core.extras import Moment
from parlour.core.game import Mode
from parlour.core.rect import Rect
from parlour.core.registry import Catalogue
from parlour.gfx.colour import Colour
from parlour.scenes.scene import Scene
from parlour.storage.store import Store
from parlour.ui import theme, widgets
from parlour.ui.paging import Pages
from parlour.ui.theme import GAP
from parlour.ui.ui import Ui

if TYPE_CHECKING:
    from parlour.scenes.launcher import Launcher

RECORD = "parlour/trophies"
TOAST_DELAY = 1.5  # seconds of the game's, so that it gives no result away before that is shown
TOAST_SECONDS = 3.0
FADE = 0.25
CUP = Colour.hex("#c77f00")
NARROW = 200  # logical pixels; in less room than this a toast stands upright


class Shelf(Struct, frozen=True):
    reached: dict[str, int] = {}


class Prize(NamedTuple):
    key: str
    title: str
    detail: str
    goal: int


def prizes(catalogue: Catalogue) -> list[Prize]:
    declared = (
        Prize(f"{mode.id}/{trophy.id}", trophy.title, f"{mode.title}: {trophy.detail}", trophy.goal)
        for mode in catalogue.modes.values()
        for trophy in mode.trophies
    )
    return [
        Prize("modes", "All-rounder", "Finish a game of every kind", len(catalogue.modes)),
        Prize("games", "Regular", "Finish 50 games", 50),
        Prize("daily", "Today’s special", "Finish a daily puzzle", 1),
        Prize("dailies", "Creature of habit", "Finish 20 daily puzzles, on any days", 20),
        *declared,
    ]


class Trophies:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._prizes = {prize.key: prize for prize in prizes(catalogue)}
        self.toasts: deque[Prize] = deque()
        self._shown_for = -TOAST_DELAY

    @property
    def showing(self) -> bool:
        return bool(self.toasts) and self._shown_for > 0

    def hear(self, store: Store, mode: Mode[Any, Any], moment: Moment[Any], assisted: bool) -> None:
        open_to_it = (trophy for trophy in mode.trophies if not (assisted and trophy.unaided))
        measures = {f"{mode.id}/{trophy.id}": trophy.measure(moment) for trophy in open_to_it}
        if moment.outcome:
            games, dailies = store.records.games_finished(), store.records.dailies_finished()
            kinds = len(games.keys() & self._catalogue.modes.keys())
            measures |= {
                "modes": kinds,
                "games": sum(games.values()),
                "daily": dailies,
                "dailies": dailies,
            }
        self._raise(store, measures)

    def update(self, seconds: float, pace: float) -> None:
        if self.toasts:
            self._shown_for += seconds * (1 if self.showing else min(pace, 1))
            if self._shown_for >= TOAST_SECONDS:
                self.toasts.popleft()
                self._shown_for = 0.0 if self.toasts else -TOAST_DELAY

    def leave_behind(self, mode: Mode[Any, Any]) -> None:
        """As this mode opens, drop the toasts that belong to another. The shelf has them."""
        first = self.toasts[0] if self.toasts else None
        self.toasts = deque(p for p in self.toasts if p.key.rpartition("/")[0] in ("", mode.id))
        if first not in self.toasts:
            self._shown_for = -TOAST_DELAY

    def draw_toast(self, ui: Ui, room: Rect) -> None:
        """In the middle of a place where it covers nothing. It takes no press."""
        if not self.showing:
            return
        shown = ease_out(min(self._shown_for / FADE, (TOAST_SECONDS - self._shown_for) / FADE, 1))
        draw = _draw_card if room.w < NARROW and room.h > room.w else _draw_pill
        with ui.faded(shown):
            draw(ui, room.moved(0, 12 * (1 - shown)), self.toasts[0].title)

    def _raise(self, store: Store, measures: Mapping[str, int]) -> None:
        progress = store.progress(RECORD)
        before = progress.get(Shelf).reached
        capped = {key: min(int(value), self._prizes[key].goal) for key, value in measures.items()}
        if gains := {key: value for key, value in capped.items() if value > before.get(key, 0)}:
            progress.update(Shelf, lambda shelf: Shelf(_most(shelf.reached.items(), gains.items())))
            self.toasts.extend(
                self._prizes[key] for key in gains if gains[key] == self._prizes[key].goal
            )


def _draw_pill(ui: Ui, room: Rect, title: str) -> None:
    words = f"Trophy: {title}"
    if ui.text_width(words, theme.SMALL, "display") + 64 > room.w:
        words = title
    rect = room.middle(min(ui.text_width(words, theme.BODY, "display") + 64, room.w), 36)
    ui.box(rect, theme.GOLD, radius=18)
    cup, line = rect.inset(12, 0).cut_left(24, 4)
    ui.icon("trophy", cup.centre, theme.NIGHT)
    ui.text(words, line, theme.NIGHT, font="display")


def _draw_card(ui: Ui, room: Rect, title: str) -> None:
    lines = [title]
    if ui.text_width(title, theme.SMALL, "display") > room.w - GAP:
        lines = (title if " " in title else title.replace("-", "- ")).rsplit(" ", 1)
    rect = room.middle(room.w, 76 + 20 * len(lines))
    ui.box(rect, theme.CREAM, radius=theme.CORNER)  # In gold, it would pass for a button.
    ui.outline(rect, theme.GOLD, radius=theme.CORNER, width=3)
    cup, rest = rect.inset(GAP / 2, GAP).cut_top(40)
    caption, words = rest.cut_top(18)
    ui.icon("trophy", cup.centre, CUP, 36)
    ui.text("Trophy!", caption, theme.RAISED, size=14)
    for line, place in zip(lines, words.rows(len(lines)), strict=True):
        ui.text(line, place, theme.NIGHT, size=theme.SMALL, font="display")


def _most(*counts: Iterable[tuple[str, int]]) -> dict[str, int]:
    return dict(sorted((pair for each in counts for pair in each), key=lambda pair: pair[1]))


class ShelfScene(Scene):
    is_overlay = True

    def __init__(self, launcher: Launcher) -> None:
        super().__init__(launcher.stack)
        self._prizes = prizes(launcher.catalogue)
        self._reached = launcher.store.progress(RECORD).get(Shelf).reached
        self._pages = Pages()

    def draw(self, ui: Ui) -> None:
        earned = sum(self._reached.get(prize.key, 0) >= prize.goal for prize in self._prizes)
        room = widgets.sheet(
            ui, f"Trophies: {earned} of {len(self._prizes)}", 1000, 800 if ui.portrait else 544
        )
        for prize, cell in self._pages.lay_out(ui, room, self._prizes, height=72, width=400):
            ui.repeat(_draw_prize, cell, prize, self._reached.get(prize.key, 0))
        ui.suggest("page/next")


def _draw_prize(ui: Ui, rect: Rect, prize: Prize, reached: int) -> None:
    earned = reached >= prize.goal
    ui.box(rect, theme.RAISED if earned else theme.NIGHT, radius=theme.CORNER)
    cup, room = rect.inset(GAP).cut_left(48, GAP)
    ui.icon(
        "trophy" if earned else "lock",
        cup.centre,
        theme.GOLD if earned else theme.MUTED,
        40 if earned else 28,
    )
    title, detail = room.inset(0, 2).rows(2)
    if prize.goal > 1 and not earned:
        words = f"{reached:,} / {prize.goal:,}"
        bar, title = title.cut_right(GAP)[1].cut_right(56, GAP)
        count, title = title.cut_right(ui.text_width(words, 14) + 1, GAP)
        bar = bar.middle(bar.w, 8)
        ui.box(bar, theme.RAISED, radius=4)
        ui.box(bar.cut_left(bar.w * reached / prize.goal)[0], theme.GOLD, radius=4)
        ui.text(words, count, theme.MUTED, size=14)
    ui.text(prize.title, title, theme.GOLD if earned else theme.CREAM, font="display", align="left")
    ui.text(
        prize.detail, detail, theme.CREAM if earned else theme.MUTED, size=theme.SMALL, align="left"
    )
