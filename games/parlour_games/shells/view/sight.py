"""What is on the crate at one moment: the shells, the gloves, and any ball that can be seen."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pyglm import glm

from parlour import pose
from parlour_games.shells.view.models import SHELL_SIZE
from parlour_games.shells.view.paths import Spot, spot_of

LIFT_HEIGHT, LIFT_BACK = 1.5, 0.8
LIFT_TILT, PASS_TILT = 72, 27  # degrees


class Shell(NamedTuple):
    spot: Spot
    lift: float = 0.0
    turn: float = 0.0
    glow: float = 0.0
    opacity: float = 1.0
    tip: float = 0.0
    """Onto its left edge at 1, and onto its right at -1."""
    size: float = 1.0

    @property
    def pose(self) -> glm.mat4:
        (x, z), roll = self.spot, PASS_TILT * self.tip
        edge, angle = math.copysign(SHELL_SIZE[0], roll), math.radians(roll)
        x, y = x - edge * (1 - math.cos(angle)), LIFT_HEIGHT * self.lift + edge * math.sin(angle)
        turn = (-LIFT_TILT * self.lift, self.turn, roll)
        return pose((x, y, z - LIFT_BACK * self.lift), turn=turn, scale=self.size)


class Hand(NamedTuple):
    """A glove, with its palm down and its fingers towards the player until it is tilted."""

    x: float
    y: float
    z: float
    tilt: float = 0.0
    roll: float = 0.0

    @property
    def pose(self) -> glm.mat4:
        return pose((self.x, self.y, self.z), turn=(self.tilt, 0, self.roll))


class Sight(NamedTuple):
    shells: Sequence[Shell]
    balls: Sequence[Spot] = ()
    """Those that can be seen. Nothing in a sight may depend on where another is."""
    hands: Sequence[Hand] = ()
    """From the left."""
    table_turn: float = 0.0


def in_a_row(lifts: Sequence[float]) -> list[Shell]:
    return [Shell(spot_of(place, len(lifts)), lift) for place, lift in enumerate(lifts)]
