"""A player sitting at one mode: the session, its saves, the computer, and the view's `Table`."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from parlour.core import daily
from parlour.core.extras import Moment
from parlour.core.game import Game
from parlour.core.jobs import Jobs, Work
from parlour.core.options import resolve_options
from parlour.core.progress import Notes
from parlour.core.rules import Move, State
from parlour.core.session import Session
from parlour.core.timeline import Clock, RunningTimeline
from parlour.gfx.particles import ParticleField
from parlour.scenes.dialogs import Confirm, PageScene
from parlour.scenes.lessons import RECORD, Course
from parlour.storage.saves import PINNED, SaveSlot
from parlour.view import Page, View

if TYPE_CHECKING:
    from parlour.scenes.launcher import Launcher

T = TypeVar("T")

PACES = {"slow": 0.6, "normal": 1.0, "fast": 1.7}  # of the game's clock, by the animation speed
SLOWER = 0.6
COMPUTER_PAUSE = 0.7  # seconds at least before a reply, so that the player sees their move land


class Sitting(Generic[State, Move]):
    def __init__(
        self, launcher: Launcher, game: Game, slot: SaveSlot, session: Session[State, Move]
    ) -> None:
        self._launcher = launcher
        self._slot, self.slot = slot, slot.name
        self._jobs = Jobs()
        self._note_kinds: dict[str, str] = {}
        self._ended = self._has_ticked = self.is_new_best = False
        self.results_left = 0
        """How often a result has been put away, by undo or for a new game."""
        self.cheers = False
        """Set when a new best is due its confetti."""
        self._cheered = session.run if session.outcome else None
        self.is_daily = slot.name.startswith(daily.PREFIX)
        self._day = daily.day_of(slot.name) if self.is_daily else None
        self.is_pinned = slot.name.startswith(PINNED)
        self.session = session
        self.pace = 1.0
        """Seconds of the game's clock to one on the wall."""
        self.clock = Clock()
        self.timeline = RunningTimeline(self.clock)
        self.particles = ParticleField(self.clock)
        self.progress = launcher.store.progress(game.id)
        self.hint: Move | None = None
        self.ambient = 0.0
        self.course = Course(session.mode.id, session.mode.lessons, launcher.store.progress(RECORD))
        self.read_records()
        self.view: View[State, Move, Any] = session.mode.view(self)
        self._next_turn()
        self.view.reset()
        if session is not slot.session:
            slot.write(session)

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
        return not self.thinking and self.session.outcome is None

    @property
    def assisted(self) -> bool:
        return self.session.assisted

    @property
    def notes(self) -> Notes:
        return Notes(self.session.notes, self.checkpoint, self._note_kinds)

    @property
    def ending(self) -> State | None:
        return self.session.ending

    @property
    def is_off_record(self) -> bool:
        return self.session.is_off_record

    @property
    def is_replay(self) -> bool:
        first = self._first_try
        return first is not None and (first.run != self.session.run or self.is_off_record)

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
        return self._launcher.preferences.now.reduced_motion

    @property
    def busy(self) -> bool:
        return not self.clock.paused and (
            self._jobs.busy or self.timeline.busy or self.view.in_motion
        )

    @property
    def daily_label(self) -> tuple[str, str] | None:
        if self._day is None:
            return None
        return "Replay" if self.is_replay else "Daily", f"{self._day.day} {self._day:%b}"

    @property
    def occasion(self) -> str | None:
        """A title for a game that is not an ordinary one."""
        if self.is_daily:
            return "Daily replay" if self.is_replay else "Daily puzzle"
        return "Just for fun" if self.is_off_record else "Game code" if self.is_pinned else None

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
            self.ambient += passed * self._launcher.ambient_motion
            self.timeline.update()
            self._jobs.advance(seconds)
            self.view.advance(passed)
            if self.session.outcome is not None and not self.timeline.busy:
                self._end()

    def play(self, move: Move) -> None:
        if self.can_play:
            self._make(move)

    def tick(self, move: Move) -> None:
        events, self._has_ticked = self.session.tick(move), True
        if self.session.outcome:
            self.checkpoint()
        if events:
            self._show(events)

    def checkpoint(self) -> None:
        self._slot.write(self.session)
        self._has_ticked = False

    def save(self) -> None:
        if self._has_ticked:
            self.checkpoint()

    def read_records(self) -> None:
        """What the table shows of the stored data."""
        launcher, mode, day = self._launcher, self.session.mode.id, self._day
        records, guest = launcher.store.records, launcher.profiles.find(self.session.guest)
        self.players = (launcher.player.name, guest.name) if guest else None
        self.head_to_head = records.head_to_head(mode, guest.id) if guest else (0, 0, 0)
        self._first_try = records.dailies(mode, day, day).get(self.slot) if day else None
        self._best = (
            None if day else records.best(mode, self.slot, assisted=False, but_for=self.session.run)
        )

    def undo(self, times: int = 1) -> None:
        for _ in range(times):
            self.session.undo()
        self._jumped()

    def redo(self) -> None:
        self.session.redo()
        self._jumped()

    def restart(self) -> None:
        session = self.session
        if self.is_pinned:
            again = Session.start(session.mode, session.options, session.seed)
            if session.outcome is None and (session.history or session.assisted):
                again.assist()  # What was seen of the deal is a help to the try that will count.
            self._begin(again)
        else:
            self._begin(session.following(self._launcher.new_seed(), self.progress))

    def again(self) -> None:
        """Go on from a finished game: to the next level, where a mode has one."""
        mode, options = self.session.mode, self.session.next_options
        if options == self.session.options or self.is_pinned:
            self.restart()
        else:
            self._launcher.store.remember_options(mode, options)
            self._begin(Session.start(mode, options, self._launcher.new_seed(), self.progress))

    def assist(self) -> None:
        self.session.assist()
        self.checkpoint()

    def work(self, work: Work[T], then: Callable[[T], None]) -> None:
        self._jobs.start(work, then)

    def ask_for_hint(self) -> None:
        def found(move: Move) -> None:
            self.hint = move
            self.assist()
            self.sound("hint")
            self.course.hear_hint()
            self._return_to_board()

        if self.session.mode.hint and self.can_play and not self._jobs.busy:
            self._jobs.start(self.session.mode.hint(self.state), found)

    def sound(self, name: str, *, pitch: float = 1.0, volume: float = 1.0) -> None:
        self._launcher.mixer.play(name, pitch, volume)

    def rumble(self, strength: float, seconds: float = 0.08) -> None:
        self._launcher.rumble(strength, seconds)

    def tell(self, message: str) -> None:
        self._launcher.notices.tell(message)

    def start(self, options: Mapping[str, str]) -> None:
        mode, launcher = self.session.mode, self._launcher
        if launcher.store.slot_name(mode, resolve_options(mode.options, options)) != self.slot:
            launcher.origins[mode.id] = self.slot
        launcher.start(mode, options)

    def go_back(self) -> None:
        self._launcher.go_back(self.session.mode)

    def confirm(self, question: str, detail: str, yes: str, then: Callable[[], object]) -> None:
        stack = self._launcher.stack
        stack.push(Confirm(stack, question, detail, yes, "Keep playing", then))

    def open(self, page: Page) -> None:
        stack = self._launcher.stack
        stack.push(PageScene(stack, self.session.mode.title, page))

    def close(self) -> None:
        self._jobs.cancel()
        self.save()
        self._slot.close(self.session)
        self.view.leave()

    def _begin(self, session: Session[State, Move]) -> None:
        session.seat_guest(self.session.guest)
        self.session = session
        self._return_to_board()
        self._jumped()

    def _make(self, move: Move) -> None:
        events = self.session.play(move)
        self.checkpoint()  # Before the view, which may fail.
        self._next_turn()
        self._show(events)

    def _show(self, events: Sequence[Any]) -> None:
        self.view.show(events)
        session, launcher = self.session, self._launcher
        moment = Moment(session.state, events, session.outcome, self.progress)
        self.course.hear(moment)
        is_rehearsed = self.is_replay or (self.is_pinned and not self.is_daily)
        launcher.trophies.hear(launcher.store, session.mode, moment, self.assisted or is_rehearsed)
        if outcome := moment.outcome:
            launcher.trophies.count_games(launcher.store, session.guests if self.players else ())
            first = self._first_try
            was_completed = first and daily.is_completed(first.result, first.score)
            is_completed = daily.is_completed(outcome.result, outcome.score)
            if self.is_daily and is_completed and not (was_completed or self.is_off_record):
                launcher.trophies.count_daily(launcher.store)
            self.read_records()

    def _pace(self) -> float:
        settings, mode = self._launcher.preferences.now, self.session.mode
        if not (mode.slowable and settings.slower):
            return 1.0 if mode.real_time else PACES[settings.animation]
        if not (self.assisted or self.paused or self.session.outcome):
            self.assist()
        return SLOWER

    def _end(self) -> None:
        if self._ended:
            return
        self._ended, told = True, self.view.result_is_best()
        score = self.session.outcome.score if self.session.outcome else None
        # A first score is no record.
        beats = score is not None and self._best is not None and score > self._best
        self.is_new_best = not (self.is_pinned or self.assisted) and (
            beats if told is None else told
        )
        if self.is_new_best and self.session.run != self._cheered:
            self._cheered = self.session.run
            self.sound("win")
            self.cheers = True

    def _jumped(self) -> None:
        self.results_left += self._ended
        self.checkpoint()
        self.read_records()
        self.timeline.cancel()
        self.particles.clear()
        self._launcher.stack.base.attention.carried = None
        self._next_turn()
        self.view.reset()

    def _return_to_board(self) -> None:
        attention = self._launcher.stack.base.attention
        attention.focused = attention.last_piece

    def _next_turn(self) -> None:
        """Drop what was meant for the last state, and let the computer think on its turn."""
        self._jobs.cancel()
        self.hint, self._ended = None, False
        opponent = self.session.mode.opponent
        if opponent and self.thinking:
            due = self.clock.now + COMPUTER_PAUSE
            self._jobs.start(
                opponent.think(self.state),
                lambda move: self.timeline.after(due - self.clock.now, lambda: self._make(move)),
            )
