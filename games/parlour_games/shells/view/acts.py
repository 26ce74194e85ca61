"""What is seen on the crate, as functions of time alone: a round, its result and its replay."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, cycle

from parlour import ease_in_out, ease_out, overshoot
from parlour_games.shells.cast import Character
from parlour_games.shells.shuffle import Round, Step, follow, swap_seconds
from parlour_games.shells.view import hands, paths
from parlour_games.shells.view.paths import Spot, part_of, spot_of
from parlour_games.shells.view.sight import Hand, Shell, Sight, in_a_row

# Seconds.
LIFT, SHOW, LOWER, READY = 0.35, 0.9, 0.3, 0.5
COVERED = LIFT + SHOW + LOWER
LET_GO = 0.25
SHORTEST_PASS = 0.9
GLOW, SECOND_LIFT = 0.4, 0.75
ANSWERED = GLOW + LIFT / 2
ARRIVAL = 0.6
REHEARSED_STEP, SETTING_DOWN = 0.32, 0.12
REPLAY_LEAD, REPLAY_STEP, REPLAY_CROSSING, SHORTEST_REPLAYED = 2.0, 1.5, 3.0, 0.9

SPIN_STRETCH = 1.8  # of a swap's time, when the table turns too
REACH = 0.25  # the share of a step in which the hands come to its shells
FEW_STEPS = 6  # a replay of no more is at its slowest
WIGGLE = 5  # degrees, all shells alike, to say that the shuffle is coming
SEE_THROUGH = 0.42


class Steps:
    """A round's steps, laid out in time."""

    def __init__(self, played: Round, begin: float, lengths: Sequence[float]) -> None:
        self._round, self.lengths = played, lengths
        self.starts = list(accumulate(lengths, initial=begin))
        self.end = self.starts[-1]

    def number_at(self, time: float) -> int:
        """-1 before the first step, and the number of steps after the last."""
        return bisect_right(self.starts, time) - 1

    def at(self, time: float) -> tuple[Step, float] | None:
        """The step under way, and how much of it is done."""
        number = self.number_at(time)
        if not 0 <= number < len(self.lengths):
            return None
        return self._round.steps[number], (time - self.starts[number]) / self.lengths[number]

    def sight(self, time: float) -> Sight:
        """The shells alone, by their places as the step began."""
        count = self._round.shells
        if (now := self.at(time)) is None:
            return Sight(in_a_row([0] * count))
        step, part = now
        shells = [
            Shell(paths.along(step, place, part, count), tip=paths.tip(step, place, part))
            for place in range(count)
        ]
        return Sight(shells, table_turn=paths.table_turn(step, part))

    def ball(self, start: int, time: float) -> tuple[int, Spot]:
        """Its place as the step began, and where it is now."""
        place = follow(start, self._round.steps[: max(self.number_at(time), 0)])
        if (now := self.at(time)) is None:
            return place, spot_of(place, self._round.shells)
        return place, paths.ball_along(now[0], place, now[1], self._round.shells)


class Shuffle:
    """A round from the reveal until the pick. No step takes less than `shortest` seconds."""

    def __init__(
        self, played: Round, dealer: Character, before: Sight, shortest: float = 0
    ) -> None:
        self._round, self._before, self._hands = played, before, dealer.hands
        lengths = [
            max(_seconds(step, played.speed) * stretch, shortest)
            for step, stretch in zip(played.steps, cycle(dealer.rhythm))
        ]
        self.steps = Steps(played, COVERED + READY, lengths)
        self.seconds = self.steps.end

    def at(self, time: float) -> Sight:
        if time < COVERED:
            return self._reveal(time)
        sight, number = self.steps.sight(time), self.steps.number_at(time)
        if number < 0:
            turn = WIGGLE * math.sin(4 * math.pi * part_of(time, COVERED, READY))
            shells = [shell._replace(turn=turn) for shell in sight.shells]
            return Sight(shells, hands=self._grips(0, sight.shells))
        if (now := self.steps.at(time)) is None:
            part = part_of(time, self.seconds, LET_GO)
            rest = hands.at_rest(self._hands)
            return sight._replace(hands=hands.reaching(self._left_by(number - 1), rest, part))
        grips = self._grips(number, sight.shells)
        if number:
            grips = hands.reaching(self._left_by(number - 1), grips, now[1] / REACH)
        return sight._replace(hands=grips, balls=self._passed(sight.shells, time))

    def _reveal(self, time: float) -> Sight:
        played = self._round
        up, down = ease_out(part_of(time, 0, LIFT)), part_of(time, LIFT + SHOW, LOWER) ** 2
        shells = in_a_row(
            [(was.lift + (1 - was.lift) * up) * (1 - down) for was in self._before.shells]
        )
        grips = self._grips(0, in_a_row([1 - down] * played.shells))
        balls = [spot_of(start, played.shells) for start in played.starts]
        return Sight(shells, balls, hands.reaching(self._before.hands, grips, time / LIFT))

    def _grips(self, number: int, shells: Sequence[Shell]) -> list[Hand]:
        places = hands.held(self._round.steps[number], len(shells), self._hands)
        return [hands.gripping(shells[place]) for place in places]

    def _left_by(self, number: int) -> list[Hand]:
        step, count = self._round.steps[number], self._round.shells
        ends = [Shell(spot_of(step.shell_after(place), count)) for place in range(count)]
        return self._grips(number, ends)

    def _passed(self, shells: Sequence[Shell], time: float) -> list[Spot]:
        if not any(shell.tip for shell in shells):
            return []
        balls = (self.steps.ball(start, time) for start in self._round.starts)
        return [spot for place, spot in balls if shells[place].tip]


