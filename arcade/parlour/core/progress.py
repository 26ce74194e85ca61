"""What a game remembers about a player between games, and about a run between moves."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

import msgspec

T = TypeVar("T")


class Progress(Protocol):
    """One record for each profile and game, outside undo.

    `kind` is a `msgspec.Struct` in which every field has a default.
    """

    def get(self, kind: type[T]) -> T: ...

    def update(self, kind: type[T], change: Callable[[T], T]) -> None:
        """Store `change(current)`. The change must be pure: it may be run more than once."""


class Notes:
    """A `Progress` kept in plain data, such as a save holds. `changed` hears of every update."""

    def __init__(self, data: dict[str, Any], changed: Callable[[], None] = lambda: None) -> None:
        self._data = data
        self._changed = changed

    def get(self, kind: type[T]) -> T:
        return msgspec.convert(self._data, kind)

    def update(self, kind: type[T], change: Callable[[T], T]) -> None:
        self._data.update(msgspec.to_builtins(change(self.get(kind))))
        self._changed()
