"""Short messages that the player should see, one at a time."""

from collections import deque

from parlour.core.easing import ease_out
from parlour.core.rect import Rect
from parlour.ui import theme
from parlour.ui.ui import ScreenUi

SECONDS_EACH = 2.0
SECONDS_A_WORD = 0.35
FADE = 0.25  # seconds
WIDEST = 640
ROW_OF_BUTTONS = 120  # the most that one takes above the line, with its gaps
CORNER_SHARE = 0.58  # of a window's width, which its row of icons leaves free
READ_AFTER = 1.0  # seconds, after which an answer does not follow the player to another screen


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

    def withdraw(self, *messages: str) -> None:
        """They are no longer true."""
        if self.waiting and self.waiting[0] in messages:
            self._shown_for = 0.0
        for message in set(messages).intersection(self.waiting):
            self.waiting.remove(message)

    def leave_screen(self) -> None:
        if self.waiting and self.waiting[0] == self._answer and self._shown_for > READ_AFTER:
            self._shown_for = max(self._shown_for, self._duration() - FADE)

    def update(self, seconds: float) -> None:
        if self.waiting:
            self._shown_for += seconds
            if self._shown_for >= self._duration():
                self.waiting.popleft()
                self._shown_for = 0.0

    def draw(self, ui: ScreenUi, line: Rect | None) -> None:
        if not self.waiting:
            return
        message = self.waiting[0]
        shown = ease_out(
            min(self._shown_for / FADE, (self._duration() - self._shown_for) / FADE, 1)
        )
        size = theme.SMALL if line else theme.BODY
        paper = ui.sliding_in(_place(ui, message, size, line), shown, -16)
        ui.announce(message)
        with ui.faded(shown), ui.quiet():
            ui.shadow(paper.moved(0, 4), radius=theme.CORNER)
            ui.box(paper.inset(-3), theme.NIGHT, radius=theme.CORNER + 3)
            ui.box(paper, theme.CREAM, radius=theme.CORNER)
            ui.paragraph(message, paper.inset(size, size / 2), theme.NIGHT, size=size)

    def _duration(self) -> float:
        return SECONDS_EACH + SECONDS_A_WORD * len(self.waiting[0].split())


def _place(ui: ScreenUi, message: str, size: float, line: Rect | None) -> Rect:
    """Where it hides the fewest buttons: on or over the screen's line for words, if it has one."""
    room = line or ui.window.inset(2 * theme.GAP)
    paper = _paper(ui, message, size, room)
    lowest = room.bottom - paper.h
    tops = (lowest, lowest - ROW_OF_BUTTONS) if line else (room.y, room.y + 64, lowest)
    places = [paper._replace(y=top) for top in tops]
    if line and line.h and not ui.portrait:  # Beside the icons, sooner than over the pieces.
        foot = ui.window.inset(theme.GAP).cut_left(CORNER_SHARE * ui.window.w)[0]
        corner = _paper(ui, message, size, foot)
        places.insert(1, corner._replace(y=foot.bottom - corner.h))
    return min(places, key=ui.buttons_under)


def _paper(ui: ScreenUi, message: str, size: float, room: Rect) -> Rect:
    width = min(ui.text_width(message, size) + 1, WIDEST, room.w - 2 * size)
    return room.middle(width + 2 * size, ui.paragraph_height(message, width, size) + size)
