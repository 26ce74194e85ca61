"""A game in its slot, with all that it saves and earns. It needs no screen."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Generic, Protocol

from parlour.core import daily
from parlour.core.occasion import Occasion
from parlour.core.progress import Notes
from parlour.core.rules import Move, State
from parlour.core.seats import COMPUTER, GUEST, Seat, named_pair
from parlour.core.session import Session
from parlour.core.slots import scored_slot
from parlour.play import course
from parlour.play.course import Course
from parlour.play.household import Household, new_seed
from parlour.plugin.extras import BoardLine, Moment, Way
from parlour.plugin.game import Mode
from parlour.storage.profiles import Profile
from parlour.words import sentences


class Keeper(Protocol):
    """Where a run is saved: a slot, or a duel that saves both of its sides in one."""

    @property
    def name(self) -> str: ...
    @property
    def session(self) -> Session[Any, Any] | None: ...
    def write(self, session: Session[Any, Any]) -> None: ...
    def close(self, session: Session[Any, Any]) -> None: ...


class Run(Generic[State, Move]):
    """It lasts through rematches and restarts, each of which is a new `session`."""

    def __init__(self, household: Household, slot: Keeper, session: Session[State, Move]) -> None:
        self._household, self._slot = household, slot
        self._has_ticked = False
        self.mark: str | None = None
        """What this try at a daily earned."""
        self._note_kinds: dict[str, str] = {}
        self.session, self.slot, self._occasion = session, slot.name, Occasion.of(slot.name)
        self.game, mode = household.registry.find(session.mode.id)
        self.mode: Mode[State, Move] = mode
        self.progress = household.progress(mode)
        taught = household.store.progress(course.RECORD)
        self.course = Course(mode.id, mode.lessons, session.state, taught)
        self.read_records()

    @property
    def is_over(self) -> bool:
        return self.session.outcome is not None

    @property
    def occasion(self) -> Occasion:
        return self._occasion._replace(lesson=True) if self.course.running else self._occasion

    @property
    def players(self) -> tuple[str, str] | None:
        return named_pair(self.seats)

    @property
    def notes(self) -> Notes:
        return Notes(self.session.notes, self.checkpoint, self._note_kinds)

    @property
    def is_replay(self) -> bool:
        """Whether it is a daily whose day has its result already."""
        first, session = self._first_try, self.session
        return first is not None and (first.run != session.run or session.is_off_record)

    @property
    def may_be_a_best(self) -> bool:
        return self._sets_bests and not self.session.assisted

    @property
    def _sets_bests(self) -> bool:
        is_free = self._occasion == Occasion()
        return is_free and not self.session.has_old_scoring

    @property
    def beats_records(self) -> bool:
        """Whether its score is above those of the player's other games. A first score is not."""
        score = self.session.outcome.score if self.session.outcome else None
        return score is not None and self._best is not None and score > self._best

    def read_records(self) -> None:
        """What a table shows of the stored data."""
        household, mode, day = self._household, self.mode.id, self.occasion.day
        records, guest = household.store.records, household.profiles.find(self.session.guest)
        self.seats = (
            household.seat_of(household.player),
            *self._others(guest),
        )
        self.head_to_head = records.head_to_head(mode, guest.id) if guest else (0, 0, 0)
        self._first_try = records.dailies(mode, day, day).get(self.slot) if day else None
        self._best = (
            None
            if day
            else records.best(
                mode,
                scored_slot(self.slot, self.session.scoring),
                assisted=False,
                but_for=self.session.run,
            )
        )

    def open(self) -> None:
        """A new game takes its slot only now, so that one which cannot be shown displaces none."""
        if self.session is not self._slot.session:
            self.checkpoint()
        self._record(())

    def description(self, aside: State | None = None, *, is_retold: bool = False) -> str:
        """The board as it stands, or one that is shown aside, in the mode's own sentences."""
        now = replace(self._showing(aside), is_retold=is_retold)
        return sentences(*self.mode.describe(now)) if self.mode.describe else ""

    def lines(self, way: Way, aside: State | None = None) -> list[BoardLine]:
        return list(self.mode.lines(self._showing(aside), way)) if self.mode.lines else []

    def play(self, move: Move) -> Moment[State]:
        """Raises `IllegalMove`."""
        events = self.session.play(move)
        self.checkpoint()  # Before any more of the game's code, which may fail.
        return self._earn(events)

    def tick(self, move: Move) -> Moment[State] | None:
        """A simulation's report, saved only if it ends the game. None if nothing happened."""
        events, self._has_ticked = self.session.tick(move), True
        if self.session.outcome:
            self.checkpoint()
        return self._earn(events) if events or self.session.outcome else None

    def undo(self, times: int = 1) -> None:
        was_assisted = self.session.assisted
        for _ in range(times):
            self.session.undo()
        self._jumped()
        self._record_first_help(was_assisted)

    def redo(self) -> None:
        self.session.redo()
        self._jumped()

    def restart(self) -> None:
        session = self.session
        if self.occasion.is_pinned:
            again = Session.start(self.mode, session.options, session.seed)
            if session.outcome is None and (session.history or session.assisted):
                again.assist()  # What was seen of the deal is a help to the try that will count.
            elif session.outcome is None and self.occasion.day:
                again.spend(session.seconds)  # A medal may go by the time, thinking included.
            self._begin(again)
        else:
            self._begin(session.following(new_seed(), self.progress))

    def again(self) -> None:
        """Go on from a finished game: to the next level, where a mode has one."""
        options = self.session.next_options
        if options == self.session.options or self.occasion.is_pinned:
            self.restart()
        else:
            self._household.store.remember_options(self.mode, options)
            self._begin(Session.start(self.mode, options, new_seed(), self.progress))

    def assist(self) -> None:
        was_assisted = self.session.assisted
        self.session.assist()
        self.checkpoint()
        self._record_first_help(was_assisted)

    def checkpoint(self) -> None:
        if not self.occasion.review:
            self._slot.write(self.session)
        self._has_ticked = False

    def save(self) -> None:
        """What the ticks have done, if anything."""
        if self._has_ticked:
            self.checkpoint()

    def close(self) -> None:
        self.save()
        self._slot.close(self.session)

    def _showing(self, aside: State | None) -> Moment[State]:
        now = self._moment(())
        if aside is None:
            return now
        return replace(now, state=aside, outcome=self.mode.rules.outcome(aside))

    def _others(self, guest: Profile | None) -> tuple[Seat, ...]:
        if guest:
            return (self._household.seat_of(guest),)
        if self.mode.hotseat and self.mode.hotseat(self.session.options):
            return (GUEST,)
        return (COMPUTER,) if self.mode.opponent else ()

    def _begin(self, session: Session[State, Move]) -> None:
        session.seat_guest(self.session.guest)
        self.session, self.mark = session, None
        self._jumped()

    def _jumped(self) -> None:
        self.checkpoint()
        self.read_records()

    def _moment(self, events: Sequence[Any]) -> Moment[State]:
        session = self.session
        return Moment(
            session.state,
            events,
            session.outcome,
            self.progress,
            bests=self.progress if self._sets_bests else Notes({}),
            notes=self.notes,
            assisted=session.assisted,
            seconds=session.seconds,
            occasion=self.occasion,
            seats=self.seats,
        )

    def _record(self, events: Sequence[Any]) -> Moment[State]:
        moment = self._moment(events)
        if self.mode.record and not (self.session.is_off_record or self.occasion.review):
            self.mode.record(moment)
        return moment

    def _record_first_help(self, was_assisted: bool) -> None:
        """The player may leave with no further move, which would else be the first news of it."""
        if self.session.assisted and not was_assisted:
            self._record(())

    def _earn(self, events: Sequence[Any]) -> Moment[State]:
        moment, store, awards = self._record(events), self._household.store, self._household.awards
        is_rehearsed = self.is_replay or self.occasion.code is not None
        awards.hear(store, self.mode, moment, moment.assisted or is_rehearsed)
        if outcome := moment.outcome:
            awards.count_games(store, self.session.guests if self.players else ())
            first = self._first_try
            was_completed = first and daily.is_completed(first.result, first.score)
            is_new = self.occasion.day and not (was_completed or self.session.is_off_record)
            if is_new and daily.is_completed(outcome.result, outcome.score):
                awards.count_daily(store)
            if self.occasion.day and self.mark is None and not self.session.is_off_record:
                self.mark = awards.give_medal(store, self.mode, moment, is_later=bool(first))
            awards.unlock_looks(store, self.game)
            self.read_records()
        self.course.hear(moment)
        return moment
