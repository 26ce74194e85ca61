"""What a game remembers about a player between games."""

from collections.abc import Callable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Progress(Protocol):
    """One record for each profile and game, outside undo.

    `kind` is a `msgspec.Struct` in which every field has a default.
    """

    def get(self, kind: type[T]) -> T: ...

    def update(self, kind: type[T], change: Callable[[T], T]) -> None:
        """Store `change(current)`. The change must be pure: it may be run more than once."""
