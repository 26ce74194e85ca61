"""A player's records in each mode, and the household's high scores."""

from collections.abc import Callable
from functools import partial
from typing import Any

from parlour.core import daily
from parlour.core.occasion import CODE_SLOTS, MAIN_SLOT, PINNED
from parlour.core.options import resolve_options
from parlour.play.household import Household
from parlour.plugin.game import Mode
from parlour.scenes.household import naming
from parlour.scenes.household.charts import (
    RECENT,
    Played,
    Sheet,
    draw_history,
    draw_own,
    duration,
)
from parlour.scenes.household.emblems import choose_mode
from parlour.scenes.household.standings import TABLE_ROWS, Row, draw_table
from parlour.scenes.household.unfinished import UnfinishedPage
from parlour.scenes.scene import Scene, Stack
from parlour.storage.records import Result
from parlour.storage.saves import Saved
from parlour.ui import widgets
from parlour.ui.paging import Pages
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui
from parlour.words import captioned, listed, numeral, tr
from parlour.words.messages import Message

TABS = {
    "mine": tr("My records"),
    "history": tr("History"),
    "household": tr("Household"),
    "unfinished": tr("Unfinished"),
}
PAGES = {
    MAIN_SLOT: tr.context("games that are no dailies or codes", "Regular"),
    daily.PREFIX: tr("Dailies"),
    CODE_SLOTS: tr("Codes"),
}
WON, LOST, SOLVED, TRIED = tr("Won"), tr("Lost"), tr("Solved"), tr("Tried")


class RecordsScene(Scene):
    is_overlay = True

    def __init__(
        self, stack: Stack, household: Household, reopen: Callable[[Mode[Any, Any], Saved], object]
    ) -> None:
        super().__init__(stack)
        self._store, self._reopen = household.store, reopen
        self._modes, (last, last_slot) = household.registry.modes, household.last_played
        self._tab = "mine"
        self._open(self._modes.get(last) or next(iter(self._modes.values())), last_slot)

    def draw(self, ui: Ui) -> None:
        room = widgets.sheet(ui, tr("Records"), 688, 560 if ui.portrait else 520)
        room = choose_mode(ui, room, list(self._modes.values()), self._mode, self._open)
        tabs, room = room.cut_top(BUTTON, GAP)
        widgets.choice(ui, "tab", tabs, TABS, self._tab, partial(setattr, self, "_tab"))
        if len(self._kinds) > 1 and self._tab != "unfinished":
            row, room = room.cut_bottom(BUTTON, GAP)
            widgets.choice(ui, "kind", row, self._kinds, self._slot, self._show)
        if self._tab == "unfinished":
            self._unfinished.draw(ui, room)
        elif self._tab == "household":
            ui.repeat(draw_table, room, self._sheet.title, self._sheet.table, self._sheet.ranked)
        elif self._tab == "history":
            draw_history(ui, room, self._sheet, self._mode.emblem, self._pages)
        else:
            ui.repeat(draw_own, room, self._sheet, self._mode.emblem)
        ui.suggest(f"of/{self._mode.id}")

    def refresh(self) -> None:
        self._sheet = self._gather(self._mode, self._slot)
        self._unfinished.refresh()

    def _open(self, mode: Mode[Any, Any], slot: str = "") -> None:
        """On that slot's page, or else the first on which this player has a game."""
        slots = self._slots(mode)
        reopen, totals = partial(self._reopen, mode), self._store.records.totals
        self._unfinished = UnfinishedPage(self.stack, self._store, mode, reopen)
        self._mode, self._kinds = mode, {each: _words(mode, each)[0] for each in slots}
        wanted = sorted(slots, key=lambda each: each != _page_of(slot))
        self._show(next((each for each in wanted if totals(mode.id, each).games), wanted[0]))

    def _show(self, slot: str) -> None:
        self._slot, self._sheet, self._pages = slot, self._gather(self._mode, slot), Pages()

    def _slots(self, mode: Mode[Any, Any]) -> list[str]:
        """Each that was played gets a page, since slots may count differently."""
        store = self._store
        usual = store.slot_name(mode, resolve_options(mode.options, {}))
        played = store.records.played_pages(mode.id)
        return list(dict.fromkeys([usual, *sorted(played, key=lambda slot: slot in PINNED)]))

    def _gather(self, mode: Mode[Any, Any], slot: str) -> Sheet:
        records = self._store.records
        unaided, assisted = (records.best(mode.id, slot, assisted=a) for a in (False, True))
        title, won, lost = _words(mode, slot)
        table = [
            Row(
                player.name,
                player.colour,
                mode.score_text(r.score or 0, slot),
                tr("assisted") if r.assisted else naming.day_words(r.finished_at),
                r.score or 0,
                naming.name_of(mode, r.options),
            )
            for player, r in records.high_scores(mode.id, slot, TABLE_ROWS)
        ] or [
            Row(
                name,
                colour,
                _tally(wins, won),
                tr.plural("{n} assisted", "{n} assisted", helped) if helped else "",
                wins,
            )
            for name, colour, wins, helped in records.most_wins(mode.id, slot, TABLE_ROWS)
        ]
        recent = records.recent(mode.id, slot, RECENT)
        return Sheet(
            listed(mode.title, title) if len(self._kinds) > 1 else mode.title,
            records.totals(mode.id, slot),
            mode.score_text(unaided, slot) if unaided else None,
            mode.score_text(assisted, slot) if assisted and assisted > (unaided or 0) else None,
            tuple(_played(mode, result, won, lost) for result in recent),
            tuple(table),
            # Codes may be of any of the mode's kinds, so their scores carry no unit.
            numeral if slot == CODE_SLOTS else lambda score: mode.score_text(score, slot),
            slot not in PINNED,
        )


def _page_of(slot: str) -> str:
    """All dailies share one, and so do all codes."""
    return next((kind for kind in PINNED if slot.startswith(kind)), slot)


def _played(mode: Mode[Any, Any], game: Result, won: str, lost: str) -> Played:
    finished = tr("{name} won", name=mode.name_of(game.winner)) if game.winner else tr("Played")
    verdict = {"won": won, "lost": lost, "drawn": tr("Drawn"), "finished": finished}[game.result]
    name = naming.name_of(mode, game.options) or tr(
        "Played for {time}", time=duration(game.seconds)
    )
    day = naming.day_words(game.finished_at)
    return Played(game.result, verdict, game.score, bool(game.assisted), name, day)


def _words(mode: Mode[Any, Any], page: str) -> tuple[str, str, str]:
    """A page's title, and its words for a win and a loss."""
    if mode.slot_words and (own := mode.slot_words(page)):
        return own
    title = PAGES.get(page) or mode.name_of(page)
    return (title, SOLVED, TRIED) if page == daily.PREFIX else (title, WON, LOST)


def _tally(wins: int, won: str) -> str:
    """A mode has only a word for one win, so the engine counts in its own words where it can."""
    if won == WON:
        return tr.plural("{n} won", "{n} won", wins)
    if won == SOLVED:
        return tr.plural("{n} solved", "{n} solved", wins)
    return captioned(won, numeral(wins)) if isinstance(won, Message) else f"{wins:,} {won.lower()}"
