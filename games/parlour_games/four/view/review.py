"""Stepping through a finished game: the moves that decided it, why, and what was better."""

from collections.abc import Callable, Sequence
from functools import partial

from parlour import (
    Camera,
    Control,
    Layout,
    Rect,
    Stage,
    Table,
    Tween,
    Ui,
    dotted,
    either,
    linear,
    listed,
    numeral,
    theme,
    widgets,
)
from parlour_games.four import coaching, notation, tr, words
from parlour_games.four.analysis import Analysis
from parlour_games.four.board import Board, Move
from parlour_games.four.cast import NAMED
from parlour_games.four.options import FRIEND, NO_MOVES
from parlour_games.four.reasons import Lost
from parlour_games.four.view import chalk, graph, scenery
from parlour_games.four.view.review_places import arrange
from parlour_games.four.view.study import StudyPage

HOTSEAT_RIVAL = "hard"
READING_SECONDS = 4.0  # for which a deciding move is shown, before the better line plays
GHOST_SECONDS = 0.55


class Review:
    def __init__(
        self,
        table: Table[Board, Move],
        analysis: Analysis,
        *,
        on_step: Callable[[Board], object],
        on_close: Callable[[], object],
    ) -> None:
        self._table, self._analysis = table, analysis
        self._on_step, self._on_close = on_step, on_close
        self._first = analysis.first
        self._last = self._at = len(analysis.columns)
        self._ghosts: Tween | None = None
        """While the better line is shown in place of the move."""
        if table.state.is_puzzle and not table.state.is_solved:
            self._go_to(self._first)
        self._is_untouched = True
        self.hear_analysis()

    def hear_analysis(self) -> None:
        """It opens on the first deciding move, unless the player has gone elsewhere meanwhile."""
        analysis = self._analysis
        if self._is_untouched and analysis.is_done and analysis.lines:
            self._show_slip(next(iter(analysis.lines)))

    def draw(self, ui: Ui, stage: Stage, camera: Camera, layout: Layout) -> None:
        places = arrange(layout, ui.portrait)
        ui.announce(self.prompt())  # Which move it is comes before what is said of it.
        self._mark_move(ui, stage, camera)
        graph.draw(ui, places.graph, self._analysis, self._at, self._go_to)
        self._draw_buttons(ui, places.buttons)
        self._draw_card(ui, places.card)
        ui.back = self._on_close
        ui.suggest("graph")

    def prompt(self) -> str:
        if self._at == self._first:
            return tr("The puzzle as it was set") if self._first else tr("The empty board")
        move = tr("Move {n} of {all}", n=self._at - self._first, all=self._last - self._first)
        if self._at not in (deciding := list(self._analysis.lines)):
            return move
        n = deciding.index(self._at) + 1
        return dotted(move, tr("Turning point {n} of {all}", n=n, all=len(deciding)))

    @property
    def board(self) -> Board:
        """As shown, less any ghost discs."""
        return self._analysis.boards[self._at - bool(self._ghosts)]

    @property
    def _line(self) -> list[int]:
        """Best play in place of the move on show, if that was a slip."""
        slip = self._analysis.slips.get(self._at)
        return self._analysis.lines.get(self._at, [slip.better]) if slip else []

    def _go_to(self, number: int) -> None:
        self._is_untouched = False
        number = min(max(number, self._first), self._last)
        if number != self._at or self._ghosts:
            self._at, self._ghosts = number, None
            self._table.timeline.cancel()
            self._on_step(self._analysis.boards[number])

    def _show_slip(self, number: int) -> None:
        self._go_to(number)
        if not self._table.reduced_motion:
            self._table.timeline.after(READING_SECONDS, self._play_line)

    def _next_slip(self) -> None:
        deciding = list(self._analysis.lines)
        following = deciding.index(self._at) + 1 if self._at in deciding else 0
        self._show_slip(deciding[following % len(deciding)])

    def _play_line(self) -> None:
        timeline, count = self._table.timeline, len(self._line)
        timeline.cancel()
        self._on_step(self._analysis.boards[self._at - 1])
        seconds = 0 if self._table.reduced_motion else GHOST_SECONDS
        self._ghosts = timeline.tween(seconds * count, ease=linear)
        for ghost in range(count if seconds else 1):
            timeline.after(
                seconds * ghost, partial(self._table.sound, "tick", pitch=1 + ghost / 16)
            )

    def _try(self) -> None:
        """From before a slip of the player's, and always on the player's turn."""
        analysis, number = self._analysis, self._at
        boards, hotseat = analysis.boards, analysis.boards[0].opponent == FRIEND
        own_slips = [n for n in analysis.slips if not boards[0].is_computer(boards[n - 1].turn)]
        if number in own_slips:
            number -= 1
        elif number == self._last:
            # Where a block was missed the end was near already, so any other slip comes first.
            turning = [n for n in own_slips if analysis.slips[n].lost is not Lost.BLOCK]
            number = max(turning or own_slips, default=max(number, 1)) - 1
        number -= number > 0 and boards[0].is_computer(boards[number].turn)
        board = boards[number]
        mine, level = (board.turn, HOTSEAT_RIVAL) if hotseat else (board.mine, board.opponent)
        self._table.start(
            {
                "opponent" if level in NAMED else "strength": level,
                "colour": mine.value,
                "first": "me" if mine is board.starter else "them",
                "moves": notation.write(analysis.columns[:number]) or NO_MOVES,
            }
        )

    def _study(self) -> None:
        table, analysis = self._table, self._analysis
        page = StudyPage(table.desk, table.progress, analysis.boards[0].starter)
        page.set_out(analysis.columns, self._at - bool(self._ghosts))
        table.open(page)

    def _mark_move(self, ui: Ui, stage: Stage, camera: Camera) -> None:
        if self._at == self._first:
            return
        analysis = self._analysis
        before, after = analysis.boards[self._at - 1 : self._at + 1]
        if self._ghosts:
            shown = int(self._ghosts.value * len(self._line)) + 1
            chalk.draw_line_of_play(ui, stage, camera, before, self._line[:shown])
            return
        played = before.landing(analysis.columns[self._at - 1])
        scenery.put_ring(stage, played, theme.CREAM)
        ui.announce(words.dropped(before, before.turn, played, self._table.players))
        if slip := analysis.slips.get(self._at):
            idea, is_allowed = analysis.faults[self._at]
            chalk.draw_idea(ui, stage, camera, after if is_allowed else before, idea)
            chalk.draw_badge(ui, camera, played, "cross", theme.CREAM)
            scenery.put_ring(stage, before.landing(slip.better), chalk.GOOD, scale=1.14)
            chalk.draw_badge(ui, camera, before.landing(slip.better), "check", chalk.GOOD)

    def _draw_card(self, ui: Ui, rect: Rect) -> None:
        analysis, at, players = self._analysis, self._at, self._table.players
        result = analysis.verdict(at)
        standing = words.standing(analysis.boards[at], result, players) if result else words.WORKING
        if not (slip := analysis.slips.get(at)):
            chalk.draw_card(
                ui, rect, standing if analysis.is_done else words.WORKING, None, "eye", theme.RAISED
            )
            return
        before = analysis.boards[at - 1]
        blame = words.slipped(before, slip, players, briefly=rect.w < chalk.WIDE_CARD)
        why = coaching.fault_words(before, analysis.columns[at - 1], analysis.faults[at])
        chalk.draw_card(ui, rect, blame, why, "cross", chalk.BAD)
        ui.announce(standing)  # The eye has it from the graph.
        if self._ghosts:
            columns = listed(*(numeral(column + 1) for column in self._line))
            ui.announce(tr("The better line, column by column: {columns}.", columns=columns))

    def _controls(self, roomy: bool) -> list[Control]:
        at, is_done, brief = self._at, self._analysis.is_done, tr("Try here")
        back, on = partial(self._go_to, at - 1), partial(self._go_to, at + 1)
        line = Control("line", tr("Better line"), "four/line", self._play_line, bool(self._line))
        return [
            Control("previous", tr.context("move", "Previous"), "back", back, at > self._first),
            Control("next", tr.context("move", "Next"), "forward", on, at < self._last),
            Control(
                "slip",
                tr("Next slip"),
                "zoom",
                self._next_slip,
                is_done and bool(self._analysis.lines),
            ),
            Control("line", tr("As played"), "undo", partial(self._go_to, at))
            if self._ghosts
            else line,
            Control(
                "try",
                either(tr("Try from here"), brief) if roomy else brief,
                "play",
                self._try,
                is_done,
            ),
            Control("study", tr("Analyse"), "discs", self._study, is_done),
            Control("done", tr("Done"), "check", self._on_close),
        ]

    def _draw_buttons(self, ui: Ui, cells: Sequence[Rect]) -> None:
        controls = self._controls(roomy=cells[-1].w >= 104)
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
