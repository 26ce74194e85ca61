"""What a mode declares so that two people can play it against each other."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from parlour.core.progress import Progress
from parlour.core.rules import State
from parlour.plugin.extras import Moment
from parlour.words import tr


class Attack(NamedTuple):
    """A way to hinder the other side, which the players may switch on."""

    label: str
    moves: Callable[[Moment[Any]], Iterable[Any]]
    """From a moment on one side, the moves to apply on the other, as ticks."""


@dataclass(frozen=True, kw_only=True)
class Duel(Generic[State]):
    """By default each plays the same deal on half of the table, and the better ending wins."""

    goal: str = tr("You both play the same deal, and the better result wins.")
    options: Callable[[Progress, str], Mapping[str, str]] | None = None
    """Those of one side's game, from its player's progress and their choice."""
    choices: Mapping[str, str] | None = None
    """What each player may choose for themselves, with its words. The first is the default."""
    measure: Callable[[State], int] | None = None
    """How well a side stands, if that is not its outcome's score. A handicap multiplies it."""
    is_done: Callable[[State], bool] | None = None
    """Ends a side before its game is over."""
    seconds: float | None = None
    """Ends both sides."""
    race: bool = False
    """Whether the first to win their game wins. A handicap is then a head start."""
    attack: Attack | None = None
    one_table: Callable[[int], Mapping[str, str]] | None = None
    """For a game that two play at one board: its options, from a handicap.

    That runs from -3 to 3, and helps the second seat if it is positive. The game's `Outcome` gives
    the winner's `seat`. A mode that has `hotseat` options needs no more than this.
    """
