"""Where the shells are on the crate during a step. Lengths are half widths of a shell."""

import math

from parlour import ease_in_out
from parlour_games.shells.shuffle import USUAL_SHELLS, Step

SPACING = 2.6
RADIUS = 1.12  # a circle that holds a shell
# How far an arc bulges: for neighbours, round a shell between, and the two sides of a turn.
NEAR_ARC, WIDE_ARC, TURN_ARC, TURN_ASIDE = 1.22, 2.32, 1.75, 0.85
FEINT_REACH = 0.36  # of the way round
# Parts of a pass: each starts at the first number, and takes the second.
TIP_UP, ROLL, TIP_DOWN = (0.25, 0.15), (0.4, 0.42), (0.82, 0.18)

Spot = tuple[float, float]
"""x runs right, and z towards the player."""


def spot_of(place: int, shells: int = USUAL_SHELLS) -> Spot:
    return (place - (shells - 1) / 2) * SPACING, 0.0


def part_of(time: float, start: float, length: float) -> float:
    return min(max((time - start) / length, 0), 1)


def table_turn(step: Step, part: float) -> float:
    """Degrees, anticlockwise from above."""
    return 180 * step.spin * ease_in_out(part)


def along(step: Step, place: int, part: float, shells: int) -> Spot:
    """The shell that began the step at `place`, when `part` of the step's time has passed."""
    x, z = _on_table(step, place, part, shells)
    angle = math.radians(table_turn(step, part))
    return x * math.cos(angle) + z * math.sin(angle), z * math.cos(angle) - x * math.sin(angle)


def ball_along(step: Step, place: int, part: float, shells: int) -> Spot:
    if step.kind != "pass":
        return along(step, place, part, shells)
    start, end = spot_of(place, shells)[0], spot_of(step.partner(place), shells)[0]
    return start + (end - start) * ease_in_out(part_of(part, *ROLL)), 0.0


def tip(step: Step, place: int, part: float) -> float:
    """How far a pass has raised a shell's right side or, below 0, its left."""
    if step.kind != "pass":
        return 0.0
    raised = ease_in_out(part_of(part, *TIP_UP)) - ease_in_out(part_of(part, *TIP_DOWN))
    return raised * (step.partner(place) - place)


def _on_table(step: Step, place: int, part: float, shells: int) -> Spot:
    goal = step.partner(place)
    if goal == place or step.kind == "pass":
        return spot_of(place, shells)
    if step.kind == "turn":
        bulge = TURN_ARC if place == step.places[0] else -TURN_ASIDE
    else:
        bulge = math.copysign(NEAR_ARC if abs(goal - place) == 1 else WIDE_ARC, goal - place)
    if step.kind == "feint":
        angle = math.pi * FEINT_REACH * math.sin(math.pi * part) ** 2
    else:
        angle = math.pi * ease_in_out(part)
    start, end = spot_of(place, shells)[0], spot_of(goal, shells)[0]
    x = start + (end - start) * (1 - math.cos(angle)) / 2
    return x, bulge * math.sin(angle) * (1 if step.front else -1)
