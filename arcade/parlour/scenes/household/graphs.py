"""A game's own chart: a line over time, or a bar for each reading."""

from itertools import pairwise

from parlour.core.rect import Rect
from parlour.gfx.colour import Colour
from parlour.plugin.extras import Chart, Emblem, Reading
from parlour.scenes.household.charts import NO_GAMES, ROW, draw_nothing_yet
from parlour.ui import theme
from parlour.ui.paging import Pages
from parlour.ui.theme import CREAM, GAP, GOLD, MUTED, SMALL
from parlour.ui.ui import Ui
from parlour.words import captioned, dotted, tr

MOST_POINTS = 60
STEP = 3  # logical pixels between the dots that make up the line


def draw_chart(
    ui: Ui, room: Rect, chart: Chart, emblem: Emblem, pages: Pages, *, as_list: bool
) -> None:
    colour = Colour.hex(emblem.colour)
    if not chart.readings:
        draw_nothing_yet(ui, room, emblem, NO_GAMES)
        ui.announce(dotted(chart.title, NO_GAMES))
        return
    ui.box(room, theme.NIGHT, radius=theme.CORNER)
    inside = room.inset(2 * GAP, GAP)
    if chart.over_time and not as_list:
        ui.repeat(_draw_line, inside, chart.title, tuple(chart.readings), colour)
        return
    readings = chart.readings[:: -1 if chart.over_time else 1]
    top = max(1, *(each.amount for each in readings))
    page = pages.stack(ui, inside, [(each, ROW) for each in readings], 4)
    with ui.quiet():
        for reading, row in page:
            ui.repeat(_draw_bar, row, reading, max(reading.amount / top, 0), colour)
    ui.announce(dotted(chart.title, *(captioned(each.label, each.words) for each, _ in page)))


def _draw_bar(ui: Ui, row: Rect, reading: Reading, share: float, colour: Colour) -> None:
    ui.box(row, theme.PANEL, radius=12)
    if share:
        ui.box(row.cut_left(max(row.w * share, 24))[0], theme.PANEL.mix(colour, 0.25), radius=12)
    label, words = row.inset(12, 0).cut_left(row.w * 0.4, GAP)
    ui.text(reading.label, label, CREAM, size=SMALL, align="left")
    ui.text(reading.words, words, GOLD, size=SMALL, font="display", align="right")


def _draw_line(
    ui: Ui, room: Rect, title: str, readings: tuple[Reading, ...], colour: Colour
) -> None:
    shown, best = readings[-MOST_POINTS:], max(readings, key=lambda each: each.amount)
    now, most = captioned(title, shown[-1].words), captioned(tr("Highest"), best.words)
    ui.announce(dotted(now, most, captioned(shown[0].label, shown[0].words)))
    head, rest = room.cut_top(32, GAP)
    foot, plot = rest.cut_bottom(20, GAP)
    with ui.quiet():
        left, right = head.columns(2, GAP)
        ui.text(now, left, GOLD, font="display", align="left")
        ui.text(most, right, MUTED, size=SMALL, align="right")
        left, right = foot.columns(2, GAP)
        ui.text(captioned(shown[0].label, shown[0].words), left, MUTED, size=SMALL, align="left")
        ui.text(shown[-1].label, right, MUTED, size=SMALL, align="right")
    for row in range(3):
        ui.box(Rect(plot.x, plot.y + plot.h * row / 2, plot.w, 1), theme.RAISED)
    _plot(ui, plot.inset(GAP), [each.amount for each in shown], colour)


def _plot(ui: Ui, plot: Rect, amounts: list[float], colour: Colour) -> None:
    low, span, gaps = min(amounts), max(amounts) - min(amounts), len(amounts) - 1
    points = [
        (
            plot.x + plot.w * (at / gaps if gaps else 0.5),
            plot.bottom - plot.h * ((amount - low) / span if span else 0.5),
        )
        for at, amount in enumerate(amounts)
    ]
    for (x, y), (next_x, next_y) in pairwise(points):
        dots = int(max(next_x - x, abs(next_y - y)) / STEP) + 1
        for dot in range(dots):
            at = x + (next_x - x) * dot / dots, y + (next_y - y) * dot / dots
            ui.box(Rect(*at, 0, 0).middle(4, 4), colour, radius=2)
    for point in points:
        side = 14 if point is points[-1] else 8
        ui.box(Rect(*point, 0, 0).middle(side, side), GOLD if side > 8 else colour, radius=side)
