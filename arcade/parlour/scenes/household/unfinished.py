"""The page of a mode's unfinished games, from which any of them opens again."""

import logging
from collections.abc import Callable
from functools import partial
from typing import Any

from parlour.core import daily
from parlour.core.codes import LONG
from parlour.core.rect import Rect
from parlour.core.session import Session, UnreadableSave
from parlour.core.slots import CODE_SLOTS, CUP_SLOT, DAILY_SLOTS, DUEL_SLOT, DUELS, MAIN_SLOT
from parlour.plugin.game import Mode
from parlour.scenes.dialogs import Confirm
from parlour.scenes.household import naming
from parlour.scenes.household.charts import draw_nothing_yet, duration
from parlour.scenes.household.entries import ENTRY, draw_entry
from parlour.scenes.scene import Stack
from parlour.storage.saves import Saved, discard
from parlour.storage.store import Store
from parlour.ui import widgets
from parlour.ui.keyboard import spelt
from parlour.ui.paging import Pages
from parlour.ui.targets import Target
from parlour.ui.theme import GAP
from parlour.ui.ui import Ui
from parlour.words import dotted, full_date, tr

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
        if self._saves:
            words = tr.plural("{n} unfinished game", "{n} unfinished games", len(self._saves))
        else:
            words = tr("Games that you leave will wait here.")
            draw_nothing_yet(ui, room, self._mode.emblem, words)
        ui.announce(dotted(self._mode.title, words))
        numbered = list(enumerate(self._saves))
        for (number, saved), row in self._pages.lay_out(ui, room, numbered, height=ENTRY):
            self._draw_game(ui, row, number, saved)

    def _draw_game(self, ui: Ui, row: Rect, number: int, saved: Saved) -> None:
        if saved not in self._words:
            self._words[saved] = self._describe(saved)
        words = self._words[saved]
        title, detail = words or (tr("A saved game"), tr("It needs a newer Parlour"))
        side, row = row.cut_right(72, GAP)
        target = Target(f"open/{number}", title, row, partial(self._on_open, saved), bool(words))
        tag = tr.context("saved game", "Current") if saved == self._current else None
        draw_entry(ui, target, "play" if words else "lock", detail, tag)
        ask = partial(self._ask_to_discard, saved)
        # A discarded daily could be begun again as a first try, and so could a duel of a Cup.
        may_go = bool(words) and not saved.slot.startswith((DAILY_SLOTS, CUP_SLOT))
        widgets.button(
            ui,
            f"discard/{number}",
            side,
            tr("Discard"),
            ask,
            icon="cross",
            enabled=may_go,
            value=title,
        )

    def _describe(self, saved: Saved) -> tuple[str, str] | None:
        try:
            session = saved.load(self._mode)
        except UnreadableSave as error:
            log.warning("%s", error)
            return None
        moves = len(session.history)
        return self._title(saved.slot, session), dotted(
            tr("In a series") if session.in_series else None,
            tr.plural("{n} move", "{n} moves", moves) if moves else tr("No moves yet"),
            naming.day_words(saved.saved_at),
            duration(session.seconds) if moves else None,
        )

    def _title(self, slot: str, session: Session[Any, Any]) -> str:
        if slot.startswith(DAILY_SLOTS):
            return tr("Daily, {date}", date=full_date(daily.day_of(slot)))
        if slot in DUELS:
            return tr("Duel") if slot == DUEL_SLOT else tr("Duel of a Cup")
        if slot.startswith(CODE_SLOTS):
            return tr(
                "Code {code}",
                code=spelt(
                    slot.removeprefix(CODE_SLOTS)[
                        : 24 if slot.startswith(CODE_SLOTS + LONG) else None
                    ]
                ),
            )
        plain = self._mode.title if slot == MAIN_SLOT else self._mode.name_of(slot)
        return naming.name_of(self._mode, session.options) or plain

    def _ask_to_discard(self, saved: Saved) -> None:
        def drop() -> None:
            discard(self._store.database, saved)
            self.refresh()

        question, detail = tr("Discard this game?"), tr("It cannot be opened again.")
        self._stack.push(
            Confirm(self._stack, question, detail, tr("Discard"), tr("Keep"), drop, for_good=True)
        )
