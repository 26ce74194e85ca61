"""A game on the table, with the engine's buttons around it."""

import math
from dataclasses import replace
from functools import partial
from typing import Any

from parlour.core.rect import Rect
from parlour.gfx.canvas import Align
from parlour.gfx.colour import Colour
from parlour.play.household import Household
from parlour.play.run import Run
from parlour.plugin.scoreboard import Scoreboard
from parlour.plugin.view import View
from parlour.scenes.dialogs import ask_before_dropping
from parlour.scenes.navigator import Navigator
from parlour.scenes.scene import Scene, Stack
from parlour.scenes.surroundings import Surroundings
from parlour.scenes.table import hud, scoreboard
from parlour.scenes.table.daily_news import DailyNews
from parlour.scenes.table.ending import Ending
from parlour.scenes.table.help import HelpScene
from parlour.scenes.table.hud import mute_control
from parlour.scenes.table.lesson_strip import LessonStrip
from parlour.scenes.table.pause import PauseScene
from parlour.scenes.table.reader import Reader
from parlour.scenes.table.result import Result, draw_result, first_ending_words, result_of
from parlour.scenes.table.result_guard import ResultGuard
from parlour.scenes.table.sitting import Sitting
from parlour.scenes.table.standee import draw_standee
from parlour.ui import theme
from parlour.ui.icon_row import draw_icons
from parlour.ui.layout import Layout
from parlour.ui.source import Source
from parlour.ui.steer import Steer
from parlour.ui.targets import Action, Control
from parlour.ui.ui import ScreenUi, Ui
from parlour.words import captioned, dotted, tr

CONFETTI = (theme.GOLD, theme.CREAM, *map(Colour.hex, ("#ff5c7a", "#4fa3ff", "#5fe0a0")))


