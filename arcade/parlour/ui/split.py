"""A screen that is split between two people, and which device belongs to whom."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from parlour.core.rect import Point, Rect
from parlour.ui.source import Source
from parlour.ui.steer import Steer
from parlour.ui.targets import Action, Attention, Target

LEFT_KEYS, RIGHT_KEYS = HALVES = Source("keys", "left"), Source("keys", "right")


@dataclass
class Side:
    """One person's part of the screen, as last drawn. It is a small screen of its own."""

    steer: Callable[[Steer], None]
    back: Action
    attention: Attention = field(default_factory=Attention)
    name: str = ""
    """Its player's."""
    rect: Rect = field(default_factory=lambda: Rect(0, 0, 0, 0))
    targets: dict[str, Target] = field(default_factory=dict)
    owner: Source | None = None
    """What has claimed it. Every finger that lands on it counts as one."""
    is_open: bool = False
    """Whether it takes input just now."""


@dataclass
class Split:
    sides: Sequence[Side]

    @property
    def is_claimed(self) -> bool:
        return all(side.owner for side in self.sides)

    def at(self, point: Point) -> int | None:
        return next((n for n, side in enumerate(self.sides) if side.rect.contains(point)), None)

    def owned_by(self, source: Source) -> int | None:
        """Against another device, a keyboard is not halved."""
        owners = [side.owner for side in self.sides]
        if source in owners:
            return owners.index(source)
        keyboards = [n for n, owner in enumerate(owners) if owner in HALVES]
        return keyboards[0] if source in HALVES and keyboards and self.is_claimed else None

    def claim(self, source: Source, wanted: int | None) -> None:
        """A pointer takes the side that it is on. Keys and pads take a free one."""
        free = [n for n, side in enumerate(self.sides) if side.owner is None]
        if wanted is None and free:
            wanted = free[-1] if source == RIGHT_KEYS else free[0]
        is_seated = source.device != "touch" and self.owned_by(source) is not None
        if wanted is not None and wanted in free and not is_seated:
            self.sides[wanted].owner = source

    def release(self, source: Source | None = None) -> bool:
        """Free the side of one source, or both. Says whether any was freed."""
        freed = [side for side in self.sides if side.owner and source in (None, side.owner)]
        for side in freed:
            side.owner = None
        return bool(freed)
