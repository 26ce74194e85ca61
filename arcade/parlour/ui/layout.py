"""How large the interface is, and where things go around a game's board."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from parlour.core.rect import Rect

LANDSCAPE = (1280, 720)  # a window beyond these sizes magnifies the interface
PORTRAIT = (640, 1024)
SMALLEST_WINDOW = (480, 480)


def zoom_for(size: tuple[int, int], text_size: float = 1) -> float:
    """Window points to a logical pixel. Never under 1, so that nothing gets too small to press.

    Larger text magnifies the whole interface, which then lays itself out as for a smaller window.
    """
    width, height = size
    usual = max(1.0, *(min(width / w, height / h) for w, h in (LANDSCAPE, PORTRAIT)))
    return max(
        min(usual * text_size, width / SMALLEST_WINDOW[0], height / SMALLEST_WINDOW[1]), usual
    )


@dataclass(frozen=True)
class Layout:
    """The room that the engine's buttons leave to a game."""

    board: Rect
    """For the pieces."""
    panel: Rect
    """For scores: a column beside the board in landscape, a strip above it in portrait."""
    places: Mapping[str, Rect] = field(default_factory=dict, compare=False)
    """Where the value of each figure on the scoreboard stands, by its id."""
