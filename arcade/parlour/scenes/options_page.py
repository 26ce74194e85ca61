"""The set-up page of a mode that has options, and no page of its own."""

from functools import partial
from typing import Any

from parlour.core.options import Option
from parlour.core.rect import Rect
from parlour.plugin.game import Mode
from parlour.plugin.view import Lobby
from parlour.ui import theme, widgets
from parlour.ui.paging import Pages
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui
from parlour.words import tr

WIDTH, CAPTION, START = 528, 28, 64
ROW = CAPTION + BUTTON
MOST_SIDE_BY_SIDE = 4


class OptionsPage:
    def __init__(self, mode: Mode[Any, Any], lobby: Lobby) -> None:
        self._mode, self._lobby, self._pages = mode, lobby, Pages()

    def __call__(self, ui: Ui) -> None:
        mode, lobby = self._mode, self._lobby
        rows: list[Option | None] = [*mode.choices]
        rows += [None] * bool(mode.hotseat and mode.hotseat(lobby.options))
        room = widgets.sheet(ui, mode.title, WIDTH, len(rows) * (ROW + GAP) + 2 * GAP + START)
        buttons, room = room.cut_bottom(START, 3 * GAP)
        for option, row in self._pages.stack(ui, room, [(each, ROW) for each in rows], GAP):
            caption, control = row.cut_top(CAPTION)
            words = self._mode.name_of(option.key) if option else tr("Second player")
            ui.text(words, caption, theme.MUTED, size=theme.SMALL, align="left")
            if option:
                self._draw_option(ui, control, option)
            else:
                lobby.choose_guest(ui, control)
        if under_way := lobby.options in lobby.unfinished:
            resume, buttons = buttons.columns(2, GAP)
            go_on = partial(lobby.resume, lobby.options)
            widgets.button(ui, "continue", resume, tr("Continue"), go_on, icon="forward")
        words = tr("New game") if under_way else tr("Start")
        widgets.button(ui, "start", buttons, words, lobby.start, icon="play", primary=True)
        ui.suggest("continue" if under_way else "start")

    def _draw_option(self, ui: Ui, rect: Rect, option: Option) -> None:
        options, values, name = self._lobby.options, option.values, f"option/{option.key}"
        chosen, labels = options[option.key], {value: self._mode.name_of(value) for value in values}
        if option.key in self._lobby.fixed:
            words = tr("{value} (house rule)", value=self._mode.name_of(chosen))
            ui.text(words, rect, theme.CREAM, align="left")
            return
        widest = max(ui.text_width(label, theme.SMALL, "display") for label in labels.values())
        if len(values) <= min(MOST_SIDE_BY_SIDE, rect.w / (widest + 2 * GAP)):
            widgets.choice(ui, name, rect, labels, chosen, partial(options.__setitem__, option.key))
            return

        def step(way: int) -> None:
            at = values.index(chosen) + way if chosen in values else 0
            options[option.key] = values[at % len(values)]

        widgets.stepper(ui, name, rect, self._mode.name_of(chosen), step)
