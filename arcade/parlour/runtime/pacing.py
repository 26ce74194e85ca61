"""When each frame begins, and how much time it stands for."""

USUAL_RATE = 60  # hertz, where the display does not say
NEARLY = 0.15  # of a frame
CATCH_UP = 0.1  # of the time that is owed, in each frame


class Pacer:
    """Frames begin on a grid of the display's rate, so that a late wake-up does not add up."""

    def __init__(self, now: float) -> None:
        self._last = self._due = now
        self._owed = 0.0

    def step(self, now: float, rate: int) -> float:
        """The seconds since the last frame, without the jitter that a display does not show."""
        passed, self._last, frame = now - self._last, now, 1 / (rate or USUAL_RATE)
        whole = max(round(passed / frame), 1) * frame
        if abs(passed - whole) > NEARLY * frame:
            return passed
        self._owed += passed - whole
        repaid = CATCH_UP * self._owed
        self._owed -= repaid
        return whole + repaid

    def rest(self, now: float, rate: int) -> float:
        """The seconds until the next frame should begin."""
        frame = 1 / (rate or USUAL_RATE)
        self._due += frame
        # With nothing left to wait, vsync has set the pace, or the app has been slow or asleep.
        if not NEARLY * frame < self._due - now <= frame:
            self._due = now
        return self._due - now
