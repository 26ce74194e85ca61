"""Where the dealer's gloves are.

They ride on the shells' backs, so they clear every shell as they reach for the next. They reach in
their order from the left, so they never meet.
"""

from collections.abc import Sequence

from pyglm import glm

from parlour import ease_in_out
from parlour_games.shells.shuffle import Step
from parlour_games.shells.view.sight import LIFT_TILT, PASS_TILT, Hand, Shell

GRIP = glm.vec3(0, 1.38, -0.3)  # from the middle of a shell's rim
REST_Z = -3.2
REST_X = {2: (-2.2, 2.2), 4: (-4.0, -2.2, 2.2, 4.0)}  # by how many hands there are


def at_rest(count: int) -> list[Hand]:
    return [Hand(x, GRIP.y, REST_Z) for x in REST_X[count]]


def gripping(shell: Shell) -> Hand:
    x, y, z = glm.vec3(shell.pose * GRIP)
    return Hand(x, y, z, -LIFT_TILT * shell.lift, PASS_TILT * shell.tip)


def one_on(shell: Shell, count: int) -> list[Hand]:
    """The nearest takes hold of the shell, and the others rest."""
    hands = at_rest(count)
    nearest = min(hands, key=lambda hand: abs(hand.x - shell.spot[0]))
    return [gripping(shell) if hand is nearest else hand for hand in hands]


def held(step: Step, shells: int, count: int) -> list[int]:
    """The places of the shells that the hands take for a step. Spare hands steady still ones."""
    still = (place for place in range(shells) if place not in step.places)
    return sorted([*step.places, *still][:count])


def reaching(starts: Sequence[Hand], goals: Sequence[Hand], part: float) -> list[Hand]:
    if part >= 1:
        return list(goals)
    eased = ease_in_out(part)
    return [
        Hand(*(a + (b - a) * eased for a, b in zip(start, goal, strict=True)))
        for start, goal in zip(sorted(starts), goals, strict=True)
    ]
