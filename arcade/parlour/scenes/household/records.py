"""A player's records in each mode, and the household's high scores."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

from parlour.core.options import resolve_options
from parlour.core.slots import (
    CODE_SLOTS,
    DAILY_SLOTS,
    DUEL_SLOT,
    MAIN_SLOT,
    PINNED,
    plain_slot,
    scored_slot,
)
from parlour.play.household import Household
from parlour.plugin.extras import Chart
from parlour.plugin.faults import excused
from parlour.plugin.game import Mode
from parlour.scenes.household import naming, rankings
from parlour.scenes.household.charts import (
    RECENT,
    Played,
    Sheet,
    draw_history,
    draw_own,
    duration,
)
from parlour.scenes.household.emblems import choose_mode
from parlour.scenes.household.graphs import draw_chart
from parlour.scenes.household.standings import Standings, draw_standings
from parlour.scenes.household.unfinished import UnfinishedPage
from parlour.scenes.scene import Scene, Stack
from parlour.storage.profiles import Profile
from parlour.storage.records import Result
from parlour.storage.saves import Saved
from parlour.ui import widgets
from parlour.ui.paging import Pages
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui
from parlour.words import listed, numeral, tr

TABS = {
    "mine": tr("My records"),
    "history": tr("History"),
    "household": tr("Household"),
    "unfinished": tr("Unfinished"),
}
PAGES = {
    MAIN_SLOT: tr.context("games that are no dailies or codes", "Regular"),
    DAILY_SLOTS: tr("Dailies"),
    CODE_SLOTS: tr("Codes"),
    DUEL_SLOT: tr("Duels"),
}
WON, LOST, SOLVED, TRIED = tr("Won"), tr("Lost"), tr("Solved"), tr("Tried")


class RecordsScene(Scene):
    is_overlay = True

    def __init__(
        self,
        stack: Stack,
        household: Household,
        reopen: Callable[[Mode[Any, Any], Saved], object],
        review: Callable[[Mode[Any, Any], bytes], object],
    ) -> None:
        super().__init__(stack)
        self._household, self._store = household, household.store
        self._reopen, self._review = reopen, review
        self._modes, (last, last_slot) = household.registry.modes, household.last_played
        self._tab = "mine"
        self._standings: Standings | None = None
        self._open(self._modes.get(last) or next(iter(self._modes.values())), last_slot)

    def draw(self, ui: Ui) -> None:
        room = widgets.sheet(ui, tr("Records"), 688, 560 if ui.portrait else 520, binding="book")
        room = choose_mode(ui, room, list(self._modes.values()), self._mode, self._open)
        tabs, room = room.cut_top(BUTTON, GAP)
        widgets.choice(ui, "tab", tabs, TABS, self._tab, self._turn_to)
        if len(self._kinds) > 1 and self._tab != "unfinished":
            row, room = room.cut_bottom(BUTTON, GAP)
            widgets.selector(ui, "kind", row, self._kinds, self._slot, self._show)
        mode, sheet = self._mode, self._sheet
        if self._tab == "unfinished":
            self._unfinished.draw(ui, room)
        elif self._tab == "household":
            self._standings = self._standings or self._rank()
            draw_standings(ui, room, sheet.title, self._standings, self._pages)
        elif self._slot in self._charts:
            own, as_list = self._charts[self._slot][self._household.player], self._tab == "history"
            draw_chart(ui, room, own, mode.emblem, self._pages, as_list=as_list)
        elif self._tab == "history":
            review = partial(self._review, mode) if mode.reviews else None
            older = self._show_older if sheet.totals.games > self._count else None
            draw_history(ui, room, sheet, mode.emblem, self._pages, review, older)
        else:
            ui.repeat(draw_own, room, sheet._replace(recent=sheet.recent[-RECENT:]), mode.emblem)
        ui.suggest(f"of/{self._mode.id}")

    def refresh(self) -> None:
        self._sheet = self._gather(self._mode, self._slot)
        self._standings = None
        self._unfinished.refresh()

    def _turn_to(self, tab: str) -> None:
        self._tab, self._pages = tab, Pages()

    def _rank(self) -> Standings:
        if self._slot in self._charts:
            return rankings.of_charts(self._household, self._charts[self._slot])
        return rankings.of_results(self._household, self._mode, self._slot)

    def _open(self, mode: Mode[Any, Any], slot: str = "") -> None:
        """On that slot's page, or else the first on which this player has a game."""
        slots = self._slots(mode)
        reopen, totals = partial(self._reopen, mode), self._store.records.totals
        self._unfinished = UnfinishedPage(self.stack, self._store, mode, reopen)
        self._mode, self._charts = mode, self._charts_of(mode)
        self._kinds = {each: _words(mode, each)[0] for each in slots}
        self._kinds |= {page: next(iter(c.values())).title for page, c in self._charts.items()}
        wanted = sorted(slots, key=lambda each: each != _page_of(mode, slot))
        self._show(next((each for each in wanted if totals(mode.id, each).games), wanted[0]))

    def _show(self, slot: str) -> None:
        self._slot, self._count, self._pages = slot, RECENT, Pages()
        self._sheet, self._standings = self._gather(self._mode, slot), None

    def _show_older(self) -> None:
        self._count *= 2
        self.refresh()

    def _slots(self, mode: Mode[Any, Any]) -> list[str]:
        """Each that was played gets a page, since slots may count differently."""
        usual = _page_of(mode, mode.slot_of(resolve_options(mode.options, {})))
        played = self._store.records.played_pages(mode.id)
        played.sort(key=lambda page: (page != _page_of(mode, page), page in PINNED))
        return list(dict.fromkeys([usual, *played]))

    def _charts_of(self, mode: Mode[Any, Any]) -> dict[str, dict[Profile, Chart]]:
        """By their pages."""
        household, pages = self._household, defaultdict[str, dict[Profile, Chart]](dict)
        game = household.registry.find(mode.id)[0].id
        if not mode.charts:
            return {}
        for player in {*household.profiles.all(), household.player}:
            with excused(f"Charting {mode.id}"):
                for chart in mode.charts(household.progress_of(player, game)):
                    pages[f"chart/{chart.id}"][player] = chart
        return {
            page: dict(sorted(charts.items()))
            for page, charts in pages.items()
            if household.player in charts and any(each.readings for each in charts.values())
        }

    def _gather(self, mode: Mode[Any, Any], slot: str) -> Sheet:
        records = self._store.records
        unaided, assisted = (records.best(mode.id, slot, assisted=a) for a in (False, True))
        _, won, lost = _words(mode, slot)
        write = partial(mode.score_text, slot=plain_slot(slot))
        recent = records.recent(mode.id, slot, self._count)
        rivals = self._rivals(mode) if slot == DUEL_SLOT else {}
        return Sheet(
            listed(mode.title, self._kinds[slot]) if len(self._kinds) > 1 else mode.title,
            records.totals(mode.id, slot),
            write(unaided) if unaided else None,
            write(assisted) if assisted and assisted > (unaided or 0) else None,
            tuple(_played(mode, game, won, lost, rivals.get(game.run)) for game in recent),
            # Codes may be of any of the mode's kinds, so their scores carry no unit.
            numeral if slot == CODE_SLOTS else write,
            slot not in PINNED,
        )

    def _rivals(self, mode: Mode[Any, Any]) -> dict[str, str]:
        """The other player's name, by the run of each duel on show."""
        names = {player.id: player.name for player in self._household.profiles.all()}
        rivals = self._store.records.rivals(mode.id, DUEL_SLOT, self._count)
        return {run: names[player] for run, player in rivals.items() if player in names}


