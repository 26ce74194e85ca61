"""The page of a mode's unfinished games, from which any of them opens again."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Any

from parlour.core import daily
from parlour.core.occasion import CODE_SLOTS, MAIN_SLOT
from parlour.core.rect import Rect
from parlour.core.session import Session, UnreadableSave
from parlour.plugin.game import Mode
from parlour.scenes.dialogs import Confirm
from parlour.scenes.household import naming
from parlour.scenes.household.charts import draw_nothing_yet, duration
from parlour.scenes.household.entries import ENTRY, draw_entry
from parlour.scenes.scene import Stack
from parlour.storage.saves import Saved, discard
from parlour.storage.store import Store
from parlour.ui import widgets
from parlour.ui.paging import Pages
from parlour.ui.targets import Target
from parlour.ui.theme import GAP
from parlour.ui.ui import Ui

log = logging.getLogger(__name__)


class UnfinishedPage:
    def __init__(
        self, stack: Stack, store: Store, mode: Mode[Any, Any], on_open: Callable[[Saved], object]
    ) -> None:
        self._stack, self._store, self._mode, self._on_open = stack, store, mode, on_open
        self._pages = Pages()
        self._saves: list[Saved] | None = None
        self._current: Saved | None = None
        self._words: dict[Saved, tuple[str, str] | None] = {}
        """Only of the rows that have been shown, since each needs its save read."""

    def refresh(self) -> None:
        self._saves = None

    def draw(self, ui: Ui, room: Rect) -> None:
        if self._saves is None:
            self._saves = self._store.unfinished(self._mode)
            self._current = self._store.offered_slot(self._mode).found
        if not self._saves:
            draw_nothing_yet(ui, room, self._mode.emblem, "Games that you leave will wait here.")
        numbered = list(enumerate(self._saves))
        for (number, saved), row in self._pages.lay_out(ui, room, numbered, height=ENTRY):
            self._draw_game(ui, row, number, saved)

    def _draw_game(self, ui: Ui, row: Rect, number: int, saved: Saved) -> None:
        if saved not in self._words:
            self._words[saved] = self._describe(saved)
        words = self._words[saved]
        title, detail = words or ("A saved game", "It needs a newer Parlour")
        side, row = row.cut_right(72, GAP)
        target = Target(f"open/{number}", title, row, partial(self._on_open, saved), bool(words))
        tag = "Current" if saved == self._current else None
        draw_entry(ui, target, "play" if words else "lock", detail, tag)
        ask = partial(self._ask_to_discard, saved)
        # A daily that was discarded could be begun again as a first try.
        may_go = bool(words) and not saved.slot.startswith(daily.PREFIX)
        widgets.button(ui, f"discard/{number}", side, "Discard", ask, icon="cross", enabled=may_go)

    def _describe(self, saved: Saved) -> tuple[str, str] | None:
        try:
            session = saved.load(self._mode)
        except UnreadableSave as error:
            log.warning("%s", error)
            return None
        moves = len(session.history)
        parts = (
            "In a series" * session.in_series,
            f"{moves:,} move{'s' * (moves > 1)}" if moves else "No moves yet",
            naming.day_words(saved.saved_at),
            duration(session.seconds) * bool(moves),
        )
        return self._title(saved.slot, session), "  ·  ".join(filter(None, parts))

    def _title(self, slot: str, session: Session[Any, Any]) -> str:
        if slot.startswith(daily.PREFIX):
            day = daily.day_of(slot)
            return f"Daily, {day.day} {day:%b %Y}"
        if slot.startswith(CODE_SLOTS):
            return f"Code {slot.removeprefix(CODE_SLOTS)}"
        plain = self._mode.title if slot == MAIN_SLOT else slot.replace("-", " ").capitalize()
        return naming.name_of(self._mode, session.options) or plain

    def _ask_to_discard(self, saved: Saved) -> None:
        def drop() -> None:
            discard(self._store.database, saved)
            self.refresh()

        question, detail = "Discard this game?", "It cannot be opened again."
        self._stack.push(
            Confirm(self._stack, question, detail, "Discard", "Keep", drop, for_good=True)
        )
