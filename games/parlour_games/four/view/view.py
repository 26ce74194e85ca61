"""Four in a Row on the table: aiming, dropping, and what a move sounds like."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from parlour import (
    Camera,
    Control,
    Device,
    Layout,
    Rect,
    Scoreboard,
    Table,
    Ui,
    View,
    Work,
    dotted,
    voiced,
)
from parlour_games.four import tr, words
from parlour_games.four.analysis import Analysis
from parlour_games.four.bitboard import COLUMNS
from parlour_games.four.board import (
    Board,
    Connected,
    Drop,
    Event,
    Landed,
    Move,
    Tally,
)
from parlour_games.four.oracle import ORACLE
from parlour_games.four.rating import Rating
from parlour_games.four.rules import columns_in
from parlour_games.four.solver import Unavailable
from parlour_games.four.view import (
    chalk,
    ending,
    figures,
    hints,
    review_places,
    scenery,
    scoreboard,
)
from parlour_games.four.view.clock import Clock
from parlour_games.four.view.coach import Coach
from parlour_games.four.view.discs import Discs
from parlour_games.four.view.hand import Hand
from parlour_games.four.view.kits import KITS
from parlour_games.four.view.review import Review

PITCH, FIELD_OF_VIEW = 12, 24  # degrees
COMPUTER_AIM_SECONDS = 0.28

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
            self.table.timeline.after(landed, self._end)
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
        if events and board.is_over:
            timeline.after(landed, self._end)

    def advance(self, seconds: float) -> None:
        self._coach.watch()
        self._clock.report()

    def after_pause(self) -> None:
        self._coach.catch_up()

    def leave(self) -> None:
        ORACLE.rest()
        if scoreboard.is_timed_for_gold(self.table) and not self.table.history:
            self.table.checkpoint()  # The engine keeps the time only of a game that has a move.

    def hud_controls(self) -> Sequence[Control]:
        board = self.table.state
        if self.table.occasion.duel:
            return []
        if board.is_try:
            return [Control("return", tr("End try"), "back", self.table.go_back, shortcut="back")]
        ready = self._has_landed and not (self._review or ORACLE.problem)
        return [Control("review", tr.context("button", "Review"), "eye", self._open_review, ready)]

    @property
    def aside(self) -> bool:
        return self._review is not None

    @property
    def state_aside(self) -> Board | None:
        return self._review.board if self._review else None

    def draw(self, ui: Ui, layout: Layout) -> None:
        board, table = self.table.state, self.table
        camera = self._camera = self._camera_for(layout.board)
        if self._review:
            room = review_places.arrange(layout, ui.portrait).board
            camera = Camera.fit(scenery.BOARD, room, pitch=PITCH, fov=FIELD_OF_VIEW)
        stage, kit = ui.stage(camera, scenery.BACKDROP), KITS[table.look]
        stage.repeat(scenery.put_table)
        stage.repeat(scenery.put_set, kit)
        if not (table.paused and scoreboard.is_timed_for_gold(table) and not board.is_over):
            self._discs.draw(stage, kit, calm=table.reduced_motion)
        stage.repeat(scenery.put_numbers, kit)
        if self._review:
            self._review.draw(ui, stage, camera, layout)
            return
        if board.is_try:
            ui.back = table.go_back
        aimed, pressed = self._offer_columns(ui, camera)
        hints.draw_help(ui, stage, camera, layout, board, self._coach)
        if board.handicap and table.can_play and not (self._coach.scores or self._discs.is_moving):
            hints.draw_locks(ui, camera, board, self._allowed)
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
        return ending.way_on(self.table.state)

    def result_area(self, layout: Layout) -> Rect | None:
        return None if self._review else ending.banner_place(self._camera_for(layout.board), layout)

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

    def _end(self) -> None:
        """The last disc lies still."""
        board = self.table.state
        self._count()
        self._has_landed = True
        if board.winner is None:
            ending.mark_a_draw(self.table)
            return
        self._rival.has_lost = not board.is_computer(board.winner)
        if self._has_rival and not self._rival.has_lost:
            self._rival.hop(figures.CHEER_HOPS)
        ending.celebrate(self.table, self._camera)
