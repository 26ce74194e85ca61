"""The choices that a mode offers before a game starts."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass


class UnknownChoice(ValueError):
    """A mode, option or value does not exist. The message names it and lists the choices."""

    @classmethod
    def among(cls, what: str, choices: Iterable[str]) -> "UnknownChoice":
        listed = ", ".join(choices)
        advice = f"Choose from: {listed}." if listed else "There are none to choose from."
        return cls(f"Unknown {what}. {advice}")


@dataclass(frozen=True)
class Option:
    """One `--set KEY=VALUE` of a mode."""

    key: str
    values: tuple[str, ...]
    default: str
    check: Callable[[str], object] | None = None
    """For values that cannot be listed, such as a file. It raises `ValueError` for a bad one."""
    passing: bool = False
    """A game that sets it is a side trip, such as a puzzle: the menu goes on as if it never was."""
    portable: bool = False
    """Whether a value that `check` admits means the same anywhere, so that a code can carry it."""

    def validate(self, value: str) -> None:
        if value in self.values:
            return
        if self.check is None:
            raise UnknownChoice.among(f"value {value!r} for {self.key}", self.values)
        self.check(value)

    def takes(self, value: str) -> bool:
        try:
            self.validate(value)
        except ValueError:
            return False
        return True


def resolve_options(options: Iterable[Option], given: Mapping[str, str]) -> dict[str, str]:
    """A value for every option: the given one, or else its default. Raises `ValueError`."""
    known = {option.key: option for option in options}
    for key, value in given.items():
        if key not in known:
            raise UnknownChoice.among(f"option {key!r}", known)
        known[key].validate(value)
    return {key: given.get(key, option.default) for key, option in known.items()}
