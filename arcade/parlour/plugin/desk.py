"""What a game may ask of the computer and the household, from its table or from its pages."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from typing import NamedTuple, Protocol

from parlour.core.progress import Progress
from parlour.words import Notation


class Member(NamedTuple):
    """A player of the household."""

    name: str
    progress: Progress
    """Theirs, for this game."""
    is_playing: bool


class Desk(Protocol):
    """The clipboard, typed text, exported files and the household."""

    @property
    def members(self) -> Sequence[Member]: ...

    @property
    def notation(self) -> Notation:
        """The player's signs for arithmetic, with which to read what they type."""

    def add_players(self, names: Iterable[str]) -> list[str]:
        """Returns those that were added. A name that is taken is passed over."""

    def tell(self, message: str) -> None:
        """Show a notice at once."""

    def copy(self, text: str) -> None:
        """Put it on the clipboard, and say so."""

    def paste(self) -> str:
        """What is on the clipboard, which may be nothing."""

    def ask(
        self,
        title: str,
        advice: str,
        then: Callable[[str], object],
        *,
        text: str = "",
        keys: str | None = None,
        longest: int = 20_000,
    ) -> None:
        """Have text typed or pasted with any device, on one line or many.

        If `then` raises `ValueError`, the player sees why, and the text stays to be mended. `keys`
        are those on the screen, in place of the alphabets. Its targets are `paste` and `done`.
        """

    def export(self, name: str, suffix: str, data: bytes) -> None:
        """Write a new file where exports go, and say where that is."""

    def export_table(self, name: str, rows: Iterable[Sequence[str | int | date]]) -> None:
        """As CSV, in which text stays text."""
