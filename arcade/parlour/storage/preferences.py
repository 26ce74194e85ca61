"""The settings in force."""

from typing import Any

import msgspec

from parlour.storage.settings import MACHINE_KEYS
from parlour.storage.store import Store
from parlour.words.customs import SOURCE


class Preferences:
    """The stored settings under the command line's, which last for this run alone."""

    def __init__(
        self, store: Store, overrides: dict[str, Any], system_language: str = SOURCE
    ) -> None:
        self.store, self.system_language = store, system_language
        overrides = dict(overrides)
        self._imposed_language: str | None = overrides.pop("language", None)
        self.now = msgspec.structs.replace(store.settings(), **overrides)

    @property
    def language(self) -> str:
        """The command line's holds for every player, until one of them chooses another."""
        return self._imposed_language or self.now.language

    def switch_to(self, store: Store) -> None:
        """Take up another profile's settings. The computer's stay, and so does `--mute`."""
        kept = {key: getattr(self.now, key) for key in MACHINE_KEYS if hasattr(self.now, key)}
        if self.now.muted and not self.store.settings().muted:
            kept["muted"] = True
        self.store, self.now = store, msgspec.structs.replace(store.settings(), **kept)
        store.set("profile", store.profile)

    def change(self, key: str, value: object) -> None:
        if key == "language":
            self._imposed_language = None
        if getattr(self.now, key) != value:
            self.now = msgspec.structs.replace(self.now, **{key: value})
            self.store.set(key, value)

    def flip(self, key: str) -> None:
        self.change(key, not getattr(self.now, key))
