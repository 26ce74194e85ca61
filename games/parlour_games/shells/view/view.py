"""The Shell Game on the table: betting, picking, and keeping a pause from being a help."""

from collections.abc import Sequence
from functools import partial

from parlour import (
    Camera,
    Control,
    Device,
    Layout,
    Rect,
    Scoreboard,
    Stage,
    Table,
    Ui,
    View,
    dotted,
    either,
    numeral,
    theme,
    voiced,
    widgets,
)
from parlour_games.shells import teaching, tr, words
from parlour_games.shells.progress import Showings
from parlour_games.shells.rules import (
    FIRST_PURSE,
    Event,
    Leave,
    Left,
    Move,
    Pick,
    Picked,
    Stall,
    Start,
    Started,
)
from parlour_games.shells.shuffle import PLACES
from parlour_games.shells.view import acts, scenery, winnings
from parlour_games.shells.view.bets import BETS, SMALLEST, draw_bets, stake_of
from parlour_games.shells.view.director import Caption, Director
from parlour_games.shells.view.paths import spot_of
from parlour_games.shells.view.scoreboard import figures

FREE_SHOWINGS = 1  # of one round again, before the run counts as assisted
NUDGE_SECONDS = 1.5
ROOMY = 480  # logical pixels of height for the board
LEAST_TAG = 80  # logical pixels of width for the words that mark a pick
SHELLS = tuple(f"shell/{place}" for place in PLACES)
PICK_PROMPTS: dict[Device, str] = {
    "mouse": tr("Click a shell, or press 1, 2 or 3"),
    "touch": tr("Tap a shell"),
    "keys": dotted(
        tr("{move} to choose"),
        voiced(tr("{accept} or 1–3 to lift"), tr("{accept}, or 1 to 3, to lift")),
    ),
    "pad": dotted(tr("D-pad to choose"), tr("{accept} to lift")),
}


