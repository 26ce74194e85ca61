"""What the player means, whichever device said it. Places are logical pixels."""

from dataclasses import dataclass, field
from typing import Literal

from parlour.core.rect import Point
from parlour.ui.source import KEYS, Device, Source
from parlour.ui.steer import Steer


@dataclass(frozen=True)
class Pointer:
    phase: Literal["down", "move", "up", "cancel"]
    at: Point
    source: Source
    at_edge: bool = False
    """It has landed where a hand holds a folded laptop."""

    @property
    def device(self) -> Device:
        return self.source.device


@dataclass(frozen=True)
class Command:
    """A name from `SHORTCUTS`. `repeated` is set when it comes from being held down."""

    name: str
    source: Source
    repeated: bool = False
    leaning: bool = field(default=False, compare=False)
    """It comes from a stick, which says less surely what was meant."""

    @property
    def device(self) -> Device:
        return self.source.device


@dataclass(frozen=True)
class Request:
    """A screen reader moves the focus to a target, and may press it or slide it."""

    target: str
    press: bool = False
    steps: int = 0
    amount: float | None = None
    """Where a slider should stand."""
    source: Source = KEYS


Intent = Pointer | Command | Steer | Request
