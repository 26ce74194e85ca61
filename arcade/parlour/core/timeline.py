"""Time for animation, sound and rumble."""

import heapq
import itertools
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from parlour.core.easing import Ease, ease_out

HEAD_START = 1 / 60  # seconds; a glide starts this far in, so a press shows in the next frame


class Clock:
    """Seconds that pass only while it is not paused."""

    def __init__(self) -> None:
        self.now = 0.0
        self.paused = False

    def advance(self, seconds: float) -> float:
        """Let real time go by, and return how much of it counted."""
        passed = 0.0 if self.paused else seconds
        self.now += passed
        return passed


@dataclass(frozen=True)
class Tween:
    """A stretch of time on a timeline."""

    _clock: Clock
    _start: float
    _seconds: float
    _ease: Ease

    @property
    def elapsed(self) -> float:
        """Seconds since the start. Negative before it, and still counting after the end."""
        return self._clock.now - self._start

    @property
    def done(self) -> bool:
        return self.elapsed >= self._seconds

    @property
    def value(self) -> float:
        """0 before the start, exactly 1 from the end, and eased in between."""
        if self.done:
            return 1.0
        return self._ease(self.elapsed / self._seconds) if self.elapsed > 0 else 0.0


class Timeline:
    """Tweens and cues on one clock. It is busy until the last of them is over."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._cues: list[tuple[float, int, Callable[[], None]]] = []
        self._order = itertools.count()
        self._glides: dict[Hashable, tuple[float, float, Tween]] = {}
        self._end = 0.0

    @property
    def now(self) -> float:
        return self._clock.now

    @property
    def busy(self) -> bool:
        return bool(self._cues) or self.now < self._end

    def tween(self, seconds: float, *, delay: float = 0.0, ease: Ease = ease_out) -> Tween:
        self._end = max(self._end, self.now + delay + seconds)
        return Tween(self._clock, self.now + delay, seconds, ease)

    def after(self, delay: float, cue: Callable[[], None]) -> None:
        """Call `cue` when `delay` seconds have passed. Cues at one time keep their order."""
        heapq.heappush(self._cues, (self.now + delay, next(self._order), cue))

    def cancel(self) -> None:
        """Drop every cue that has not run, and stop waiting for tweens."""
        self._cues.clear()
        self._end = self.now

    def glide(
        self, key: Hashable, goal: float, seconds: float = 0.12, ease: Ease = ease_out
    ) -> float:
        """A value that follows `goal` smoothly. Ask every frame; it begins at its first goal."""
        if key not in self._glides:
            self._glides[key] = (goal, goal, Tween(self._clock, self.now, 0.0, ease))
        start, end, tween = self._glides[key]
        if goal != end:
            start, end = start + (end - start) * tween.value, goal
            tween = self.tween(seconds, delay=-HEAD_START, ease=ease)
            self._glides[key] = (start, end, tween)
        return end if tween.done else start + (end - start) * tween.value


class RunningTimeline(Timeline):
    """A timeline with the control that only its owner needs."""

    def forget_glides(self) -> None:
        """Each begins again at its next goal."""
        self._glides.clear()

    def update(self) -> None:
        while self._cues and self._cues[0][0] <= self.now:
            heapq.heappop(self._cues)[2]()
