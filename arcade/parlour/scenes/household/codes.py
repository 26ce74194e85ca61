"""Showing a game's code, and playing one that was typed or pasted."""

from collections.abc import Callable

from parlour.core import codes
from parlour.core.rect import Rect
from parlour.platform import clipboard
from parlour.plugin.registry import Registry
from parlour.scenes.scene import Scene, Stack
from parlour.ui import theme, widgets
from parlour.ui.keyboard import Keyboard, spelt
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui
from parlour.words import tr

SHARE = tr("Anyone who enters this code, under Code on the menu, plays the same game.")
COST = tr("With its code, this game could be rehearsed. Seeing it now marks the game as assisted.")
ASK = tr("A game’s code is in its pause menu.")
NOTHING_TO_PASTE = tr("There is no code on the clipboard.")


class ShowCodeScene(Scene):
    is_overlay = True

    def __init__(self, stack: Stack, code: str, pay: Callable[[], object] | None) -> None:
        """With `pay`, the code stays hidden until the player accepts what it costs."""
        super().__init__(stack)
        self._code, self._pay = code, pay
        self._label = tr("Copy")

    def draw(self, ui: Ui) -> None:
        width = min(496, ui.window.w - 6 * GAP)
        height = max(ui.paragraph_height(each, width, theme.SMALL) for each in (COST, SHARE))
        room = widgets.sheet(ui, tr("Game code"), 496, max(208, 144 + height))
        field, room = room.cut_top(72, GAP)
        button, words = room.cut_bottom(56)
        ui.box(field, theme.NIGHT, radius=theme.CORNER)
        ui.paragraph(COST if self._pay else SHARE, words.cut_bottom(GAP)[1], theme.MUTED)
        if self._pay:
            ui.icon("lock", field.centre, theme.MUTED, 36)
            show, button = button.columns(2, 2 * GAP)
            widgets.button(ui, "reveal", show, tr("Show"), self._reveal, icon="eye")
        else:
            words_shown = (
                tr("A long code, to copy and paste")
                if self._code.startswith(codes.LONG)
                else spelt(self._code)
            )
            ui.text(words_shown, field.inset(GAP), theme.GOLD, size=36, font="display")
        widgets.button(ui, "copy", button, self._label, self._copy, primary=not self._pay)
        ui.suggest("back" if self._pay else "copy")

    def _reveal(self) -> None:
        if self._pay:
            self._pay()
        self._pay = None

    def _copy(self) -> None:
        self._reveal()
        self._label = tr("Copied") if clipboard.put(self._code) else tr("No clipboard here")


class NoCodeScene(Scene):
    is_overlay = True

    def __init__(self, stack: Stack, reason: str) -> None:
        super().__init__(stack)
        self._reason = reason

    def draw(self, ui: Ui) -> None:
        height = ui.paragraph_height(self._reason, min(496, ui.window.w - 10 * GAP))
        ui.paragraph(
            self._reason, widgets.sheet(ui, tr("Game code"), 496, height + GAP), theme.MUTED
        )


class EnterCodeScene(Scene):
    is_overlay = True

    def __init__(
        self,
        stack: Stack,
        registry: Registry,
        on_play: Callable[[codes.Deal], object],
        on_earlier: Callable[[codes.EarlierCode], bool],
    ) -> None:
        """`on_earlier` says whether it had a save to go on with."""
        super().__init__(stack)
        self._registry, self._on_play, self._on_earlier = registry, on_play, on_earlier
        self._refused: tuple[str | None, str] = (None, "")
        """What the field held when something was refused, and why."""
        self.keyboard: Keyboard = Keyboard(
            "", 2 * codes.LONGEST_PASTED, (codes.ALPHABET,), plain=True
        )

    def draw(self, ui: Ui) -> None:
        room, text = widgets.sheet(ui, tr("Play a game code"), 640, 384), self.keyboard.text
        top, room = room.cut_top(BUTTON, 4)
        note, room = room.cut_top(24, 4)
        buttons, room = room.cut_bottom(BUTTON, GAP) if room.h >= 330 else (None, room)
        if buttons is None:
            buttons, top = top.cut_right(184, GAP)
        self.keyboard.draw_field(ui, top, tr("Code"))
        self._draw_buttons(ui, buttons)
        wrong = text == self._refused[0]
        ui.text(
            self._refused[1] if wrong else ASK,
            note.middle(note.w, widgets.TWO_LINES),
            theme.GOLD if wrong else theme.MUTED,
            size=theme.SMALL,
        )
        self.keyboard.draw_keys(ui, room)
        ui.suggest("key/1" if ui.device == "pad" else "play", self.keyboard.typed)

    def _draw_buttons(self, ui: Ui, row: Rect) -> None:
        paste, play = row.columns(2, GAP)
        widgets.button(ui, "paste", paste, tr("Paste"), self._paste)
        widgets.button(
            ui, "play", play, tr("Play"), self._play, primary=True, enabled=bool(self.keyboard.text)
        )

    def _paste(self) -> None:
        """What was typed gives way only to a whole code."""
        pasted, typed = codes.pick_out(clipboard.get()).strip(), self.keyboard.text
        if not pasted or (typed and not codes.is_whole(codes.tidy(pasted))):
            self._refused = typed, NOTHING_TO_PASTE
            return
        self.keyboard.text = ""
        self.keyboard.type(pasted)

    def _play(self) -> None:
        try:
            deal = codes.decode(codes.pick_out(self.keyboard.text), self._registry.modes.values())
        except ValueError as error:
            if not (isinstance(error, codes.EarlierCode) and self._on_earlier(error)):
                self._refused = self.keyboard.text, str(error)
        else:
            self._on_play(deal)
