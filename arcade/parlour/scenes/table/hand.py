"""The gloved hand that shows a lesson's gesture."""

from parlour.core.easing import ease_in_out
from parlour.core.rect import Point, Rect
from parlour.ui.theme import CREAM, NIGHT
from parlour.ui.ui import Ui

SIZE = 56  # logical pixels
FINGERTIP = (10 / 24, 2 / 24)  # in parts of the icon
PRESS, DRAG = 1.3, 2.2  # seconds for one showing
SHOWINGS = 3
REACH = 26  # logical pixels from which it comes


def draw_hand(ui: Ui, start: Point, end: Point | None, age: float) -> bool:
    """It shows the gesture a few times, and then rests. Says whether it still moves."""
    count, phase = divmod(age / (DRAG if end else PRESS), 1)
    moves = count < SHOWINGS and not ui.reduced_motion
    down = _ramp(phase, 0, 0.25) - _ramp(phase, 0.8, 1) if moves else 0.3
    way = _ramp(phase, 0.3, 0.75) if moves else 0
    x, y = (a + (b - a) * way for a, b in zip(start, end or start, strict=True))
    if down == 1:
        ring = 24 if end else 16 + 44 * _ramp(phase, 0.25, 0.8)
        for colour, width in ((NIGHT.faded(0.6), 6), (CREAM, 3)):
            ui.outline(
                Rect(x, y, 0, 0).middle(ring + width, ring + width),
                colour,
                radius=ring,
                width=width,
            )
    x += SIZE * (0.5 - FINGERTIP[0]) + 0.6 * REACH * (1 - down)
    y += SIZE * (0.5 - FINGERTIP[1]) + REACH * (1 - down)
    ui.icon("hand edge", (x, y), NIGHT, SIZE)
    ui.icon("hand", (x, y), CREAM, SIZE)
    return moves


def _ramp(phase: float, start: float, end: float) -> float:
    return ease_in_out(min(max((phase - start) / (end - start), 0), 1))
