"""A wide board in a tall window is shown turned by a quarter, with its tiles upright."""

from functools import lru_cache

from parlour import Rect, either
from parlour_games.mahjong import tr
from parlour_games.mahjong.shape import Place
from parlour_games.mahjong.view.orbit import LARGE_BOARD, height_in

LEAST_FILL = 0.56  # of the window's height

TURNED_PROMPT = either(
    tr("The board is turned, so a tile needs its top or bottom side open"),
    tr("Turned: a tile needs its top or bottom open"),
)
TURNED_RULE = tr("This board is turned to fit, so top and bottom count as a tile’s sides.")


@lru_cache(maxsize=8)
def turned(places: tuple[Place, ...]) -> tuple[Place, ...]:
    """Anticlockwise, so that what lay to the right is at the top."""
    right = max(x for x, _, _ in places)
    return tuple((y, right - x, z) for x, y, z in places)


@lru_cache(maxsize=8)
def needs_turning(places: tuple[Place, ...], area: Rect, window: Rect) -> bool:
    if len(places) < LARGE_BOARD or window.w >= window.h:
        return False
    upright = height_in(places, area)
    return upright < min(LEAST_FILL * window.h, height_in(turned(places), area) - 1)
