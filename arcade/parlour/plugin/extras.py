"""What a mode declares so that the launcher can show it, teach it and reward it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from parlour.core.occasion import Occasion
from parlour.core.progress import Notes, Progress
from parlour.core.rect import Rect
from parlour.core.rules import Outcome, State
from parlour.core.seats import Seat, named_pair
from parlour.ui.ui import Ui

E = TypeVar("E")


Tier = Literal["bronze", "silver", "gold"]


class Emblem(NamedTuple):
    """What stands for a mode in the records, in the calendar and on its trophies."""

    icon: str
    colour: str
    """Pale enough for a dark icon."""


STAR = Emblem("star", "#b9b3d9")


class Diagram(NamedTuple):
    """A rule shown with the real pieces, for those who will not or cannot read it."""

    caption: str
    draw: Callable[[Ui, Rect], None]
    """Fills the rectangle, usually with a stage."""


Way = Literal["row", "column"]


class BoardLine(NamedTuple):
    """A row or a column of the board, for a player who cannot see it."""

    words: str
    pieces: Collection[str] = ()
    """The ids of the targets in it. The line that holds the focus is read first."""


class QuickStart(NamedTuple):
    """A further button on the menu's card, with the target `quick/<id>`."""

    id: str
    label: str
    icon: str
    options: Mapping[str, str]


class Reading(NamedTuple):
    """One point of a chart."""

    label: str
    """Such as its date."""
    amount: float
    words: str
    """The amount as it is written."""


class Chart(NamedTuple):
    """A page of Records that a game makes from a player's progress."""

    id: str
    title: str
    readings: Sequence[Reading]
    """Oldest first. A chart that nobody has a reading for has no page."""
    over_time: bool = True
    """If so it is a line, and the household is ranked by the last reading. If not, it is bars."""


@dataclass(frozen=True)
class Moment(Generic[State]):
    """Just after a move."""

    state: State
    events: Sequence[Any]
    outcome: Outcome | None
    progress: Progress
    """The player's, for this game."""
    bests: Progress = field(default_factory=lambda: Notes({}))
    """The same as `progress` in free play. In a daily or a code, nothing written here is kept."""
    notes: Progress = field(default_factory=lambda: Notes({}))
    """Of this run alone."""
    assisted: bool = False
    seconds: float = 0.0
    occasion: Occasion = field(default_factory=Occasion)
    seats: tuple[Seat, ...] = ()
    is_retold: bool = False
    """Set when a reading key asks `narrate` or `describe`, so that the view adds nothing."""

    def of(self, kind: type[E]) -> list[E]:
        """The events of one type."""
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def players(self) -> tuple[str, str] | None:
        """The names of two people, if the second was named."""
        return named_pair(self.seats)

    @property
    def won(self) -> bool:
        return self.outcome is not None and self.outcome.result == "won"


@dataclass(frozen=True)
class Trophy(Generic[State]):
    """A goal that a player reaches once, and keeps on the shelf."""

    id: str
    title: str
    detail: str
    measure: Callable[[Moment[State]], int]
    """How far the player has come. Only the most is kept, so undo gains nothing."""
    goal: int = 1
    unaided: bool = True
    """Whether an assisted run is passed over."""
    feat: str = ""
    """For its toast: what the player has just done, such as "Cleared a board"."""
    tier: Tier | None = None
    """For one of several that ask ever more of the same skill."""


@dataclass(frozen=True)
class Lesson(Generic[State]):
    """One step of a first visit, on the real board."""

    words: str
    done: Callable[[Moment[State]], object] | None = None
    """Whether a move has done what the words ask. The player may also just go on."""
    target: str | None = None
    """The id of something to point out. A lesson that points at "hint" ends with a hint."""
    by_keys: str | None = None
    """Other words for a keyboard or a pad, in which "{accept}" and the like name the buttons."""
    drag_to: str | None = None
    """A hand shows a press on the target or, with this id, a drag from there."""
    suits: Callable[[State], bool] | None = None
    """For a mode with several kinds of game. Each kind has a first visit of its own."""
