"""A mode's rules and controls, one press away."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from parlour.core.rect import Rect
from parlour.plugin.extras import Diagram
from parlour.scenes.scene import Scene, Stack
from parlour.scenes.table.reader import WAYS
from parlour.scenes.table.sitting import Sitting
from parlour.ui import theme, widgets
from parlour.ui.key_names import COMMANDS
from parlour.ui.paging import Pages
from parlour.ui.shortcuts import READING
from parlour.ui.source import Device
from parlour.ui.targets import Control
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui
from parlour.words import captioned, listed, tr
from parlour.words.joining import Series

TABS = {"rules": tr("Rules"), "controls": tr("Controls"), "ear": tr("By ear")}
BY_EAR = tr("These read the game through a screen reader, or through the voice in Settings.")
DEVICES: dict[Device, str] = {"keys": tr("Keyboard"), "pad": tr("Gamepad")}
WIDTH = 840
RULE_GAP = 12
BULLET = 36  # the room for the star before a rule
CAPTION = 32
ROW, KEY = 30, 22
ALWAYS = ("back", "pause", "help", "mute")


class HelpScene(Scene):
    is_overlay = True

    def __init__(
        self,
        stack: Stack,
        sitting: Sitting[Any, Any],
        controls: Sequence[Control],
        teach: Callable[[], None] | None,
    ) -> None:
        super().__init__(stack)
        mode = self._mode = sitting.run.mode
        self._teach = teach if sitting.run.course.lessons else None
        self._can_teach = sitting.session.outcome is None
        self._rules = (*mode.how_to_play, *sitting.view.more_rules())
        labels = {control.shortcut: control.label for control in controls if control.shortcut}
        hotkeys = {each.id: each.description for each in mode.hotkeys}
        (move, accept), hint = mode.verbs, labels.get("hint", tr("Hint"))
        own = {"move": move, "accept": accept, "hint": hint, "turn": tr.context("verb", "Turn")}
        self._descriptions = COMMANDS | own | hotkeys
        commands = dict.fromkeys(["move", "accept", *mode.commands, *hotkeys, *labels, *ALWAYS])
        self._commands = [command for command in commands if command in self._descriptions]
        self._reading = [command for command in READING if mode.lines or command not in WAYS]
        self._tab = "rules" if self._rules else "controls"
        self._pages = {tab: Pages() for tab in TABS}
        # They wait until the sheet has risen, since a stage that moves is painted anew each time.
        self._diagrams_shown = self.interface_timeline.tween(0.15, delay=widgets.SHEET_ENTRANCE)

    def draw(self, ui: Ui) -> None:
        width = min(WIDTH, ui.window.w - 10 * GAP)
        rules = sum(height + RULE_GAP for _, height in self._blocks(ui, width)) - RULE_GAP
        controls = (
            _preface_height(ui, self._mode.pointing, width) + ROW * (len(self._commands) + 1) + GAP
        )
        room = widgets.sheet(
            ui, self._mode.title, WIDTH, BUTTON + 2 * GAP + max(rules, controls), binding="book"
        )
        row, room = room.cut_top(BUTTON, 2 * GAP if room.h > 400 else GAP)
        if self._teach:
            button, row = row.cut_right(128, GAP)
            widgets.button(
                ui, "teach", button, tr("Teach me"), self._teach, enabled=self._can_teach
            )
        widgets.choice(ui, "tab", row, TABS, self._tab, partial(setattr, self, "_tab"))
        if self._tab == "rules":
            self._draw_rules(ui, room)
        elif self._tab == "controls":
            self._draw_controls(ui, room, self._mode.pointing, self._commands)
        else:
            self._draw_controls(ui, room, BY_EAR, self._reading)
        ui.suggest(f"tab/{self._tab}")

    def _blocks(self, ui: Ui, width: float, spare: float = 0) -> list[tuple[str | None, float]]:
        """Each rule and its height. None stands for the diagrams, which take up `spare` room."""
        size = _rule_size(width)
        rules = [(rule, ui.paragraph_height(rule, width - BULLET, size)) for rule in self._rules]
        picture = min(width / 3 * 0.55 + max(spare, 0), width / 3 * 0.85)
        return [(None, picture + CAPTION), *rules] if self._mode.diagrams else [*rules]

    def _draw_rules(self, ui: Ui, room: Rect) -> None:
        spare = room.h - sum(height + RULE_GAP for _, height in self._blocks(ui, room.w))
        size, blocks = _rule_size(room.w), self._blocks(ui, room.w, spare)
        for rule, cell in self._pages["rules"].stack(ui, room, blocks, RULE_GAP):
            if rule is None:
                _draw_diagrams(ui, cell, self._mode.diagrams, self._diagrams_shown.value)
                continue
            star, words = cell.cut_left(BULLET - GAP, GAP)
            ui.icon("star", star.cut_top(size * 1.3)[0].centre, theme.GOLD, 16)
            ui.paragraph(rule, words, theme.CREAM, size=size, align="left")

    def _draw_controls(self, ui: Ui, room: Rect, preface: str, commands: Sequence[str]) -> None:
        words, room = room.cut_top(_preface_height(ui, preface, room.w), GAP)
        ui.paragraph(preface, words.inset(GAP, 0), theme.CREAM, size=theme.SMALL, align="left")
        with ui.quiet():
            self._draw_commands(ui, room, commands)

    def _draw_commands(self, ui: Ui, room: Rect, commands: Sequence[str]) -> None:
        head, room = room.cut_top(ROW)
        for title, cell in zip(DEVICES.values(), _columns(head)[1:], strict=True):
            ui.text(title, cell, theme.MUTED, size=theme.SMALL, align="left")
        rows = self._pages[self._tab].stack(ui, room, [(c, ROW) for c in commands], 0)
        for number, (command, row) in enumerate(rows):
            if number % 2 == 0:
                ui.box(row, theme.NIGHT.faded(0.55), radius=GAP)
            what, *cells = _columns(row)
            ui.text(self._descriptions[command], what, theme.CREAM, size=18, align="left")
            spoken = [self._descriptions[command]]
            for device, cell in zip(DEVICES, cells, strict=True):
                if names := ui.key_name(command, device):
                    _draw_keys(ui, cell, names, is_round=device == "pad")
                    spoken.append(captioned(DEVICES[device], names))
            ui.announce(listed(*spoken), routine=True)


def _preface_height(ui: Ui, preface: str, width: float) -> float:
    return ui.paragraph_height(preface, width - 2 * GAP, theme.SMALL)


def _rule_size(width: float) -> int:
    return theme.BODY if width >= 640 else theme.SMALL


def _draw_diagrams(ui: Ui, row: Rect, diagrams: Sequence[Diagram], shown: float) -> None:
    for (caption, draw), cell in zip(diagrams, row.columns(len(diagrams), 2 * GAP), strict=True):
        words, picture = cell.cut_bottom(CAPTION)
        if shown > 0:
            draw(ui, picture)
        if shown < 1:
            ui.box(picture, theme.NIGHT.faded(1 - shown))
        ui.corners(picture, theme.PANEL, theme.CORNER)
        ui.text(caption, words.inset(-GAP / 2, 0), theme.GOLD, size=theme.SMALL, font="display")


def _columns(row: Rect) -> tuple[Rect, ...]:
    what, rest = row.inset(GAP, 0).cut_left(row.w * 0.42)
    return what, *rest.columns(len(DEVICES))


def _draw_keys(ui: Ui, cell: Rect, names: str, *, is_round: bool) -> None:
    """A cap for each, or one for all where long names leave no room for that."""

    def width(name: str) -> float:
        return max(ui.text_width(name, theme.SMALL) + 12, KEY)

    apart = names.parts if isinstance(names, Series) else (names,)
    for name in apart if sum(width(name) + 4 for name in apart) <= cell.w else [names]:
        cap, cell = cell.middle(cell.w, KEY).cut_left(min(width(name), cell.w - 4), 4)
        ui.box(cap, theme.MUTED, radius=KEY / 2 if is_round else 5)
        ui.text(name, cap, theme.NIGHT, size=theme.SMALL)
