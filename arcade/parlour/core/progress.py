"""What a game remembers about a player between games, and about a run between moves."""

from collections.abc import Callable
from functools import reduce
from typing import Any, Protocol, TypeVar, cast

import msgspec
from msgspec import Struct
from msgspec.structs import replace

T = TypeVar("T")

OTHER_COPIES = "@"
"""The key of the data from copies that went their own ways, until each kind takes its part in."""


class Progress(Protocol):
    """One record of each kind for each profile and game, outside undo.

    `kind` is a `msgspec.Struct` in which every field has a default. It is stored under the name of
    its class, so kinds never share a field, and one that is renamed starts afresh. When two
    databases are joined, sets and dicts keep what either has, and a struct with a `joined(other)`
    method decides for itself.
    """

    def get(self, kind: type[T]) -> T: ...

    def update(self, kind: type[T], change: Callable[[T], T]) -> None:
        """Store `change(current)`. The change must be pure: it may be run more than once."""


class Notes:
    """A `Progress` kept in plain data, such as a save holds. `changed` hears of every update.

    Up to database format 3, the fields of all kinds lay together at the top of the data. A kind
    reads them there until its first update, which moves them under its name.
    """

    def __init__(
        self,
        data: dict[str, Any],
        changed: Callable[[], None] = lambda: None,
        modules: dict[str, str] | None = None,
    ) -> None:
        """`modules` remembers where each kind is from, so that two of one name are refused."""
        self._data = data
        self._changed = changed
        self._modules = {} if modules is None else modules

    def get(self, kind: type[T]) -> T:
        key, copies = self._key(kind), (self._data, *self._data.get(OTHER_COPIES, ()))
        return reduce(join, (msgspec.convert(c.get(key, c), kind, str_keys=True) for c in copies))

    def update(self, kind: type[T], change: Callable[[T], T]) -> None:
        key, after = self._key(kind), msgspec.to_builtins(change(self.get(kind)), str_keys=True)
        for copy in (self._data, *self._data.get(OTHER_COPIES, ())):
            for field in () if key in copy else after:
                copy.pop(field, None)
            if copy is not self._data:
                copy.pop(key, None)
        # Fields that a newer version of the game stored are carried along.
        known = {field.encode_name for field in msgspec.structs.fields(kind)}  # type: ignore[arg-type]
        newer = {
            name: value for name, value in self._data.get(key, {}).items() if name not in known
        }
        self._data[key] = newer | after
        self._changed()

    def _key(self, kind: type) -> str:
        name, module = kind.__qualname__, kind.__module__
        if (first := self._modules.setdefault(name, module)) != module:
            raise TypeError(f"{first}.{name} and {module}.{name} need different names")
        return f"@{name}"


def join(newer: T, older: T) -> T:
    """One record from two that were played on apart, such as on two computers.

    Sets and dicts keep all that either has, a struct's own `joined` method decides for it, and
    otherwise the newer value stands unless it is the default.
    """
    ours: Any = newer
    theirs: Any = older
    if type(ours) is not type(theirs):
        return newer
    if hasattr(ours, "joined"):
        ours = ours.joined(theirs)
    elif isinstance(ours, set | frozenset):
        ours = ours | theirs
    elif isinstance(ours, dict):
        ours = theirs | {key: join(value, theirs.get(key)) for key, value in ours.items()}
    elif isinstance(ours, Struct):
        values = {}
        for field in msgspec.structs.fields(ours):
            mine, other = getattr(ours, field.name), getattr(theirs, field.name)
            values[field.name] = other if mine == field.default else join(mine, other)
        ours = replace(ours, **values)
    return cast(T, ours)


class Best(Struct, frozen=True):
    """An assisted score never pushes out the best that was made without help."""

    unaided: int = 0
    assisted: int = 0

    def rival(self, assisted: bool) -> tuple[int, bool]:
        """The score for a game to beat, and whether that was assisted too."""
        if assisted and self.assisted > self.unaided:
            return self.assisted, True
        return self.unaided, False

    def joined(self, other: "Best") -> "Best":
        return Best(max(self.unaided, other.unaided), max(self.assisted, other.assisted))

    def after(self, score: int, assisted: bool) -> "Best":
        if assisted:
            return replace(self, assisted=max(self.assisted, score))
        return replace(self, unaided=max(self.unaided, score))