def _page_of(mode: Mode[Any, Any], slot: str) -> str:
    """Where a game that began now would be. All dailies share one, and so do all codes."""
    plain = next((kind for kind in PINNED if slot.startswith(kind)), plain_slot(slot))
    return scored_slot(plain, mode.scoring.get(plain, 1))


def _played(mode: Mode[Any, Any], game: Result, won: str, lost: str, rival: str | None) -> Played:
    finished = tr("{name} won", name=mode.name_of(game.winner)) if game.winner else tr("Played")
    verdict = {"won": won, "lost": lost, "drawn": tr("Drawn"), "finished": finished}[game.result]
    name = tr("Against {name}", name=rival) if rival else naming.name_of(mode, game.options)
    name = name or tr("Played for {time}", time=duration(game.seconds))
    day = naming.day_words(game.finished_at)
    return Played(game.result, verdict, game.score, bool(game.assisted), name, day, game.transcript)


def _words(mode: Mode[Any, Any], page: str) -> tuple[str, str, str]:
    """A page's title, and its words for a win and a loss."""
    slot = plain_slot(page)
    usual = (SOLVED, TRIED) if slot == DAILY_SLOTS else (WON, LOST)
    title, won, lost = mode.slot_text(slot) or (PAGES.get(slot) or mode.name_of(slot), *usual)
    if page != _page_of(mode, page):
        earlier = tr("{page}, earlier rules", page=title)
        title = tr("Earlier rules") if slot == MAIN_SLOT else earlier
    return title, won, lost
