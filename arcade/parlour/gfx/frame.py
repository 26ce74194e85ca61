"""A whole frame as plain data. Equal frames make equal pictures, so neither is drawn twice."""

from dataclasses import dataclass, field

from parlour.core.rect import Point, Rect
from parlour.gfx.stage import Layers
from parlour.words.language import ENGLISH, Language


@dataclass
class Frame:
    size: tuple[int, int]
    """Device pixels."""
    density: float
    """Device pixels to a logical pixel."""
    high: bool
    stages: list[Layers] = field(default_factory=list)
    quads: list[bytes] = field(default_factory=list)
    """The interface, over the stages."""
    veiled: int | None = None
    """With a number, the stages and that many quads are dimmed."""
    insets: list[tuple[Rect, int]] = field(default_factory=list)
    """The viewports of stages begun after the veil, each with the number of quads under it."""
    texts: list[str] = field(default_factory=list)
    """The words that the quads spell."""
    clipped: list[str] = field(default_factory=list)
    """Those that had no room."""
    reading: list[tuple[str, Point]] = field(default_factory=list, compare=False)
    """The text that is there to be read aloud, with its place."""
    announced: list[str] = field(default_factory=list, compare=False)
    """What is to be said if the frame before did not have it."""
    routine: list[str] = field(default_factory=list, compare=False)
    """Those of them that are only for a player who cannot see."""
    language: Language = ENGLISH
    nudge: tuple[int, int] = (0, 0)
    """Device pixels by which the stages are shaken."""
    spot: tuple[float, float, float] | None = None
    """Where the stages are closed in on, in parts of the window from its bottom, and how far."""
    fade: float = 0.0
    """How much of the previous scene still shows."""
    atlas_generation: int = 0
    high_contrast: bool = False
