"""What a mode declares so that it is set out on a table of the menu."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from parlour.core.rules import State
from parlour.gfx.space import Box
from parlour.gfx.stage import Stage


@dataclass(frozen=True, kw_only=True)
class Showpiece(Generic[State]):
    """The engine brings the table and the camera."""

    put: Callable[[Stage, State | None, float], None]
    """Puts the player's game in progress, or with None a still life, from its arguments alone.

    The last of them is how many seconds the still life has spent under the pointer.
    """
    bounds: Box | Callable[[State | None], Box]
    """The table's top lies at the bottom of this."""
    cloth: str
    """The colour of that top, such as "#197f4e"."""
    pitch: float = 36
    yaw: float = 0
    flat: bool = False
    """Whether the pieces lie in the xy plane and rise along z, and not along y."""
    in_look: "Callable[[str], Showpiece[State]] | None" = None
    """The same in one of the game's looks, from its id."""