class Result:
    """The picked shells glow and lift, and after a miss so do the balls'."""

    def __init__(self, played: Round, before: Sequence[Hand]) -> None:
        self.round, self._before = played, before
        self.seconds = GLOW + LIFT + SECOND_LIFT * played.missed

    def at(self, time: float) -> Sight:
        played = self.round
        ends, picks = played.ends, played.picks
        first, second = (ease_out(part_of(time, at, LIFT)) for at in (GLOW, GLOW + SECOND_LIFT))
        lifts = [first if p in picks else second * (p in ends) for p in range(played.shells)]
        shells = in_a_row(lifts)
        glow = min(0.5 + time / 0.1, 1) * (1 - part_of(time, GLOW, LIFT))
        for place in picks:
            shells[place] = shells[place]._replace(glow=glow)
        balls = [shells[end].spot for end in sorted(ends) if lifts[end]]
        grips = hands.one_on(shells[picks[-1]], len(self._before))
        return Sight(shells, balls, hands.reaching(self._before, grips, time / GLOW))


class Arrival:
    """The shells make room for one more."""

    seconds = ARRIVAL

    def __init__(self, before: Sight, after: Sight) -> None:
        self._before, self._after = before, after

    def at(self, time: float) -> Sight:
        part, (*others, last) = part_of(time, 0, ARRIVAL), self._after.shells
        lag = paths.SPACING / 2 * (1 - ease_in_out(part))
        shells = [shell._replace(spot=(shell.spot[0] + lag, 0)) for shell in others]
        shells.append(last._replace(size=max(overshoot(part_of(part, 0.6, 0.4)), 0.01)))
        balls = [(x + lag, z) for x, z in self._after.balls]
        return Sight(shells, balls, hands.reaching(self._before.hands, self._after.hands, part))


class Replay:
    """A lost round again, slowly, with see-through shells and the hands out of the way."""

    def __init__(self, played: Round, before: Sight) -> None:
        self._round, self._before = played, before
        steps, ends = played.steps, played.ends
        wrong = next(pick for pick in played.picks if pick not in ends)
        lost = next(start for start in played.starts if follow(start, steps) not in played.picks)
        tracks = (_track(place, steps) for place in range(played.shells))
        self._chosen = next(track for track in tracks if track[-1] == wrong)
        self.crossing = _last_crossing(steps, lost, self._chosen)
        """The last step that took both the lost ball and the shell that was picked, if any."""
        slow = max(REPLAY_STEP * (len(steps) <= FEW_STEPS), SHORTEST_REPLAYED)
        lengths = [
            max(slow, 2 * _seconds(step, played.speed), REPLAY_CROSSING * (n == self.crossing))
            for n, step in enumerate(steps)
        ]
        self.steps = Steps(played, REPLAY_LEAD, lengths)
        self.seconds = self.steps.end + REPLAY_LEAD

    def at(self, time: float) -> Sight:
        before = self._before
        rest = hands.reaching(before.hands, hands.at_rest(len(before.hands)), time / LOWER)
        if time < LOWER:  # First the shells that the result lifted come down.
            lifts = [shell.lift * (1 - (time / LOWER) ** 2) for shell in before.shells]
            return Sight(in_a_row(lifts), before.balls, rest)
        sight = self.steps.sight(time)
        opacity = 1 - (1 - SEE_THROUGH) * ease_in_out(part_of(time, LOWER, LIFT))
        shells = [shell._replace(opacity=opacity) for shell in sight.shells]
        balls = [self.steps.ball(start, time)[1] for start in self._round.starts]
        return Sight(shells, balls, rest, sight.table_turn)

    def chosen_at(self, time: float) -> Spot:
        """Where the shell that the player wrongly picked is."""
        return self.steps.sight(time).shells[self._chosen[max(self.steps.number_at(time), 0)]].spot


class Rehearsal:
    """One move of a duel's shuffler, with no ball."""

    def __init__(self, step: Step, before: Sight) -> None:
        self.round, self._before = Round(0, 1, 0, (step,)), before
        self._lead = SETTING_DOWN * any(shell.lift for shell in before.shells)
        self.steps = Steps(self.round, self._lead, [REHEARSED_STEP])
        self.seconds = self.steps.end

    def at(self, time: float) -> Sight:
        before, (step,) = self._before, self.round.steps
        shells = self.steps.sight(time).shells
        if time < self._lead:
            shells = in_a_row([was.lift * (1 - time / self._lead) for was in before.shells])
        places = hands.held(step, len(shells), len(before.hands))
        if time >= self.seconds:
            places = [step.shell_after(place) for place in places]
        grips = [hands.gripping(shells[place]) for place in places]
        return Sight(shells, hands=hands.reaching(before.hands, grips, time / SETTING_DOWN))


Act = Shuffle | Result | Arrival | Replay | Rehearsal


def waiting(balls: Sequence[int], shells: int, hand_count: int) -> Sight:
    """Before a round, the balls are on show."""
    row = in_a_row([float(place in balls) for place in range(shells)])
    return Sight(row, [row[ball].spot for ball in balls], hands.one_on(row[balls[0]], hand_count))


def _seconds(step: Step, speed: int) -> float:
    seconds = swap_seconds(speed) * (SPIN_STRETCH if step.spin else 1)
    return max(seconds, SHORTEST_PASS) if step.kind == "pass" else seconds


def _track(place: int, steps: Sequence[Step]) -> list[int]:
    """A shell's place before each step, and at the end."""
    return list(accumulate(steps, lambda at, step: step.shell_after(at), initial=place))


def _last_crossing(steps: Sequence[Step], ball: int, chosen: Sequence[int]) -> int | None:
    last = None
    for number, step in enumerate(steps):
        last = number if step.spin or {ball, chosen[number]} <= {*step.places} else last
        ball = step.after(ball)
    return last
