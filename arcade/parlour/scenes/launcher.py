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
from parlour.scenes.menu import MenuScene
from parlour.scenes.notices import Notices
from parlour.scenes.play import PlayScene
from parlour.scenes.scene import Stack
from parlour.scenes.settings import SettingsScene
from parlour.storage import transfer
from parlour.storage.preferences import Preferences
from parlour.storage.profiles import Profile, Profiles
from parlour.storage.saves import CODE_SLOTS, SaveSlot
from parlour.storage.store import Store

UNREADABLE_SAVE = "Your saved game of {} needs a newer Parlour. It is kept, and this is a new game."
NO_TAKER = "Parlour cannot open that file. It takes an exported player, or a game’s layout."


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
    _news_of_file: str | None = None

    def __post_init__(self) -> None:
        self.profiles = Profiles(self.store.database)
        self.trophies = Trophies(self.catalogue)

    @property
    def store(self) -> Store:
        return self.preferences.store

    @property
    def player(self) -> Profile:
        if (profile := self.profiles.find(self.store.profile)) is None:
            self.switch_to(None)  # Another copy of the app has deleted it.
        return profile or self.player

    def switch_to(self, profile: int | None) -> None:
        """Only from the menu, where no game is open."""
        self.preferences.switch_to(Store.of(self.store.database, profile))
        self.origins.clear()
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
        """Continue a game or a series that is not over, or start the one that comes next."""
        saved = self.store.offered_slot(mode).session
        if saved is None:
            self.resume(mode, self.store.last_options(mode))
        elif saved.outcome is None:
            self.resume(mode, saved.options)
        else:
            self.start(mode, saved.next_options if mode.advance else self.store.last_options(mode))

    def resume(self, mode: Mode[Any, Any], options: Mapping[str, str]) -> None:
        """Open the game in the slot of these options, or else start one with them."""
        self._sit_down(mode, options, new=False).teach()

    def start(self, mode: Mode[Any, Any], options: Mapping[str, str]) -> None:
        """Start a new game, after asking if one is in progress."""
        chosen = resolve_options(mode.options, options)

        def go() -> None:
            self._sit_down(mode, chosen, new=True).teach()

        in_progress = self.store.slot_for(mode, chosen).in_progress
        self.ask_before_dropping(in_progress, "Start a new game?", "New game", go)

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
        """Import a profile, or offer the file to each game, and say what came of it."""
        if path.suffix.lower() == ".json":
            self.notices.tell_now(self._import(path))
            return
        refusals = []
        for game in self.catalogue.games:
            if game.open_file:
                try:
                    news = game.open_file(path, self.store.progress(game.id))
                except ValueError as error:
                    refusals.append(str(error))
                    continue
                if news:
                    self.notices.tell_now(news, instead_of=self._news_of_file)
                    self._news_of_file = news
                    return
        self.notices.tell_now(refusals[0] if refusals else NO_TAKER)

    def progress(self, mode: Mode[Any, Any]) -> Progress:
        return self.store.progress(self.catalogue.find(mode.id)[0].id)

    def ask_before_dropping(
        self, in_progress: bool, question: str, yes: str, then: Callable[[], None], cost: str = ""
    ) -> None:
        if in_progress:
            detail = f"The game in progress will be lost{cost}."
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

    def ask_to_quit(self) -> None:
        saved = self.store.database.on_disk
        detail = "Your games are saved." if saved else "Parlour could not save your latest games."
        self.stack.push(Confirm(self.stack, "Quit Parlour?", detail, "Quit", "Stay", self.quit))

    def quit(self) -> None:
        self.quitting = True

    def new_seed(self) -> int:
        return random.getrandbits(32)

    def _play_pinned(self, deal: codes.Deal, name: str) -> None:
        """In a slot of its own, and without `prepare`, which could make it differ by player."""
        self.show_menu()
        self.store.clear_finished_pinned()
        slot = self.store.slot(deal.mode, name)
        self._open(slot, slot.session or Session.start(*deal)).teach()

    def _open(self, slot: SaveSlot, session: Session[Any, Any]) -> PlayScene:
        self.last_played = session.mode.id, slot.name
        scene = PlayScene(self, self.catalogue.find(session.mode.id)[0], slot, session)
        self.stack.push(scene)
        return scene

    def _import(self, path: Path) -> str:
        try:
            profile = transfer.import_profile(self.store.database, path)
        except ValueError as error:
            return f"That file was not imported. {error}"
        return f"{profile.name} is now among the players."

    def _sit_down(
        self,
        mode: Mode[Any, Any],
        options: Mapping[str, str],
        *,
        new: bool,
        seed: int | None = None,
    ) -> PlayScene:
        self.show_menu()  # This ends any sitting, so the slot below is read after its last save.
        slot = self.store.slot_for(mode, options)
        session = slot.session
        if new or session is None:
            if slot.unreadable and not new:
                self.notices.tell(UNREADABLE_SAVE.format(mode.title))
            seed = self.new_seed() if seed is None else seed
            session = Session.start(mode, options, seed, self.progress(mode))
            session.seat_guest(self.preferences.now.guest)
        self.store.remember_options(mode, session.options)
        return self._open(slot, session)
