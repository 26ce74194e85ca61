"""A review's graph of who was winning, with each side's accuracy."""

from collections.abc import Callable

from parlour import Rect, Target, Ui, captioned, dotted, listed, numeral, percent, theme, widgets
from parlour_games.four import tr, words
from parlour_games.four.analysis import Analysis, worth
from parlour_games.four.board import Side
from parlour_games.four.view.kits import COLOURS
from parlour_games.four.view.scenery import EMBLEMS

CAPTIONED_FROM = 96  # logical pixels of height


def draw(ui: Ui, rect: Rect, analysis: Analysis, at: int, go_to: Callable[[int], object]) -> None:
    first = analysis.first
    numbers = range(first, len(analysis.boards))
    key, plot = rect.inset(theme.GAP, 6).cut_left(76 if rect.h >= CAPTIONED_FROM else 64, 4)
    target = Target("graph", tr("Who was winning"), rect, role="slider")
    target.value = _in_words(analysis) if analysis.is_done else None
    target.on_scrub = lambda across: go_to(
        first + int((rect.x + across * rect.w - plot.x) / plot.w * len(numbers))
    )
    target.on_step = lambda step: go_to(at + step)
    target.leads = {"down" if ui.portrait else "up": "review/try"}
    look = ui.target(target)
    widgets.panel(ui, rect)
    ui.repeat(_draw_key, key, *(analysis.accuracies.get(side) for side in Side))
    bars = tuple(_bar(analysis, number) for number in numbers)
    slips = frozenset(
        (n - first, analysis.boards[n - 1].turn, n in analysis.lines) for n in analysis.slips
    )
    ui.repeat(_draw_bars, plot, bars, slips, at - first)
    widgets.focus_ring(ui, rect.inset(2), look)


def _in_words(analysis: Analysis) -> str:
    numbers = [numeral(number - analysis.first) for number in sorted(analysis.slips)]
    n, moves = len(numbers), listed(*numbers)
    some = tr.plural("{n} slip, at move {moves}", "{n} slips, at moves {moves}", n, moves=moves)
    shares = (captioned(words.NAMES[s], percent(a)) for s, a in analysis.accuracies.items())
    accuracy = captioned(tr("Accuracy"), listed(*shares)) if analysis.accuracies else None
    return dotted(some if n else tr("no slips"), accuracy)


def _bar(analysis: Analysis, number: int) -> float | None:
    """Upwards for Red, and the taller the nearer the win."""
    if (score := analysis.scores.get(number)) is None:
        return None
    board = analysis.boards[number]
    height = -1.0 if board.lines else worth(board.position, score)
    return height if board.turn is Side.RED else -height


def _draw_key(ui: Ui, rect: Rect, *shares: float | None) -> None:
    has_caption = rect.h >= CAPTIONED_FROM - 12
    rows = rect.rows(2 + has_caption)
    if has_caption:
        ui.text(tr("Accuracy"), rows[1].inset(-4), theme.MUTED, size=14)
    for side, share, row in zip(Side, shares, (rows[0], rows[-1]), strict=True):
        mark, figure = row.cut_left(20, 2)
        ui.icon(EMBLEMS[side], mark.centre, COLOURS[side], 20)
        if share is not None:
            ui.text(percent(share), figure, theme.CREAM, size=18, font="display")


def _draw_bars(
    ui: Ui,
    plot: Rect,
    bars: tuple[float | None, ...],
    slips: frozenset[tuple[int, Side, bool]],
    at: int,
) -> None:
    middle, cells = plot.centre[1], plot.columns(len(bars))
    ui.box(cells[at], theme.CREAM.faded(0.28), radius=4)
    ui.box(plot.middle(plot.w, 2), theme.MUTED.faded(0.5))
    for bar, cell in zip(bars, cells, strict=True):
        x, _, w, _ = cell.inset(max(min(cell.w * 0.14, 6), cell.w / 2 - 24), 0)
        if bar:
            height = abs(bar) * plot.h / 2
            colour = COLOURS[Side.RED if bar > 0 else Side.YELLOW]
            ui.box(Rect(x, middle - height * (bar > 0), w, height), colour, radius=2)
        elif bar is not None:
            ui.box(Rect(x, middle - 2, w, 4), theme.MUTED, radius=2)
    for number, culprit, decided in sorted(slips):
        # On the side that the bar leaves empty.
        side = 18 if decided else min(cells[number].w, 8)
        y = middle + (side / 2 + 4) * (1 if (bars[number] or 0) >= 0 else -1)
        badge = Rect(cells[number].centre[0], y, 0, 0).middle(side, side)
        ui.box(badge, COLOURS[culprit].mix(theme.CREAM, 0.25), radius=side)
        if decided:
            ui.icon("cross", badge.centre, theme.NIGHT, side - 4)
