"""Stepping through a finished game, beside a graph of who was winning."""

from collections.abc import Callable
from functools import partial

from parlour import (
    Camera,
    Colour,
    Control,
    Layout,
    Rect,
    Stage,
    Target,
    Ui,
    either,
    listed,
    numeral,
    theme,
    widgets,
)
from parlour_games.four import tr, words
from parlour_games.four.analysis import Analysis
from parlour_games.four.reasons import Lost, Verdict
from parlour_games.four.rules import FRIEND, NO_MOVES, Board, Side
from parlour_games.four.view import scenery
from parlour_games.four.view.hints import GOOD
from parlour_games.four.view.models import FACE
from parlour_games.four.view.scenery import COLOURS, EMBLEMS, column_x, row_y

SLIP = Colour.hex("#b3261e")
LEAST_BAR = 0.3  # of the height, for a win that is far off
NARROWEST_LABELLED = 76  # logical pixels, for the button Previous
HOTSEAT_RIVAL = "hard"


class Review:
    def __init__(
        self,
        analysis: Analysis,
        players: words.Players,
        *,
        on_step: Callable[[Board], object],
        on_try: Callable[[dict[str, str]], object],
        on_close: Callable[[], object],
    ) -> None:
        self._analysis, self._players = analysis, players
        self._on_step, self._on_try, self._on_close = on_step, on_try, on_close
        self._first = analysis.first
        self._last = self._at = len(analysis.columns)
        self._seeks_answer = False

    def seek_answer(self) -> None:
        """For a failed puzzle: show it as it was set, until its first slip is known."""
        self._go_to(self._first)
        self._seeks_answer = True
        if self._analysis.is_done:
            self.hear_analysis()

    def hear_analysis(self) -> None:
        if self._seeks_answer and self._analysis.slips:
            self._next_slip()

    @staticmethod
    def split(layout: Layout, portrait: bool) -> tuple[Rect, Rect, Rect]:
        """The room for the graph, the board and the buttons, which stay under the thumbs."""
        if portrait:
            buttons, board = layout.board.cut_bottom(theme.GAP)[1].cut_bottom(56, 4 * theme.GAP)
            return layout.panel, board, buttons
        graph, board = layout.board.cut_bottom(104 if layout.board.h >= 480 else 56, theme.GAP)
        return graph, board, layout.panel

    def draw(self, ui: Ui, stage: Stage, camera: Camera, layout: Layout) -> None:
        graph, board, buttons = self.split(layout, ui.portrait)
        ui.announce(self.prompt())  # Which move it is comes before what is said of it.
        self._mark_move(ui, stage, camera)
        self._draw_graph(ui, graph)
        self._draw_buttons(ui, buttons)
        self._draw_remark(ui, board)
        ui.back = self._on_close
        ui.suggest("graph")

    def prompt(self) -> str:
        if self._at == self._first:
            return tr("The puzzle as it was set") if self._first else tr("The empty board")
        return tr("Move {n} of {all}", n=self._at - self._first, all=self._last - self._first)

    def _go_to(self, number: int) -> None:
        if (number := min(max(number, self._first), self._last)) != self._at:
            self._at, self._seeks_answer = number, False
            self._on_step(self._analysis.boards[number])

    def _next_slip(self) -> None:
        slips = sorted(self._analysis.slips)
        self._go_to(next((number for number in slips if number > self._at), slips[0]))

    def _try(self) -> None:
        """From before a slip of the player's, and always on the player's turn."""
        analysis, number = self._analysis, self._at
        boards, hotseat = analysis.boards, analysis.boards[0].opponent == FRIEND
        own_slips = [n for n in analysis.slips if not boards[0].is_computer(boards[n - 1].turn)]
        if number == self._last:
            # Where a block was missed the end was near already, so any other slip comes first.
            turning = [n for n in own_slips if analysis.slips[n].lost is not Lost.BLOCK]
            number = max(turning or own_slips, default=number) - 1
        elif number in own_slips:
            number -= 1
        number -= number > 0 and boards[0].is_computer(boards[number].turn)
        board = boards[number]
        mine = board.turn if hotseat else board.mine
        self._on_try(
            {
                "opponent": HOTSEAT_RIVAL if hotseat else board.opponent,
                "colour": mine.value,
                "first": "me" if mine is board.starter else "them",
                "moves": "".join(str(column + 1) for column in analysis.columns[:number])
                or NO_MOVES,
            }
        )

    def _mark_move(self, ui: Ui, stage: Stage, camera: Camera) -> None:
        if self._at == self._first:
            return
        before, slip = self._analysis.boards[self._at - 1], self._analysis.slips.get(self._at)
        played = before.landing(self._analysis.columns[self._at - 1])
        scenery.put_ring(stage, played, theme.CREAM)
        ui.announce(words.dropped(before, before.turn, played, self._players))
        if slip is None:
            return
        better = before.landing(slip.better)
        scenery.put_ring(stage, better, GOOD, scale=1.14)
        side = 30 if camera.bounds(scenery.SET).h >= 400 else 21
        for cell, icon, paper in ((played, "cross", theme.CREAM), (better, "check", GOOD)):
            x, y = camera.project((column_x(cell.column), row_y(cell.row), FACE))
            ui.box(Rect(x, y, 0, 0).middle(side, side), paper, radius=side)
            ui.icon(icon, (x, y), theme.NIGHT, side * 2 // 3)

    def _draw_remark(self, ui: Ui, room: Rect) -> None:
        analysis, at, players = self._analysis, self._at, self._players
        strip = room.cut_top(40)[0].middle(min(room.w, 559), 40)
        result = analysis.verdict(at)
        standing = words.standing(analysis.boards[at], result, players) if result else words.WORKING
        if slip := analysis.slips.get(at):
            blame = words.slipped(analysis.boards[at - 1], slip, players, briefly=room.w < 520)
            widgets.remark(ui, strip, blame, "cross", SLIP)
            ui.announce(standing)  # The eye has it from the graph.
        else:
            widgets.remark(ui, strip, standing, "eye", theme.RAISED)

    def _slips_in_words(self) -> str:
        numbers = [numeral(number - self._first) for number in sorted(self._analysis.slips)]
        n, moves = len(numbers), listed(*numbers)
        some = tr.plural("{n} slip, at move {moves}", "{n} slips, at moves {moves}", n, moves=moves)
        return some if n else tr("no slips")

    def _draw_graph(self, ui: Ui, rect: Rect) -> None:
        analysis, first = self._analysis, self._first
        numbers = range(first, self._last + 1)
        key, plot = rect.inset(theme.GAP, 6).cut_left(24, 4)
        target = Target("graph", tr("Who was winning"), rect, role="slider")
        target.value = self._slips_in_words() if analysis.is_done else None
        target.on_scrub = lambda across: self._go_to(
            first + int((rect.x + across * rect.w - plot.x) / plot.w * len(numbers))
        )
        target.on_step = lambda step: self._go_to(self._at + step)
        target.leads = {"down" if ui.portrait else "up": "review/try"}
        look = ui.target(target)
        widgets.panel(ui, rect)
        for side, cell in zip(Side, key.rows(2), strict=True):
            ui.icon(EMBLEMS[side], cell.centre, COLOURS[side], 20)
        bars = tuple(_bar(analysis.verdict(number)) for number in numbers)
        slips = frozenset((n - first, analysis.boards[n - 1].turn) for n in analysis.slips)
        ui.repeat(_draw_bars, plot, bars, slips, self._at - first)
        widgets.focus_ring(ui, rect.inset(2), look)

    def _draw_buttons(self, ui: Ui, panel: Rect) -> None:
        if ui.portrait:
            cells = panel.columns(5, theme.GAP)
        elif panel.w < 2 * NARROWEST_LABELLED:
            cells = panel.middle(panel.w, 5 * 64 - theme.GAP).rows(5, theme.GAP)
        else:
            steps, *rows = panel.middle(panel.w, 4 * 64 - theme.GAP).rows(4, theme.GAP)
            cells = [*steps.columns(2, theme.GAP), *rows]
        roomy, brief = cells[-1].w >= 104, tr("Try here")
        at, slips = self._at, bool(self._analysis.slips)
        controls = (
            Control(
                "previous",
                tr.context("move", "Previous"),
                "back",
                partial(self._go_to, at - 1),
                at > self._first,
            ),
            Control(
                "next",
                tr.context("move", "Next"),
                "forward",
                partial(self._go_to, at + 1),
                at < self._last,
            ),
            Control("slip", tr("Next slip"), "zoom", self._next_slip, slips),
            Control(
                "try",
                either(tr("Try from here"), brief) if roomy else brief,
                "play",
                self._try,
                self._analysis.is_done,
            ),
            Control("done", tr("Done"), "check", self._on_close),
        )
        for (name, label, icon, press, enabled, _), cell in zip(controls, cells, strict=True):
            widgets.button(
                ui,
                f"review/{name}",
                cell,
                label,
                press,
                icon=icon,
                enabled=enabled,
                primary=name == "try",
            )


def _bar(result: Verdict | None) -> float | None:
    """Upwards for Red, and the taller the nearer the win."""
    if result is None:
        return None
    height = LEAST_BAR + (1 - LEAST_BAR) * 0.85**result.moves
    return {Side.RED: height, Side.YELLOW: -height, None: 0.0}[result.winner]


def _draw_bars(
    ui: Ui, plot: Rect, bars: tuple[float | None, ...], slips: frozenset[tuple[int, Side]], at: int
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
    for number, culprit in slips:
        # On the side that the bar leaves empty.
        side = min(cells[number].w, 18)
        y = middle + (side / 2 + 4) * (1 if (bars[number] or 0) >= 0 else -1)
        badge = Rect(cells[number].centre[0], y, 0, 0).middle(side, side)
        ui.box(badge, COLOURS[culprit].mix(theme.CREAM, 0.25), radius=side)
        if side >= 11:
            ui.icon("cross", badge.centre, theme.NIGHT, side - 4)
