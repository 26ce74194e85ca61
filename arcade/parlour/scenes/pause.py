"""The pause menu."""

from __future__ import annotations

from typing import TYPE_CHECKING

from parlour.scenes import hud
from parlour.scenes.household.codes import NoCodeScene, ShowCodeScene
from parlour.scenes.hud import mute_control
from parlour.scenes.scene import Scene
from parlour.ui import theme, widgets
from parlour.ui.targets import Control
from parlour.ui.ui import Ui

if TYPE_CHECKING:
    from parlour.scenes.launcher import Launcher
    from parlour.scenes.play import PlayScene

DAILY_NEEDS_NONE = "A daily needs no code. Everyone finds the same puzzle under its date in Daily."
HAS_NONE = "This game has no code, since it was set up just for you."


class PauseScene(Scene):
    is_overlay = True

    def __init__(self, launcher: Launcher, play: PlayScene) -> None:
        super().__init__(launcher.stack)
        self._launcher = launcher
        self._play = play

    def draw(self, ui: Ui) -> None:
        launcher = self._launcher
        controls = [
            *self._play.game_controls(),
            Control("code", "Game code", "code", self._show_code),
            Control("settings", "Settings", "settings", launcher.show_settings),
            mute_control(launcher.preferences),
            Control("menu", "Menu", "back", launcher.show_menu),
            Control("quit", "Quit", "quit", launcher.ask_to_quit),
        ]
        gap, count = 2 * theme.GAP, -(-len(controls) // 2)
        inside = widgets.sheet(ui, "Paused", 384, 64 + count * (hud.TALL + gap), back=False)
        first, rest = inside.cut_top(64, gap)
        widgets.button(
            ui, "resume", first, "Resume", self.back, icon="play", primary=True, shortcut="pause"
        )
        rows = rest.rows(count, gap)
        odd = len(controls) % 2
        cells = [*rows[:odd], *(cell for row in rows[odd:] for cell in row.columns(2, gap))]
        hud.draw_controls(ui, controls, cells)
        ui.suggest("resume")

    def _show_code(self) -> None:
        launcher, sitting = self._launcher, self._play.sitting
        is_live = sitting.session.ending is None
        # With its code, a daily could be rehearsed, and so could any game that still counts.
        code = None if sitting.is_daily and is_live else sitting.session.code
        is_secret = is_live and not (sitting.assisted or sitting.is_pinned)
        if code:
            self.stack.push(ShowCodeScene(launcher, code, sitting.assist if is_secret else None))
        else:
            self.stack.push(
                NoCodeScene(launcher, DAILY_NEEDS_NONE if sitting.is_daily else HAS_NONE)
            )
