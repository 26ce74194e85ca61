"""What every scene shares, and the ways from one scene to another."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from parlour.audio.mixer import Mixer
from parlour.core.game import Mode
from parlour.core.registry import Catalogue
from parlour.core.session import Session
from parlour.scenes.dialogs import Confirm, SetupScene
from parlour.scenes.menu import MenuScene
from parlour.scenes.notices import Notices
from parlour.scenes.play import PlayScene
from parlour.scenes.scene import Stack
from parlour.scenes.settings import SettingsScene
from parlour.storage.preferences import Preferences
from parlour.storage.store import Store

UNREADABLE_SAVE = "Your saved game of {} needs a newer Parlour. It is kept, and this is a new game."


@dataclass
class Launcher:
    catalogue: Catalogue
    store: Store
    preferences: Preferences
    mixer: Mixer
    notices: Notices
    rumble: Callable[[float, float], None]
    stack: Stack = field(default_factory=Stack)
    ambient_motion: bool = False
    """Whether idle motion may run just now."""
    quitting: bool = False

    def show_menu(self) -> None:
        if not self.stack.scenes:
            self.stack.push(MenuScene(self))
        self.stack.pop_to(self.stack.scenes[0])

    def play(self, mode_id: str, options: Mapping[str, str], seed: int | None = None) -> None:
        """Go straight to a new game or, given no seed and no option, to the saved one."""
        _, mode = self.catalogue.find(mode_id)
        if options or seed is not None:
            self._sit_down(
                mode, Session.start(mode, options, self.new_seed() if seed is None else seed)
            )
        else:
            self._sit_down(mode, None)

    def play_from_menu(self, mode: Mode[Any, Any]) -> None:
        """Continue a game or a series that is not over, or start with the last settings."""
        saved = self.store.slot(mode)
        if saved.session is None or saved.session.outcome is None:
            self._sit_down(mode, None)
        else:
            self.start(mode, self.store.last_options(mode))

    def start(self, mode: Mode[Any, Any], options: Mapping[str, str]) -> None:
        """Start a new game, after asking if one is in progress."""

        def go() -> None:
            self._sit_down(mode, Session.start(mode, options, self.new_seed()))

        self.ask_before_dropping(
            self.store.slot(mode).in_progress, "Start a new game?", "New game", go
        )

    def ask_before_dropping(
        self, in_progress: bool, question: str, yes: str, then: Callable[[], None]
    ) -> None:
        if in_progress:
            detail = "The game in progress will be lost."
            self.stack.push(Confirm(self.stack, question, detail, yes, "Keep playing", then))
        else:
            then()

    def show_setup(self, mode: Mode[Any, Any]) -> None:
        self.stack.push(SetupScene(self, mode))

    def show_settings(self) -> None:
        self.stack.push(SettingsScene(self.stack, self.preferences))

    def ask_to_quit(self) -> None:
        saved = self.store.database.on_disk
        detail = "Your games are saved." if saved else "Parlour could not save your latest games."
        self.stack.push(Confirm(self.stack, "Quit Parlour?", detail, "Quit", "Stay", self.quit))

    def quit(self) -> None:
        self.quitting = True

    def new_seed(self) -> int:
        return random.getrandbits(32)

    def _sit_down(self, mode: Mode[Any, Any], session: Session[Any, Any] | None) -> None:
        self.show_menu()  # This ends any sitting, so the slot below is read after its last save.
        slot = self.store.slot(mode)
        if session is None and slot.session is None:
            if slot.unreadable:
                self.notices.tell(UNREADABLE_SAVE.format(mode.title))
            session = Session.start(mode, self.store.last_options(mode), self.new_seed())
        if session is not None:
            self.store.remember_options(mode, session.options)
        session = session or slot.session
        assert session is not None
        self.stack.push(PlayScene(self, self.catalogue.find(mode.id)[0], slot, session))
