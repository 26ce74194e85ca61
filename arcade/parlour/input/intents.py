"""What the player means, whichever device said it. Places are logical pixels."""

from dataclasses import dataclass
from typing import Literal

from parlour.core.rect import Point
from parlour.ui.shortcuts import Device


@dataclass(frozen=True)
class Pointer:
    phase: Literal["down", "move", "up", "cancel"]
    at: Point
    device: Device


@dataclass(frozen=True)
class Command:
    """A name from `SHORTCUTS`. `repeated` is set when it comes from being held down."""

    name: str
    device: Device
    repeated: bool = False


@dataclass(frozen=True)
class Axes:
    drag: Point = (0.0, 0.0)
    pan: Point = (0.0, 0.0)
    zoom: float = 1.0
    turn: int = 0


Intent = Pointer | Command | Axes
