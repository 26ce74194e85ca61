"""The page of the settings that has the game read aloud."""

from parlour.audio.read_aloud import HOW_TO_GET_A_VOICE, ReadAloud
from parlour.core.rect import Rect
from parlour.storage.preferences import Preferences
from parlour.ui import theme, widgets
from parlour.ui.theme import BUTTON, GAP
from parlour.ui.ui import Ui
from parlour.words import captioned, tr, voiced

TITLE = tr("Read aloud")
LEVELS = {
    "off": tr.context("read aloud", "Off"),
    "games": tr.context("read aloud", "In games"),
    "all": tr.context("read aloud", "Everything"),
}
MEANINGS = {
    "off": tr("Your computer’s voice can read to a player who cannot read yet, or cannot see."),
    "games": tr("Lessons, hints, results and the piece that you point at are read aloud."),
    "all": tr("Every screen, button and move is read aloud, for playing by ear."),
}
SCREEN_READERS = tr("A screen reader works without this setting.")
LINE = 32  # logical pixels


def draw_voice_page(ui: Ui, room: Rect, preferences: Preferences, read_aloud: ReadAloud) -> None:
    def choose(level: str) -> None:
        preferences.change("read_aloud", level)
        if level == "games":  # Outside a game it would give no sign of life.
            read_aloud.try_out(MEANINGS[level])

    level = preferences.now.read_aloud
    title, room = room.cut_top(LINE + GAP)
    row, room = room.cut_top(BUTTON, 2 * GAP)
    note, room = room.cut_bottom(BUTTON)
    meaning, lack = room.rows(2, GAP)
    with ui.quiet():
        ui.text(TITLE, title, theme.CREAM, align="left")
    labels = {key: voiced(words, captioned(TITLE, words)) for key, words in LEVELS.items()}
    widgets.choice(ui, "settings/read_aloud", row, labels, level, choose)
    ui.paragraph(MEANINGS[level], meaning, theme.CREAM, align="left")
    if read_aloud.lacks_voice:
        ui.paragraph(HOW_TO_GET_A_VOICE, lack, theme.GOLD, size=18, align="left")
    ui.text(SCREEN_READERS, note, theme.MUTED, size=theme.SMALL)
