"""The card under the board that shows why a pair was wrong, or how to work a tile out."""

from collections.abc import Sequence
from fractions import Fraction

from parlour import Rect, Target, Ui, sentences, theme, widgets
from parlour_games.mahjong import tr, words
from parlour_games.mahjong.faces import SHAPES, value_of
from parlour_games.mahjong.methods import Hops, Method, method_for
from parlour_games.mahjong.view.illustrations import PAPER, illustrate

TALL, SHORT = 148, 100  # logical pixels
EACH_WIDTH, LEAST_WIDTH = 340, 440


class Blackboard:
    """It stays until the board changes, so that the tiles do not move between two presses."""

    def __init__(self) -> None:
        self._methods: Sequence[Method] = ()
        self._is_solved = False

    @property
    def is_showing(self) -> bool:
        return bool(self._methods)

    def wipe(self) -> None:
        self._methods = ()

    def show_why(self, faces: Sequence[str]) -> None:
        self._methods, self._is_solved = [*filter(None, map(method_for, faces))], True
        if not self._methods and not any(face in SHAPES for face in faces):
            stops = tuple(sorted(Fraction(value_of(face)) for face in faces))
            self._methods = [Method("", Hops(stops), tr("They lie apart on the number line."))]

    def show_how(self, method: Method | None) -> None:
        self._methods, self._is_solved = [method] if method else [], False

    def place(self, ui: Ui, area: Rect) -> Rect:
        height = TALL if area.h >= 420 else SHORT
        count = len(self._methods) if self._is_solved else 2
        width = min(count * EACH_WIDTH + theme.BUTTON, max(area.w, LEAST_WIDTH))
        return area.cut_bottom(height)[0].middle(width, height)

    def draw(self, ui: Ui, area: Rect) -> None:
        if not self._methods:
            return
        rect = self.place(ui, area)
        ui.shadow(rect, radius=theme.CORNER)
        ui.box(rect, PAPER, radius=theme.CORNER)
        ui.shelter(rect)
        advice = sentences(*(method.advice for method in self._methods))
        ui.announce(advice)
        # It only keeps presses off the tiles of a zoomed board, and is no button.
        ui.target(Target("why", advice, rect, enabled=False, focusable=False, role="piece"))
        side, inside = rect.inset(theme.GAP, 6).cut_right(theme.BUTTON)
        with ui.quiet():
            for method, cell in zip(self._methods, inside.columns(len(self._methods)), strict=True):
                (draw_solved if self._is_solved else _draw_how)(ui, cell, method)
        close = side.middle(theme.BUTTON, theme.BUTTON)
        widgets.button(ui, "why/close", close, tr("Close the picture"), self.wipe, icon="cross")


def draw_solved(ui: Ui, rect: Rect, method: Method) -> None:
    """A fact with its answer, over its picture."""
    is_roomy = rect.h >= 120
    caption, picture = rect.cut_top(26 if is_roomy else 18)
    text = words.solved(method.face) if method.face else method.advice
    size = theme.BODY if is_roomy else theme.SMALL
    ui.text(text, caption, theme.NIGHT, size=size, font="display")
    illustrate(ui, picture, method, solved=True)


def _draw_how(ui: Ui, rect: Rect, method: Method) -> None:
    text, picture = rect.columns(2, theme.GAP)
    caption, text = text.middle(text.w, min(text.h, 104)).cut_top(28 if rect.h >= 120 else 22)
    ui.text(words.face(method.face), caption, theme.NIGHT, size=caption.h - 2, font="display")
    ui.paragraph(
        method.advice, text, theme.NIGHT, size=theme.BODY if rect.h >= 120 else theme.SMALL
    )
    illustrate(ui, picture, method, solved=False)
