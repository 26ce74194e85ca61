"""The settings screen."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from parlour.core.rect import Rect
from parlour.play.household import Household
from parlour.scenes.language import TITLE, LanguageScene
from parlour.scenes.scene import Scene, Stack
from parlour.scenes.surroundings import Surroundings
from parlour.scenes.voice_page import draw_voice_page
from parlour.ui import shortcuts, theme, widgets
from parlour.ui.key_names import COMMANDS
from parlour.ui.paging import Pages
from parlour.ui.targets import Control
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui
from parlour.words import captioned, either, listed, percent, tr, voiced

LABEL_WIDTH = 128
TABS = {"general": tr("General"), "access": tr("Access"), "voice": tr("Voice"), "keys": tr("Keys")}
HOUSE = either(tr("House rules"), tr.context("house rules", "House"))
FOR_EVERYONE = tr("House rules hold for everyone on this computer.")


class Row(NamedTuple):
    key: str
    label: str
    values: Mapping[str, str] | None = None
    """For a choice. Without them, a number has a slider and a flag has a switch."""


GENERAL = (
    Row("music_volume", tr("Music")),
    Row("effects_volume", tr("Effects")),
    Row("quality", tr("Graphics"), {"auto": tr("Auto"), "low": tr("Low"), "high": tr("High")}),
    Row("fullscreen", tr("Fullscreen")),
    Row("reduced_motion", tr("Reduced motion")),
    Row("rumble", tr("Gamepad rumble")),
)
ACCESS = (
    Row("text_size", tr("Text size"), {str(size): percent(size / 100) for size in (100, 125, 150)}),
    Row(
        "animation",
        tr("Animation"),
        {"slow": tr("Slow"), "normal": tr("Normal"), "fast": tr("Fast")},
    ),
    Row("high_contrast", tr("High contrast")),
    Row("left_handed", tr("Left-handed layout")),
)


class SettingsScene(Scene):
    is_overlay = True

    def __init__(self, stack: Stack, household: Household, room: Surroundings) -> None:
        super().__init__(stack)
        self._preferences, self._tell = household.preferences, room.notices.tell_now
        self._household, self._read_aloud = household, room.read_aloud
        modes = household.registry.modes.values()
        slowable = [mode.title for mode in modes if mode.slowable]
        slower = Row("slower", tr("{games} slower (assisted)", games=listed(*slowable)))
        self._rows = {"general": GENERAL, "access": (*ACCESS, slower) if slowable else ACCESS}
        self._rules = {rule.id: rule.words for mode in modes for rule in mode.house_rules}
        self._tabs = TABS | ({"house": HOUSE} if self._rules else {})
        self._tab, self._pages = "general", Pages()
        self._binding: str | None = None

    def back(self) -> None:
        if self._binding:
            self._listen_for(None)
        else:
            super().back()

    def draw(self, ui: Ui) -> None:
        language = Control("settings/language", TITLE, "globe", self._choose_language)
        room = widgets.sheet(ui, tr("Settings"), 496, 440, corner=language)
        gap = GAP if room.h >= 440 else 4
        tabs, room = room.cut_top(BUTTON, gap)
        widgets.choice(ui, "tab", tabs, self._tabs, self._tab, self._show)
        if self._tab == "keys":
            self._draw_keys(ui, room)
            return
        if self._tab == "voice":
            draw_voice_page(ui, room.inset(GAP, 0), self._preferences, self._read_aloud)
            return
        if self._tab == "house":
            self._draw_house_rules(ui, room.inset(GAP, 0))
            return
        cells = room.inset(GAP, 0).rows(len(GENERAL), gap)
        for row, cell in zip(self._rows[self._tab], cells, strict=False):
            self._draw_row(ui, cell, row)
        if self._tab == "access":
            ui.text(
                tr("Text grows as far as the window allows."),
                cells[-1],
                theme.MUTED,
                size=theme.SMALL,
            )
        else:
            ui.suggest("settings/music_volume", 0)

    def _choose_language(self) -> None:
        self._listen_for(None)
        self.stack.push(LanguageScene(self.stack, self._household))

    def _show(self, tab: str) -> None:
        self._tab, self._pages = tab, Pages()
        self._listen_for(None)

    def _draw_row(self, ui: Ui, rect: Rect, row: Row) -> None:
        name, value = f"settings/{row.key}", getattr(self._preferences.now, row.key)
        change = partial(self._preferences.change, row.key)
        if isinstance(value, bool):
            widgets.toggle(ui, name, rect, row.label, value, change)
            return
        words, control = rect.cut_left(LABEL_WIDTH)
        with ui.quiet():
            ui.text(row.label, words, theme.CREAM, align="left")
        if row.values:
            labels = {k: voiced(v, captioned(row.label, v)) for k, v in row.values.items()}
            widgets.choice(ui, name, control, labels, value, change)
        else:
            widgets.slider(ui, name, control, row.label, value, change)

    def _draw_house_rules(self, ui: Ui, room: Rect) -> None:
        note, room = room.cut_top(BUTTON + GAP, GAP)
        ui.text(FOR_EVERYONE, note, theme.MUTED, size=theme.SMALL)
        on = self._preferences.now.house_rules
        for rule, cell in self._pages.lay_out(ui, room, list(self._rules), height=BUTTON):
            flip = partial(self._switch_rule, rule)
            widgets.toggle(ui, f"rule/{rule}", cell, self._rules[rule], rule in on, flip)

    def _switch_rule(self, rule: str, is_on: bool) -> None:
        others = self._preferences.now.house_rules - {rule}
        self._preferences.change("house_rules", others | {rule} if is_on else others)

    def _draw_keys(self, ui: Ui, room: Rect) -> None:
        rows = [*shortcuts.REMAPPABLE, None]
        shown = dict(self._pages.lay_out(ui, room.inset(GAP, 0), rows, height=BUTTON))
        if self._binding not in shown:  # No key is waited for out of sight.
            self._listen_for(None)
        for command, cell in shown.items():
            if command is None:
                widgets.button(ui, "keys/reset", cell, tr("Reset all keys"), self._reset_keys)
                continue
            button, words = cell.cut_right(168, GAP)
            waits = command == self._binding
            label = tr("Press a key") if waits else ui.key_name(command, "keys") or tr("None")
            label = voiced(label, captioned(COMMANDS[command], label))
            with ui.quiet():
                ui.text(COMMANDS[command], words, theme.CREAM, align="left")
            widgets.button(
                ui,
                f"key/{command}",
                button,
                label,
                partial(self._listen_for, command),
                primary=waits,
            )

    def _reset_keys(self) -> None:
        self._listen_for(None)
        self._preferences.change("keys", {})
        self._tell(tr("Every key has its first job again."))

    def _listen_for(self, command: str | None) -> None:
        self._binding, self.on_key = command, self._bind if command else None

    def _bind(self, key: str) -> None:
        command, controls = self._binding, self.attention.controls
        before = controls.keys
        self._listen_for(None)
        if command is None or (key == "esc" and command != "back"):
            return
        try:
            keys = shortcuts.rebound(before, command, key)
        except ValueError as error:
            self._tell(str(error))
            return
        own = self._preferences.now.keys  # The layout's keys are not the player's choice.
        self._preferences.change(
            "keys", {c: k for c, k in keys.items() if c in own or k != before.get(c)}
        )
        for other in shortcuts.REMAPPABLE:
            was, now = (
                shortcuts.shortcut_name(other, "keys", controls._replace(keys=each))
                for each in (before, keys)
            )
            if other == command:
                continue
            name = COMMANDS[other]
            if not now and was:
                self._tell(tr("“{command}” now has no key.", command=name))
            elif now and now != was:
                self._tell(tr("“{command}” is now on the {key} key.", command=name, key=now))
            elif now and other == shortcuts.key_commands(before).get(key):
                self._tell(
                    tr("“{command}” gave up that key, and keeps {key}.", command=name, key=now)
                )
