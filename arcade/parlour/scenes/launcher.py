"""What every scene shares, and the ways from one scene to another."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

from parlour.audio.mixer import Mixer
from parlour.core import codes, daily
from parlour.core.game import Mode
from parlour.core.options import resolve_options
from parlour.core.progress import Progress
from parlour.core.registry import Catalogue
from parlour.core.session import Session
from parlour.scenes.dialogs import Confirm, SetupScene
from parlour.scenes.household.calendar import CalendarScene
from parlour.scenes.household.trophies import Trophies
from parlour.scenes.inbox import Inbox
from parlour.scenes.menu import MenuScene
from parlour.scenes.notices import Notices
from parlour.scenes.play import PlayScene
from parlour.scenes.quitting import QuitScene
from parlour.scenes.scene import Stack
from parlour.scenes.settings import SettingsScene
from parlour.storage import news
from parlour.storage.preferences import Preferences
from parlour.storage.profiles import Profile, Profiles
from parlour.storage.saves import CODE_SLOTS, PINNED, Saved, SaveSlot
from parlour.storage.store import Store

UNREADABLE_SAVE = "Your saved game of {} needs a newer Parlour. It is kept, and this is a new game."
SET_ASIDE = "Your earlier {} is kept in Records, under Unfinished."
DELETED_ELSEWHERE = "{} was deleted in another window, and can be restored under Players."
STILL_SAVED = "This game is still being saved for them."


@dataclass
class Launcher:
    catalogue: Catalogue
    preferences: Preferences
    mixer: Mixer
    notices: Notices
    rumble: Callable[[float, float], None]
    exports: Path
    stack: Stack = field(default_factory=Stack)
    ambient_motion: bool = False
    """Whether idle motion may run just now."""
    quitting: bool = False
    origins: dict[str, str] = field(default_factory=dict)
    """For each mode, the slot of the game that last started another."""
    last_played: tuple[str, str] = ("", "")
    """A mode's id and a slot, on which the calendar and the records open."""

    def __post_init__(self) -> None:
        self.profiles = Profiles(self.store.database)
        self.trophies = Trophies(self.catalogue)
        self._inbox = Inbox(self.catalogue, self.notices)
        self._revision = self.store.database.revision
        self._player = next(p for p in self.profiles.all() if p.id == self.store.profile)
        self._is_deleted = False

    @property
    def store(self) -> Store:
        return self.preferences.store

    @property
    def player(self) -> Profile:
        """As last seen, if they have been deleted in mid-game."""
        self._player = self.profiles.find(self.store.profile) or self._player
        return self._player

    def follow_data(self, seconds: float) -> None:
        """Take in what has come from the disk. Call this between frames."""
        database = self.store.database
        database.update(seconds)
        if not database.is_failing:
            self.notices.withdraw(news.CANNOT_SAVE, news.LOCKED)
        if self._revision != database.revision:
            self._revision = database.revision
            self._notice_deletion()
            for scene in self.stack.scenes:
                scene.refresh()
        if self._is_deleted and not isinstance(self.stack.base, PlayScene):
            self.switch_to(None)
            self.show_menu()

    def switch_to(self, profile: int | None) -> None:
        """Only from the menu, where no game is open."""
        self.preferences.switch_to(Store.of(self.store.database, profile))
        self.origins.clear()
        self._player, self._is_deleted = self.player, False
        self.trophies = Trophies(self.catalogue)  # Toasts that still wait are another player's.
        self.stack.scenes[0].revealed()

    def show_menu(self) -> None:
        if not self.stack.scenes:
            self.stack.push(MenuScene(self))
        self.stack.pop_to(self.stack.scenes[0])

    def play(self, mode_id: str, options: Mapping[str, str], seed: int | None = None) -> None:
        """Go straight to a new game or, given no seed and no option, to the saved one."""
        _, mode = self.catalogue.find(mode_id)
        if options or seed is not None:
            self._sit_down(mode, resolve_options(mode.options, options), new=True, seed=seed)
        else:
            self._sit_down(mode, self.store.last_options(mode), new=False)

    def play_from_menu(self, mode: Mode[Any, Any]) -> None:
        """Continue a game that is not over, or start the one that comes next."""
        saved = self.store.offered_slot(mode).session
        if saved is None:
            self.resume(mode, self.store.last_options(mode))
        elif saved.outcome is None:
            self.resume(mode, saved.options)
        else:
            options = saved.next_options if mode.advance else self.store.last_options(mode)
            self._sit_down(mode, resolve_options(mode.options, options), new=True, teach=True)

    def resume(self, mode: Mode[Any, Any], options: Mapping[str, str]) -> None:
        """Open the game in the slot of these options, or else start one with them."""
        self._sit_down(mode, options, new=False, teach=True)

    def start(self, mode: Mode[Any, Any], options: Mapping[str, str]) -> None:
        """Start a new game, after asking if that would drop a game or a series."""
        chosen = resolve_options(mode.options, options)

        def go() -> None:
            self._sit_down(mode, chosen, new=True, may_drop=True, teach=True)

        saved = self.store.slot_for(mode, chosen).session
        parts = ["game in progress"] if saved and saved.in_progress else []
        parts += ["series so far"] if saved and saved.in_series else []
        self.ask_before_dropping(" and the ".join(parts), "Start a new game?", "New game", go)

    def reopen(self, mode: Mode[Any, Any], saved: Saved) -> None:
        """Put an unfinished game on the table. One that was there is set aside in its turn."""
        if not self._make_way(mode):
            return
        slot = self.store.slot(mode, saved.slot)
        session = slot.take_up(saved)
        if not saved.slot.startswith(PINNED):
            self.store.remember_options(mode, session.options)
        self._open(slot, session)

    def play_daily(self, mode: Mode[Any, Any], day: date) -> None:
        self._play_pinned(daily.deal(mode, day), daily.slot_of(day))

    def play_code(self, deal: codes.Deal) -> None:
        self._play_pinned(deal, f"{CODE_SLOTS}{codes.encode(*deal)}")

    def go_back(self, mode: Mode[Any, Any]) -> None:
        """To the game that the one on the table was started from, or else to the mode's latest."""
        self.show_menu()
        slot = self.store.slot(mode, self.origins[mode.id]) if mode.id in self.origins else None
        if slot and slot.session:
            self._open(slot, slot.session)
        else:
            self.resume(mode, self.store.last_options(mode))

    def open_file(self, path: Path) -> None:
        self._inbox.open(path, self.store)

    def progress(self, mode: Mode[Any, Any]) -> Progress:
        return self.store.progress(self.catalogue.find(mode.id)[0].id)

    def ask_before_dropping(
        self, what: str, question: str, yes: str, then: Callable[[], None], cost: str = ""
    ) -> None:
        """With nothing to lose, `what` is empty, and nothing is asked."""
        if what:
            detail = f"The {what} will be lost{cost}."
            no = "Keep playing" if isinstance(self.stack.top, PlayScene) else "Cancel"
            self.stack.push(Confirm(self.stack, question, detail, yes, no, then))
        else:
            then()

    def show_setup(self, mode: Mode[Any, Any]) -> None:
        self.stack.push(SetupScene(self, mode))

    def show_calendar(self, day: date | None = None) -> None:
        self.show_menu()
        self.stack.push(CalendarScene(self, day or daily.today()))

    def more_dailies(self) -> None:
        """From the daily on the table to its day in the calendar."""
        self.show_calendar(daily.day_of(self.last_played[1]))

    def show_settings(self) -> None:
        slowable = [mode.title for mode in self.catalogue.modes.values() if mode.slowable]
        self.stack.push(
            SettingsScene(self.stack, self.preferences, slowable, self.notices.tell_now)
        )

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

    def new_seed(self) -> int:
        return random.getrandbits(32)

    def _play_pinned(self, deal: codes.Deal, name: str) -> None:
        """In a slot of its own, and without `prepare`, which could make it differ by player."""
        if not self._make_way(deal.mode):
            return
        self.store.clear_finished_pinned()
        slot = self.store.slot(deal.mode, name)
        self._open(slot, slot.session or Session.start(*deal), teach=True)

    def _open(self, slot: SaveSlot, session: Session[Any, Any], *, teach: bool = False) -> None:
        self.last_played = session.mode.id, slot.name
        scene = PlayScene(self, self.catalogue.find(session.mode.id)[0], slot, session)
        self.stack.push(scene)
        if teach:
            scene.teach()

    def _make_way(self, mode: Mode[Any, Any]) -> bool:
        """End any sitting, so that slots are read after its last save. False if the mode is off."""
        self.show_menu()
        if reason := mode.why_off():
            self.notices.tell_now(reason)
        return not reason

    def _save_scenes(self) -> None:
        for scene in self.stack.scenes:
            scene.save()

    def _notice_deletion(self) -> None:
        was_deleted, self._is_deleted = self._is_deleted, not self.profiles.find(self.store.profile)
        if self._is_deleted and not was_deleted:
            words = DELETED_ELSEWHERE.format(self._player.name)
            self.profiles.keep_as_deleted(self._player)
            if isinstance(self.stack.base, PlayScene):
                self.stack.base.sitting.checkpoint()
                words = f"{words} {STILL_SAVED}"
            self.notices.tell(words)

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
        if not self._make_way(mode):
            return
        slot = self.store.slot_for(mode, options)
        session = slot.session
        if new or session is None:
            if slot.unreadable and not new:
                self.notices.tell(UNREADABLE_SAVE.format(mode.title))
            seed = self.new_seed() if seed is None else seed
            session = Session.start(mode, options, seed, self.progress(mode))
            guest = self.profiles.find(self.preferences.now.guest)
            session.seat_guest(guest.id if guest and guest.id != self.store.profile else None)
            displaced = "game" if slot.in_progress else "series"
            if not may_drop and slot.set_aside():
                self.notices.tell(SET_ASIDE.format(displaced))
        self.store.remember_options(mode, session.options)
        self._open(slot, session, teach=teach)
