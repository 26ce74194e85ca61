"""What a game's view is, and what the engine hands it."""

from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeAlias, TypeVar

from parlour.core.progress import Progress
from parlour.core.rect import Rect
from parlour.core.rules import Move, State
from parlour.core.timeline import Timeline
from parlour.gfx.particles import Particles
from parlour.ui.layout import Layout
from parlour.ui.shortcuts import Device
from parlour.ui.steer import Steer
from parlour.ui.ui import Ui

Event = TypeVar("Event")
State_co = TypeVar("State_co", covariant=True)

Page: TypeAlias = Callable[[Ui], None]
"""Draws a screen of a game's own, usually starting with `widgets.sheet`."""


class Lobby(Protocol):
    """What a set-up page works on."""

    options: dict[str, str]
    """The last game's options, for the page to change."""

    def start(self) -> None:
        """Play with these options, after asking if that would drop a game in progress."""


class Table(Protocol[State_co, Move]):
    """A view's whole connection to the engine."""

    @property
    def state(self) -> State_co: ...

    @property
    def history(self) -> Sequence[Move]: ...

    @property
    def can_play(self) -> bool:
        """Whether it is a person's turn in a game that is not over."""

    @property
    def thinking(self) -> bool:
        """Whether it is the computer's turn."""

    @property
    def hint(self) -> Move | None:
        """The move that Hint suggested, until the state changes."""

    @property
    def reduced_motion(self) -> bool: ...

    @property
    def ambient(self) -> float:
        """Seconds, for idle motion. They stand still whenever the app should rest."""

    @property
    def timeline(self) -> Timeline:
        """On the game's clock. The result waits until nothing on it is left to run."""

    @property
    def particles(self) -> Particles: ...

    @property
    def progress(self) -> Progress: ...

    @property
    def assisted(self) -> bool:
        """Whether undo or a hint was used in this run."""

    def play(self, move: Move) -> None:
        """Make the player's move, save, and call `View.show`. Dropped unless `can_play`."""

    def sound(self, name: str, *, pitch: float = 1.0, volume: float = 1.0) -> None: ...

    def rumble(self, strength: float, seconds: float = 0.08) -> None:
        """Shake the gamepad in use and nudge the picture. `strength` runs from 0 to 1."""

    def open(self, page: Page) -> None:
        """Show a page over the game, which pauses until the player goes back."""


class View(Generic[State, Move, Event]):
    """Shows one mode. It owns selection, hover and the camera; the state belongs to the table.

    Only `draw` must be overridden.
    """

    def __init__(self, table: Table[State, Move]) -> None:
        self.table = table

    def draw(self, ui: Ui, layout: Layout) -> None:
        """Describe this frame, beginning with `ui.stage` or `ui.backdrop`."""
        raise NotImplementedError

    def show(self, events: Sequence[Event]) -> None:
        """A move was made: turn its events into motion, sound and rumble."""

    def reset(self) -> None:
        """The state was set without a move: on opening, undo, redo and a new game."""

    def steer(self, steer: Steer) -> None:
        """Orbit, pan, zoom or turn, for a game that can."""

    def prompt(self, device: Device) -> str | None:
        """A line under the board that says what to do, in the terms of the device in use."""
        return None

    def result_note(self) -> str | None:
        """A line under the score on the result card."""
        return None

    def result_area(self, layout: Layout) -> Rect:
        """Where the result may be shown without hiding what matters."""
        return layout.board
