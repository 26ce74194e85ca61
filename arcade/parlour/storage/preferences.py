"""The settings in force."""

from typing import Any

import msgspec

from parlour.storage.store import Store


class Preferences:
    """The stored settings under the command line's, which last for this run alone."""

    def __init__(self, store: Store, overrides: dict[str, Any]) -> None:
        self.store = store
        self.now = msgspec.structs.replace(store.settings(), **overrides)

    def change(self, key: str, value: object) -> None:
        if getattr(self.now, key) != value:
            self.now = msgspec.structs.replace(self.now, **{key: value})
            self.store.set(key, value)

    def flip(self, key: str) -> None:
        self.change(key, not getattr(self.now, key))
