"""What is seen on the crate, as functions of time alone: a round, its result and its replay."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from parlour import ease_in_out, ease_out
from parlour_games.shells.rules import Round
from parlour_games.shells.shuffle import PLACES, Step, follow, swap_seconds
from parlour_games.shells.view.paths import Spot, along, spot_of

# Seconds.
LIFT, SHOW, LOWER, READY = 0.35, 0.9, 0.3, 0.5
COVERED = LIFT + SHOW + LOWER
GLOW, SECOND_LIFT = 0.4, 0.75
ANSWERED = GLOW + LIFT / 2
REPLAY_LEAD, REPLAY_STEP, REPLAY_CROSSING = 2.0, 1.5, 3.0

WIGGLE = 5  # degrees, all three alike, to say that the shuffle is coming
SEE_THROUGH = 0.42


class Shell(NamedTuple):
    spot: Spot
    lift: float = 0.0
    turn: float = 0.0
    glow: float = 0.0
    opacity: float = 1.0


class Sight(NamedTuple):
    shells: Sequence[Shell]
    ball: Spot | None
    """None while it is covered. Nothing else in a sight may then depend on where it is."""


class Shuffle:
    """A round from the reveal until the pick."""

    def __init__(self, played: Round, lifts: Sequence[float]) -> None:
        self._round, self._lifts = played, lifts
        self.step_seconds = swap_seconds(played.speed)
        self.seconds = COVERED + READY + len(played.steps) * self.step_seconds

    def step_times(self) -> Iterator[float]:
        return (COVERED + READY + n * self.step_seconds for n in range(len(self._round.steps)))

    def at(self, time: float) -> Sight:
        if time < COVERED:
            up, down = ease_out(_part(time, 0, LIFT)), _part(time, LIFT + SHOW, LOWER) ** 2
            lifts = ((was + (1 - was) * up) * (1 - down) for was in self._lifts)
            return Sight(_in_place(list(lifts)), spot_of(self._round.start))
        if time < COVERED + READY:
            turn = WIGGLE * math.sin(4 * math.pi * _part(time, COVERED, READY))
            return Sight([Shell(spot_of(place), turn=turn) for place in PLACES], None)
        number, part = divmod((time - COVERED - READY) / self.step_seconds, 1)
        if number >= len(self._round.steps):
            return Sight(_in_place([0, 0, 0]), None)
        return Sight(_in_step(self._round.steps[int(number)], part), None)


class Result:
    """The picked shell glows and lifts, and after a miss so does the ball's."""

    def __init__(self, played: Round) -> None:
        self._round = played
        self.seconds = GLOW + LIFT + SECOND_LIFT * played.missed

    def at(self, time: float) -> Sight:
        picked, end = self._round.picked, self._round.end
        assert picked is not None
        lifts = [0.0, 0.0, 0.0]
        lifts[end] = ease_out(_part(time, GLOW + SECOND_LIFT, LIFT))
        lifts[picked] = ease_out(_part(time, GLOW, LIFT))
        shells = _in_place(lifts)
        glow = min(0.5 + time / 0.1, 1) * (1 - _part(time, GLOW, LIFT))
        shells[picked] = shells[picked]._replace(glow=glow)
        return Sight(shells, spot_of(end) if lifts[end] else None)


class Replay:
    """A lost round again, slowly and with see-through shells."""

    def __init__(self, played: Round) -> None:
        self._round = played
        steps = played.steps
        self._chosen = next(p for p in PLACES if follow(p, steps) == played.picked)
        self.crossing = _last_crossing(steps, played.start, self._chosen)
        """The last step that moved both the ball's shell and the one that was picked, if any."""
        slow = max(REPLAY_STEP * (len(steps) <= 6), 2 * swap_seconds(played.speed), 0.9)
        self.lengths = [
            max(slow, REPLAY_CROSSING * (n == self.crossing)) for n in range(len(steps))
        ]
        self.starts = [REPLAY_LEAD + sum(self.lengths[:n]) for n in range(len(steps) + 1)]
        self.seconds = self.starts[-1] + REPLAY_LEAD

    def step_at(self, time: float) -> int:
        """-1 before the first step, and the number of steps after the last."""
        return sum(start <= time for start in self.starts) - 1

    def at(self, time: float) -> Sight:
        if time < LOWER:  # First the shells that the result lifted come down.
            ends = (self._round.picked, self._round.end)
            lifts = [(place in ends) * (1 - (time / LOWER) ** 2) for place in PLACES]
            return Sight(_in_place(lifts), spot_of(self._round.end))
        ball = self._spot(self._round.start, time)
        number, steps = self.step_at(time), self._round.steps
        shells = _in_place([0, 0, 0])
        if 0 <= number < len(steps):
            shells = _in_step(steps[number], (time - self.starts[number]) / self.lengths[number])
        clear = ease_in_out(_part(time, LOWER, LIFT))
        opacity = 1 - (1 - SEE_THROUGH) * clear
        return Sight([shell._replace(opacity=opacity) for shell in shells], ball)

    def chosen_at(self, time: float) -> Spot:
        """Where the shell that the player picked is."""
        return self._spot(self._chosen, time)

    def _spot(self, start: int, time: float) -> Spot:
        number, steps = self.step_at(time), self._round.steps
        place = follow(start, steps[: max(number, 0)])
        if not 0 <= number < len(steps):
            return spot_of(place)
        return along(steps[number], place, (time - self.starts[number]) / self.lengths[number])


def waiting(ball: int) -> Sight:
    """Before the first round, the ball is on show."""
    return Sight(_in_place([float(place == ball) for place in PLACES]), spot_of(ball))


def _last_crossing(steps: Sequence[Step], ball: int, chosen: int) -> int | None:
    last = None
    for number, step in enumerate(steps):
        last = number if step.moves(ball) and step.moves(chosen) else last
        ball, chosen = step.after(ball), step.after(chosen)
    return last


def _in_place(lifts: Sequence[float]) -> list[Shell]:
    return [Shell(spot_of(place), lifts[place]) for place in PLACES]


def _in_step(step: Step, part: float) -> list[Shell]:
    return [Shell(along(step, place, part)) for place in PLACES]


def _part(time: float, start: float, length: float) -> float:
    return min(max((time - start) / length, 0), 1)
