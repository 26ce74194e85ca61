"""The analysis board: move for both sides, beside each column's result. Nothing here is a game."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from parlour import (
    Camera,
    Control,
    Desk,
    Progress,
    Rect,
    Target,
    Ui,
    Work,
    captioned,
    either,
    listed,
    numeral,
    theme,
    voiced,
    widgets,
)
from parlour_games.four import coaching, ideas, notation, questions, stakes, tr, words
from parlour_games.four.bitboard import COLUMNS
from parlour_games.four.board import Side
from parlour_games.four.options import FRIEND
from parlour_games.four.oracle import ORACLE
from parlour_games.four.reasons import Verdict, verdict
from parlour_games.four.rules import FourRules, placed
from parlour_games.four.solver import Unavailable
from parlour_games.four.view import chalk, hints, scenery
from parlour_games.four.view.discs import Discs
from parlour_games.four.view.errand import Errand
from parlour_games.four.view.kits import CLASSIC, COLOURS

TITLE = either(tr("Analysis board"), tr("Analysis"))
BESIDE = 1.3  # the shape of a sheet from which the words and the buttons stand beside the board
ADVICE = tr("The columns played, from 1 to 7, such as 4453.")


class StudyPage:
    def __init__(self, desk: Desk, progress: Progress, starter: Side) -> None:
        stakes.note_help(progress)  # Any position can be set out here, a match's too.
        self._desk = desk
        self._empty = self._board = replace(
            FourRules().start({"opponent": FRIEND}, 0), starter=starter
        )
        self._columns: list[int] = []
        """Those on the board, and then any that were stepped back over."""
        self._discs: Discs | None = None
        self._shown = self._board
        self._scores: dict[int, int] = {}
        self._idea: ideas.Idea | None = None
        self._errand = Errand(self._solve())

    def set_out(self, columns: Sequence[int], count: int) -> None:
        """The first so many of these moves."""
        self._columns, self._board = list(columns), self._empty
        for column in columns[:count]:
            self._board = placed(self._board, column)
        self._errand.cancel()
        self._scores, self._idea, self._errand = {}, None, Errand(self._solve())

    def __call__(self, ui: Ui) -> None:
        self._errand.advance(ui)
        room, gap = widgets.sheet(ui, TITLE, 1040, 960 if ui.portrait else 600), theme.GAP
        if room.w >= BESIDE * room.h:
            side, room = room.cut_right(max(room.w * 0.34, 216), 2 * gap)
            buttons, side = side.cut_bottom(3 * 56 + 2 * gap, gap)
            top, middle, bottom = buttons.rows(3, gap)
            cells = [*top.columns(2, gap), *middle.columns(2, gap), *bottom.columns(2, gap)]
            card = side.cut_top(min(side.h, 152))[0]
        else:
            buttons, room = room.cut_bottom(56 if ui.portrait else theme.BUTTON, gap)
            card, room = room.cut_top(84, gap)
            cells = buttons.columns(6, gap)
        moves, room = room.cut_bottom(24)
        self._draw_board(ui, room)
        self._draw_words(ui, card, moves)
        for (name, label, icon, press, enabled, key), cell in zip(
            self._controls(), cells, strict=True
        ):
            widgets.button(
                ui, f"analysis/{name}", cell, label, press, icon=icon, enabled=enabled, shortcut=key
            )

    @property
    def _text(self) -> str:
        return notation.write(self._columns[: self._board.count])

    def _controls(self) -> list[Control]:
        count, step = self._board.count, partial(self.set_out, self._columns)
        edit = partial(
            self._desk.ask,
            tr("Position"),
            ADVICE,
            self._read,
            text=self._text,
            keys="1234567",
            longest=notation.LONGEST_TEXT,
        )
        return [
            Control(
                "previous",
                tr.context("move", "Previous"),
                "back",
                partial(step, count - 1),
                count > 0,
                "undo",
            ),
            Control(
                "next",
                tr.context("move", "Next"),
                "forward",
                partial(step, count + 1),
                count < len(self._columns),
                "redo",
            ),
            Control(
                "copy", tr("Copy"), "four/copy", partial(self._desk.copy, self._text), count > 0
            ),
            Control("paste", tr("Paste"), "four/paste", self._paste),
            Control("type", tr.context("verb", "Type"), "code", edit),
            Control("clear", tr.context("verb", "Clear"), "restart", partial(step, 0), count > 0),
        ]

    def _solve(self) -> Work[None]:
        if not self._board.is_over:
            position = self._board.position
            with suppress(Unavailable):
                self._scores = scores = yield from ORACLE.ask(questions.column_scores, position)
                self._idea = ideas.explain(position, questions.best_of(position, scores), scores)

    def _play(self, column: int) -> None:
        count = self._board.count
        is_same = self._columns[count : count + 1] == [column]
        self.set_out(self._columns if is_same else [*self._columns[:count], column], count + 1)

    def _read(self, text: str) -> None:
        columns = notation.read(text)
        self.set_out(columns, len(columns))

    def _paste(self) -> None:
        if not (text := self._desk.paste()).strip():
            self._desk.tell(tr("There is nothing to paste."))
            return
        try:
            self._read(text)
        except ValueError as error:
            self._desk.tell(error.args[0])

    def _follow(self, ui: Ui) -> Discs:
        """One more disc falls, and any other change is made at once."""
        board, discs = self._board, self._board.discs()
        if self._discs and self._shown is board:
            return self._discs
        if not self._discs or abs(board.count - self._shown.count) != 1:
            self._discs = Discs(ui.timeline, discs)
        self._shown, landed = board, 0.0
        for cell in self._discs.become(discs, spill=False):
            landed = self._discs.drop(cell, discs[cell], cell.column, 0, 0)[-1].time
        for line in board.lines:
            self._discs.light_up(line, landed)
        return self._discs

    def _draw_board(self, ui: Ui, room: Rect) -> None:
        board = self._board
        camera = Camera.fit(scenery.BOARD, room.inset(4), pitch=6)
        stage = ui.stage(camera, scenery.BACKDROP, room)
        stage.repeat(scenery.put_set, CLASSIC)
        stage.repeat(scenery.put_numbers, CLASSIC)
        self._follow(ui).draw(stage, CLASSIC, calm=True)
        ui.corners(room, theme.PANEL, theme.CORNER)
        for column, rect in enumerate(_strips(camera, room)):
            label = words.explain(
                words.column_name(column), board, column, self._scores.get(column)
            )
            is_open = not (board.is_over or board.is_full(column))
            target = Target(f"column/{column}", label, rect, partial(self._play, column), is_open)
            target.shortcut, target.repeats = str(column + 1), False
            target.solid = scenery.column_box(column), camera
            target.value = words.contents(board.columns[column])
            if (look := ui.target(target)).hovered and is_open:
                ui.outline(rect, COLOURS[board.turn], radius=theme.CORNER)
            widgets.focus_ring(ui, rect, look)
        hints.draw_marks(ui, camera, board, self._scores)
        if idea := self._idea:
            hints.draw_ring(ui, camera, board, idea.column, self._scores[idea.column])
        ui.suggest("column/3")

    def _draw_words(self, ui: Ui, card: Rect, line: Rect) -> None:
        board, idea = self._board, self._idea
        heading = turn = tr("{name} to play", name=words.NAMES[board.turn])
        said = tr("The solver did not load.") if ORACLE.problem else words.WORKING
        if board.is_over:
            heading, said = words.standing(board, Verdict(board.winner), None), ""
        elif idea:
            heading = words.standing(board, verdict(board, self._scores[idea.column]), None)
            said = captioned(turn, coaching.idea_words(board, idea))
        chalk.draw_card(ui, card, heading, said, scenery.EMBLEMS[board.turn], theme.RAISED)
        spelt = listed(*(numeral(column + 1) for column in self._columns[: board.count]))
        moves = voiced(self._text, spelt) if board.count else tr("Press a column, for either side")
        ui.text(moves, line, theme.MUTED, size=theme.SMALL)


def _strips(camera: Camera, room: Rect) -> list[Rect]:
    left, right = (camera.project((scenery.column_x(x), 0, 0))[0] for x in (-0.5, COLUMNS - 0.5))
    return Rect(left, room.y + 2, right - left, room.h - 4).columns(COLUMNS)
