"""What a player can do on the board, and what then happens."""

from msgspec import Struct

from parlour_games.dice.board.grid import Piece, Step


class Place(Struct, frozen=True, tag=True):
    cell: int
    """Where the anchor goes."""
    turn: int = 0
    """Where the second die goes: 0 to the right, 1 below, 2 to the left, 3 above.

    A third goes a quarter turn further.
    """
    from_hold: bool = False


class Hold(Struct, frozen=True, tag=True):
    """Put the piece into the Hold, and take what was there or else the next one."""


class Smash(Struct, frozen=True, tag=True):
    """Spend a hammer on one die."""

    cell: int


class Placed(Struct, frozen=True):
    move: Place
    cells: tuple[int, ...]
    piece: Piece
    points: int


class Held(Struct, frozen=True):
    swapped: bool


class Dealt(Struct, frozen=True):
    piece: Piece
    cut: bool = False
    """Whether it had no room, and so came as its anchor alone."""


class Smashed(Struct, frozen=True):
    cell: int
    value: int


class HammerEarned(Struct, frozen=True):
    hammers: int
    """How many the player now has."""


Move = Place | Hold | Smash
Event = Placed | Step | Held | Dealt | Smashed | HammerEarned
