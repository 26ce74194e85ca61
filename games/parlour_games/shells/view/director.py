"""Runs the act on the crate, with its sounds. It plays whatever steps a round holds."""

from collections.abc import Callable
from functools import partial

from parlour import Table, Tween
from parlour_games.shells.cast import character_of
from parlour_games.shells.progress import Ear
from parlour_games.shells.rules import Move
from parlour_games.shells.shuffle import Round, Step
from parlour_games.shells.stall import Stall
from parlour_games.shells.view import acts, ear, hands
from parlour_games.shells.view.acts import Act, Arrival, Rehearsal, Replay, Result, Shuffle
from parlour_games.shells.view.sight import Sight, in_a_row

# Seconds.
LONG_AGO = 60.0
PAYOUT = 1.5  # from the answer until the last coin has landed
BEFORE_ARRIVAL = 0.7
TOLD_STEP = 3.0
HANDOVER = 0.5  # after a shuffler's last move, so that one press too many starts nothing

LAST_SLIDE = 0.2  # the share of the last move in which the shells already look at rest
RUSH = 5  # times as fast, when hurried


class Director:
    def __init__(self, table: Table[Stall, Move]) -> None:
        self._table = table
        self.act: Act | None = None
        self.ear: Ear = "slides"
        self.is_again = False
        """Whether the round is being shown again after a pause."""
        self._clock: Tween = table.timeline.tween(0)
        self._since = self._rush_to = 0.0
        """The act's time when the clock started, and that until which it is hurried."""
        self._cues: list[tuple[float, Callable[[], object]]] = []

    @property
    def time(self) -> float:
        """Seconds into the act. The picture follows from them, however many frames were drawn."""
        elapsed = max(self._clock.elapsed, 0)
        rushed = min(elapsed, max(self._rush_to - self._since, 0) / RUSH)
        return self._since + elapsed + rushed * (RUSH - 1)

    @property
    def awaits_pick(self) -> bool:
        return isinstance(self.act, Shuffle) and self.time >= self.act.seconds

    @property
    def stops_at(self) -> float | None:
        """The time at which the shuffle ends, once the shells have all but stopped."""
        act = self.act
        if (
            isinstance(act, Shuffle)
            and act.seconds - self.time <= LAST_SLIDE * act.steps.lengths[-1]
        ):
            return act.seconds
        return None

    @property
    def has_answered(self) -> bool:
        """Whether the player has seen all that the state knows."""
        return not isinstance(self.act, Result) or self.time >= acts.ANSWERED

    @property
    def is_ready(self) -> bool:
        """Whether a result has shown every ball, and the next round's shells are set out."""
        act = self.act
        if isinstance(act, Result):
            is_same = act.round.shells == self._table.state.shells
            return is_same and self.time >= act.seconds - acts.LIFT / 2
        if isinstance(act, Rehearsal) and (contest := self._table.state.contest):
            return contest.moves_left > 0 or self.time >= act.seconds + HANDOVER
        return not isinstance(act, Arrival) or self.time >= act.seconds

    @property
    def payout_time(self) -> float | None:
        """Seconds since a result's answer, while the coins fly and the dealer takes it in."""
        since = self.time - acts.ANSWERED
        return since if isinstance(self.act, Result) and 0 <= since < PAYOUT else None

    @property
    def replay(self) -> Replay | None:
        return self.act if isinstance(self.act, Replay) else None

    @property
    def balls_on_show(self) -> tuple[int, ...]:
        """Their places, only while they lie still where they can be seen."""
        stall = self._table.state
        if stall.round and isinstance(self.act, Shuffle):
            return stall.round.starts if self.time < acts.COVERED else ()
        if stall.round and self.replay:
            return stall.round.starts if self.replay.steps.number_at(self.time) < 0 else ()
        return stall.balls if self.is_ready else ()

    @property
    def can_hurry(self) -> bool:
        return self._rush_to < self._hurried_until > self.time

    def sight(self) -> Sight:
        return self.act.at(self.time) if self.act else self._waiting()

    def rest(self) -> None:
        """Show the last round's result as it stands, or else the balls."""
        stall = self._table.state
        last = stall.round if stall.round and stall.round.shells == stall.shells else None
        self._begin(Result(last, self._covered().hands) if last else None, late=LONG_AGO)

    def shuffle(self, played: Round, *, from_cover: bool = False) -> None:
        before = self._covered() if from_cover or self.replay else self.sight()
        act = self._shuffle_of(played, before)
        self.is_again = from_cover
        self._begin(act, acts.LET_GO)
        self._knock_up()
        self.cue(acts.COVERED, partial(self._table.sound, "hollow"))
        self._sound_steps(played, act.steps)

    def go_on(self, played: Round, time: float, wait: float) -> None:
        """Stand still for `wait` seconds at this time of a shuffle, and then play the rest."""
        act = self._shuffle_of(played, self._covered())
        self.act, self._since, self._rush_to, self.is_again = act, min(time, act.seconds), 0, False
        self._restart_clock(wait)
        self.cue(act.seconds + acts.LET_GO, lambda: None)
        self._sound_steps(played, act.steps)

    def rehearse(self, step: Step) -> None:
        act = Rehearsal(step, self.sight())
        self._begin(act, HANDOVER)
        self._sound_steps(act.round, act.steps)

    def result(self, played: Round) -> None:
        act = Result(played, self.sight().hands)
        self._begin(act, acts.ANSWERED + PAYOUT - act.seconds)
        for time in [acts.GLOW] + [acts.GLOW + acts.SECOND_LIFT] * played.missed:
            self.cue(time, self._knock_up)
        if played.shells != self._table.state.shells:
            self.cue(act.seconds + BEFORE_ARRIVAL, self._add_shell)

    def show_again(self, played: Round) -> None:
        act = Replay(played, self.sight())
        self._begin(act)
        self._sound_steps(played, act.steps)
        self.cue(act.seconds, self.rest)

    def hurry(self) -> None:
        """Run through a reveal or a payout. The shuffle itself is never hurried."""
        if self.can_hurry:
            cues, self._since, self._rush_to = self._cues, self.time, self._hurried_until
            self._restart_clock()
            for time, action in cues:
                self.cue(time, action)

    def cue(self, time: float, action: Callable[[], object]) -> None:
        def run() -> None:
            self._cues.remove((time, action))
            action()

        self._cues.append((time, action))
        rushed = max(min(time, self._rush_to) - self.time, 0)
        wait = max(-self._clock.elapsed, 0)
        self._table.timeline.after(wait + time - self.time - rushed * (1 - 1 / RUSH), run)

    @property
    def _hurried_until(self) -> float:
        if isinstance(self.act, Result):
            return acts.ANSWERED + PAYOUT
        return acts.COVERED if isinstance(self.act, Shuffle) else 0

    def _begin(self, act: Act | None, linger: float = 0, *, late: float = 0) -> None:
        self.act, self._since, self._rush_to = act, late, 0
        self._restart_clock()
        if act and not late:
            self.cue(act.seconds + linger, lambda: None)  # The app stays awake until then.

    def _restart_clock(self, wait: float = 0) -> None:
        self._table.timeline.cancel()
        self._clock, self._cues = self._table.timeline.tween(0, delay=wait), []

    def _shuffle_of(self, played: Round, before: Sight) -> Shuffle:
        shortest = TOLD_STEP * (self.ear == "words")
        return Shuffle(played, character_of(self._table.state), before, shortest)

    def _waiting(self) -> Sight:
        stall = self._table.state
        if not stall.balls:
            return self._covered()
        return acts.waiting(stall.balls, stall.shells, character_of(stall).hands)

    def _covered(self) -> Sight:
        stall = self._table.state
        return Sight(in_a_row([0] * stall.shells), hands=hands.at_rest(character_of(stall).hands))

    def _add_shell(self) -> None:
        self._begin(Arrival(self.sight(), self._waiting()))
        self._table.sound("pop")

    def _knock_up(self) -> None:
        self._table.sound("hollow", pitch=1.2, volume=0.6)

    def _sound_steps(self, played: Round, steps: acts.Steps) -> None:
        for step, start, seconds in zip(played.steps, steps.starts, steps.lengths, strict=False):
            for noise in ear.noises(step, played.shells, seconds, notes=self.ear == "notes"):
                delay, name, pitch, volume, pan = noise
                sound = partial(self._table.sound, name, pitch=pitch, volume=volume, pan=pan)
                if start + delay >= self.time:
                    self.cue(start + delay, sound)
