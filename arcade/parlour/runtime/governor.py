"""Notices a graphics card that cannot keep up."""

ENOUGH = 60  # frames a second, even on a faster display
LATE = 1.4  # display frames
SPELL_SECONDS, SPELL_FRAMES = 2.0, 12  # at least, so that no single stall decides
MOST_LATE = 1 / 3  # of the frames of a spell


class Governor:
    """Judges the frames that were drawn, a spell at a time."""

    def __init__(self) -> None:
        self._seconds, self._frames, self._late = 0.0, 0, 0

    def is_too_slow(self, seconds: float, refresh_rate: int) -> bool:
        """Hear how long a frame took, its wait for the display included."""
        frame = 1 / min(refresh_rate or ENOUGH, ENOUGH)
        self._seconds += max(seconds, frame)
        self._frames += 1
        self._late += seconds > LATE * frame
        if self._seconds < SPELL_SECONDS or self._frames < SPELL_FRAMES:
            return False
        verdict = self._late > MOST_LATE * self._frames
        self._seconds, self._frames, self._late = 0.0, 0, 0
        return verdict
