"""A mode's rules and controls, one press away."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from parlour.core.game import Mode
from parlour.core.rect import Rect
from parlour.scenes.scene import Scene, Stack
from parlour.ui import theme, widgets
from parlour.ui.paging import Pages
from parlour.ui.shortcuts import DESCRIPTIONS, canonical
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui

TABS = {"rules": "Rules", "controls": "Controls"}
ALWAYS = ("accept", "back", "pause", "help", "mute")


class HelpScene(Scene):
    is_overlay = True

    def __init__(
        self,
        stack: Stack,
        mode: Mode[Any, Any],
        commands: Sequence[str],
        teach: Callable[[], None] | None,
    ) -> None:
        super().__init__(stack)
        self._mode, self._teach = mode, teach
        self._commands = list(dict.fromkeys([*mode.commands, *commands, *ALWAYS]))
        self._tab = "rules" if mode.how_to_play else "controls"
        self._pages = {tab: Pages() for tab in TABS}

    def draw(self, ui: Ui) -> None:
        room = widgets.sheet(ui, self._mode.title, 720, 640 if ui.portrait else 504)
        row, room = room.cut_top(BUTTON, 2 * GAP if room.h > 400 else GAP)
        if self._teach:
            button, row = row.cut_right(128, GAP)
            widgets.button(ui, "teach", button, "Teach me", self._teach)
        widgets.choice(ui, "tab", row, TABS, self._tab, partial(setattr, self, "_tab"))
        (self._draw_rules if self._tab == "rules" else self._draw_controls)(ui, room)
        ui.suggest(f"tab/{self._tab}")

    def _draw_rules(self, ui: Ui, room: Rect) -> None:
        rules, width = self._mode.how_to_play, room.w - 40
        size = theme.BODY if room.w >= 560 else theme.SMALL
        tallest = max((ui.paragraph_height(rule, width, size) for rule in rules), default=1)
        for rule, cell in self._pages["rules"].lay_out(ui, room, rules, height=tallest + 4):
            star, words = cell.cut_left(28, GAP)
            ui.icon("star", star.cut_top(size * 1.3)[0].centre, theme.GOLD, 16)
            ui.paragraph(rule, words._replace(w=width), theme.CREAM, size=size, align="left")

    def _draw_controls(self, ui: Ui, room: Rect) -> None:
        pointer, room = room.cut_top(48, GAP)
        ui.paragraph(self._mode.pointing, pointer, theme.CREAM, size=theme.SMALL, align="left")
        head, room = room.cut_top(24, 4)
        _draw_row(ui, head, ("", "Keyboard", "Gamepad"), muted=True)
        rows = [("Move", "Arrows", "D-pad")] + [
            (DESCRIPTIONS[c], ui.key_name(c, "keys") or "", ui.key_name(c, "pad") or "")
            for c in self._commands
            if c in DESCRIPTIONS and canonical(c)
        ]
        for row, cell in self._pages["controls"].lay_out(ui, room, rows, height=20):
            _draw_row(ui, cell, row)


def _draw_row(ui: Ui, rect: Rect, row: tuple[str, str, str], *, muted: bool = False) -> None:
    what, rest = rect.cut_left(rect.w * 0.46)
    for text, cell in zip(row, (what, *rest.columns(2)), strict=True):
        ink = theme.MUTED if muted else theme.CREAM if cell is what else theme.GOLD
        ui.text(text, cell, ink, size=18, align="left")
