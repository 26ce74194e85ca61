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
    Tween,
    Ui,
    View,
    Work,
    dotted,
    linear,
    overshoot,
    pose,
    theme,
    voiced,
)
from parlour_games.four import puzzles, tr, words
from parlour_games.four.analysis import Analysis
from parlour_games.four.oracle import ORACLE
from parlour_games.four.rules import (
    COLUMNS,
    Board,
    Cell,
    Connected,
    Drop,
    Event,
    Filled,
    Landed,
    Side,
    Tally,
    columns_in,
)
from parlour_games.four.solver import Unavailable
from parlour_games.four.view import hints, scenery, scoreboard
from parlour_games.four.view.coach import Coach
from parlour_games.four.view.discs import Discs
from parlour_games.four.view.models import FACE, FLOOR, TOP
from parlour_games.four.view.review import Review
from parlour_games.four.view.scenery import HAND, column_x, row_y

PITCH, FIELD_OF_VIEW = 12, 24  # degrees
AIM_SECONDS = 0.14
COMPUTER_AIM_SECONDS = 0.28
DROP_SPACING = 0.19  # seconds between two discs, so that the second clears the first
REFUSAL_SECONDS = 0.4
PRESS_DIP = 0.16  # cells
HARDEST_IMPACT = 29.0  # cells a second, at the bottom of an empty column
CONFETTI = [*scenery.COLOURS.values(), theme.CREAM, Colour.hex("#4fa3ff"), Colour.hex("#5fe0a0")]

PROMPTS: dict[Device, str] = {
    "mouse": tr("Click a column to drop your disc"),
    "touch": tr("Tap a column, or slide along and let go"),
    "keys": dotted(
        tr("{move} to aim"), voiced(tr("{accept} or 1–7 to drop"), tr("{accept} or 1 to 7 to drop"))
    ),
    "pad": dotted(tr("D-pad to aim"), tr("{accept} to drop")),
}
_NUMBER = Colour.hex("#d5e4ff")


