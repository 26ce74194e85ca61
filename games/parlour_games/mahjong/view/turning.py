"""A wide board in a tall window is shown turned by a quarter, with its faces upright."""

from functools import lru_cache

from parlour import Rect, either
from parlour_games.mahjong import tr
from parlour_games.mahjong.shape import Place
from parlour_games.mahjong.view.orbit import LARGE_BOARD, Shown, height_in

LEAST_FILL = 0.56  # of the window's height
STRETCHES = (1.32, 1.16, 1.0)
"""A turned board takes the first that has room. Wider tiles are easier to press."""

TURNED_PROMPT = either(
    tr("The board is turned, so a tile needs its top or bottom side open"),
    tr("Turned: a tile needs its top or bottom open"),
)
TURNED_RULE = tr("This board is turned to fit, so top and bottom count as a tile’s sides.")


@lru_cache(maxsize=8)
def turned(places: tuple[Place, ...], stretch: float) -> Shown:
    """Anticlockwise, so that what lay to the right is at the top."""
    right = max(x for x, _, _ in places)
    return Shown(tuple((y, right - x, z) for x, y, z in places), stretch)


@lru_cache(maxsize=8)
def turning_for(places: tuple[Place, ...], area: Rect, window: Rect) -> float | None:
    """The stretch with which to turn the board, or None to leave it as it is."""
    if len(places) < LARGE_BOARD or window.w >= window.h:
        return None

    def height(stretch: float | None) -> int:
        board = turned(places, stretch) if stretch else Shown(places)
        return round(min(height_in(board, area), LEAST_FILL * window.h))

    return max((None, *STRETCHES), key=height)
