"""Earning trophies, and the queue of toasts that say so."""

from collections import deque
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from msgspec import Struct

from parlour.core.easing import ease_out
from parlour.core.extras import Emblem, Moment
from parlour.core.game import Mode
from parlour.core.rect import Rect
from parlour.core.registry import Catalogue
from parlour.scenes.household.toast import draw_toast
from parlour.storage.store import Store
from parlour.ui.ui import Ui

RECORD = "parlour/trophies"
TOAST_DELAY = 1.5  # seconds of the game's, so that it gives no result away before that is shown
TOAST_SECONDS = 3.5
FADE = 0.25


class Shelf(Struct, frozen=True):
    reached: dict[str, int] = {}


class Prize(NamedTuple):
    key: str
    title: str
    detail: str
    goal: int
    feat: str
    emblem: Emblem | None = None
    """That of its mode."""
    unaided: bool = False
    """Whether its mode offers help that would forfeit it."""


def prizes(catalogue: Catalogue) -> list[Prize]:
    declared = (
        Prize(
            f"{mode.id}/{trophy.id}",
            trophy.title,
            f"{mode.title}: {trophy.detail}",
            trophy.goal,
            trophy.feat or trophy.detail[:1].upper() + trophy.detail[1:],
            mode.emblem,
            trophy.unaided and bool(mode.undo or mode.hint),
        )
        for mode in catalogue.modes.values()
        for trophy in mode.trophies
    )
    kinds = len(catalogue.modes)
    return [
        Prize("modes", "All-rounder", "Finish a game of every kind", kinds, "Played them all"),
        Prize("games", "Regular", "Finish 50 games", 50, "Played 50 games"),
        Prize("daily", "Today’s special", "Finish a daily puzzle", 1, "Played a daily"),
        Prize(
            "dailies",
            "Creature of habit",
            "Finish 20 daily puzzles, on any days",
            20,
            "Played 20 dailies",
        ),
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
        """In a place where it covers nothing. It takes no press."""
        if not self.showing:
            return
        shown = ease_out(min(self._shown_for / FADE, (TOAST_SECONDS - self._shown_for) / FADE, 1))
        with ui.faded(shown):
            prize = self.toasts[0]
            draw_toast(ui, ui.sliding_in(room, shown, 12), prize.title, prize.feat)

    def _raise(self, store: Store, measures: Mapping[str, int]) -> None:
        progress = store.progress(RECORD)
        before = progress.get(Shelf).reached
        capped = {key: min(int(value), self._prizes[key].goal) for key, value in measures.items()}
        if gains := {key: value for key, value in capped.items() if value > before.get(key, 0)}:
            progress.update(Shelf, lambda shelf: Shelf(_most(shelf.reached.items(), gains.items())))
            self.toasts.extend(
                self._prizes[key] for key in gains if gains[key] == self._prizes[key].goal
            )


def _most(*counts: Iterable[tuple[str, int]]) -> dict[str, int]:
    return dict(sorted((pair for each in counts for pair in each), key=lambda pair: pair[1]))