class FourView(View[Board, Drop, Event]):
    def __init__(self, table: Table[Board, Drop]) -> None:
        super().__init__(table)
        self._discs = Discs(table.timeline, table.state.discs())
        self._aim = COLUMNS // 2
        self._hand_column = float(self._aim)
        self._hand: Tween = table.timeline.tween(0)
        self._last_release = -math.inf
        self._refusal: Tween = table.timeline.tween(0)
        self._tally, self._has_landed = self._counted, False
        self._camera: Camera | None = None
        self._analysis: Analysis | None = None
        self._review: Review | None = None
        self._coach = Coach(table)
        self._followed = self._coach.cursor

    def reset(self) -> None:
        board = self.table.state
        self._tally, self._last_release = self._counted, -math.inf
        self._analysis = self._review = None
        self._coach.think_ahead()
        self._coach.aim_at_an_opening(self._aim)
        if board.opening and not self.table.history:
            self._discs = Discs(self.table.timeline, board.discs())
        shown = self._discs.count
        missing = self._discs.become(board.discs(), spill=board.count == 0 and shown > 2)
        if self._discs.count < shown:
            self.table.sound("sweep")
        landed = max((self._drop(c, board.discs()[c], c.column, 0) for c in missing), default=0.0)
        for line in board.lines:
            self._discs.light_up(line, landed)
        self._has_landed = board.is_over and not missing
        if missing and board.is_over:
            self.table.timeline.after(
                landed, self._celebrate if board.lines else self._end_in_a_draw
            )

    def show(self, events: Sequence[Event]) -> None:
        board, timeline = self.table.state, self.table.timeline
        self._coach.think_ahead()
        landed = 0.0
        for event in events:
            match event:
                case Landed(cell, side):
                    aiming = COMPUTER_AIM_SECONDS * board.is_computer(side)
                    self.table.sound("pop")
                    landed = self._drop(cell, side, self._hand_column, aiming)
                case Connected(line):
                    self._discs.light_up(line, landed)
                case Filled():
                    timeline.after(landed, self._end_in_a_draw)
        if board.lines:
            timeline.after(landed, self._celebrate)

    def advance(self, seconds: float) -> None:
        self._coach.watch()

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
        room = Review.split(layout, ui.portrait)[1] if self._review else layout.board
        camera = self._camera = _camera(room)
        stage = ui.stage(camera, scenery.BACKDROP)
        stage.repeat(scenery.put_table)
        stage.repeat(scenery.put_set)
        self._discs.draw(stage, calm=table.reduced_motion)
        stage.repeat(_put_numbers)
        if self._review:
            self._review.draw(ui, stage, camera, layout)
            return
        if board.is_try:
            ui.back = table.go_back

        can_play, aimed, pressed = table.can_play, False, False
        for column in range(COLUMNS):
            name = f"column/{column}"
            look = ui.piece(
                name,
                self._coach.label(column),
                scenery.column_box(column),
                camera,
                partial(table.play, Drop(column)),
                enabled=can_play and not board.is_full(column),
                on_refuse=self._refuse,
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
        scores = self._coach.scores
        hints.draw_marks(ui, camera, board, scores)
        if table.hint and not self._coach.warns:
            hints.draw_ring(ui, camera, board, table.hint.column, scores.get(table.hint.column))

        if not board.is_over:
            self._draw_hand(stage, aimed, pressed)

    def scoreboard(self, layout: Layout) -> Scoreboard | None:
        board, table = self.table.state, self.table
        if self._review:
            return None
        horizon = _camera(layout.board).project(scenery.FAR_EDGE)[1]
        if board.puzzle:
            return Scoreboard(scoreboard.puzzle(table), horizon=horizon)
        # The turn passes when the disc leaves the hand, which for the computer takes a moment.
        aiming = table.timeline.now < self._last_release
        turn = board.turn.other if aiming else None if board.is_over else board.turn
        winner = board.winner if self._has_landed and not table.is_off_record else None
        seats = scoreboard.seats(table, turn, winner, self._tally)
        return Scoreboard(seats, scoreboard.series(table, self._tally), horizon=horizon)

    def prompt(self, device: Device) -> str | None:
        board, table = self.table.state, self.table
        if self._review:
            return self._review.prompt()
        if board.is_over:
            return None if table.timeline.busy else self._coach.last_word()
        if table.thinking:
            return tr("The computer is thinking")
        if self._refusal.done and (advice := self._coach.advice(self._aim)):
            return advice
        if board.is_full(self._aim) and (device != "touch" or not self._refusal.done):
            return tr("That column is full")
        return PROMPTS[device]

    @property
    def warns(self) -> bool:
        return self.table.can_play and (self._coach.warns or self.table.state.is_full(self._aim))

    def result_stars(self) -> Mapping[str, bool]:
        board = self.table.state
        solved = board.puzzle and board.winner is board.mine
        return {tr("No help"): self._coach.has_star} if solved else {}

    def result_button(self) -> str | None:
        board = self.table.state
        if board.winner is board.mine and puzzles.following(board.puzzle):
            return tr("Next puzzle")
        if not board.opening:
            return None
        return tr("Play again") if board.winner is board.mine else tr("Try again")

    def result_area(self, layout: Layout) -> Rect | None:
        """The air above the board, where the next disc would wait."""
        if self._review:
            return None
        top = _camera(layout.board).project((0, TOP + 0.3, 0))[1] - theme.GAP
        height = min(top - layout.board.y + theme.GAP, 104)
        if height < theme.BUTTON and layout.panel.bottom <= layout.board.y:
            return layout.panel  # The banner would cut the cards in half.
        return Rect(layout.board.x, top - height, layout.board.w, height)

    @property
    def _counted(self) -> Tally:
        """The series as the records have it, in which a game's first ending stands."""
        return (self.table.ending or self.table.state).tally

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
            played = columns_in(table.state.opening) + [drop.column for drop in table.history]
            self._analysis = Analysis(table.state, played)
            table.work(analyse(self._analysis), analysed)
        self._review = Review(
            self._analysis,
            table.players,
            on_step=self._step_to,
            on_try=table.start,
            on_close=self._close_review,
        )
        if table.state.puzzle and table.state.winner is not table.state.mine:
            self._review.seek_answer()
        self._coach.give_away()
        table.particles.clear()

    def _close_review(self) -> None:
        self._review = None
        self._step_to(self.table.state)

    def _step_to(self, board: Board) -> None:
        """In a review, one more disc falls, and any other change is made at once."""
        discs = board.discs()
        if abs(len(discs) - self._discs.count) != 1:
            self._discs = Discs(self.table.timeline, discs)
        self._last_release, landed = -math.inf, 0.0
        for cell in self._discs.become(discs, spill=False):
            landed = self._drop(cell, discs[cell], cell.column, 0)
        for line in board.lines:
            self._discs.light_up(line, landed)

    def _draw_hand(self, stage: Stage, aimed: bool, pressed: bool) -> None:
        """The next disc, hovering over the column that it would fall into."""
        board, table = self.table.state, self.table
        goal = (COLUMNS - 1) / 2 if table.thinking else self._aim
        self._hand_column = table.timeline.glide("hand", goal, AIM_SECONDS)
        shake = 1.0 if table.reduced_motion else self._refusal.value
        x = column_x(self._hand_column) + 0.13 * math.sin(shake * 4 * math.pi) * (1 - shake)
        dip = PRESS_DIP * table.timeline.glide("dip", float(pressed))
        y = HAND + 0.035 * math.sin(2.4 * table.ambient) - dip
        sway = table.thinking and not table.reduced_motion
        turn = (0, 0, 16 * math.sin(4 * table.timeline.now) if sway else 0)
        if self._hand.value > 0:
            blocked = table.can_play and board.is_full(self._aim)
            place = pose((x, y, 0), turn=turn, scale=self._hand.value)
            scenery.put_disc(
                stage,
                board.turn,
                place,
                glow=0 if blocked else 0.3,
                opacity=0.4 if blocked else 0.86,
            )
        taken = self._discs.is_moving_in(self._aim) or table.hint
        if aimed and table.can_play and not (taken or board.is_full(self._aim)):
            cell = board.landing(self._aim)
            at = (column_x(cell.column), row_y(cell.row), FACE)
            scenery.put_disc(stage, board.turn, pose(at, scale=0.42), glow=0.3, opacity=0.85)
            scenery.put_ring(stage, cell, scenery.COLOURS[board.turn].mix(theme.CREAM, 0.25))

    def _drop(self, cell: Cell, side: Side, from_column: float, aiming: float) -> float:
        """Set a disc falling, with its clacks. Returns the seconds until it lies still."""
        timeline = self.table.timeline
        sliding = 0.07 if abs(from_column - cell.column) > 0.05 else 0
        busy = max(self._last_release + DROP_SPACING - timeline.now, 0)
        delay = max(aiming, sliding, busy)
        self._last_release = timeline.now + delay
        self._hand = timeline.tween(0.2, delay=delay + DROP_SPACING, ease=overshoot)
        hits = self._discs.drop(cell, side, from_column, delay, busy)
        force = hits[0].speed / HARDEST_IMPACT
        for bounce, hit in enumerate(hits):
            # A longer fall lands lower and louder, and each bounce is lighter than the last.
            pitch, volume = 1.5 - 0.65 * force + 0.06 * bounce, (hit.speed / HARDEST_IMPACT) ** 0.6
            timeline.after(hit.time, partial(self.table.sound, "clack", pitch=pitch, volume=volume))
        timeline.after(hits[0].time, partial(self.table.rumble, 0.2 + 0.3 * force, 0.06))
        return hits[-1].time

    def _refuse(self) -> None:
        if self.table.can_play:
            self._refusal = self.table.timeline.tween(REFUSAL_SECONDS, ease=linear)
            self.table.sound("refuse")

    def _end_in_a_draw(self) -> None:
        self._tally, self._has_landed = self._counted, True
        self.table.sound("thud")
        self.table.rumble(0.4, 0.2)

    def _celebrate(self) -> None:
        board, table, camera = self.table.state, self.table, self._camera
        assert board.winner is not None
        self._tally, self._has_landed = self._counted, True
        table.rumble(0.7, 0.3)
        lost = board.is_computer(board.winner)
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


def _put_numbers(stage: Stage) -> None:
    for column in range(COLUMNS):
        place = pose((column_x(column), FLOOR - 0.25, 0.34), scale=0.36)
        stage.label(str(column + 1), place, _NUMBER, still=True)


def _camera(room: Rect) -> Camera:
    return Camera.fit(scenery.SET, room, pitch=PITCH, fov=FIELD_OF_VIEW)
