"""The sheet on which a player chooses their language, and the signs of their arithmetic."""

from functools import partial

from parlour.play.household import Household
from parlour.scenes.scene import Scene, Stack
from parlour.ui import theme, widgets
from parlour.ui.paging import Pages
from parlour.ui.targets import Target
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui
from parlour.words import either, listed, tr, voiced
from parlour.words.customs import AUTO, customs_of
from parlour.words.notation import NOTATIONS

TITLE = tr("Language")
SIGNS_TITLE = tr("Signs in arithmetic")
AUTOMATIC = tr.context("language or notation", "Automatic")
SAMPLE = "0.5     3 × 4     12 ÷ 3"
SIGN_NAMES = {
    ".": tr("a decimal point"),
    ",": tr("a decimal comma"),
    "×": tr("a cross for times"),
    "·": tr("a dot for times"),
    "÷": tr("a bar with two dots for divide"),
    ":": tr("a colon for divide"),
}
NOTATION_LABELS = {AUTO: AUTOMATIC} | {
    name: voiced(notation.write(SAMPLE), listed(*map(SIGN_NAMES.get, notation)))
    for name, notation in NOTATIONS.items()
}
KEY_WIDTH, LINE = 136, 32  # logical pixels


class LanguageScene(Scene):
    is_overlay = True

    def __init__(self, stack: Stack, household: Household) -> None:
        super().__init__(stack)
        self._household, self._preferences = household, household.preferences
        self._names = {AUTO: AUTOMATIC} | {
            c: customs_of(c).name for c in household.registry.languages
        }
        self._pages = Pages()

    def draw(self, ui: Ui) -> None:
        room = widgets.sheet(ui, TITLE, 496, 4 * (BUTTON + GAP) + 2 * LINE + BUTTON + GAP)
        sample, room = room.cut_bottom(LINE)
        signs, room = room.cut_bottom(BUTTON)
        title, room = room.cut_bottom(LINE, GAP)
        chosen, change = self._preferences.language, self._preferences.change
        codes = list(self._names)
        for code, cell in self._pages.lay_out(ui, room, codes, height=BUTTON, width=KEY_WIDTH):
            name, choose = self._names[code], partial(change, "language", code)
            target = Target(f"settings/language/{code}", name, cell, choose, role="choice")
            target.state = "chosen" if code == chosen else None
            words = either(name, name.partition(" (")[0])  # A narrow key drops the country.
            widgets.worded_button(ui, target, words, primary=code == chosen)
            if code == chosen:
                ui.outline(cell, theme.CREAM, radius=theme.CORNER, width=3)
        ui.suggest(f"settings/language/{chosen if chosen in codes else AUTO}")
        ui.text(SIGNS_TITLE, title, theme.MUTED, size=theme.SMALL)
        notation = self._preferences.now.notation
        widgets.selector(
            ui, "settings/notation", signs, NOTATION_LABELS, notation, partial(change, "notation")
        )
        if notation == AUTO:
            with ui.quiet():
                in_use = self._household.language.notation.write(SAMPLE)
                ui.text(in_use, sample, theme.MUTED, size=theme.SMALL)
