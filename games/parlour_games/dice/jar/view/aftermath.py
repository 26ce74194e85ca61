"""The jar as it is shown after the end: no rules, and what was moving comes to rest."""

import math
from typing import TYPE_CHECKING

from msgspec.structs import replace

from parlour_games.dice.jar.ladder import Kind
from parlour_games.dice.jar.state import Die, Jar

if TYPE_CHECKING:
    from parlour_games.dice.jar.physics import Physics

MOST_TICKS = 240


class Aftermath:
    """The die that lost is held over the line with those under it, so the reason stays in view."""

    def __init__(self, jar: Jar, physics: "Physics") -> None:
        self.jar = replace(jar, touching=())
        self._physics, self._ticks = physics, 0
        if jar.has_overflowed:
            physics.hold(jar.dice, _resting_under(jar, jar.culprit))

    @property
    def is_moving(self) -> bool:
        return self._ticks < MOST_TICKS and not all(die.pose.is_still for die in self.jar.dice)

    def tick(self) -> None:
        moved = zip(self.jar.dice, self._physics.tick(self.jar.dice).poses, strict=True)
        self.jar = replace(self.jar, dice=tuple(replace(die, pose=pose) for die, pose in moved))
        self._ticks += 1


def _resting_under(jar: Jar, top: Die) -> set[int]:
    """That die, the lower ones within its reach, and so on to the floor."""
    held = [top]
    for die in sorted(jar.dice, key=lambda die: -die.pose.y):
        if die.landed and any(_bears(jar.kind, die, upper) for upper in held):
            held.append(die)
    return {die.id for die in held}


def _bears(kind: Kind, lower: Die, upper: Die) -> bool:
    across, up = upper.pose.x - lower.pose.x, upper.pose.y - lower.pose.y
    return up > 0 and math.hypot(across, up) < kind.radii[lower.rung] + kind.radii[upper.rung]
