"""What a game's view is, and what the engine hands it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, Protocol, TypeAlias, TypeVar

from parlour.core.jobs import Work
from parlour.core.occasion import Occasion
from parlour.core.progress import Progress
from parlour.core.rect import Rect
from parlour.core.rules import Move, State
from parlour.core.seats import Seat
from parlour.core.timeline import Timeline
from parlour.gfx.particles import Particles
from parlour.plugin.desk import Desk
from parlour.plugin.scoreboard import Scoreboard
from parlour.ui.layout import Layout
from parlour.ui.source import Device
from parlour.ui.steer import Steer
from parlour.ui.targets import Control
from parlour.ui.ui import Ui

T = TypeVar("T")
Event = TypeVar("Event")
State_co = TypeVar("State_co", covariant=True)

Page: TypeAlias = Callable[[Ui], None]
"""Draws a screen of a game's own, usually starting with `widgets.sheet`."""


class Lobby(Protocol):
    """What a set-up page works on."""

    options: dict[str, str]
    """The last game's options, for the page to change."""

    @property
    def progress(self) -> Progress: ...

    @property
    def desk(self) -> Desk: ...

    @property
    def fixed(self) -> Mapping[str, str]:
        """The options that a house rule fixes. The page should not offer to change them."""

    @property
    def unfinished(self) -> Sequence[Mapping[str, str]]:
        """The options of the game in progress in each slot that has one."""

    def choose_guest(self, ui: Ui, rect: Rect) -> None:
        """Draw the control that names the second of two people."""

    def start(self) -> None:
        """Play with these options, after asking if that would drop a game in progress."""

    def resume(self, options: Mapping[str, str]) -> None:
        """Go on with one of the unfinished games."""


