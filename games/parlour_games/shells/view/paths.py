"""Where the shells are on the crate during a step. Lengths are half widths of a shell."""

import math

from parlour import ease_in_out
from parlour_games.shells.shuffle import Step

SPACING = 2.6
RADIUS = 1.12  # a circle that holds a shell
# How far an arc bulges: for neighbours, round the middle shell, and the two sides of a turn.
NEAR_ARC, WIDE_ARC, TURN_ARC, TURN_ASIDE = 1.22, 2.32, 1.75, 0.85
FEINT_REACH = 0.36  # of the way round

Spot = tuple[float, float]
"""x runs right, and z towards the player."""


def spot_of(place: int) -> Spot:
    return (place - 1) * SPACING, 0.0


def along(step: Step, place: int, part: float) -> Spot:
    """The shell that began the step at `place`, when `part` of the step's time has passed."""
    if not step.moves(place):
        return spot_of(place)
    if step.kind == "turn":
        goal, bulge = step.after(place), TURN_ARC if place == step.place else -TURN_ASIDE
    else:
        goal = Step("swap", step.place, step.front).after(place)
        bulge = math.copysign(WIDE_ARC if step.place == 1 else NEAR_ARC, goal - place)
    if step.kind == "feint":
        angle = math.pi * FEINT_REACH * math.sin(math.pi * part) ** 2
    else:
        angle = math.pi * ease_in_out(part)
    start, end = spot_of(place)[0], spot_of(goal)[0]
    x = start + (end - start) * (1 - math.cos(angle)) / 2
    return x, bulge * math.sin(angle) * (1 if step.front else -1)
