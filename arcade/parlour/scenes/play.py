"""A game on the table, with the engine's buttons around it, and its pause menu."""

from __future__ import annotations

import math
from functools import partial
from typing import TYPE_CHECKING, Any

from parlour.core.game import Game
from parlour.core.session import Session
from parlour.gfx.canvas import Align
from parlour.scenes import hud
from parlour.scenes.hud import mute_control
from parlour.scenes.result import Result, draw_result
from parlour.scenes.scene import Scene
from parlour.scenes.sitting import Sitting
from parlour.storage.saves import SaveSlot
from parlour.ui import theme, widgets
from parlour.ui.shortcuts import shortcut_name
from parlour.ui.steer import Steer
from parlour.ui.targets import Control
from parlour.ui.ui import ScreenUi, Ui

if TYPE_CHECKING:
    from parlour.scenes.launcher import Launcher

RESULT_QUIET = 0.6  # seconds without a press before the result can be dismissed


class PlayScene(Scene):
    def __init__(
        self, launcher: Launcher, game: Game, slot: SaveSlot, session: Session[Any, Any]
    ) -> None:
        super().__init__(launcher.stack)
        self._launcher = launcher
        self._mode = session.mode
        self.music = game.music
        self.game_title = game.title
        self._quiet_for = 0.0
        self._presses = 0
        self.sitting = Sitting(launcher, game, slot, session)

    @property
    def busy(self) -> bool:
        sitting = self.sitting
        result_due = sitting.session.outcome is not None and self._quiet_for < RESULT_QUIET
        return sitting.busy or (result_due and not sitting.clock.paused)

    @property
    def still_for(self) -> float:
        """Until the next whole second, which a view may be showing."""
        return 1 - self.sitting.seconds % 1 if self.sitting.is_timed else math.inf

    def spend(self, seconds: float) -> None:
        if self.sitting.is_timed:
            self.sitting.session.spend(seconds)

    def update(self, seconds: float, *, active: bool) -> None:
        self.sitting.update(seconds, active=active)
        # A player who is still pressing at the board would wipe the result before seeing it.
        pressed, self._presses = self.attention.presses != self._presses, self.attention.presses
        if not self.sitting.shows_result or (pressed and self._quiet_for < RESULT_QUIET):
            self._quiet_for = 0.0
        else:
            self._quiet_for += seconds

    def draw(self, ui: ScreenUi) -> None:
        sitting, view = self.sitting, self.sitting.view
        moves, game = self._move_controls(), self.game_controls()
        places = hud.arrange(ui, len(moves), len(game), wide=self._mode.wide)
        view.draw(ui, places.layout)

        hud.draw_controls(ui, moves, places.moves)
        hud.draw_controls(ui, game, places.game)
        back = Control("back", "Back to the menu", "back", self.back, shortcut="back")
        pause = Control("pause", "Pause", "pause", self._pause, shortcut="pause")
        corner = [back, mute_control(self._launcher.preferences), pause]
        hud.draw_controls(ui, corner, [places.back, *places.corner])
        if places.title:
            align: Align = "centre" if ui.portrait else "left"
            ui.text(
                self._mode.title,
                places.title,
                ui.ink,
                size=theme.HEADING,
                font="display",
                align=align,
            )
        if prompt := self._prompt(ui, [*moves, *game, *corner]):
            width = min(ui.text_width(prompt, theme.SMALL) + 32, places.prompt.w)
            pill = places.prompt.middle(width, 28)
            ui.box(pill, theme.NIGHT.faded(0.8), radius=14)
            ui.text(prompt, pill.inset(theme.GAP, 0), theme.CREAM, size=theme.SMALL)

        if not sitting.reduced_motion:
            ui.add_particles(sitting.particles)
        outcome = sitting.session.outcome if sitting.shows_result else None
        area, result = view.result_area(places.layout), None
        if outcome and area:
            figure, unit = view.result_score() or (f"{outcome.score or 0:,}", "points")
            unit += ", assisted" * sitting.assisted
            result = Result(outcome, figure, unit, view.result_note(), view.result_stars())
        again = Control(
            "again",
            (result and view.result_button()) or self._mode.again_label,
            "restart" if sitting.session.next_options == sitting.session.options else "play",
            sitting.again,
            self._quiet_for >= RESULT_QUIET,
        )
        draw_result(ui, area or places.layout.board, result, again)

    def steer(self, steer: Steer) -> None:
        self.sitting.view.steer(steer)

    def close(self) -> None:
        self.sitting.close()

    def game_controls(self) -> list[Control]:
        controls = [Control("restart", "Restart", "restart", self._ask_to_restart)]
        if self._mode.setup:
            show = partial(self._launcher.show_setup, self._mode)
            controls.append(Control("setup", self._mode.setup_label or "Mode", "options", show))
        return controls

    def _prompt(self, ui: Ui, controls: list[Control]) -> str | None:
        if self.sitting.clock.paused:
            return "Paused" if self.stack.top is self else None
        focused = next((control for control in controls if control.id == ui.focus), None)
        if focused and (key := shortcut_name("accept", ui.device)):
            return f"Press {key} for {focused.label}" if focused.enabled else None
        return self.sitting.view.prompt(ui.device)

    def _move_controls(self) -> list[Control]:
        sitting, session = self.sitting, self.sitting.session
        controls = []
        if self._mode.undo:
            controls.append(Control("undo", "Undo", "undo", sitting.undo, session.can_undo, "undo"))
            controls.append(Control("redo", "Redo", "redo", sitting.redo, session.can_redo, "redo"))
        controls += sitting.view.hud_controls()
        if self._mode.hint:
            ready = sitting.can_play and not sitting.working
            controls.append(Control("hint", "Hint", "hint", sitting.ask_for_hint, ready, "hint"))
        return controls

    def _pause(self) -> None:
        self.stack.push(PauseScene(self._launcher, self))

    def _ask_to_restart(self) -> None:
        def restart() -> None:
            self.stack.pop_to(self)
            self.sitting.restart()

        in_progress = self.sitting.session.in_progress
        self._launcher.ask_before_dropping(in_progress, "Restart this game?", "Restart", restart)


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
