"""Makes each screen, and leads from one to another. Screens know it only as a `Navigator`."""

from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any

from parlour.core import codes, daily
from parlour.core.options import resolve_options
from parlour.core.players import PLAYERS, asks_for_duel
from parlour.core.ruleset import Ruleset
from parlour.core.session import Session
from parlour.core.slots import CODE_SLOTS, DUELS, PINNED, REVIEW_SLOT
from parlour.play.household import Household
from parlour.play.run import Run
from parlour.plugin.game import Mode
from parlour.scenes.desk import GameDesk
from parlour.scenes.dialogs import SetupScene, ask_before_dropping
from parlour.scenes.exporting import Exporter
from parlour.scenes.household.calendar import CalendarScene
from parlour.scenes.household.codes import EnterCodeScene
from parlour.scenes.household.data import DataScene
from parlour.scenes.household.greeting import GreetingScene
from parlour.scenes.household.pin import pin_of
from parlour.scenes.household.players import PlayersScene
from parlour.scenes.household.records import RecordsScene
from parlour.scenes.household.shelf import ShelfScene
from parlour.scenes.inbox import Inbox
from parlour.scenes.menu.menu import MenuScene
from parlour.scenes.navigator import Place
from parlour.scenes.quitting import QuitScene
from parlour.scenes.scene import Stack
from parlour.scenes.settings import SettingsScene
from parlour.scenes.surroundings import Surroundings
from parlour.scenes.table.play import PlayScene
from parlour.scenes.together.host import Host
from parlour.storage import news
from parlour.storage.packing import unpack
from parlour.storage.saves import Saved, SaveSlot
from parlour.storage.store import Store
from parlour.words import sentences, tr

LOSSES = {
    (True, False): tr("The game in progress will be lost."),
    (False, True): tr("The series so far will be lost."),
    (True, True): tr("The game in progress and the series so far will be lost."),
}
"""By whether a game is in progress, and whether it is part of a series."""
GAME_SET_ASIDE = tr("Your earlier game is kept in Records, under Unfinished.")
SERIES_SET_ASIDE = tr("Your earlier series is kept in Records, under Unfinished.")


