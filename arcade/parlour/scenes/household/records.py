"""A player's records in each mode, and the household's high scores."""

from __future__ import annotations

from datetime import date
from functools import partial
from typing import TYPE_CHECKING, Any

import msgspec

from parlour.core import daily
from parlour.core.game import Mode
from parlour.core.options import resolve_options
from parlour.scenes.household.charts import (
    NONE,
    RECENT,
    Played,
    Sheet,
    draw_history,
    draw_own,
    duration,
)
from parlour.scenes.household.emblems import choose_mode
from parlour.scenes.household.standings import TABLE_ROWS, Row, draw_table
from parlour.scenes.scene import Scene
from parlour.storage.records import Result
from parlour.storage.saves import CODE_SLOTS, MAIN_SLOT, PINNED
from parlour.ui import widgets
from parlour.ui.paging import Pages
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui

if TYPE_CHECKING:
    from parlour.scenes.launcher import Launcher

TABS = {"mine": "My records", "history": "History", "household": "Household"}
PAGES = {MAIN_SLOT: "Regular", daily.PREFIX: "Dailies", CODE_SLOTS: "Codes"}


class RecordsScene(Scene):
    is_overlay = True

    def __init__(self, launcher: Launcher) -> None:
        super().__init__(launcher.stack)
        self._launcher = launcher
        self._modes, (last, last_slot) = launcher.catalogue.modes, launcher.last_played
        self._tab = "mine"
        self._open(self._modes.get(last) or next(iter(self._modes.values())), last_slot)

    def draw(self, ui: Ui) -> None:
        room = widgets.sheet(ui, "Records", 688, 560 if ui.portrait else 520)
        room = choose_mode(ui, room, list(self._modes.values()), self._mode, self._open)
        tabs, room = room.cut_top(BUTTON, GAP)
        widgets.choice(ui, "tab", tabs, TABS, self._tab, partial(setattr, self, "_tab"))
        if len(self._kinds) > 1:
            row, room = room.cut_bottom(BUTTON, GAP)
            widgets.choice(ui, "kind", row, self._kinds, self._slot, self._show)
        if self._tab == "household":
            ui.repeat(draw_table, room, self._sheet.table, self._sheet.ranked)
        elif self._tab == "history":
            draw_history(ui, room, self._sheet, self._mode.emblem, self._pages)
        else:
            draw_own(ui, room, self._sheet, self._mode.emblem)
        ui.suggest(f"of/{self._mode.id}")

    def _open(self, mode: Mode[Any, Any], slot: str = "") -> None:
        """On that slot's page, or else the first on which this player has a game."""
        slots, recent = self._slots(mode), self._launcher.store.records.recent
        self._mode, self._kinds = mode, {each: _words(mode, each)[0] for each in slots}
        wanted = sorted(slots, key=lambda each: each != _page_of(slot))
        self._show(next((each for each in wanted if recent(mode.id, each, 1)), wanted[0]))

    def _show(self, slot: str) -> None:
        self._slot, self._sheet, self._pages = slot, self._gather(self._mode, slot), Pages()

    def _slots(self, mode: Mode[Any, Any]) -> list[str]:
        """Each that was played gets a page, since slots may count differently."""
        store = self._launcher.store
        usual = store.slot_name(mode, resolve_options(mode.options, {}))
        played = map(_page_of, store.records.played_slots(mode.id))
        return list(dict.fromkeys([usual, *sorted(played, key=lambda slot: slot in PINNED)]))

    def _gather(self, mode: Mode[Any, Any], slot: str) -> Sheet:
        records = self._launcher.store.records
        unaided, assisted = (records.best(mode.id, slot, assisted=a) for a in (False, True))
        _, won, lost = _words(mode, slot)
        table = [
            Row(
                r.name,
                r.colour,
                mode.score_text(r.score or 0, slot),
                "assisted" if r.assisted else _day(r),
                r.score or 0,
                name_of(mode, r),
            )
            for r in sorted(records.high_scores(mode.id, slot, TABLE_ROWS), key=_standing)
        ] or [
            Row(
                name, colour, f"{wins:,} {won.lower()}", f"{helped:,} assisted" * bool(helped), wins
            )
            for name, colour, wins, helped in records.most_wins(mode.id, slot, TABLE_ROWS)
        ]
        recent = records.recent(mode.id, slot, RECENT)
        return Sheet(
            records.totals(mode.id, slot),
            mode.score_text(unaided, slot) if unaided else NONE,
            mode.score_text(assisted, slot) if assisted and assisted > (unaided or 0) else None,
            tuple(_played(mode, result, won, lost) for result in recent),
            tuple(table),
            # Codes may be of any of the mode's kinds, so their scores carry no unit.
            "{:,}".format if slot == CODE_SLOTS else lambda score: mode.score_text(score, slot),
            slot not in PINNED,
        )


def _page_of(slot: str) -> str:
    """All dailies share one, and so do all codes."""
    return next((kind for kind in PINNED if slot.startswith(kind)), slot)


def name_of(mode: Mode[Any, Any], result: Result) -> str:
    """Empty if the mode has no words, or no longer knows the options of an imported game."""
    try:
        given = msgspec.json.decode(result.options, type=dict[str, str])
        # They are not checked again: a layout's file may be gone, and reading one is slow.
        options = {option.key: given.get(option.key, option.default) for option in mode.options}
        return mode.game_words(options) if mode.game_words else ""
    except (msgspec.DecodeError, ValueError, LookupError):
        return ""


def _played(mode: Mode[Any, Any], game: Result, won: str, lost: str) -> Played:
    finished = f"{game.winner.title()} won" if game.winner else "Played"
    verdict = {"won": won, "lost": lost, "drawn": "Drawn", "finished": finished}[game.result]
    name = name_of(mode, game) or f"Played for {duration(game.seconds)}"
    return Played(game.result, verdict, game.score, game.assisted, name, _day(game))


def _words(mode: Mode[Any, Any], page: str) -> tuple[str, str, str]:
    """A page's title, and its words for a win and a loss."""
    if mode.slot_words and (own := mode.slot_words(page)):
        return own
    title = PAGES.get(page, page.replace("-", " ").capitalize())
    return (title, "Solved", "Tried") if page == daily.PREFIX else (title, "Won", "Lost")


def _standing(result: Result) -> tuple[int, bool]:
    return -(result.score or 0), result.assisted


def _day(result: Result) -> str:
    try:
        day = date.fromtimestamp(result.finished_at)
    except (OverflowError, OSError, ValueError):
        return ""
    return f"{day.day} {day:%b %Y}"
