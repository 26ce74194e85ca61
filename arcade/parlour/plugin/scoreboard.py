"""The figures that a game declares, and that the engine draws and speaks."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from parlour.core.rect import Rect
from parlour.gfx.colour import Colour
from parlour.ui.targets import Control
from parlour.words import numeral


class Mark(NamedTuple):
    """An icon in a colour."""

    icon: str
    colour: Colour


class Figure(NamedTuple):
    """A value under its caption, such as the score."""

    id: str
    caption: str
    value: int | str
    worded: Callable[[int], str] = numeral
    """How to write a value that is a number."""
    counts: float = 0.0
    """The seconds that a number takes to count to a new value."""
    main: bool = False
    """Whether it stands out in gold."""
    lit: bool = False
    """Whether it has a golden edge, as a new best does."""
    assisted: bool = False
    """Whether its caption says that it was reached with help."""
    share: float = 1.0
    """Its width in a row, against that of the others."""
    marks: Sequence[Mark] | None = None
    """Drawn in place of the value, which is still spoken. With none, the view fills the place."""
    control: Control | None = None
    """Makes it a button. It is then spoken when the player is on it, and not as it changes."""


class SeatCard(NamedTuple):
    """How one side stands in a game that has several."""

    name: str
    status: str
    score: int
    token: Mark
    active: bool = False
    """Whether it is this side's turn, or its win."""


class Scoreboard(NamedTuple):
    """Up to three entries get a card each, and more share one panel."""

    entries: Sequence[Figure | SeatCard]
    note: str | None = None
    """A line under the entries, where there is room."""
    area: Rect | None = None
    """In place of `Layout.panel`. It is filled as a row if it is wide, and else as a column."""
    horizon: float = math.inf
    """The y down to which the view leaves its backdrop bare. Panels above it cost nothing."""