class Table(Protocol[State_co, Move]):
    """A view's whole connection to the engine."""

    @property
    def state(self) -> State_co: ...

    @property
    def history(self) -> Sequence[Move]:
        """The moves so far, less those that were undone."""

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
    def occasion(self) -> Occasion:
        """Why this game is being played."""

    @property
    def seats(self) -> Sequence[Seat]:
        """Who sits where. The first seat is that of the player whose game it is."""

    @property
    def players(self) -> tuple[str, str] | None:
        """The names of two people, if the second was named."""

    @property
    def head_to_head(self) -> tuple[int, int, int]:
        """Games that the first of them has won, lost and drawn against the second, in all."""

    @property
    def paused(self) -> bool:
        """Whether the clock stands still: under another screen, out of focus or minimised."""

    @property
    def reduced_motion(self) -> bool: ...

    @property
    def look(self) -> str:
        """The id of the one among `Game.looks` that the player has chosen."""

    @property
    def ambient(self) -> float:
        """Seconds, for idle motion. They stand still whenever the app should rest."""

    @property
    def timeline(self) -> Timeline:
        """On the game's clock. The result waits until nothing on it is left to run."""

    @property
    def desk(self) -> Desk: ...

    @property
    def particles(self) -> Particles: ...

    @property
    def progress(self) -> Progress:
        """The player's, for this game. Prefer `Mode.record` for storing to it."""

    @property
    def assisted(self) -> bool:
        """Whether undo or a hint was used in this run, or its code was seen before its end."""

    @property
    def is_daily(self) -> bool: ...

    @property
    def daily_label(self) -> tuple[str, str] | None:
        """For a daily, "Daily" or "Replay", and its date in words."""

    @property
    def is_replay(self) -> bool:
        """Whether it is a daily whose day already has its result."""

    @property
    def is_pinned(self) -> bool:
        """Whether it is a daily or a game code, which can be rehearsed and so sets no best."""

    @property
    def ending(self) -> State_co | None:
        """The state in which this run first ended. It is the result, whatever is undone."""

    @property
    def is_off_record(self) -> bool:
        """Whether play has gone on from an undone ending. That should earn nothing more."""

    @property
    def notes(self) -> Progress:
        """Like `progress`, but for this run alone: saved with it, and outside undo."""

    @property
    def seconds(self) -> float:
        """How long this run has been played."""

    @property
    def undoable(self) -> int:
        """How many times the player could undo."""

    @property
    def working(self) -> bool:
        """Whether work is under way: a view's own, a hint's or the computer's."""

    def play(self, move: Move) -> None:
        """Make the player's move, save, and call `View.show`. Dropped unless `can_play`."""

    def tick(self, move: Move) -> None:
        """Apply a simulation's report. It is not history, and is not saved unless it ends the game.

        `View.show` is called if there are events.
        """

    def checkpoint(self) -> None:
        """Save what the ticks have done. Leaving the game does that too."""

    def undo(self, times: int = 1) -> None:
        """As the player's Undo, which marks the run as assisted."""

    def assist(self) -> None:
        """Mark the run as made with help."""

    def work(self, work: Work[T], then: Callable[[T], None]) -> None:
        """Run work between frames, and hand over its answer unless the state changes first."""

    def sound(
        self, name: str, *, pitch: float = 1.0, volume: float = 1.0, pan: float = 0.0
    ) -> None:
        """Play a file of the game's own `sounds`, or one of Parlour's `assets/sounds`.

        `pan` runs from -1, for the left ear alone, to 1 for the right.
        """

    def rumble(self, strength: float, seconds: float = 0.08) -> None:
        """Shake the gamepad in use and nudge the picture. `strength` runs from 0 to 1."""

    def tell(self, message: str) -> None:
        """Show a notice for a few seconds."""

    def start(self, options: Mapping[str, str]) -> None:
        """Leave for a new game of this mode, after asking if its slot has one in progress."""

    def go_back(self) -> None:
        """Leave for the game whose `start` began this one."""

    def confirm(self, question: str, detail: str, yes: str, then: Callable[[], object]) -> None:
        """Ask over the paused game. The other answer is "Keep playing"."""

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

    def scoreboard(self, layout: Layout) -> Scoreboard | None:
        """The figures to show. It is asked before each `draw`, which then has their places."""
        return None

    def show(self, events: Sequence[Event]) -> None:
        """A move was made: turn its events into motion, sound and rumble."""

    def reset(self) -> None:
        """The state was set without a move: on opening, undo, redo and a new game.

        The timeline's cues have been dropped.
        """

    @property
    def in_motion(self) -> bool:
        """Whether a simulation is running, which keeps the app awake."""
        return False

    @property
    def aside(self) -> bool:
        """Whether it shows something else than the game as it stands, such as a review.

        The screen cross-fades as that changes, and Undo and Redo wait for it to end.
        """
        return False

    @property
    def state_aside(self) -> State | None:
        """The position that it shows in place of the game's own, for the reading keys to read."""
        return None

    def advance(self, seconds: float) -> None:
        """The game's clock has moved on, for a view that runs a simulation."""

    def leave(self) -> None:
        """The game is being closed."""

    def after_pause(self) -> None:
        """The clock runs again."""

    def steer(self, steer: Steer) -> None:
        """Hears a drag, a pinch, the wheel, a stick or a held key that no target took."""

    def hud_controls(self) -> Sequence[Control]:
        """The game's own buttons, which the engine puts beside Undo and Redo."""
        return ()

    def prompt(self, device: Device) -> str | None:
        """A line under the board that says what to do, in the terms of the device in use.

        In it "{accept}", "{move}", "{turn}" and the like name their keys.
        """
        return None

    @property
    def warns(self) -> bool:
        """Whether the prompt is urgent, as a warning is. It then stands in for a lesson's words."""
        return False

    def more_rules(self) -> Sequence[str]:
        """Those that hold for this game's options alone, to follow the mode's `how_to_play`."""
        return ()

    def result_headline(self) -> str | None:
        """In place of the outcome's, where the player's progress gives more to celebrate."""
        return None

    def result_note(self) -> str | None:
        """A line under the score on the result card."""
        return None

    def result_score(self) -> tuple[str, str] | None:
        """The figure on the result card and the words under it, for a score that is not points."""
        return None

    def result_stars(self) -> Mapping[str, bool]:
        """Stars for the result card: what each is for, and whether it was earned."""
        return {}

    def result_is_best(self) -> bool | None:
        """Whether to celebrate a new best. None leaves that to the records. Help rules it out."""
        return None

    def result_button(self) -> str | None:
        """The words on the result's button, in place of the mode's `again_label`."""
        return None

    def result_area(self, layout: Layout) -> Rect | None:
        """Where the result may be shown without hiding what matters.

        None holds it back. In 88 pixels of height or less, a score has a banner in place of its
        card.
        """
        return layout.board
