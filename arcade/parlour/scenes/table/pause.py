"""The pause menu."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from parlour.play.run import Run
from parlour.scenes.household.codes import NoCodeScene, ShowCodeScene
from parlour.scenes.navigator import Navigator
from parlour.scenes.scene import Scene, Stack
from parlour.scenes.table import hud
from parlour.scenes.table.hud import mute_control
from parlour.storage.preferences import Preferences
from parlour.ui import theme, widgets
from parlour.ui.targets import Control
from parlour.ui.ui import Ui
from parlour.words import tr

DAILY_NEEDS_NONE = tr(
    "A daily needs no code. Everyone finds the same puzzle under its date in Daily."
)
HAS_NONE = tr("This game has no code, since it was set up just for you.")


class PauseScene(Scene):
    is_overlay = True

    def __init__(
        self,
        stack: Stack,
        run: Run[Any, Any],
        own: Sequence[Control],
        preferences: Preferences,
        go: Navigator,
    ) -> None:
        """`own` are the controls of the game, such as Restart."""
        super().__init__(stack)
        self._run, self._own, self._preferences, self._go = run, own, preferences, go

    def draw(self, ui: Ui) -> None:
        controls = [
            *self._own,
            *[Control("code", tr("Game code"), "code", self._show_code)]
            * (not self._run.occasion.duel),
            Control("settings", tr("Settings"), "settings", partial(self._go.show, "settings")),
            mute_control(self._preferences),
            Control("menu", tr("Menu"), "back", self._go.show_menu),
            Control("quit", tr("Quit"), "quit", self._go.ask_to_quit),
        ]
        gap, count = 2 * theme.GAP, -(-len(controls) // 2)
        inside = widgets.sheet(ui, tr("Paused"), 384, 64 + count * (hud.TALL + gap), back=False)
        first, rest = inside.cut_top(64, gap)
        widgets.button(
            ui,
            "resume",
            first,
            tr("Resume"),
            self.back,
            icon="play",
            primary=True,
            shortcut="pause",
        )
        rows = rest.rows(count, gap)
        odd = len(controls) % 2
        cells = [*rows[:odd], *(cell for row in rows[odd:] for cell in row.columns(2, gap))]
        hud.draw_controls(ui, controls, cells)
        ui.suggest("resume")

    def _show_code(self) -> None:
        run, session = self._run, self._run.session
        is_live = session.ending is None
        # With its code, a daily could be rehearsed, and so could any game that still counts.
        if code := None if run.occasion.day and is_live else session.code:
            pay = run.assist if is_live and run.may_be_a_best else None
            self.stack.push(ShowCodeScene(self.stack, code, pay))
        else:
            self.stack.push(
                NoCodeScene(self.stack, DAILY_NEEDS_NONE if run.occasion.day else HAS_NONE)
            )
