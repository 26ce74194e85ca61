"""Work for a page, which has no table to run it."""

from parlour import Ui, Work

AWAKE = 0.1  # seconds


class Errand:
    def __init__(self, work: Work[None]) -> None:
        self._work = work
        self.is_done = False

    def advance(self, ui: Ui) -> None:
        """One slice. Call it in each frame, and it keeps the frames coming until it is done."""
        if not self.is_done:
            self.is_done = next(self._work, True) is True
            ui.timeline.tween(AWAKE)

    def cancel(self) -> None:
        self._work.close()
