"""What a game remembers about a player between games, and about a run between moves."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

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


class Best(Struct, frozen=True):
    """An assisted score never pushes out the best that was made without help."""

    unaided: int = 0
    assisted: int = 0

    def rival(self, assisted: bool) -> tuple[int, bool]:
        """The score for a game to beat, and whether that was assisted too."""
        if assisted and self.assisted > self.unaided:
            return self.assisted, True
        return self.unaided, False

    def after(self, score: int, assisted: bool) -> "Best":
        if assisted:
            return replace(self, assisted=max(self.assisted, score))
        return replace(self, unaided=max(self.unaided, score))
