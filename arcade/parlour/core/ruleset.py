"""The part of a mode that needs no screen: all that a session, a save and a code depend on."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic

from parlour.core.house_rules import HouseRule
from parlour.core.jobs import Work
from parlour.core.options import Option
from parlour.core.progress import Progress
from parlour.core.rules import Move, Rules, State
from parlour.core.slots import MAIN_SLOT


@dataclass(frozen=True)
class Opponent(Generic[State, Move]):
    """A computer player. Its moves are ordinary moves, and undo steps back over them."""

    to_move: Callable[[State], bool]
    think: Callable[[State], Work[Move]]


@dataclass(frozen=True, kw_only=True)
class Ruleset(Generic[State, Move]):
    id: str
    """What `parlour play` takes."""
    rules: Rules[State, Move, Any]
    state_type: type[State]
    """A frozen `msgspec.Struct`."""
    move_type: Any
    """The type of a move: a frozen `msgspec.Struct`, or a union of tagged ones."""
    options: tuple[Option, ...] = ()
    undo: bool = True
    """False takes Undo and Redo away."""
    opponent: Opponent[State, Move] | None = None
    again: Callable[[State, int], State] | None = None
    """From a game's first ending and a seed, the first state of the next game in its series."""
    upgrades: tuple[Callable[[Any], Any], ...] = ()
    """Save migrations, oldest first. Each takes a save as plain JSON data and returns the next."""
    slot: Callable[[Mapping[str, str]], str] | None = None
    """Names the save slot for these options.

    Games in different slots never replace each other, and Records gives each slot that was played a
    page.
    """
    prepare: Callable[[Mapping[str, str], Progress], Mapping[str, str]] | None = None
    """Turns the chosen options into those for the rules, which cannot read files or progress."""
    advance: Callable[[Mapping[str, str], State], Mapping[str, str]] | None = None
    """From a finished game's options and last state, the options of the next: the next level."""
    returns_to_main: bool = True
    """With `advance`: whether the menu offers the main slot's game once one elsewhere is over."""
    daily: Callable[[int], Mapping[str, str]] | None = None
    """From the number of a day, the options of its puzzle.

    Without it they are the defaults. `prepare` is not applied to them.
    """
    shared: Callable[[Mapping[str, str], State], Mapping[str, str] | None] | None = None
    """The options that a game code must carry for this deal, or None if it can have no code.

    Codes go by position, so only ever add options and values at the end.
    """
    hotseat: Callable[[Mapping[str, str]], bool] | None = None
    """Whether these options are for two people.

    They may then be named, and an `Outcome` gives the winner's `seat`.
    """
    dealing: Callable[[Mapping[str, str]], int] | None = None
    """The edition of the deal for these options, from 1 to 9.

    Raise it when a seed comes to deal another game. An older code is then refused, unless its game
    is saved.
    """
    scoring: Mapping[str, int] = field(default_factory=dict)
    """The edition of each slot whose scoring has changed, from 2.

    A game that began under an older one sets no best, and its result has a page of its own.
    """
    house_rules: tuple[HouseRule, ...] = ()
    """While one is on, every game has the options that it fixes, or is refused with the reason."""
    real_time: bool = False
    """Its clock is part of the game, so the animation speed leaves it alone."""

    def slot_of(self, options: Mapping[str, str]) -> str:
        return self.slot(options) if self.slot else MAIN_SLOT

    def dealing_of(self, options: Mapping[str, str]) -> int:
        return self.dealing(with_defaults(self, options)) if self.dealing else 1

    def scoring_of(self, options: Mapping[str, str]) -> int:
        return self.scoring.get(self.slot_of(with_defaults(self, options)), 1)


def with_defaults(mode: Ruleset[Any, Any], options: Mapping[str, str]) -> dict[str, str]:
    """With a default for each option that is missing. Nothing is checked."""
    return {option.key: options.get(option.key, option.default) for option in mode.options}