class PlayScene(Scene):
    def __init__(
        self,
        stack: Stack,
        household: Household,
        room: Surroundings,
        go: Navigator,
        run: Run[Any, Any],
        way_on: Control | None = None,
    ) -> None:
        """`way_on` is the result's button, for a game that is one of a duel."""
        super().__init__(stack)
        self._own_way_on = way_on
        self._preferences, self._toasts, self._go = household.preferences, room.toasts, go
        self._mode, self.game_title = run.mode, run.game.title
        self.music = run.game.own_music or run.game.music
        self.hotkeys = run.mode.hotkeys
        self._guard = ResultGuard(real_time=run.mode.real_time)
        self._lesson_on_toast = self._unattended = False
        self._run, self._last_prompt = run.session.run, ""
        room.toasts.leave_behind(run.mode.id)
        self.sitting = Sitting(stack, household, room, go, run, self.attention)
        self._reader = Reader(self.sitting, self.attention)
        self._strip = LessonStrip(run.course)
        self._daily = DailyNews(household, run)
        self._ending = Ending(run.session)
        self._usual_controls = [*self._undo_controls(), *self._move_controls()]
        """For the help, since a button may be renamed for a while."""

    @property
    def busy(self) -> bool:
        is_growing = self._strip.takes_room and not self.sitting.run.course.running
        is_due = self._result_is_due or self._ending.is_running or is_growing
        return self.sitting.busy or (is_due and not self.sitting.clock.paused)

    @property
    def _result_is_due(self) -> bool:
        return self.sitting.session.outcome is not None and not self._guard.is_open

    @property
    def has_room_for_toast(self) -> bool:
        return not self._lesson_on_toast

    @property
    def pace(self) -> float:
        return self.sitting.pace

    @property
    def arrangement(self) -> object:
        sitting = self.sitting
        teaches = self._strip.takes_room
        run, aside = sitting.session.run, sitting.view.aside
        return teaches, self._unattended, aside, run, sitting.results_left

    @property
    def still_for(self) -> float:
        """Until the next whole second, which a view may be showing."""
        return 1 - self.sitting.seconds % 1 if self.sitting.is_timed else math.inf

    def spend(self, seconds: float) -> None:
        if self.sitting.is_timed:
            self.sitting.session.spend(seconds)

    def update(self, seconds: float, *, active: bool) -> None:
        self._unattended = not active and self.stack.top is self
        self.sitting.update(seconds, active=active)
        self._guard.update(seconds, self.attention, shown=self.sitting.shows_result)
        self._strip.update(seconds, self.attention.inputs)
        self._ending.update(seconds, self.sitting, self.attention)
        self.music_level = self._ending.music_level

    def teach(self) -> None:
        """Give the lessons, if this is the player's first visit."""
        if self.sitting.session.outcome is None:
            self.sitting.run.course.begin()

    def draw(self, ui: ScreenUi) -> None:
        """A table's text is too lively to read aloud, so what matters in it is announced."""
        sitting = self.sitting
        ui.announce(sitting.special_title or self._mode.title)
        ui.announce(sitting.description, routine=True)
        with ui.quiet():
            self._draw_table(ui)

    def _draw_table(self, ui: ScreenUi) -> None:
        sitting, view = self.sitting, self.sitting.view
        # A new game's score does not count down from the last.
        if self._run != sitting.session.run:
            self._run = sitting.session.run
            self.interface_timeline.forget_glides()
        self.attention.withheld = self._result_is_due
        own, corner = self._move_controls(), self._corner_controls()
        moves, surplus = own[-hud.MOST_WORDED :], own[: -hud.MOST_WORDED]
        icons = [*surplus, *self._undo_controls(), *self._game_controls(), *corner]
        left_handed = self._preferences.now.left_handed
        places = hud.arrange(
            ui, len(moves), len(icons), wide=self._mode.wide, left_handed=left_handed
        )
        layout, strip = self._strip.make_room(places.layout, places.prompt)
        self.notice_line = strip.cut_top(0)[0].moved(0, -theme.GAP) if strip else places.prompt
        self._lesson_on_toast = strip is not None and strip.overlaps(places.toast)
        layout = self._daily.make_room(layout)
        self._reader.scores = draw_game(ui, view, layout)
        self._draw_particles(ui, layout.board)
        self._ending.draw(ui, layout.board)

        hud.draw_controls(ui, moves, places.moves)
        back = self._back_control(ui)  # Only now has the view said where Back leads.
        draw_icons(ui, [back], [places.back], icons[-1].id)
        draw_icons(ui, icons, places.icons, back.id)
        if sum(seat.kind != "computer" for seat in sitting.seats) == 1:
            draw_standee(ui, places, sitting.seats[0].figure)
        if strip:
            urgent = view.warns or (sitting.hint and sitting.run.course.has_heard_hint)
            advice = view.prompt(ui.device) if urgent else None
            self._strip.draw(ui, strip, self._pause_words() or advice)
        self.lively = bool(strip) and self._strip.hand_moves and not sitting.clock.paused
        prompt = None if strip else self._prompt(ui, places.prompt, moves)
        self._draw_words(ui, places, prompt)
        self._draw_result(ui, layout)

    def _draw_words(self, ui: ScreenUi, places: hud.Hud, prompt: str | None) -> None:
        toasts = self._toasts
        toasting = toasts.showing and self.stack.top is self and self.has_room_for_toast
        if toasting:
            ui.on_top(partial(toasts.draw, ui, places.toast))
        covered = places.title and self._mode.wide and not ui.is_clear(places.title)
        if places.title and not (covered or (toasting and places.toast.overlaps(places.title))):
            title = self.sitting.special_title or self._mode.title
            align: Align = "right" if places.back.x > places.title.x else "left"
            align = "centre" if ui.portrait else align
            size = hud.title_size(places.title)
            ui.repeat(_draw_title, places.title, title, size, align)
        elif prompt and self.sitting.special_title and not self.sitting.history:
            prompt = dotted(self.sitting.special_title, prompt)
        if prompt and not (toasting and places.toast.overlaps(places.prompt)):
            ui.repeat(draw_prompt, places.prompt, prompt, places.layout.board.centre[0])

    def _draw_particles(self, ui: ScreenUi, board: Rect) -> None:
        sitting = self.sitting
        if sitting.cheers:
            sitting.cheers = False
            for x, aim in ((board.x, 18), (board.right, -18)):
                sitting.particles.confetti(
                    (x, board.bottom), CONFETTI, count=100, speed=1800, aim=aim
                )
        if not sitting.reduced_motion:
            ui.add_particles(sitting.particles)

    def _draw_result(self, ui: ScreenUi, layout: Layout) -> None:
        area = self.sitting.view.result_area(layout)
        result = result_of(self.sitting) if area else None
        self._daily.draw(ui, layout, area if result else None)
        draw_result(ui, area or layout.board, result, self._way_on(result), self._guard)

    def _way_on(self, result: Result | None) -> Control:
        sitting, session = self.sitting, self.sitting.session
        label = (result and sitting.view.result_button()) or self._mode.again_label
        icon = "restart" if session.next_options == session.options else "play"
        go: Action = sitting.again
        if self._own_way_on:
            return self._own_way_on
        if sitting.occasion.review:
            label, icon, go = tr("Done"), "back", self.back
        elif sitting.is_pinned and session.outcome and session.outcome.result == "lost":
            label, icon = tr("Try again"), "restart"
        elif sitting.is_daily:  # Only the first try counts, and Restart is there for another.
            label, icon, go = tr("More dailies"), "calendar", self._go.more_dailies
        elif sitting.is_pinned:
            label, icon = tr("Play again"), "restart"
        return Control("again", label, icon, go)

    def _help(self) -> None:
        def teach() -> None:
            self.stack.pop_to(self)
            self.sitting.run.course.begin(again=True)

        self.stack.push(
            HelpScene(
                self.stack, self.sitting, self._usual_controls, None if self._own_way_on else teach
            )
        )

    def steer(self, steer: Steer) -> None:
        self.sitting.view.steer(steer)

    def answer(self, command: str, source: Source) -> str:
        return self._reader.answer(command)

    def interrupt(self) -> None:
        if self.sitting.session.outcome is None:
            self._pause()

    def revealed(self) -> None:
        self.sitting.description = self.sitting.run.description()

    def refresh(self) -> None:
        self.sitting.run.read_records()
        self._daily.refresh()

    def save(self) -> None:
        self.sitting.run.save()

    def close(self) -> None:
        self.sitting.close()

    def _game_controls(self) -> list[Control]:
        if self.sitting.occasion.review or self.sitting.occasion.duel:
            return []
        controls = [Control("restart", tr("Restart"), "restart", self._ask_to_restart)]
        if self._mode.has_setup:
            show = partial(self._go.show_setup, self._mode)
            controls.append(Control("setup", self._mode.setup_label or tr("Mode"), "options", show))
        return controls

    def _prompt(self, ui: ScreenUi, place: Rect, controls: list[Control]) -> str | None:
        if self.sitting.clock.paused:
            return self._pause_words()
        sitting, view = self.sitting, self.sitting.view
        is_moot = sitting.is_off_record and not (view.warns or view.aside or sitting.hint)
        prompt = first_ending_words(sitting) if is_moot else view.prompt(ui.device)
        prompt = prompt and ui.with_keys(prompt)
        if prompt and not sitting.thinking:  # So the usual one is not said again on every turn.
            self._last_prompt = prompt
        ui.announce(self._last_prompt if prompt else "")
        focused = next((control for control in controls if control.id == ui.focus), None)
        if focused and (key := ui.key_name("accept")):
            return captioned(key, focused.label) if focused.enabled and ui.is_clear(place) else None
        return prompt

    def _pause_words(self) -> str | None:
        """For a game that stands still with no menu over it to say why."""
        return tr("Paused") if self._unattended and self.sitting.session.outcome is None else None

    def _back_control(self, ui: Ui) -> Control:
        back = Control("back", tr("Back to the menu"), "back", self.back, shortcut="back")
        if ui.back != self.back and self.sitting.view.aside:
            back = back._replace(label=tr("Back"), on_press=ui.back)
        elif ui.back != self.back:  # The view has taken the key, to put a piece down, say.
            back = back._replace(shortcut=None)
        return back

    def _corner_controls(self) -> list[Control]:
        return [
            Control("help", tr("Rules and controls"), "help", self._help, shortcut="help"),
            mute_control(self._preferences),
            Control("pause", tr("Pause"), "pause", self._pause, shortcut="pause"),
        ]

    def _undo_controls(self) -> list[Control]:
        sitting, session = self.sitting, self.sitting.session
        if not self._mode.undo or sitting.occasion.review or sitting.occasion.duel:
            return []
        is_open = not sitting.view.aside
        return [
            Control("undo", tr("Undo"), "undo", sitting.undo, is_open and session.can_undo, "undo"),
            Control("redo", tr("Redo"), "redo", sitting.redo, is_open and session.can_redo, "redo"),
        ]

    def _move_controls(self) -> list[Control]:
        sitting = self.sitting
        controls = [*sitting.view.hud_controls()]
        if self._mode.hint and not sitting.occasion.duel:
            ready = sitting.can_play and not sitting.working
            controls.append(
                Control("hint", tr("Hint"), "hint", sitting.ask_for_hint, ready, "hint")
            )
        return controls

    def _pause(self) -> None:
        self.stack.push(
            PauseScene(
                self.stack, self.sitting.run, self._game_controls(), self._preferences, self._go
            )
        )

    def _ask_to_restart(self) -> None:
        def restart() -> None:
            self.stack.pop_to(self)
            self.sitting.restart()

        cost = tr("The game in progress will be lost.")
        if self.sitting.is_pinned:
            cost = tr("The game in progress will be lost, and the next try counts as assisted.")
        loss = cost if self.sitting.session.in_progress else None
        no = tr("Keep playing") if self.stack.top is self else tr("Cancel")
        ask_before_dropping(self.stack, loss, tr("Restart this game?"), tr("Restart"), no, restart)


