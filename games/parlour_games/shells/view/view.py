"""The Shell Game on the table: what can be pressed, and what each press and event sets going."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from parlour import (
    Control,
    Device,
    Layout,
    Rect,
    Scoreboard,
    Stage,
    Table,
    Target,
    Ui,
    View,
    theme,
    widgets,
)
from parlour_games.shells import progress, teaching, tr, words
from parlour_games.shells.cast import Character, character_of
from parlour_games.shells.rules import (
    Event,
    Leave,
    Left,
    Marked,
    Move,
    Pick,
    Picked,
    Start,
    Started,
)
from parlour_games.shells.shuffle import Round
from parlour_games.shells.stall import FIRST_PURSE, Stall
from parlour_games.shells.view import (
    acts,
    fairness,
    marks,
    picture,
    prompts,
    results,
    scenery,
    winnings,
)
from parlour_games.shells.view.bets import Bet, ask_for_bet, draw_chips
from parlour_games.shells.view.captions import Caption, caption_of
from parlour_games.shells.view.director import Director
from parlour_games.shells.view.framing import ROOMY, Framing, frame
from parlour_games.shells.view.scoreboard import figures

NUDGE_SECONDS = 1.5
STARRED_CARD = 400  # logical pixels of height for a result with stars
RESULT_SHARE = 0.36  # of the board's height


class ShellsView(View[Stall, Move, Event]):
    def __init__(self, table: Table[Stall, Move]) -> None:
        super().__init__(table)
        self._director = Director(table)
        self._before_pick = table.state
        self._aim = "shell/1"
        self._bet, self._prize = Bet(), 0
        self._was_paused = False
        self._board = Rect(0, 0, 0, 0)
        self._nudge = table.timeline.tween(0)

    def reset(self) -> None:
        self._bet = self.table.notes.get(Bet)
        if self.table.state.under_way:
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
                    self._shuffle(played)
                case Marked():
                    table.sound("tick")
                case Picked(played, prize):
                    self._prize = prize
                    table.sound("tick")
                    table.rumble(0.25, 0.06)
                    self._director.result(played)
                    self._director.cue(acts.ANSWERED, partial(self._answer, played))
                case Left():
                    self._director.rest()
                    table.sound("till" if table.state.betting else "chime")
                    winnings.cheer(table, self._board)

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
        return [replay, Control("leave", prompts.leaving(stall)[0], "flag", self._leave, may_leave)]

    def draw(self, ui: Ui, layout: Layout) -> None:
        table, director, seen = self.table, self._director, self._seen
        self._board = layout.board
        area, framing = _stall_area(layout), self._framing(layout)
        covered = table.paused and table.state.under_way
        stage = picture.draw_stall(ui, framing, table, director, self._dealer, covered=covered)
        if director.can_hurry:
            ground, hurry = (scenery.GROUND, framing.camera), director.hurry
            ui.target(
                Target(
                    "hurry", tr("Hurry"), area, hurry, solid=ground, instant=True, focusable=False
                )
            )
        on_pick = None if covered else self._on_shell()
        marks.offer_shells(ui, stage, framing.camera, seen, on_pick, self._too_soon)

        if (said := self._caption()) and not covered:
            widgets.remark(ui, framing.caption, *said)
        if (places := director.balls_on_show) and not covered:
            ui.announce(words.balls_at(places, table.state.shells))
        paying = None if table.reduced_motion else director.payout_time
        if paying is not None and seen.is_street:
            picture.draw_prize(ui, stage, framing, layout, seen, self._prize, paying)
        if seen.betting:
            is_on_its_way = paying is not None and paying < winnings.FLIGHT
            purse = self._before_pick.purse if is_on_its_way else seen.purse
            stake = self._stake(seen)
            picture.put_money(stage, max(purse - stake * (not seen.under_way), 0), stake)
        if not seen.is_over:
            self._draw_row(ui, stage, framing)
        self._guide_focus(ui)

    def scoreboard(self, layout: Layout) -> Scoreboard:
        table, seen = self.table, self._seen
        area = layout.panel._replace(h=layout.panel.h + _growth(layout))
        shown = figures(seen, self._stake(seen), table.assisted, table.daily_label)
        return Scoreboard(shown, area=area)

    def prompt(self, device: Device) -> str | None:
        stall = self.table.state
        if self.warns:
            return tr("Another pause in this round counts as assisted")
        if self._director.awaits_pick:
            return prompts.pick(device, stall.shells)
        return prompts.begin(device, stall) if self._between_rounds and not stall.rounds else None

    @property
    def warns(self) -> bool:
        return self.table.state.under_way and self._was_paused and not self.table.assisted

    def more_rules(self) -> Sequence[str]:
        return teaching.more_rules(self.table.state)

    def result_area(self, layout: Layout) -> Rect | None:
        """Low down after a miss, so that the ball can still be seen."""
        stall, board = self.table.state, layout.board
        if self._director.replay:
            return None
        if not (stall.bout and stall.bout.is_won):
            return board.cut_bottom(RESULT_SHARE * board.h)[0]
        below = board.cut_bottom(board.bottom - self._framing(layout).caption.bottom)[0]
        return below if below.h >= STARRED_CARD else board

    def result_headline(self) -> str | None:
        return results.headline(bout) if (bout := self.table.state.bout) else None

    def result_score(self) -> tuple[str, str]:
        return results.score(self.table.state)

    def result_stars(self) -> Mapping[str, bool]:
        bout = self.table.state.bout
        return results.stars(bout) if bout and bout.is_won else {}

    def result_note(self) -> str | None:
        """In a low window one more line would make the card hide the ball."""
        return results.note(self.table.state) if self._board.h >= ROOMY else None

    def result_button(self) -> str | None:
        return tr("Next dealer") if progress.advance({}, self.table.state) else None

    def result_is_best(self) -> bool | None:
        """A run that lost money is no record, and nor are stars against another dealer."""
        stall = self.table.state
        return False if stall.bout or (stall.betting and stall.purse <= FIRST_PURSE) else None

    @property
    def _seen(self) -> Stall:
        """A pick counts only once its shell has been lifted."""
        return self.table.state if self._director.has_answered else self._before_pick

    @property
    def _between_rounds(self) -> bool:
        return not self.table.state.under_way and self._director.is_ready

    @property
    def _dealer(self) -> Character:
        return character_of(self.table.state)

    @property
    def _first_focus(self) -> str:
        return "start"

    def _framing(self, layout: Layout) -> Framing:
        seen = self._seen
        has_chips = seen.betting or seen.contest is not None
        return frame(_stall_area(layout), layout.board.h >= ROOMY, seen.most_shells, has_chips)

    def _on_shell(self) -> Callable[[int], object] | None:
        return self._pick if self._director.awaits_pick else None

    def _stake(self, stall: Stall) -> int:
        if stall.round and stall.under_way:
            return stall.round.stake
        return 0 if stall.is_over else self._bet.stake(stall)

    def _choose(self, bet: Bet | None) -> None:
        if bet is None:
            ask_for_bet(self.table.desk, self.table.state, self._choose)
        else:
            self._bet = bet
            self.table.sound("clack", pitch=1.4, volume=0.5)

    def _start(self) -> None:
        table = self.table
        fairness.check_deal(table)
        self._bet = bet = self._bet.within(table.state)
        if table.state.betting and bet != table.notes.get(Bet):
            table.notes.update(Bet, lambda _: bet)
        table.play(Start(bet.stake(table.state)))

    def _leave(self) -> None:
        table, stall = self.table, self.table.state
        leave, (yes, question) = partial(table.play, Leave()), prompts.leaving(stall)
        if cost := prompts.cost_of_leaving(
            stall, is_daily=table.is_daily, is_replay=table.is_replay
        ):
            table.confirm(question, cost, yes, leave)
        else:
            leave()

    def _pick(self, place: int) -> None:
        stall = self.table.state
        if stall.round and stall.under_way and place != stall.round.marked:
            self._before_pick = stall
            self.table.play(Pick(place))

    def _too_soon(self, place: int) -> None:
        """A pick that is only a little early waits for the shells to stop."""
        table, director = self.table, self._director
        if director.stops_at is not None:
            director.cue(director.stops_at, partial(self._pick, place))
        elif director.can_hurry:
            director.hurry()
        elif table.can_play and (table.state.under_way or self._between_rounds):
            table.sound("tick", pitch=0.7, volume=0.6)
            self._nudge = table.timeline.tween(NUDGE_SECONDS * (not table.state.under_way))

    def _caption(self) -> Caption | None:
        if self._nudge.done or self.table.state.under_way or self._director.replay:
            return caption_of(self.table.state, self._director)
        return Caption(tr("Press Start to play a round"), "play")

    def _shuffle(self, played: Round, *, from_cover: bool = False) -> None:
        self._director.ear = self.table.progress.get(progress.Hearing).ear
        fairness.check_hearing(self.table, self._director.ear)
        self._director.shuffle(played, from_cover=from_cover)

    def _show_again(self) -> None:
        played = self.table.state.round
        assert played is not None
        fairness.count_showing(self.table)
        self._was_paused = not played.is_practice
        self._shuffle(played, from_cover=True)

    def _answer(self, played: Round) -> None:
        table, betting = self.table, self.table.state.betting
        if played.missed:
            table.sound("womp")
            return
        table.rumble(0.5, 0.12)
        table.sound("till" if betting else "sparkle")
        if betting:
            self._director.cue(acts.ANSWERED + winnings.FLIGHT / 2, partial(table.sound, "coins"))
        if table.state.is_over:
            winnings.cheer(table, self._board)

    def _draw_row(self, ui: Ui, stage: Stage, framing: Framing) -> None:
        seen, ready = self._seen, self._between_rounds
        if seen.betting:
            camera, row = framing.camera, framing.chips
            draw_chips(
                ui, stage, camera, row, seen, self._bet, enabled=ready, on_choose=self._choose
            )
        else:
            ready = ready and not self._director.replay  # whose shells would pass under Start
        self._draw_start(ui, framing.start, ready)

    def _draw_start(self, ui: Ui, rect: Rect, ready: bool) -> None:
        start = Target("start", words.START, rect, self._start, ready, self._director.hurry)
        if ready:
            widgets.worded_button(ui, start, words.START, icon="play", primary=True)
        else:  # Unseen, so that nothing draws the eye from the shells.
            ui.target(start)

    def _guide_focus(self, ui: Ui) -> None:
        """Arrows pressed in the shuffle may stray off the table. The pick brings them back."""
        director = self._director
        if self.table.state.under_way and ui.focus and ui.focus.startswith("shell/"):
            self._aim = ui.focus
        elif not director.awaits_pick and director.is_ready:
            self._aim = f"shell/{self.table.state.shells // 2}"
        ui.suggest(self._first_focus if self._between_rounds else self._aim, director.awaits_pick)


def _stall_area(layout: Layout) -> Rect:
    return layout.board.cut_top(_growth(layout))[1].cut_bottom(theme.GAP)[1]


def _growth(layout: Layout) -> float:
    """How far low scores grow into a tall board, to be read from across the room."""
    return 32 * (layout.board.h >= ROOMY and layout.panel.h < 64)
