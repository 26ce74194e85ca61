"""The records with which a game registers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic

from parlour.core.extras import STAR, Diagram, Emblem, Lesson, Trophy
from parlour.core.jobs import Work
from parlour.core.options import Option
from parlour.core.progress import Progress
from parlour.core.rules import Move, Rules, State

if TYPE_CHECKING:
    from pathlib import Path

    from parlour.core.rect import Rect
    from parlour.ui.ui import Ui
    from parlour.view import Lobby, Page, Table, View


@dataclass(frozen=True)
class Opponent(Generic[State, Move]):
    """A computer player. Its moves are ordinary moves, and undo steps back over them."""

    to_move: Callable[[State], bool]
    think: Callable[[State], Work[Move]]


@dataclass(frozen=True, kw_only=True)
class Mode(Generic[State, Move]):
    """One way to play a game: rules, a view, and what the engine should offer around them."""

    id: str
    title: str
    rules: Rules[State, Move, Any]
    view: Callable[[Table[State, Move]], View[State, Move, Any]]
    state_type: type[State]
    move_type: Any
    """The type of a move: a frozen `msgspec.Struct`, or a union of tagged ones."""
    options: tuple[Option, ...] = ()
    undo: bool = True
    opponent: Opponent[State, Move] | None = None
    hint: Callable[[State], Work[Move]] | None = None
    again: Callable[[State, int], State] | None = None
    """From the last state of a game and a seed, the first state of the next in its series."""
    setup: Callable[[Lobby], Page] | None = None
    best: Callable[[Progress], str | None] | None = None
    """The line about the player's best on the menu card."""
    play_label: str = "Play"
    again_label: str = "Play again"
    upgrades: tuple[Callable[[Any], Any], ...] = ()
    """Save migrations, oldest first. Each takes a save as plain JSON data and returns the next."""
    slot: Callable[[Mapping[str, str]], str] | None = None
    """Names the save slot for these options. Games in different slots never replace each other."""
    prepare: Callable[[Mapping[str, str], Progress], Mapping[str, str]] | None = None
    """Turns the chosen options into those for the rules, which cannot read files or progress."""
    advance: Callable[[Mapping[str, str], State], Mapping[str, str]] | None = None
    """From a finished game's options and last state, the options of the next: the next level."""
    wide: bool = False
    """Puts the scores on top in landscape too, and leaves the board the window's width."""
    setup_label: str | None = None
    how_to_play: tuple[str, ...] = ()
    """The rules, a sentence or two at a time."""
    diagrams: tuple[Diagram, ...] = ()
    """Up to three, in a row above the rules."""
    pointing: str = "Click or tap a piece to play it."
    """How mouse and touch play it."""
    commands: tuple[str, ...] = ()
    """Shortcuts that it uses besides those of its buttons, such as "turn"."""
    verbs: tuple[str, str] = ("Move", "Press")
    """What the arrows do in it, and what Enter does."""
    emblem: Emblem = STAR
    lessons: tuple[Lesson[State], ...] = ()
    trophies: tuple[Trophy[State], ...] = ()
    daily: Callable[[int], Mapping[str, str]] | None = None
    """From the number of a day, the options of its puzzle. Without it they are the defaults."""
    shared: Callable[[Mapping[str, str], State], Mapping[str, str] | None] | None = None
    """The options that a game code must carry for this deal, or None if it can have no code."""
    hotseat: Callable[[Mapping[str, str]], bool] | None = None
    """Whether these options are for two people, who may then be named."""
    score_words: Callable[[int, str], str] | None = None
    """From a score and its slot, how to write it in the records."""
    game_words: Callable[[Mapping[str, str]], str] | None = None
    """From a game's options, how to name it in the records, such as "Against Hard"."""
    slot_words: Callable[[str], tuple[str, str, str] | None] | None = None
    """From a slot, any title of its own in the records, with its words for a win and a loss."""
    real_time: bool = False
    """Its clock is part of the game, so the animation speed leaves it alone."""
    slowable: bool = False
    """Whether the player may slow its clock, which marks the run as assisted."""

    unavailable: Callable[[], str | None] | None = None
    """Says why it cannot be played on this computer, if it cannot. Asked before each game."""

    def why_off(self) -> str | None:
        return self.unavailable() if self.unavailable else None

    def score_text(self, score: int, slot: str) -> str:
        return self.score_words(score, slot) if self.score_words else f"{score:,}"


@dataclass(frozen=True, kw_only=True)
class Game:
    """A card on the menu. An entry point in the group `parlour.games` names one of these."""

    id: str
    title: str
    blurb: str
    modes: tuple[Mode[Any, Any], ...]
    preview: Callable[[Ui, Rect, float], None] | None = None
    """Draws the card's still life, given how many seconds it has spent under the pointer."""
    preview_beat: float = 0.0
    """A still life that the pointer has left plays on to a multiple of these seconds."""
    music: str | None = None
    open_file: Callable[[Path, Progress], str | None] | None = None
    """Says what became of a dropped file, or None if it is not this game's. Raises `ValueError`."""
    report: Callable[[Progress], Iterable[Sequence[str | int]]] | None = None
    """A player's progress as a table, with its headings first, to export as CSV."""