def draw_game(ui: ScreenUi, view: View[Any, Any, Any], layout: Layout) -> Scoreboard | None:
    """A view with its scoreboard, which is returned."""
    if (board := view.scoreboard(layout)) is None or not board.entries:
        view.draw(ui, layout)
        return None
    places = scoreboard.arrange(board, layout.panel)
    view.draw(ui, replace(layout, places=scoreboard.value_places(board, places)))
    scoreboard.draw(ui, board, places)
    return board


def _draw_title(ui: Ui, room: Rect, title: str, size: int, align: Align) -> None:
    """On a pill, since a room may have a lamp behind it."""
    room = room.inset(-theme.GAP, 3)
    width = min(ui.text_width(title, size, "display") + 3 * theme.GAP, room.w)
    pill = {"left": room.cut_left(width)[0], "right": room.cut_right(width)[0]}.get(align)
    pill = pill or room.middle(width, room.h)
    ui.box(pill, theme.NIGHT.faded(0.66), radius=pill.h / 2)
    ui.text(title, pill.inset(theme.GAP, 0), theme.CREAM, size=size, font="display")


def draw_prompt(ui: Ui, room: Rect, prompt: str, middle: float) -> None:
    """As near to the x of `middle` as its room allows."""
    prompt = ui.fitted(prompt, room.w - 2 * theme.GAP)
    pill = room.middle(min(ui.text_width(prompt, theme.SMALL) + 32, room.w), 28)
    pill = pill._replace(x=min(max(middle - pill.w / 2, room.x), room.right - pill.w))
    ui.box(pill, theme.NIGHT.faded(0.94), radius=14)
    ui.text(prompt, pill.inset(theme.GAP, 0), theme.CREAM, size=theme.SMALL)
