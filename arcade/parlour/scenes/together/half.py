"""One player's half of a split table."""

from typing import Any

from parlour.core.rect import Rect
from parlour.core.timeline import Clock, RunningTimeline
from parlour.input import halves
from parlour.scenes.table import hud
from parlour.scenes.table.play import draw_game, draw_prompt
from parlour.scenes.table.reader import Reader
from parlour.scenes.table.sitting import Sitting
from parlour.ui import focus, theme, widgets
from parlour.ui.layout import Layout
from parlour.ui.shortcuts import Controls
from parlour.ui.split import HALVES, Side
from parlour.ui.targets import Action, Attention
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import ScreenUi

SCORES = 64  # logical pixels of height for the scoreboard on top
COLUMN = 120  # the width of one beside the board
PROMPT = 28
CONTROL = 160  # the most width of a game's own button


class Half:
    def __init__(self, sitting: Sitting[Any, Any], attention: Attention, pause: Action) -> None:
        self.sitting, self._pause = sitting, pause
        self.side = Side(sitting.view.steer, pause, attention, sitting.seats[0].name)
        self.reader = Reader(sitting, attention)
        self.clock = Clock()
        self.timeline = RunningTimeline(self.clock)

    def draw(self, whole: ScreenUi, rect: Rect, controls: Controls, words: str | None) -> None:
        """`words` stand over the board while it takes no input."""
        side, view = self.side, self.sitting.view
        if side.owner in HALVES:
            keyless = tuple(each._replace(key="") for each in controls.hotkeys)
            keys = halves.keys_of(side.owner, controls.keys)
            controls = Controls(keys, controls.labels, hotkeys=keyless)
        side.attention.controls = controls
        attention = side.attention if side.is_open else Attention(controls=controls)
        ui = whole.part(rect, attention, self.timeline, self._pause)
        with ui.quiet():
            own = view.hud_controls()
            layout, prompt, buttons = _arrange(ui, len(own), self.sitting.run.mode.wide)
            self.reader.scores = draw_game(ui, view, layout)
            if not self.sitting.reduced_motion:
                ui.add_particles(self.sitting.particles)
            hud.draw_controls(ui, own, buttons)
            advice = view.prompt(ui.device) if side.is_open else None
            if advice := advice and ui.with_keys(advice):
                ui.repeat(draw_prompt, prompt, advice, prompt.centre[0])
        (side.targets, suggested), side.back, side.rect = ui.finish(), ui.back, rect
        focus.keep_valid(side.attention, side.targets, suggested)
        if words:
            _draw_sign(ui, layout.board, words)


def _arrange(ui: ScreenUi, count: int, wide: bool) -> tuple[Layout, Rect, list[Rect]]:
    """The layout for the view, the place of the prompt, and those of the game's own buttons."""
    row, room = ui.window.inset(GAP).cut_bottom(BUTTON if count else 0, GAP / 2 if count else 0)
    row = row.middle(min(count * (CONTROL + GAP) - GAP, row.w), row.h)
    prompt, room = room.cut_bottom(PROMPT, GAP / 2)
    if ui.portrait or wide:
        panel, board = room.cut_top(SCORES, GAP)
    else:
        panel, board = room.cut_left(COLUMN, GAP)
    return Layout(board, panel), prompt, row.columns(count, GAP)


def _draw_sign(ui: ScreenUi, board: Rect, words: str) -> None:
    width = min(board.w - 2 * GAP, 360)
    sign = board.middle(width, ui.paragraph_height(words, width - 4 * GAP) + 4 * GAP)
    widgets.panel(ui, sign)
    ui.outline(sign, theme.GOLD, radius=theme.CORNER)
    ui.paragraph(words, sign.inset(2 * GAP), theme.CREAM)
