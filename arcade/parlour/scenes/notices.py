"""Short messages that the player should see, one at a time."""

from collections import deque

from parlour.core.easing import ease_out
from parlour.ui import theme
from parlour.ui.ui import Ui

SECONDS_EACH = 2.0
SECONDS_A_WORD = 0.35
FADE = 0.25  # seconds
WIDEST = 640
CORNER_BUTTONS = 224  # the room to leave for them; without it, a notice goes below


class Notices:
    def __init__(self) -> None:
        self.waiting: deque[str] = deque()
        self._shown_for = 0.0
        self._answer: str | None = None

    def tell(self, message: str) -> None:
        if message not in self.waiting:
            self.waiting.append(message)

    def tell_now(self, message: str, instead_of: str | None = None) -> None:
        """Answer something that the player has just done, ahead of what is waiting.

        It replaces an answer that is on show. Those to files dropped together wait their turn.
        """
        gone = (message, instead_of, self._answer if self._shown_for > FADE else None)
        self.waiting = deque([message, *(m for m in self.waiting if m not in gone)])
        self._shown_for, self._answer = min(self._shown_for, FADE), message

    def update(self, seconds: float) -> None:
        if self.waiting:
            self._shown_for += seconds
            if self._shown_for >= self._duration():
                self.waiting.popleft()
                self._shown_for = 0.0

    def draw(self, ui: Ui) -> None:
        if not self.waiting:
            return
        message = self.waiting[0]
        shown = ease_out(
            min(self._shown_for / FADE, (self._duration() - self._shown_for) / FADE, 1)
        )
        width = min(ui.text_width(message, theme.BODY) + 1, WIDEST, ui.window.w - 80)
        height = ui.paragraph_height(message, width)
        top = 12 if ui.window.w - width >= 2 * CORNER_BUTTONS else 76
        words = ui.window.cut_top(height)[0].middle(width, height).moved(0, top + 16 * shown)
        with ui.faded(shown):
            ui.shadow(words.inset(-24, -12).moved(0, 4), radius=theme.CORNER)
            ui.box(words.inset(-27, -15), theme.NIGHT, radius=theme.CORNER + 3)
            ui.box(words.inset(-24, -12), theme.CREAM, radius=theme.CORNER)
            ui.paragraph(message, words, theme.NIGHT)

    def _duration(self) -> float:
        return SECONDS_EACH + SECONDS_A_WORD * len(self.waiting[0].split())
