"""Input that is not a press."""

from typing import NamedTuple

from parlour.core.rect import Point
from parlour.ui.source import MOUSE, Source


class Steer(NamedTuple):
    """Continuous input since the last call, whichever device it came from."""

    drag: Point = (0.0, 0.0)
    """Logical pixels: a drag that carries nothing, the right stick, or W, A, S and D."""
    pan: Point = (0.0, 0.0)
    """Logical pixels: two fingers moving together, or a drag with the middle button."""
    zoom: float = 1.0
    """A factor: a pinch, the wheel, or the + and - keys."""
    turn: int = 0
    """Quarter turns clockwise: R, a right click, the wheel, X on a pad, or a second finger."""
    at: Point | None = None
    """The place that a pinch or the wheel zooms about."""
    aim: float = 0.0
    """Seconds for which Left (negative) or Right was held. The left stick counts by its lean."""
    source: Source = MOUSE
