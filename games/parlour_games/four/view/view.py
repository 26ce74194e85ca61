"""Four in a Row on the table: aiming, dropping, and what a move sounds like."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from parlour import (
    Camera,
    Colour,
    Control,
    Device,
    Layout,
    Rect,
    Scoreboard,
    Stage,
    Table,
    Ui,
    View,
    Work,
    dotted,
    theme,
    voiced,
)
from parlour_games.four import puzzles, tr, words
from parlour_games.four.analysis import Analysis
from parlour_games.four.bitboard import COLUMNS
from parlour_games.four.board import (
    Board,
    Connected,
    Drop,
    Event,
    Filled,
    Landed,
    Move,
    Tally,
)
from parlour_games.four.course import EXERCISES
from parlour_games.four.oracle import ORACLE
from parlour_games.four.rating import Rating
from parlour_games.four.rules import columns_in
from parlour_games.four.solver import Unavailable
from parlour_games.four.view import chalk, figures, hints, review_places, scenery, scoreboard
from parlour_games.four.view.clock import Clock
from parlour_games.four.view.coach import Coach
from parlour_games.four.view.discs import Discs
from parlour_games.four.view.hand import Hand
from parlour_games.four.view.models import TOP
from parlour_games.four.view.review import Review
from parlour_games.four.view.scenery import column_x, row_y

PITCH, FIELD_OF_VIEW = 12, 24  # degrees
COMPUTER_AIM_SECONDS = 0.28
CONFETTI = [*scenery.COLOURS.values(), theme.CREAM, Colour.hex("#4fa3ff"), Colour.hex("#5fe0a0")]

PROMPTS: dict[Device, str] = {
    "mouse": tr("Click a column to drop your disc"),
    "touch": tr("Tap a column, or slide along and let go"),
    "keys": dotted(
        tr("{move} to aim"), voiced(tr("{accept} or 1–7 to drop"), tr("{accept} or 1 to 7 to drop"))
    ),
    "pad": dotted(tr("D-pad to aim"), tr("{accept} to drop")),
}


class FourView(View[Board, Move, Event]):
    def __init__(self, table: Table[Board, Move]) -> None:
        super().__init__(table)
        self._discs = Discs(table.timeline, table.state.discs())
        self._aim = COLUMNS // 2
        self._hand, self._clock = Hand(table), Clock(table)
        self._rival = figures.Rival(table.timeline)
        self._tally, self._has_landed = self._counted, False
        self._rating = table.progress.get(Rating)
        self._camera: Camera | None = None
        self._analysis: Analysis | None = None
        self._review: Review | None = None
        self._coach = Coach(table)
        self._followed = self._coach.cursor
        self._allowed = table.state.allowed

    def reset(self) -> None:
        board = self.table.state
        self._hand.last_release = -math.inf
        self._count()
        self._clock.reset()
        self._rival.rest()
        self._coach.catch_up()
        self._analysis = self._review = None
        self._coach.think_ahead()
        self._allowed = board.allowed
        self._coach.aim_at_an_opening(self._aim)
        if board.opening and not self.table.history:
            self._discs = Discs(self.table.timeline, board.discs())
        shown = self._discs.count
        missing = self._discs.become(board.discs(), spill=board.count == 0 and shown > 2)
        if self._discs.count < shown:
            self.table.sound("sweep")
        landed = max(
            (self._hand.drop(self._discs, c, board.discs()[c], c.column, 0) for c in missing),
            default=0.0,
        )
        for line in board.lines:
            self._discs.light_up(line, landed)
        self._has_landed = board.is_over and not missing
        if missing and board.is_over:
            self.table.timeline.after(
                landed, self._celebrate if board.lines else self._end_in_a_draw
            )
        if self.table.occasion.review:
            self._open_review()

    def show(self, events: Sequence[Event]) -> None:
        board, timeline = self.table.state, self.table.timeline
        self._coach.think_ahead()
        self._allowed, landed = board.allowed, 0.0
        for event in events:
            match event:
                case Landed(cell, side):
                    aiming = COMPUTER_AIM_SECONDS * board.is_computer(side)
                    self.table.sound("pop")
                    landed = self._hand.drop(self._discs, cell, side, self._hand.column, aiming)
                    if aiming:
                        self._rival.hop()
                case Connected(line):
                    self._discs.light_up(line, landed)
                case Filled():
                    timeline.after(landed, self._end_in_a_draw)
        if board.winner:
            timeline.after(landed, self._celebrate)

    def advance(self, seconds: float) -> None:
        self._coach.watch()
        self._clock.report()

    def after_pause(self) -> None:
        self._coach.catch_up()

    def leave(self) -> None:
        ORACLE.rest()

    def hud_controls(self) -> Sequence[Control]:
        board = self.table.state
        if board.is_try:
            return [Control("return", tr("End try"), "back", self.table.go_back, shortcut="back")]
        ready = self._has_landed and not (self._review or ORACLE.problem)
        return [Control("review", tr.context("button", "Review"), "eye", self._open_review, ready)]

    @property
    def aside(self) -> bool:
        return self._review is not None

    def draw(self, ui: Ui, layout: Layout) -> None:
        board, table = self.table.state, self.table
        camera = self._camera = self._camera_for(layout.board)
        if self._review:
            room = review_places.arrange(layout, ui.portrait).board
            camera = Camera.fit(scenery.BOARD, room, pitch=PITCH, fov=FIELD_OF_VIEW)
        stage = ui.stage(camera, scenery.BACKDROP)
        stage.repeat(scenery.put_table)
        stage.repeat(scenery.put_set)
        self._discs.draw(stage, calm=table.reduced_motion)
        stage.repeat(scenery.put_numbers)
        if self._review:
            self._review.draw(ui, stage, camera, layout)
            return
        if board.is_try:
            ui.back = table.go_back
        aimed, pressed = self._offer_columns(ui, camera)
        self._draw_help(ui, stage, camera, layout)
        if self._has_rival:
            thinking, calm = table.thinking, table.reduced_motion
            self._rival.draw(stage, board.strength, self._aim, thinking=thinking, calm=calm)
        if not board.is_over:
            taken = self._discs.is_moving_in(self._aim) or table.hint or self._coach.idea
            self._hand.draw(
                stage,
                self._aim,
                blocked=self._is_blocked,
                pressed=pressed,
                marks_slot=aimed and not taken,
            )

    def _offer_columns(self, ui: Ui, camera: Camera) -> tuple[bool, bool]:
        """Whether one is aimed at, and whether it is held down."""
        board, table = self.table.state, self.table
        can_play, aimed, pressed = table.can_play, False, False
        for column in range(COLUMNS):
            name = f"column/{column}"
            look = ui.piece(
                name,
                self._coach.label(column),
                scenery.column_box(column),
                camera,
                partial(self._play, column),
                enabled=can_play and column in self._allowed,
                on_refuse=self._hand.refuse,
                shortcut=str(column + 1),
                slides=True,
                value=words.contents(board.columns[column]),
            )
            if ui.focus == name:
                if column != self._aim and can_play and look.aimed:
                    table.sound("tick", pitch=0.85 + 0.05 * column)
                self._aim, aimed, pressed = column, look.aimed, look.pressed and can_play
        if self._followed != self._coach.cursor:  # The focus gets there only after this frame.
            self._followed, self._aim = self._coach.cursor, self._coach.cursor[0]
        ui.suggest(f"column/{self._coach.cursor[0]}", self._coach.cursor)
        return aimed, pressed

    def _draw_help(self, ui: Ui, stage: Stage, camera: Camera, layout: Layout) -> None:
        board, coach = self.table.state, self._coach
        if coach.idea:
            chalk.draw_idea(ui, stage, camera, board, coach.idea)
        hints.draw_marks(ui, camera, board, coach.scores)
        if coach.best is not None:
            hints.draw_ring(ui, camera, board, coach.best, coach.scores.get(coach.best))
        if board.lesson and not board.is_over:
            lesson, card = EXERCISES[board.lesson - 1], chalk.cut_card(layout.board)[0]
            chalk.draw_card(ui, card, lesson.title, lesson.words, "four/book", theme.RAISED)
        if board.handicap and self.table.can_play and not (coach.scores or self._discs.is_moving):
            for column in range(COLUMNS):
                if column not in self._allowed and not board.is_full(column):
                    chalk.draw_badge(ui, camera, board.landing(column), "lock", theme.MUTED)

    def scoreboard(self, layout: Layout) -> Scoreboard | None:
        board, table = self.table.state, self.table
        if self._review:
            return None
        horizon = self._camera_for(layout.board).project(scenery.FAR_EDGE)[1]
        if board.is_puzzle:
            return Scoreboard(scoreboard.puzzle(table), horizon=horizon)
        # The turn passes when the disc leaves the hand, which for the computer takes a moment.
        aiming = table.timeline.now < self._hand.last_release
        turn = board.turn.other if aiming else None if board.is_over else board.turn
        winner = board.winner if self._has_landed and not table.is_off_record else None
        seats = scoreboard.seats(table, turn, winner, self._tally, self._rating)
        return Scoreboard(
            seats, scoreboard.series(table, self._tally, self._rating), horizon=horizon
        )

    def prompt(self, device: Device) -> str | None:
        board, table = self.table.state, self.table
        if self._review:
            return self._review.prompt()
        if board.is_over:
            return None if table.timeline.busy else self._coach.last_word()
        if table.thinking:
            return tr("The computer is thinking")
        if self._hand.refusal.done and (advice := self._coach.advice(self._aim)):
            return advice
        if self._is_blocked and (device != "touch" or not self._hand.refusal.done):
            return words.closed(board, self._aim)
        return PROMPTS[device]

    @property
    def warns(self) -> bool:
        return self.table.can_play and (self._coach.warns or self._is_blocked)

    def result_stars(self) -> Mapping[str, bool]:
        board = self.table.state
        solved = board.is_solved and not board.lesson
        return {tr("No help"): self._coach.has_star} if solved else {}

    def result_button(self) -> str | None:
        board = self.table.state
        if board.is_solved and puzzles.following(board.puzzle):
            return tr("Next puzzle")
        if board.is_solved and 0 < board.lesson < len(EXERCISES):
            return tr("Next lesson")
        if board.opening:
            has_won = board.is_solved or board.winner is board.mine
            return tr("Play again") if has_won else tr("Try again")
        return tr("Next game") if board.is_even or (board.best_of and not board.champion) else None

    def result_area(self, layout: Layout) -> Rect | None:
        """The air above the board, where the next disc would wait."""
        if self._review:
            return None
        top = self._camera_for(layout.board).project((0, TOP + 0.3, 0))[1] - theme.GAP
        height = min(top - layout.board.y + theme.GAP, 104)
        if height < theme.BUTTON and layout.panel.bottom <= layout.board.y:
            return layout.panel  # The banner would cut the cards in half.
        return Rect(layout.board.x, top - height, layout.board.w, height)

    @property
    def _counted(self) -> Tally:
        """The series as the records have it, in which a game's first ending stands."""
        return (self.table.ending or self.table.state).tally

    @property
    def _has_rival(self) -> bool:
        return self.table.state.strength > 0 and not self.table.state.is_puzzle

    @property
    def _is_blocked(self) -> bool:
        return self.table.can_play and self._aim not in self._allowed

    def _camera_for(self, room: Rect) -> Camera:
        room = chalk.cut_card(room)[1] if self.table.state.lesson else room
        subject = figures.WITH_TOY if self._has_rival else scenery.SET
        return Camera.fit(subject, room, pitch=PITCH, fov=FIELD_OF_VIEW)

    def _count(self) -> None:
        """The scoreboard follows the records only once the last disc has landed."""
        self._tally, self._rating = self._counted, self.table.progress.get(Rating)

    def _play(self, column: int) -> None:
        self._clock.report(exactly=True)
        self.table.play(Drop(column))

    def _open_review(self) -> None:
        table = self.table

        def analyse(analysis: Analysis) -> Work[None]:
            try:
                yield from analysis.work()
            except Unavailable:
                self._close_review()

        def analysed(_: None) -> None:
            if self._review:
                self._review.hear_analysis()

        if self._analysis is None:
            played = columns_in(table.state.opening) + [
                move.column for move in table.history if isinstance(move, Drop)
            ]
            self._analysis = Analysis(table.state, played)
            table.work(analyse(self._analysis), analysed)
        self._review = Review(
            table, self._analysis, on_step=self._step_to, on_close=self._close_review
        )
        self._coach.give_away()
        table.particles.clear()

    def _close_review(self) -> None:
        self._review = None
        self.table.timeline.cancel()
        self._step_to(self.table.state)

    def _step_to(self, board: Board) -> None:
        """In a review, one more disc falls, and any other change is made at once."""
        discs = board.discs()
        if abs(len(discs) - self._discs.count) != 1:
            self._discs = Discs(self.table.timeline, discs)
        self._hand.last_release, landed = -math.inf, 0.0
        for cell in self._discs.become(discs, spill=False):
            landed = self._hand.drop(self._discs, cell, discs[cell], cell.column, 0)
        for line in board.lines:
            self._discs.light_up(line, landed)

    def _end_in_a_draw(self) -> None:
        self._count()
        self._has_landed = True
        self.table.sound("win" if self.table.state.is_solved else "thud")
        self.table.rumble(0.4, 0.2)

    def _celebrate(self) -> None:
        board, table, camera = self.table.state, self.table, self._camera
        assert board.winner is not None
        self._count()
        self._has_landed, lost = True, board.is_computer(board.winner)
        table.rumble(0.7, 0.3)
        self._rival.has_lost = not lost
        if lost and self._has_rival:
            self._rival.hop(figures.CHEER_HOPS)
        table.sound("lose" if lost else "win")
        if camera is None:
            return
        for cell in {cell for line in board.lines for cell in line}:
            at = camera.project((column_x(cell.column), row_y(cell.row), 0))
            table.particles.sparks(at, [scenery.COLOURS[board.winner], theme.CREAM], count=12)
        if not lost:
            speed = 3.3 * camera.bounds(scenery.SET).h
            for side in (-1, 1):
                at = camera.project((side * 5.2, -0.6, 0))
                table.particles.confetti(at, CONFETTI, count=130, speed=speed, aim=-17 * side)