class ShellsView(View[Stall, Move, Event]):
    def __init__(self, table: Table[Stall, Move]) -> None:
        super().__init__(table)
        self._director = Director(table)
        self._before_pick = table.state
        self._aim = SHELLS[1]
        self._wanted = SMALLEST
        self._was_paused = False
        self._board = Rect(0, 0, 0, 0)
        self._flight, self._flying = table.timeline.tween(0), 0
        self._nudge = table.timeline.tween(0)

    def reset(self) -> None:
        stall = self.table.state
        last = str(stall.round.stake) if stall.round else SMALLEST
        self._wanted, self._flying = last if last in BETS else "max", 0
        if stall.under_way:
            self._show_again()
        else:
            self._director.rest()

    def after_pause(self) -> None:
        if self.table.state.under_way and self._director.time > 0:
            self._show_again()

    def show(self, events: Sequence[Event]) -> None:
        table = self.table
        for event in events:
            match event:
                case Started(played):
                    self._was_paused = False
                    self._director.shuffle(played)
                case Picked(played):
                    table.sound("tick")
                    table.rumble(0.25, 0.06)
                    self._director.result(played)
                    self._director.cue(acts.ANSWERED, partial(self._answer, event))
                case Left():
                    self._director.rest()
                    table.sound("till" if table.state.betting else "chime")
                    if table.state.purse > FIRST_PURSE or table.state.stars:
                        self._cheer()

    def hud_controls(self) -> Sequence[Control]:
        stall, director = self.table.state, self._director
        missed = (
            stall.round if stall.round and stall.round.missed and self._between_rounds else None
        )
        if director.replay:
            replay = Control(
                "replay", tr.context("a replay", "Stop"), "cross", director.rest, shortcut="hint"
            )
        else:
            show = partial(director.show_again, missed) if missed else director.rest
            replay = Control("replay", tr("Show me"), "eye", show, bool(missed), "hint")
        may_leave = self._between_rounds and self.table.can_play and stall.rounds > 0
        return [replay, Control("leave", self._leave_label, "flag", self._leave, may_leave)]

    def draw(self, ui: Ui, layout: Layout) -> None:
        table, director = self.table, self._director
        self._board, roomy = layout.board, layout.board.h >= ROOMY
        area = layout.board.cut_top(_growth(layout))[1].cut_bottom(theme.GAP * ui.portrait)[1]
        row, area = area.cut_bottom(72 if roomy else 56, theme.GAP)
        caption, area = area.cut_top(44 if roomy else 36)
        camera = Camera.fit(scenery.SUBJECT, area, scenery.PITCH, fov=scenery.FOV)
        stage = ui.stage(camera, scenery.SKY, in_front=True)
        if not ui.high_contrast:
            with ui.still():
                ui.repeat(scenery.draw_clouds)
        stage.repeat(scenery.put_crate)

        covered = table.paused and table.state.under_way
        if covered:
            scenery.put_cloth(stage)
        else:
            scenery.put_sight(stage, director.sight())
            self._draw_marks(ui, stage, camera)
        self._register_shells(ui, stage, camera, can_pick=director.awaits_pick and not covered)

        seen = self._seen
        if (said := self._caption()) and not covered:
            widgets.remark(ui, caption, *said)
        if (place := director.ball_on_show) is not None and not covered:
            ui.announce(words.BALL_AT[place])
        self._draw_winnings(ui, stage, camera, layout.places["winnings"])
        if not seen.is_over:
            draw_bets(
                ui,
                row,
                seen,
                self._bet(seen),
                enabled=self._between_rounds,
                on_choose=partial(setattr, self, "_wanted"),
                on_start=self._start,
            )
        # Arrows pressed in the shuffle may have strayed off the table. The pick brings them back.
        if table.state.under_way and ui.focus in SHELLS:
            self._aim = ui.focus
        elif not director.awaits_pick and director.has_shown_ball:
            self._aim = SHELLS[1]
        ui.suggest("start" if self._between_rounds else self._aim, director.awaits_pick)

    def scoreboard(self, layout: Layout) -> Scoreboard:
        table, seen = self.table, self._seen
        area = layout.panel._replace(h=layout.panel.h + _growth(layout))
        return Scoreboard(
            figures(seen, self._stake(seen), table.assisted, table.daily_label), area=area
        )

    def prompt(self, device: Device) -> str | None:
        stall = self.table.state
        if self.warns:
            return tr("Another pause in this round counts as assisted")
        if self._director.awaits_pick:
            return PICK_PROMPTS[device]
        if self._between_rounds and not stall.rounds:
            begin = (
                tr("Choose a bet, and start") if stall.betting else tr("Start, and follow the ball")
            )
            return dotted(begin, tr("{accept} to press")) if device == "pad" else begin
        return None

    @property
    def warns(self) -> bool:
        return self.table.state.under_way and self._was_paused and not self.table.assisted

    def more_rules(self) -> Sequence[str]:
        return teaching.WITH_BETS if self.table.state.betting else teaching.WITH_LIVES

    def result_area(self, layout: Layout) -> Rect | None:
        """Low down, so that the ball can still be seen."""
        return None if self._director.replay else layout.board.cut_bottom(0.36 * layout.board.h)[0]

    def result_score(self) -> tuple[str, str]:
        stall = self.table.state
        if not stall.betting:
            return numeral(stall.stars), tr.plural("star", "stars", stall.stars)
        if not stall.purse:
            return numeral(stall.rounds), tr.plural("round played", "rounds played", stall.rounds)
        after = tr.plural("after {n} round", "after {n} rounds", stall.rounds)
        return words.money(stall.purse), after

    def result_note(self) -> str | None:
        longest = self.table.state.longest
        if longest < 2 or self._board.h < ROOMY:  # One more line, and the card would hide the ball.
            return None
        times = tr.plural(
            "You found the ball {n} time in a row", "You found the ball {n} times in a row", longest
        )
        brief = tr.plural("{n} win in a row", "{n} wins in a row", longest)
        return either(tr("You found the ball twice in a row") if longest == 2 else times, brief)

    def result_is_best(self) -> bool | None:
        """A run that lost money is no record, however the others went."""
        stall = self.table.state
        return False if stall.betting and stall.purse <= FIRST_PURSE else None

    @property
    def _seen(self) -> Stall:
        """A pick counts only once its shell has been lifted."""
        return self.table.state if self._director.has_answered else self._before_pick

    @property
    def _between_rounds(self) -> bool:
        return not self.table.state.under_way and self._director.has_shown_ball

    @property
    def _leave_label(self) -> str:
        return tr("Cash out") if self.table.state.betting else tr.context("a run", "Finish")

    def _bet(self, stall: Stall) -> str:
        """The last choice stands for as long as it may, and the smallest after that."""
        return self._wanted if stake_of(self._wanted, stall) in stall.stakes else SMALLEST

    def _stake(self, stall: Stall) -> int:
        if stall.round and stall.under_way:
            return stall.round.stake
        return 0 if stall.is_over else stake_of(self._bet(stall), stall)

    def _start(self) -> None:
        self._wanted = self._bet(self.table.state)
        self.table.play(Start(self._stake(self.table.state)))

    def _leave(self) -> None:
        table, stall = self.table, self.table.state
        leave, yes = partial(table.play, Leave()), self._leave_label
        question = tr("Cash out now?") if stall.betting else tr("Finish now?")
        if table.is_daily and not table.is_replay:
            table.confirm(question, tr("A day’s first finished try is its score."), yes, leave)
        elif stall.streak > 1:
            table.confirm(question, tr("It ends your streak of {n}.", n=stall.streak), yes, leave)
        else:
            leave()

    def _pick(self, place: int) -> None:
        self._before_pick = self.table.state
        self.table.play(Pick(place))

    def _too_soon(self, place: int) -> None:
        """A pick that is only a little early waits for the shells to stop."""
        table, director = self.table, self._director
        if director.stops_at is not None:
            director.cue(director.stops_at, partial(self._pick, place))
        elif table.can_play and (table.state.under_way or self._between_rounds):
            table.sound("tick", pitch=0.7, volume=0.6)
            self._nudge = table.timeline.tween(NUDGE_SECONDS * (not table.state.under_way))

    def _caption(self) -> Caption | None:
        if self._nudge.done or self.table.state.under_way or self._director.replay:
            return self._director.caption()
        return Caption(tr("Press Start to play a round"), "play")

    def _show_again(self) -> None:
        table, stall = self.table, self.table.state
        assert stall.round is not None
        before = table.notes.get(Showings)
        now = Showings(stall.rounds, 1 + before.again * (before.round == stall.rounds))
        if now.again > FREE_SHOWINGS:
            table.assist()
        self._was_paused = True
        table.notes.update(Showings, lambda _: now)
        self._director.shuffle(stall.round, from_cover=True)

    def _answer(self, event: Picked) -> None:
        table, betting = self.table, self.table.state.betting
        if event.round.missed:
            table.sound("womp")
            return
        self._flying = winnings.coins_for(event.prize) if betting else event.prize
        self._flight = table.timeline.tween(winnings.seconds_for(self._flying))
        table.rumble(0.5, 0.12)
        table.sound("till" if betting else "sparkle")
        if betting:
            table.timeline.after(winnings.FLIGHT / 2, partial(table.sound, "coins"))

    def _cheer(self) -> None:
        board, table = self._board, self.table
        table.sound("fanfare")
        table.rumble(0.5, 0.2)
        for x, aim in ((board.x, 22), (board.right, -22)):
            at, speed = (x, board.bottom), 2.8 * board.h
            table.particles.confetti(at, winnings.CONFETTI, count=80, speed=speed, aim=aim)

    def _register_shells(self, ui: Ui, stage: Stage, camera: Camera, *, can_pick: bool) -> None:
        for place in PLACES:
            look = ui.piece(
                SHELLS[place],
                words.SHELL_NAMES[place],
                scenery.shell_box(place),
                camera,
                partial(self._pick, place),
                enabled=can_pick,
                on_refuse=partial(self._too_soon, place),
                shortcut=str(place + 1),
                slides=self.table.state.under_way,
                instant=True,
            )
            if not can_pick:
                continue
            if look.aimed:
                scenery.put_ring(stage, spot_of(place), theme.GOLD)
            x, y = camera.project((spot_of(place)[0], 0, scenery.KEY_DISTANCE))
            key = Rect(x, y, 0, 0).middle(36, 36)
            ui.box(key, theme.GOLD if look.aimed else theme.NIGHT, radius=18)
            ink = theme.NIGHT if look.aimed else theme.CREAM
            ui.text(numeral(place + 1), key, ink, font="display")

    def _draw_marks(self, ui: Ui, stage: Stage, camera: Camera) -> None:
        """Once the round is decided: where the ball is, and which shell was picked."""
        director, played = self._director, self.table.state.round
        if played is None or played.picked is None or not director.has_answered:
            return
        if ball := director.sight().ball:
            scenery.put_ring(stage, ball, theme.GOLD, 1.15)
        replay = director.replay
        if not played.missed or (replay and director.time < acts.LOWER):
            return
        x, z = replay.chosen_at(director.time) if replay else spot_of(played.picked)
        if replay:
            scenery.put_ring(stage, (x, z), theme.CREAM)
        # A tag much wider than a shell's place would hide the ball beside it.
        room = max(camera.bounds(scenery.shell_box(played.picked)).w, LEAST_TAG)
        label = ui.fitted(either(tr("Your pick"), tr.context("pick", "Yours")), room, theme.SMALL)
        left, top = camera.project((x, 0, z + (1.65 if replay else 0.3)))
        tag = Rect(left, top, 0, 0).middle(ui.text_width(label, theme.SMALL) + 24, 28)
        ui.shelter(tag)
        ui.box(tag, theme.NIGHT, radius=14)
        ui.text(label, tag, theme.CREAM, size=theme.SMALL)

    def _draw_winnings(self, ui: Ui, stage: Stage, camera: Camera, purse: Rect) -> None:
        stall = self.table.state
        if self._flight.done or self.table.reduced_motion:
            return
        start = camera.project((spot_of(stall.ball)[0], 0.3, 0))
        if stall.betting:
            goal = (purse.centre[0], purse.bottom)
            winnings.draw_coins(stage, camera, start, goal, self._flying, self._flight)
        else:
            winnings.draw_stars(ui, start, purse.centre, self._flying, self._flight)


def _growth(layout: Layout) -> float:
    """How far low scores grow into a tall board, to be read from across the room."""
    return 32 * (layout.board.h >= ROOMY and layout.panel.h < 64)
