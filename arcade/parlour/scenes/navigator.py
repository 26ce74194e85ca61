"""The ways from one screen to another, so that no screen has to know the others."""

from collections.abc import Mapping
from typing import Any, Literal, Protocol

from parlour.plugin.desk import Desk
from parlour.plugin.game import Mode

Place = Literal["players", "together", "daily", "records", "trophies", "code", "settings"]


class Navigator(Protocol):
    def show(self, place: Place) -> None: ...

    def show_menu(self) -> None: ...

    def show_setup(self, mode: Mode[Any, Any]) -> None: ...

    def desk(self, mode: Mode[Any, Any]) -> Desk: ...

    def start_quickly(self, mode: Mode[Any, Any], options: Mapping[str, str]) -> None:
        """Go on with a game that has these options, or else start one."""

    def more_dailies(self) -> None:
        """From the daily on the table to its day in the calendar."""

    def play_from_menu(self, mode: Mode[Any, Any]) -> None:
        """Continue a game that is not over, or start the one that comes next."""

    def resume(self, mode: Mode[Any, Any], options: Mapping[str, str]) -> None:
        """Open the game in the slot of these options, or else start one with them."""

    def start(self, mode: Mode[Any, Any], options: Mapping[str, str], origin: str = "") -> None:
        """Start a new game, after asking if that would drop a game or a series.

        `origin` is the slot of the game that starts it, to which `go_back` returns.
        """

    def go_back(self, mode: Mode[Any, Any]) -> None:
        """To the game that the one on the table was started from, or else to the mode's latest."""

    def ask_to_quit(self) -> object: ...
