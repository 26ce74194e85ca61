"""What the player means, whichever device said it. Places are logical pixels."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Literal

from parlour.core.rect import Point
from parlour.ui.shortcuts import Device
from parlour.ui.steer import Steer


@dataclass(frozen=True)
class Pointer:
    phase: Literal["down", "move", "up", "cancel"]
    at: Point
    device: Device
    finger: Hashable = None
    """Tells one finger from another. The mouse has none."""
    at_edge: bool = False
    """It has landed where a hand holds a folded laptop."""


@dataclass(frozen=True)
class Command:
    """A name from `SHORTCUTS`. `repeated` is set when it comes from being held down."""

    name: str
    device: Device
    repeated: bool = False
    leaning: bool = field(default=False, compare=False)
    """It comes from a stick, which says less surely what was meant."""


Intent = Pointer | Command | Steer
