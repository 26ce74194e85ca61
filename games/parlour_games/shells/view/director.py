"""Runs the act on the crate, with its sounds and its caption."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from parlour import Colour, Table, Tween, theme
from parlour_games.shells import tr
from parlour_games.shells.rules import Move, Round, Stall
from parlour_games.shells.view import acts
from parlour_games.shells.view.acts import Replay, Result, Shuffle, Sight
from parlour_games.shells.words import money

SLIDES = {"slide-slow": 1.15, "slide": 0.5, "slide-fast": 0.22}  # each sound's seconds
GOOD, BAD = Colour.hex("#137a38"), Colour.hex("#b3261e")
LONG_AGO = 60.0  # seconds
LAST_SLIDE = 0.2  # the share of the last move in which the shells already look at rest


class Caption(NamedTuple):
    words: str
    icon: str = "eye"
    colour: Colour = theme.RAISED


class Director:
    def __init__(self, table: Table[Stall, Move]) -> None:
        self._table = table
        self.act: Shuffle | Result | Replay | None = None
        self._clock: Tween = table.timeline.tween(0)
        self._again = False

    @property
    def time(self) -> float:
        """Seconds into the act. The picture follows from them, however many frames were drawn."""
        return self._clock.elapsed

    @property
    def awaits_pick(self) -> bool:
        return isinstance(self.act, Shuffle) and self._clock.done

    @property
    def stops_at(self) -> float | None:
        """The time at which the shuffle ends, once the shells have all but stopped."""
        act = self.act
        if isinstance(act, Shuffle) and act.seconds - self.time <= LAST_SLIDE * act.step_seconds:
            return act.seconds
        return None

    @property
    def has_answered(self) -> bool:
        """Whether the player has seen all that the state knows."""
        return not isinstance(self.act, Result) or self.time >= acts.ANSWERED

    @property
    def has_shown_ball(self) -> bool:
        return not isinstance(self.act, Result) or self.time >= self.act.seconds - acts.LIFT / 2

    @property
    def replay(self) -> Replay | None:
        return self.act if isinstance(self.act, Replay) else None

    @property
    def ball_on_show(self) -> int | None:
        """Its place, only while it lies still where it can be seen."""
        stall = self._table.state
        if stall.round and isinstance(self.act, Shuffle):
            return stall.round.start if self.time < acts.COVERED else None
        if stall.round and self.replay:
            return stall.round.start if self.replay.step_at(self.time) < 0 else None
        return stall.ball if self.has_shown_ball else None

    def sight(self) -> Sight:
        return self.act.at(self.time) if self.act else acts.waiting(self._table.state.ball)

    def rest(self) -> None:
        """Show the last round's result as it stands, or the ball if there was none."""
        last = self._table.state.round
        self._begin(Result(last) if last else None, late=LONG_AGO)

    def shuffle(self, played: Round, *, from_cover: bool = False) -> None:
        lifts = [0.0 if from_cover else shell.lift for shell in self.sight().shells]
        act, self._again = Shuffle(played, lifts), from_cover
        self._begin(act)
        self._table.sound("hollow", pitch=1.2, volume=0.6)
        self.cue(acts.COVERED, partial(self._table.sound, "hollow"))
        for time in act.step_times():
            self.cue(time, partial(self._slide, act.step_seconds))

    def result(self, played: Round) -> None:
        self._begin(Result(played))
        lifts = [acts.GLOW] + [acts.GLOW + acts.SECOND_LIFT] * played.missed
        for time in lifts:
            self.cue(time, partial(self._table.sound, "hollow", pitch=1.2, volume=0.6))

    def show_again(self, played: Round) -> None:
        act = Replay(played)
        self._begin(act)
        for time, seconds in zip(act.starts, act.lengths, strict=False):
            self.cue(time, partial(self._slide, seconds))
        self.cue(act.seconds, self.rest)

    def cue(self, time: float, action: Callable[[], None]) -> None:
        self._table.timeline.after(time - self.time, action)

    def caption(self) -> Caption | None:
        stall, act, played = self._table.state, self.act, self._table.state.round
        if played is None or stall.left:
            return None
        if self.awaits_pick or not self.has_answered:
            return Caption(tr("Where is the ball?"))
        if isinstance(act, Shuffle):
            return Caption(tr("The same round again") if self._again else tr("Watch the ball"))
        if isinstance(act, Replay):
            return _replay_caption(act, played, self.time)
        return _answer_caption(stall, played)

    def _begin(self, act: Shuffle | Result | Replay | None, late: float = 0) -> None:
        self._table.timeline.cancel()
        self.act = act
        self._clock = self._table.timeline.tween(act.seconds if act else 0, delay=-late)

    def _slide(self, seconds: float) -> None:
        """The sound nearest in length, stretched to last exactly as long as the move."""
        name = min(SLIDES, key=lambda each: abs(math.log(SLIDES[each] / seconds)))
        self._table.sound(name, pitch=SLIDES[name] / seconds)


def _answer_caption(stall: Stall, played: Round) -> Caption:
    if stall.betting:
        won = tr("You win {amount}!", amount=money(played.stake))
        lost = tr("Not there. You lose {amount}", amount=money(played.stake))
    else:
        won, last = tr("Found it!"), tr("Not there. That was your last life")
        lost = tr("Not there. That costs a life") if stall.lives else last
    return Caption(lost, "cross", BAD) if played.missed else Caption(won, "check", GOOD)


def _replay_caption(act: Replay, played: Round, time: float) -> Caption:
    number, count = act.step_at(time), len(played.steps)
    if number < 0:
        return Caption(tr("Back to the start, and slowly"))
    if number >= count:
        met = act.crossing is not None
        return Caption(
            tr("The ball never left its shell") if met else tr("Your shell and the ball never met")
        )
    if number == act.crossing:
        feint = played.steps[number].kind == "feint"
        return Caption(
            tr("This feint took both shells") if feint else tr("Here you lost track of the ball"),
            "hint",
            BAD,
        )
    move = {
        "swap": tr("Move {n} of {count}", n=number + 1, count=count),
        "feint": tr("Move {n} of {count}: a feint", n=number + 1, count=count),
        # Translators: all three shells change places.
        "turn": tr("Move {n} of {count}: all three", n=number + 1, count=count),
    }
    return Caption(move[played.steps[number].kind])
