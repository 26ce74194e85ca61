"""The edges that make a sheet look like what it is. They keep within its margin."""

from collections.abc import Callable
from typing import Literal

from parlour.core.rect import Rect
from parlour.gfx.canvas import Canvas
from parlour.gfx.colour import BLACK, Colour
from parlour.ui.theme import CORNER, CREAM, GAP, GOLD, NIGHT, PANEL

Binding = Literal["book", "calendar", "cabinet", "map"]
RADIUS = CORNER + GAP
RING_SPACING, DASH = 56, 28  # logical pixels

_LEATHER, _RED, _WALNUT = map(Colour.hex, ("#1d6b4d", "#d8434f", "#7d4724"))
_PARCHMENT, _INK, _STEEL = map(Colour.hex, ("#e9cf98", "#8a5a2b", "#d9deea"))


def _book(ui: Canvas, rect: Rect, edge: float) -> None:
    """Leather, with a ribbed spine, the edges of its pages, and a ribbon."""
    ui.outline(rect, _LEATHER, radius=RADIUS, width=edge)
    spine = rect.cut_left(edge)[0].inset(0, RADIUS)
    ui.box(spine, _LEATHER.mix(BLACK, 0.35))
    for rib in spine.rows(5):
        ui.box(rib.middle(edge, edge / 3), GOLD.mix(_LEATHER, 0.25), radius=2)
    pages = rect.inset(edge / 2, RADIUS).cut_right(edge / 2)[0]
    for leaf in pages.columns(3, 1):
        ui.box(leaf, CREAM.mix(_LEATHER, 0.15))
    ui.outline(rect.inset(edge - 1), GOLD.faded(0.7), radius=RADIUS - edge / 2, width=1)
    ribbon = Rect(rect.right - 4 * edge, rect.y, 1.2 * edge, 3 * edge)
    ui.box(ribbon, _RED.mix(BLACK, 0.25), radius=2, bottom=_RED)


def _calendar(ui: Canvas, rect: Rect, edge: float) -> None:
    """A red head, hung from rings."""
    ui.box(rect.cut_top(2 * RADIUS)[0], _RED, radius=RADIUS)
    ui.box(rect.cut_top(2 * RADIUS + 1)[0].cut_top(1.3 * edge)[1], PANEL)
    row = rect.inset(RADIUS, 0).cut_top(edge)[0]
    for place in row.columns(int(row.w // RING_SPACING)):
        ui.box(place.middle(0.8 * edge, 0.6 * edge).moved(0, 0.25 * edge), NIGHT, radius=edge / 3)
        ring = place.middle(0.4 * edge, 1.2 * edge).moved(0, -0.25 * edge)
        ui.box(ring, _STEEL, radius=edge / 5, bottom=_STEEL.mix(NIGHT, 0.45))


def _cabinet(ui: Canvas, rect: Rect, edge: float) -> None:
    """Walnut, with brass hinges and a knob."""
    ui.outline(rect, _WALNUT, radius=RADIUS, width=edge)
    ui.outline(rect.inset(edge / 4), _WALNUT.mix(CREAM, 0.2), radius=RADIUS - edge / 4, width=1)
    ui.outline(rect.inset(edge - 2), _WALNUT.mix(BLACK, 0.5), radius=RADIUS - edge / 2, width=3)
    for hinge in rect.cut_left(edge)[0].rows(2):
        ui.box(hinge.middle(edge / 2, 3 * edge), GOLD, radius=2, bottom=GOLD.mix(_WALNUT, 0.5))
    ui.box(rect.cut_right(edge)[0].middle(0.75 * edge, 0.75 * edge), GOLD, radius=0.375 * edge)


def _map(ui: Canvas, rect: Rect, edge: float) -> None:
    """Parchment, with a chart's scale along each side."""
    ui.outline(rect, _PARCHMENT, radius=RADIUS, width=edge)
    ui.outline(rect.inset(edge - 1), _INK, radius=RADIUS - edge / 2, width=2)
    across, down = rect.inset(RADIUS, 0), rect.inset(0, RADIUS)
    for side in (across.cut_top(edge)[0], across.cut_bottom(edge)[0]):
        for dash in side.inset(0, edge * 0.38).columns(int(side.w // DASH) | 1)[::2]:
            ui.box(dash, _INK)
    for side in (down.cut_left(edge)[0], down.cut_right(edge)[0]):
        for dash in side.inset(edge * 0.38, 0).rows(int(side.h // DASH) | 1)[::2]:
            ui.box(dash, _INK)


BINDINGS: dict[Binding, Callable[[Canvas, Rect, float], None]] = {
    "book": _book,
    "calendar": _calendar,
    "cabinet": _cabinet,
    "map": _map,
}