class Launcher:
    def __init__(self, household: Household, room: Surroundings, exports: Path) -> None:
        self.household, self.room = household, room
        self.stack = Stack()
        self.inbox = Inbox(household, room.notices)
        self.quitting = False
        self._exporter = Exporter(self.store.database, room.notices, exports, household)
        self._host = Host(self.stack, household, room, self)
        self._origins: dict[str, str] = {}
        """For each mode, the slot of the game that last started another."""
        self._revision = self.store.database.revision
        self._is_deleted = False

    @property
    def store(self) -> Store:
        return self.household.store

    def follow_data(self, seconds: float) -> None:
        """Take in what has come from the disk. Call this between frames."""
        database = self.store.database
        database.update(seconds)
        if not database.is_failing:
            self.room.notices.withdraw(news.CANNOT_SAVE, news.LOCKED)
        if self._revision != database.revision:
            self._revision = database.revision
            self._notice_deletion()
            for scene in self.stack.scenes:
                scene.refresh()
        if self._is_deleted and self.stack.base is self.stack.scenes[0]:
            self.show_menu()
            self.switch_to(None)
        if isinstance(table := self.stack.top, PlayScene) and not table.sitting.occasion.review:
            session = table.sitting.session  # A house rule may have come on during its pause.
            if self._is_forbidden(session.mode, session.options):
                self.show_menu()

    def switch_to(self, profile: int | None) -> None:
        """Only from the menu, where no game is open."""
        player = self.household.switch_to(profile)
        self._origins.clear()
        self._is_deleted = False
        self.room.toasts.clear()  # Those that still wait are another player's.
        self.stack.scenes[0].revealed()
        if player.id != profile and pin_of(self.household, player):  # Nobody chose them.
            self.greet()

    def greet(self) -> None:
        """Ask who is playing, unless there is one player and no PIN."""
        household = self.household
        if household.profiles.all()[1:] or pin_of(household, household.player):
            self.stack.push(GreetingScene(self.stack, household, self.switch_to))

    def show_menu(self) -> None:
        if not self.stack.scenes:
            self.stack.push(MenuScene(self.stack, self.household, self.room, self))
        self.stack.pop_to(self.stack.scenes[0])

    def play(self, mode_id: str, options: Mapping[str, str], seed: int | None = None) -> None:
        """Go straight to a new game or, given no seed and no option, to the saved one."""
        _, mode = self.household.registry.find(mode_id)
        is_duel, own = asks_for_duel(mode, options)
        if mode.duel.one_table and mode.hotseat and own.get(PLAYERS.key) == "2":
            is_duel = mode.hotseat(self._completed(mode, own))  # The option is the mode's own.
            own = {key: value for key, value in own.items() if key != PLAYERS.key or not is_duel}
        if is_duel:
            if not self._is_forbidden(mode, self._completed(mode, own)):
                self._host.play(mode, own, seed)
        elif own or seed is not None:
            self._sit_down(mode, self._completed(mode, own), new=True, seed=seed)
        elif not options and (slot := self._latest_duel(mode)) and slot.session:
            self._host.reopen(slot, slot.session)
        else:
            self._sit_down(mode, self.store.last_options(mode), new=False)

    def play_from_menu(self, mode: Mode[Any, Any]) -> None:
        saved = self.store.offered_slot(mode).session
        if saved is None or self.household.refusal(mode, saved.options):
            self.resume(mode, self.household.options_to_offer(mode))
        elif saved.outcome is None:
            self.resume(mode, saved.options)
        else:
            options = saved.next_options if mode.advance else self.store.last_options(mode)
            options = {**options, **self.household.fixed(mode)}
            self._sit_down(mode, resolve_options(mode.options, options), new=True, teach=True)

    def resume(self, mode: Mode[Any, Any], options: Mapping[str, str]) -> None:
        self._sit_down(mode, options, new=False, teach=True)

    def start(self, mode: Mode[Any, Any], options: Mapping[str, str], origin: str = "") -> None:
        chosen = self._completed(mode, options)
        if self._is_forbidden(mode, chosen):
            return
        if origin not in ("", self.store.slot_name(mode, chosen)):
            self._origins[mode.id] = origin

        def go() -> None:
            self._sit_down(mode, chosen, new=True, may_drop=True, teach=True)

        saved = self.store.slot_for(mode, chosen).session
        loss = LOSSES.get((saved.in_progress, saved.in_series)) if saved else None
        no = tr("Keep playing") if isinstance(self.stack.top, PlayScene) else tr("Cancel")
        ask_before_dropping(self.stack, loss, tr("Start a new game?"), tr("New game"), no, go)

    def start_quickly(self, mode: Mode[Any, Any], options: Mapping[str, str]) -> None:
        chosen = self._completed(mode, options)
        saved = self.store.slot_for(mode, chosen).session
        goes_on = saved and saved.is_unfinished and options.items() <= saved.options.items()
        (self.resume if goes_on else self.start)(mode, chosen)

    def desk(self, mode: Mode[Any, Any]) -> GameDesk:
        game = self.household.registry.find(mode.id)[0].id
        return GameDesk(game, self.stack, self.household, self.room.notices, self._exporter)

    def reopen(self, mode: Mode[Any, Any], saved: Saved) -> None:
        """Put an unfinished game on the table. One that was there is set aside in its turn."""
        if self._is_forbidden(mode, saved.load(mode).options) or not self._make_way(mode):
            return
        slot = self.store.slot(mode, saved.slot)
        session = slot.take_up(saved)
        if saved.slot in DUELS:
            self._host.reopen(slot, session)
            return
        if not saved.slot.startswith(PINNED):
            self.store.remember_options(mode, session.options)
        self._open(slot, session)

    def play_daily(self, mode: Mode[Any, Any], day: date) -> None:
        self._play_pinned(self.household.daily_deal(mode, day), daily.slot_of(day))

    def play_code(self, deal: codes.Deal) -> None:
        self._play_pinned(deal, f"{CODE_SLOTS}{codes.encode(*deal)}")

    def go_back(self, mode: Mode[Any, Any]) -> None:
        self.show_menu()
        slot = self.store.slot(mode, self._origins[mode.id]) if mode.id in self._origins else None
        if slot and slot.session:
            self._open(slot, slot.session)
        else:
            self.resume(mode, self.store.last_options(mode))

    def show(self, place: Place) -> None:
        stack, household = self.stack, self.household
        match place:
            case "players":
                stack.push(PlayersScene(stack, household, self.switch_to, self._show_data))
            case "together":
                self._host.show()
            case "daily":
                self._show_calendar(daily.today())
            case "records":
                stack.push(RecordsScene(stack, household, self.reopen, self._review))
            case "trophies":
                stack.push(ShelfScene(stack, household))
            case "code":
                stack.push(
                    EnterCodeScene(
                        stack, household.registry, self.play_code, self._continue_earlier
                    )
                )
            case "settings":
                stack.push(SettingsScene(stack, household, self.room))

    def show_setup(self, mode: Mode[Any, Any]) -> None:
        self.stack.push(SetupScene(self.stack, self.household, self, mode))

    def more_dailies(self) -> None:
        self._show_calendar(daily.day_of(self.household.last_played[1]))

    def ask_to_quit(self) -> QuitScene:
        self._save_scenes()
        asking = next((s for s in self.stack.scenes if isinstance(s, QuitScene)), None)
        if asking is None:
            self.stack.push(asking := QuitScene(self.stack, self.store.database, self.quit))
        return asking

    def quit(self, anyway: bool = False) -> None:
        """At once if everything is on the disk. If not, the player is asked."""
        self._save_scenes()
        if anyway or self.store.database.save_now():
            self.quitting = True
        else:
            self.ask_to_quit().has_waited = True

    def _latest_duel(self, mode: Mode[Any, Any]) -> SaveSlot | None:
        """The slot of one that goes on, if no other game of the mode was played since."""
        self.show_menu()
        name = self.store.latest_duel(mode)
        return self.store.slot(mode, name) if name and not mode.why_off() else None

    def _show_calendar(self, day: date) -> None:
        self.show_menu()
        self.stack.push(CalendarScene(self.stack, self.household, day, self.play_daily))

    def _show_data(self) -> None:
        self.stack.push(DataScene(self.stack, self.household, self.inbox, self._exporter))

    def _continue_earlier(self, earlier: codes.EarlierCode) -> bool:
        slot = self.store.slot(earlier.mode, f"{CODE_SLOTS}{earlier.code}")
        if session := slot.session:
            self.show_menu()
            self._open(slot, session)
        return session is not None

    def _review(self, mode: Mode[Any, Any], transcript: bytes) -> None:
        """Over Records, to which it returns."""
        try:
            session = Session.replayed(mode, unpack(transcript))
        except ValueError:
            session = None
        if session and session.outcome:
            run = Run(self.household, self.store.slot(mode, REVIEW_SLOT), session)
            self.stack.push(PlayScene(self.stack, self.household, self.room, self, run))
        else:
            self.room.notices.tell_now(tr("That game cannot be shown again."))

    def _play_pinned(self, deal: codes.Deal, name: str) -> None:
        """In a slot of its own, and without `prepare`, which could make it differ by player."""
        mode = self.household.registry.find(deal.mode.id)[1]
        if self._is_forbidden(mode, deal.options) or not self._make_way(mode):
            return
        self.store.clear_finished_pinned()
        slot = self.store.slot(deal.mode, name)
        self._open(slot, slot.session or Session.start(*deal), teach=True)

    def _open(self, slot: SaveSlot, session: Session[Any, Any], *, teach: bool = False) -> None:
        if self._is_forbidden(session.mode, session.options):
            return
        self.household.last_played = session.mode.id, slot.name
        scene = PlayScene(
            self.stack, self.household, self.room, self, Run(self.household, slot, session)
        )
        self.stack.push(scene)
        if teach:
            scene.teach()

    def _make_way(self, mode: Mode[Any, Any]) -> bool:
        """End any sitting, so that slots are read after its last save. False if the mode is off."""
        self.show_menu()
        if reason := mode.why_off():
            self.room.notices.tell_now(reason)
        return not reason

    def _completed(self, mode: Mode[Any, Any], given: Mapping[str, str]) -> dict[str, str]:
        """What is not given is as the house rules fix it, or else the default."""
        return resolve_options(mode.options, {**self.household.fixed(mode), **given})

    def _is_forbidden(self, mode: Ruleset[Any, Any], options: Mapping[str, str]) -> bool:
        """If a house rule forbids it, the player is told so."""
        if reason := self.household.refusal(mode, options):
            self.room.notices.tell_now(reason)
        return reason is not None

    def _save_scenes(self) -> None:
        for scene in self.stack.scenes:
            scene.save()

    def _notice_deletion(self) -> None:
        was_deleted, self._is_deleted = (
            self._is_deleted,
            not self.household.profiles.find(self.store.profile),
        )
        if self._is_deleted and not was_deleted:
            words = tr(
                "{name} was deleted in another window, and can be restored under “Who is playing?”",
                name=self.household.player.name,
            )
            self.household.profiles.keep_as_deleted(self.household.player)
            if isinstance(self.stack.base, PlayScene):
                self.stack.base.sitting.checkpoint()
                words = sentences(words, tr("This game is still being saved for them."))
            self.room.notices.tell(words)

    def _sit_down(
        self,
        mode: Mode[Any, Any],
        options: Mapping[str, str],
        *,
        new: bool,
        seed: int | None = None,
        may_drop: bool = False,
        teach: bool = False,
    ) -> None:
        """A new game sets an unfinished one aside, unless the player has agreed to drop that."""
        if self._is_forbidden(mode, options) or not self._make_way(mode):
            return
        slot = self.store.slot_for(mode, options)
        session = slot.session
        if new or session is None or self.household.refusal(mode, session.options):
            if slot.unreadable and not new:
                self.room.notices.tell(
                    tr(
                        "Your saved game of {game} needs a newer Parlour. "
                        "It is kept, and this is a new game.",
                        game=mode.title,
                    )
                )
            session = self.household.deal(mode, options, seed)
            kept = GAME_SET_ASIDE if slot.in_progress else SERIES_SET_ASIDE
            if not may_drop and slot.set_aside():
                self.room.notices.tell(kept)
        self.store.remember_options(mode, session.options)
        self._open(slot, session, teach=teach)
