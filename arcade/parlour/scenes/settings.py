"""The settings screen."""

from functools import partial

from parlour.scenes.scene import Scene, Stack
from parlour.storage.preferences import Preferences
from parlour.ui import theme, widgets
from parlour.ui.ui import Ui

ROW = 56
LABEL_WIDTH = 128

VOLUMES = {"music_volume": "Music", "effects_volume": "Effects"}
QUALITIES = {"auto": "Auto", "low": "Low", "high": "High"}
SWITCHES = {
    "fullscreen": "Fullscreen",
    "reduced_motion": "Reduced motion",
    "rumble": "Gamepad rumble",
}


class SettingsScene(Scene):
    is_overlay = True

    def __init__(self, stack: Stack, preferences: Preferences) -> None:
        super().__init__(stack)
        self._preferences = preferences

    def draw(self, ui: Ui) -> None:
        now, change = self._preferences.now, self._preferences.change
        count = len(VOLUMES) + 1 + len(SWITCHES)
        inside = widgets.sheet(ui, "Settings", 496, count * (ROW + theme.GAP) - theme.GAP)
        rows = iter(inside.inset(theme.GAP, 0).rows(count, theme.GAP))

        for key, label in VOLUMES.items():
            words, control = next(rows).cut_left(LABEL_WIDTH)
            ui.text(label, words, theme.CREAM, align="left")
            widgets.slider(
                ui, f"settings/{key}", control, label, getattr(now, key), partial(change, key)
            )

        words, control = next(rows).cut_left(LABEL_WIDTH)
        ui.text("Graphics", words, theme.CREAM, align="left")
        choose = partial(change, "quality")
        widgets.choice(ui, "settings/quality", control, QUALITIES, now.quality, choose)

        for key, label in SWITCHES.items():
            on = getattr(now, key)
            widgets.toggle(ui, f"settings/{key}", next(rows), label, on, partial(change, key))
        ui.suggest("settings/music_volume")
