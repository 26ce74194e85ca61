"""What a game's rules look like to the engine."""

from collections.abc import Iterable, Mapping
from typing import Literal, Protocol, TypeVar

from msgspec import Struct

State = TypeVar("State")
Move = TypeVar("Move")
Event_co = TypeVar("Event_co", covariant=True)


class IllegalMove(ValueError):
    """The rules do not allow this move. Its text says why, to the programmer."""


class Outcome(Struct, frozen=True):
    """How a game ended.

    `result` is from the side of the player at the machine. It is "finished" where that has no
    meaning: between two people, or in a game that is played for a score.
    """

    result: Literal["won", "lost", "drawn", "finished"]
    headline: str
    winner: str | None = None
    """An id, which the records keep and `Mode.names` words."""
    score: int | None = None
    seat: int | None = None
    """Between two people: 0 if the first of them won, and 1 if the second."""


class Rules(Protocol[State, Move, Event_co]):
    """Pure functions over immutable states and moves."""

    def start(self, options: Mapping[str, str], seed: int) -> State:
        """A new game. Options that are left out take their defaults."""

    def moves(self, state: State) -> Iterable[Move]:
        """Every legal move; none once the game is over."""

    def apply(self, state: State, move: Move) -> tuple[State, tuple[Event_co, ...]]:
        """The next state and what happened, in order. Raises `IllegalMove`."""

    def outcome(self, state: State) -> Outcome | None:
        """How the game ended, or None while it goes on."""
