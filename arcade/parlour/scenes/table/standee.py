"""The player's figure at a table of their own."""

from collections.abc import Iterator

from parlour.core.rect import Rect
from parlour.scenes.table.hud import Hud
from parlour.toys import draw_figure
from parlour.toys.cast import ASPECT
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import ScreenUi

HEIGHTS = (112, 80, 56)  # logical pixels; it is as tall as there is room for


def draw_standee(ui: ScreenUi, hud: Hud, figure: str) -> None:
    """Call this after the buttons. It stands where it covers nothing, or else stays away."""
    taken = (hud.layout.board, hud.layout.panel, hud.prompt, *filter(None, [hud.title]))
    for place in _places(hud):
        if not any(map(place.overlaps, taken)) and ui.is_clear(place):
            draw_figure(ui, place, figure)
            return


def _places(hud: Hud) -> Iterator[Rect]:
    """On the end of the row of icons, on a button at the side, or else next to Back."""
    for height in HEIGHTS:
        for button in (hud.icons[-1].moved(0, GAP), *reversed(hud.moves)):
            yield button.moved(0, -height - GAP).cut_top(height)[0].middle(height * ASPECT, height)
    for side in (1, -1):
        yield hud.back.moved(side * (BUTTON + GAP), 0).middle(BUTTON * ASPECT, BUTTON)
