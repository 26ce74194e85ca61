"""A player sitting at a run: its clock, its view and the computer. It is the view's `Table`."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Generic, TypeVar

from parlour.core.codes import EARLIER
from parlour.core.jobs import Jobs, Work
from parlour.core.occasion import Occasion
from parlour.core.progress import Notes
from parlour.core.rules import Move, State
from parlour.core.seats import Seat
from parlour.core.session import Session
from parlour.core.timeline import Clock, RunningTimeline
from parlour.gfx.particles import ParticleField
from parlour.play.household import Household
from parlour.play.looks import chosen_look
from parlour.play.run import Run
from parlour.plugin.extras import Moment
from parlour.plugin.view import Page, View
from parlour.scenes.dialogs import Confirm, PageScene
from parlour.scenes.navigator import Navigator
from parlour.scenes.scene import Stack
from parlour.scenes.surroundings import Surroundings
from parlour.ui.source import Source
from parlour.ui.targets import Attention
from parlour.words import sentences, short_date, tr

T = TypeVar("T")

PACES = {"slow": 0.6, "normal": 1.0, "fast": 1.7}  # of the game's clock, by the animation speed
SLOWER = 0.6
MOST_RETOLD = 12  # moments of one move, such as the merges that a falling die sets off
COMPUTER_PAUSE = 0.7  # seconds at least before a reply, so that the player sees their move land


class Sitting(Generic[State, Move]):
    def __init__(
        self,
        stack: Stack,
        household: Household,
        room: Surroundings,
        go: Navigator,
        run: Run[State, Move],
        attention: Attention,
    ) -> None:
        self._attention = attention
        self.owner: Source | None = None
        """At a split table, the device that plays it."""
        self.on_moment: Callable[[Moment[State]], None] | None = None
        self._stack, self._preferences, self._room, self._go = (
            stack,
            household.preferences,
            room,
            go,
        )
        self.run, self.progress = run, run.progress
        self.desk = go.desk(run.mode)
        self._jobs = Jobs()
        self._ended = self.is_new_best = False
        self.results_left = 0
        """How often a result has been put away, by undo or for a new game."""
        self.cheers = False
        """Set when a new best is due its confetti."""
        self._cheered = run.session.run if run.session.outcome else None
        self.is_daily, self.is_pinned = run.occasion.day is not None, run.occasion.is_pinned
        self.pace = 1.0
        """Seconds of the game's clock to one on the wall."""
        self.clock = Clock()
        self.timeline = RunningTimeline(self.clock)
        self.particles = ParticleField(self.clock)
        self.hint: Move | None = None
        self.ambient = 0.0
        self.description = run.description()
        """Of the board, until the next move."""
        self._latest: list[Moment[State]] = []
        """The player's last move, and what has come of it."""
        self.view: View[State, Move, Any] = run.mode.view(self)
        self._next_turn()
        self.view.reset()
        run.open()

    @property
    def session(self) -> Session[State, Move]:
        return self.run.session

    @property
    def occasion(self) -> Occasion:
        return self.run.occasion

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.run.seats

    @property
    def players(self) -> tuple[str, str] | None:
        return self.run.players

    @property
    def head_to_head(self) -> tuple[int, int, int]:
        return self.run.head_to_head

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def history(self) -> tuple[Move, ...]:
        return self.session.history

    @property
    def thinking(self) -> bool:
        return self.session.computer_to_move

    @property
    def can_play(self) -> bool:
        return not (self.thinking or self.run.is_over)

    @property
    def assisted(self) -> bool:
        return self.session.assisted

    @property
    def notes(self) -> Notes:
        return self.run.notes

    @property
    def ending(self) -> State | None:
        return self.session.ending

    @property
    def is_off_record(self) -> bool:
        return self.session.is_off_record

    @property
    def is_replay(self) -> bool:
        return self.run.is_replay

    @property
    def seconds(self) -> float:
        return self.session.seconds

    @property
    def undoable(self) -> int:
        return self.session.undoable

    @property
    def working(self) -> bool:
        return self._jobs.busy

    @property
    def paused(self) -> bool:
        return self.clock.paused

    @property
    def reduced_motion(self) -> bool:
        return self._preferences.now.reduced_motion

    @property
    def look(self) -> str:
        return chosen_look(self.run.game, self._preferences.now)

    @property
    def busy(self) -> bool:
        return not self.clock.paused and (
            self._jobs.busy or self.timeline.busy or self.view.in_motion
        )

    @property
    def daily_label(self) -> tuple[str, str] | None:
        if (day := self.run.occasion.day) is None:
            return None
        return tr.context("noun", "Replay") if self.is_replay else tr("Daily"), short_date(day)

    @property
    def special_title(self) -> str | None:
        """A title for a game that is not an ordinary one."""
        if self.occasion.review:
            return tr("From History")
        if self.is_daily:
            return tr("Daily replay") if self.is_replay else tr("Daily puzzle")
        return (
            tr("Just for fun")
            if self.is_off_record
            else tr("Game code")
            if self.is_pinned
            else None
        )

    @property
    def shows_result(self) -> bool:
        """Whether the game is over and its last move has been seen to the end."""
        return self._ended

    @property
    def is_timed(self) -> bool:
        """Whether the seconds of the run are being counted."""
        return not self.clock.paused and self.session.outcome is None

    def update(self, seconds: float, *, active: bool) -> None:
        was_paused, self.clock.paused = self.clock.paused, not active
        if was_paused and active:
            self.view.after_pause()
        self.pace = self._pace()
        if passed := self.clock.advance(seconds * self.pace):
            self.ambient += passed * self._room.ambient_motion
            self.timeline.update()
            self._jobs.advance(seconds)
            self.view.advance(passed)
            if self.session.outcome is not None and not self.timeline.busy:
                self._end()

    def play(self, move: Move) -> None:
        if self.can_play:
            self._latest.clear()
            self._make(move)

    def last_move(self) -> str:
        """The player's, with the computer's reply."""
        narrate = self.run.mode.narrate
        return sentences(*(w for now in self._latest for w in narrate(now))) if narrate else ""

    def tick(self, move: Move) -> None:
        if moment := self.run.tick(move):
            self._show(moment)

    def checkpoint(self) -> None:
        self.run.checkpoint()

    def undo(self, times: int = 1) -> None:
        if self.occasion.review:
            return
        self.run.undo(times)
        self._jumped()

    def redo(self) -> None:
        self.run.redo()
        self._jumped()

    def restart(self) -> None:
        if self._cannot_be_dealt():
            return
        self.run.restart()
        self._return_to_board()
        self._jumped()

    def again(self) -> None:
        if self._cannot_be_dealt():
            return
        self.run.again()
        self._return_to_board()
        self._jumped()

    def assist(self) -> None:
        self.run.assist()

    def work(self, work: Work[T], then: Callable[[T], None]) -> None:
        self._jobs.start(work, then)

    def ask_for_hint(self) -> None:
        def found(move: Move) -> None:
            self.hint = move
            self.assist()
            self.sound("hint")
            self.run.course.hear_hint()
            self._return_to_board()

        if self.run.mode.hint and self.can_play and not self._jobs.busy:
            self._jobs.start(self.run.mode.hint(self.state), found)

    def sound(
        self, name: str, *, pitch: float = 1.0, volume: float = 1.0, pan: float = 0.0
    ) -> None:
        sound = self.run.game.own("sounds", f"{name}.wav") or name
        self._room.mixer.play(sound, pitch, volume, pan)

    def rumble(self, strength: float, seconds: float = 0.08) -> None:
        self._room.rumble(strength, seconds, self.owner)

    def tell(self, message: str) -> None:
        self._room.notices.tell(message)

    def start(self, options: Mapping[str, str]) -> None:
        self._go.start(self.run.mode, options, self.run.slot)

    def go_back(self) -> None:
        self._go.go_back(self.run.mode)

    def confirm(self, question: str, detail: str, yes: str, then: Callable[[], object]) -> None:
        self._stack.push(Confirm(self._stack, question, detail, yes, tr("Keep playing"), then))

    def open(self, page: Page) -> None:
        self._stack.push(PageScene(self._stack, self.run.mode.title, page))

    def close(self) -> None:
        self._jobs.cancel()
        self.run.close()
        self.view.leave()

    def _cannot_be_dealt(self) -> bool:
        if is_old := self.occasion.code is not None and self.session.has_old_deal:
            self.tell(EARLIER)
        return is_old

    def _make(self, move: Move) -> None:
        moment = self.run.play(move)
        self._next_turn()
        self._show(moment)

    def _show(self, moment: Moment[State]) -> None:
        self.description = ""
        if len(self._latest) < MOST_RETOLD:
            self._latest.append(replace(moment, is_retold=True))
        self.view.show(moment.events)
        if self.on_moment:
            self.on_moment(moment)
        if self.run.mode.narrate and self._room.announcer.listeners:
            self._room.announcer.say(*self.run.mode.narrate(moment), kind="routine")

    def _pace(self) -> float:
        settings, mode = self._preferences.now, self.run.mode
        if self.occasion.duel or not (mode.slowable and settings.slower):
            return 1.0 if mode.real_time else PACES[settings.animation]
        if not (self.assisted or self.paused or self.session.outcome):
            self.assist()
        return SLOWER

    def _end(self) -> None:
        if self._ended:
            return
        self._ended, told = True, self.view.result_is_best()
        self.is_new_best = self.run.may_be_a_best and (
            self.run.beats_records if told is None else told
        )
        if self.is_new_best and self.session.run != self._cheered:
            self._cheered = self.session.run
            self.sound("win")
            self.cheers = True

    def _jumped(self) -> None:
        self.results_left += self._ended
        self._latest.clear()
        self.description = self.run.description()
        self.timeline.cancel()
        self.particles.clear()
        self._attention.carried = None
        self._next_turn()
        self.view.reset()

    def _return_to_board(self) -> None:
        self._attention.focused = self._attention.last_piece

    def _next_turn(self) -> None:
        """Drop what was meant for the last state, and let the computer think on its turn."""
        self._jobs.cancel()
        self.hint, self._ended = None, False
        opponent = self.run.mode.opponent
        if opponent and self.thinking:
            due = self.clock.now + COMPUTER_PAUSE
            self._jobs.start(
                opponent.think(self.state),
                lambda move: self.timeline.after(due - self.clock.now, lambda: self._make(move)),
            )
