"""Who sits where."""

from typing import Literal, NamedTuple

from parlour.words import tr


class Seat(NamedTuple):
    """One place at a table. The first is that of the player whose game it is."""

    kind: Literal["player", "guest", "computer"]
    """A guest is a person who has not said who they are, and so keeps no records."""
    name: str
    profile: int | None = None
    figure: str = "guest"
    """The id of its toy in `toys.CAST`, which `toys.draw_figure` draws."""


GUEST = Seat("guest", tr("Guest"))
COMPUTER = Seat("computer", tr("Computer"), figure="computer")


def named_pair(seats: tuple[Seat, ...]) -> tuple[str, str] | None:
    """The names of two people, unless one of them is the nameless guest."""
    names = [seat.name for seat in seats if seat.kind != "computer" and seat.name is not GUEST.name]
    return (names[0], names[1]) if len(names) == 2 else None
