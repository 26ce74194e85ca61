"""A mode's rules and controls, one press away."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from typing import Any

from parlour.core.rect import Rect
from parlour.scenes.scene import Scene, Stack
from parlour.scenes.sitting import Sitting
from parlour.ui import theme, widgets
from parlour.ui.paging import Pages
from parlour.ui.shortcuts import DESCRIPTIONS
from parlour.ui.targets import Control
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui

TABS = {"rules": "Rules", "controls": "Controls"}
WIDTH = 720
RULE_GAP = 16
BULLET = 36  # the room for the star before a rule
ROW = 20
ALWAYS = ("accept", "back", "pause", "help", "mute")


class HelpScene(Scene):
    is_overlay = True

    def __init__(
        self,
        stack: Stack,
        sitting: Sitting[Any, Any],
        controls: Sequence[Control],
        teach: Callable[[], None],
    ) -> None:
        super().__init__(stack)
        mode = self._mode = sitting.session.mode
        self._teach, self._can_teach = teach, sitting.session.outcome is None
        self._rules = (*mode.how_to_play, *sitting.view.more_rules())
        labels = {control.shortcut: control.label for control in controls if control.shortcut}
        self._commands = list(dict.fromkeys(["move", *mode.commands, *labels, *ALWAYS]))
        self._descriptions = DESCRIPTIONS | {"hint": labels.get("hint", "Hint"), "turn": "Turn"}
        self._tab = "rules" if self._rules else "controls"
        self._pages = {tab: Pages() for tab in TABS}

    def draw(self, ui: Ui) -> None:
        width = min(WIDTH, ui.window.w - 10 * GAP)
        rules = sum(height + RULE_GAP for height in self._rule_heights(ui, width))
        controls = 84 + (ROW + GAP) * len(self._rows(ui))
        room = widgets.sheet(ui, self._mode.title, WIDTH, BUTTON + 2 * GAP + max(rules, controls))
        tight = self._tab == "controls" and room.h <= 400
        row, room = room.cut_top(BUTTON, GAP if tight else 2 * GAP)
        if self._mode.lessons:
            button, row = row.cut_right(128, GAP)
            widgets.button(ui, "teach", button, "Teach me", self._teach, enabled=self._can_teach)
        widgets.choice(ui, "tab", row, TABS, self._tab, partial(setattr, self, "_tab"))
        (self._draw_rules if self._tab == "rules" else self._draw_controls)(ui, room)
        ui.suggest(f"tab/{self._tab}")

    def _draw_rules(self, ui: Ui, room: Rect) -> None:
        rules, heights = self._rules, self._rule_heights(ui, room.w)
        if sum(heights) + RULE_GAP * (len(rules) - 1) <= room.h:
            tops = accumulate((height + RULE_GAP for height in heights), initial=room.y)
            placed = [(rule, room._replace(y=y)) for rule, y in zip(rules, tops, strict=False)]
        else:
            placed = self._pages["rules"].lay_out(ui, room, rules, height=max(heights) + 4)
        size = _rule_size(room.w)
        for rule, cell in placed:
            star, words = cell.cut_left(BULLET - GAP, GAP)
            ui.icon("star", star.cut_top(size * 1.3)[0].centre, theme.GOLD, 16)
            ui.paragraph(rule, words, theme.CREAM, size=size, align="left")

    def _rule_heights(self, ui: Ui, width: float) -> list[float]:
        size = _rule_size(width)
        return [ui.paragraph_height(rule, width - BULLET, size) for rule in self._rules]

    def _draw_controls(self, ui: Ui, room: Rect) -> None:
        pointer, room = room.cut_top(48, GAP)
        ui.paragraph(self._mode.pointing, pointer, theme.CREAM, size=theme.SMALL, align="left")
        head, room = room.cut_top(24, 4)
        _draw_row(ui, head, ("", "Keyboard", "Gamepad"), muted=True)
        for row, cell in self._pages["controls"].lay_out(ui, room, self._rows(ui), height=ROW):
            _draw_row(ui, cell, row)

    def _rows(self, ui: Ui) -> list[tuple[str, str, str]]:
        return [
            (self._descriptions[c], ui.key_name(c, "keys") or "", ui.key_name(c, "pad") or "")
            for c in self._commands
            if c in DESCRIPTIONS
        ]


def _rule_size(width: float) -> int:
    return theme.BODY if width >= 560 else theme.SMALL


def _draw_row(ui: Ui, rect: Rect, row: tuple[str, str, str], *, muted: bool = False) -> None:
    what, rest = rect.cut_left(rect.w * 0.46)
    for text, cell in zip(row, (what, *rest.columns(2)), strict=True):
        ink = theme.MUTED if muted else theme.CREAM if cell is what else theme.GOLD
        ui.text(text, cell, ink, size=18, align="left")
