"""How large the interface is, and where things go around a game's board."""

from dataclasses import dataclass

from parlour.core.rect import Rect

LANDSCAPE = (1280, 720)  # a window beyond these sizes magnifies the interface
PORTRAIT = (640, 1024)
SMALLEST_WINDOW = (480, 480)


def zoom_for(size: tuple[int, int]) -> float:
    """Window points to a logical pixel. Never under 1, so that nothing gets too small to press."""
    width, height = size
    return max(1.0, *(min(width / w, height / h) for w, h in (LANDSCAPE, PORTRAIT)))


@dataclass(frozen=True)
class Layout:
    """The room that the engine's buttons leave to a game."""

    board: Rect
    """For the pieces."""
    panel: Rect
    """For scores: a column beside the board in landscape, a strip above it in portrait."""
