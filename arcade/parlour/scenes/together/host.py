"""Seats duels, and leads a Cup from one to the next."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from parlour.core.session import Session
from parlour.core.slots import CUP_SLOT, DUEL_SLOT
from parlour.play import cup
from parlour.play.cup import Cup
from parlour.play.duel import Entrant, Match, Terms
from parlour.play.household import Household, new_seed
from parlour.plugin.game import Mode
from parlour.scenes.dialogs import ask_before_dropping
from parlour.scenes.navigator import Navigator
from parlour.scenes.scene import Stack
from parlour.scenes.surroundings import Surroundings
from parlour.scenes.table.play import PlayScene
from parlour.scenes.together.setup import TogetherScene, usual_entrants
from parlour.scenes.together.split_table import SplitScene
from parlour.scenes.together.standings import CupScene
from parlour.storage.saves import SaveSlot
from parlour.ui.targets import Control
from parlour.words import tr


class Host:
    def __init__(
        self, stack: Stack, household: Household, room: Surroundings, go: Navigator
    ) -> None:
        self._stack, self._household, self._room, self._go = stack, household, room, go

    def show(self) -> None:
        self._stack.push(TogetherScene(self._stack, self._household, self))

    def play(self, mode: Mode[Any, Any], options: Mapping[str, str], seed: int | None) -> None:
        """From the command line. With no seed and no option, a duel that goes on is reopened."""
        if not (options or seed is not None) and self._slot(mode).is_unfinished:
            self.continue_duel(mode)
        else:
            self.start_duel(
                mode, Terms(usual_entrants(self._household), options=dict(options)), seed
            )

    def start_duel(self, mode: Mode[Any, Any], terms: Terms, seed: int | None = None) -> None:
        """One that was unfinished is set aside, and not lost."""
        if not self._make_way(mode):
            return
        household, slot = self._household, self._slot(mode)
        if slot.set_aside():
            self._room.notices.tell(tr("Your earlier duel is kept in Records, under Unfinished."))
        match = Match.start(household, slot, mode, terms, seed)
        if (guest := match.seats[1].profile) not in (None, household.store.profile):
            household.preferences.change("guest", guest)
        self._seat(match)

    def continue_duel(self, mode: Mode[Any, Any]) -> None:
        if self._make_way(mode) and (session := (slot := self._slot(mode)).session):
            self.reopen(slot, session)

    def reopen(self, slot: SaveSlot, session: Session[Any, Any]) -> None:
        try:
            match = Match(self._household, slot, session)
        except ValueError:
            self._room.notices.tell_now(tr("That duel needs a newer Parlour."))
        else:
            self._seat(match)

    def start_cup(self, entrants: list[Entrant], length: int) -> None:
        def start() -> None:
            modes = [
                mode.id for mode in self._household.registry.modes.values() if not mode.why_off()
            ]
            drawn = cup.drawn_up(entrants, modes, length, new_seed())
            self._household.store.progress(cup.RECORD).update(Cup, lambda _: drawn)
            self.show_cup()

        loss = tr("The Cup so far will be lost.") if self._cup().next_bout else None
        ask_before_dropping(
            self._stack, loss, tr("Start a new Cup?"), tr("New Cup"), tr("Cancel"), start
        )

    def show_cup(self) -> None:
        self._go.show_menu()
        now = self._cup()
        if now.next_bout is None:
            progress = self._household.store.progress(cup.RECORD)
            progress.update(Cup, partial(replace, has_shown_podium=True))
            self._room.mixer.play("fanfare")
        self._stack.push(CupScene(self._stack, self._household, now, self._play_bout))

    def _cup(self) -> Cup:
        return self._household.store.progress(cup.RECORD).get(Cup)

    def _play_bout(self) -> None:
        """One whose game can no longer be played here is a draw."""
        now, progress = self._cup(), self._household.store.progress(cup.RECORD)
        bout = now.next_bout
        mode = self._household.registry.modes.get(bout.mode) if bout else None
        if not (bout and mode and self._make_way(mode)):
            progress.update(Cup, lambda old: old.after(old.run, None) if bout else old)
            self.show_cup()
            return
        slot = self._slot(mode, CUP_SLOT)
        if slot.session and slot.session.run == now.run:
            self.reopen(slot, slot.session)
            return
        match = Match.start(self._household, slot, mode, now.terms_of(bout))
        progress.update(Cup, partial(replace, run=match.runs[0].session.run))
        self._seat(match)

    def _seat(self, match: Match) -> None:
        stack, household, room, go = self._stack, self._household, self._room, self._go
        household.last_played = match.mode.id, DUEL_SLOT
        way_on = Control("again", tr("Rematch"), "restart", partial(self._rematch, match))
        if match.name == CUP_SLOT:
            way_on = Control("again", tr("Standings"), "trophy", self.show_cup)
            progress, run = household.store.progress(cup.RECORD), match.runs[0].session.run
            match.on_decided = lambda: progress.update(
                Cup, lambda old: old.after(run, match.winner)
            )
        if match.is_split:
            stack.push(SplitScene(stack, household, room, go, match, way_on))
        else:
            stack.push(PlayScene(stack, household, room, go, match.runs[0], way_on))

    def _rematch(self, match: Match) -> None:
        """Each keeps their device."""
        before = self._stack.base
        owners = (
            [half.side.owner for half in before.halves] if isinstance(before, SplitScene) else []
        )
        self._go.show_menu()
        self._seat(match.rematch(self._slot(match.mode)))
        for side, owner in zip(
            self._stack.base.split.sides if self._stack.base.split else (), owners, strict=False
        ):
            side.owner = owner

    def _slot(self, mode: Mode[Any, Any], name: str = DUEL_SLOT) -> SaveSlot:
        return self._household.store.slot(mode, name)

    def _make_way(self, mode: Mode[Any, Any]) -> bool:
        self._go.show_menu()
        if reason := mode.why_off():
            self._room.notices.tell_now(reason)
        return not reason
