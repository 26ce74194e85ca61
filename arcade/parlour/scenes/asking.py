"""A sheet on which a game has text typed or pasted."""

from collections.abc import Callable

from parlour.platform import clipboard
from parlour.scenes.scene import Scene, Stack
from parlour.ui import theme, widgets
from parlour.ui.keyboard import ALPHABETS, Keyboard
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui
from parlour.words import tr

WIDTH = 640
NOTE = 56  # logical pixels, for three small lines


class AskScene(Scene):
    is_overlay = True

    def __init__(
        self,
        stack: Stack,
        title: str,
        advice: str,
        then: Callable[[str], object],
        text: str,
        keys: str | None,
        longest: int,
    ) -> None:
        super().__init__(stack)
        self._title, self._advice, self._then, self._longest = title, advice, then, longest
        self._refused: tuple[str | None, str] = (None, "")
        """What the field held when it was refused, and why."""
        self.keyboard: Keyboard = Keyboard(
            text, longest + 1, [keys] if keys else ALPHABETS, lines=True
        )

    def draw(self, ui: Ui) -> None:
        room, text = widgets.sheet(ui, self._title, WIDTH, 432), self.keyboard.text
        field, room = room.cut_top(BUTTON, 4)
        note, room = room.cut_top(NOTE, 4)
        buttons, room = room.cut_bottom(BUTTON, GAP)
        self.keyboard.draw_field(ui, field, self._title)
        is_wrong = text == self._refused[0]
        words, ink = (self._refused[1], theme.GOLD) if is_wrong else (self._advice, theme.MUTED)
        ui.paragraph(words, note, ink, size=theme.SMALL)
        self.keyboard.draw_keys(ui, room)
        clear, paste, done = buttons.columns(3, GAP)
        widgets.button(ui, "clear", clear, tr("Clear"), self._clear, enabled=bool(text))
        widgets.button(ui, "paste", paste, tr("Paste"), self._paste)
        widgets.button(ui, "done", done, tr("Done"), self._finish, primary=True, enabled=bool(text))
        ui.suggest("done" if text else "paste", self.keyboard.typed)

    def _clear(self) -> None:
        self.keyboard.text = ""

    def _paste(self) -> None:
        text = self.keyboard.text
        if pasted := clipboard.get().strip():
            self.keyboard.type(f"\n{pasted}" if text and not text.endswith("\n") else pasted)
        else:
            self._refused = text, tr("There is no text on the clipboard.")

    def _finish(self) -> None:
        text = self.keyboard.text
        if len(text) > self._longest:
            self._refused = text, tr("That is more than {n} characters.", n=self._longest)
            return
        try:
            self._then(text)
        except ValueError as error:
            self._refused = text, str(error)
        else:
            self.stack.remove(self)
