"""A duel in which each player has half of the table."""

import math
from functools import partial
from typing import Any

from parlour.core.easing import overshoot
from parlour.core.rect import Rect
from parlour.gfx.material import Backdrop
from parlour.play.duel import Match
from parlour.play.household import Household
from parlour.plugin.extras import Moment
from parlour.scenes.navigator import Navigator
from parlour.scenes.scene import Scene, Stack
from parlour.scenes.surroundings import Surroundings
from parlour.scenes.table.help import HelpScene
from parlour.scenes.table.pause import PauseScene
from parlour.scenes.table.play import CONFETTI
from parlour.scenes.table.result_guard import ResultGuard
from parlour.scenes.table.sitting import Sitting
from parlour.scenes.together import banners
from parlour.scenes.together.half import Half
from parlour.ui import widgets
from parlour.ui.source import Source
from parlour.ui.split import HALVES, Split
from parlour.ui.targets import Attention, Control
from parlour.ui.theme import BUTTON, GAP, NIGHT
from parlour.ui.ui import ScreenUi
from parlour.words import captioned, dotted, sentences, tr

BAR = 64  # logical pixels of height, for the players and the clock
SEAM = 4
LEAST_SIZE = (960, 600)


class SplitScene(Scene):
    least_size = LEAST_SIZE

    def __init__(
        self,
        stack: Stack,
        household: Household,
        room: Surroundings,
        go: Navigator,
        match: Match,
        way_on: Control,
    ) -> None:
        super().__init__(stack)
        self.match, self._way_on = match, way_on
        self._preferences, self._room, self._go = household.preferences, room, go
        game, self.hotkeys = match.runs[0].game, match.mode.hotkeys
        self.game_title, self.music = game.title, game.own_music or game.music
        self.halves = []
        for number, run in enumerate(match.runs):
            sitting = Sitting(stack, household, room, go, run, attention := Attention())
            sitting.on_moment = partial(self._pass_on, number)
            self.halves.append(Half(sitting, attention, self.back))
        self._seating = Split([half.side for half in self.halves])
        self.split: Split | None = self._seating
        self._guard = ResultGuard(real_time=True)
        self._is_running = False

    @property
    def busy(self) -> bool:
        is_moving = any(half.sitting.busy or half.timeline.busy for half in self.halves)
        return is_moving or (self.match.is_decided and not self._guard.is_open)

    @property
    def has_room_for_toast(self) -> bool:
        return False

    @property
    def still_for(self) -> float:
        return 1 - self.match.seconds % 1 if self._is_running else math.inf

    def spend(self, seconds: float) -> None:
        if self._is_running:
            self.match.spend(seconds)

    def update(self, seconds: float, *, active: bool) -> None:
        match = self.match
        self._is_running = active and self._seating.is_claimed and not match.is_decided
        for number, half in enumerate(self.halves):
            sitting, is_done = half.sitting, match.is_done(number)
            half.side.is_open = self._is_running and not (is_done or match.wait_of(number))
            sitting.owner = half.side.owner
            half.clock.advance(seconds)
            # A side that is done shows its last move to the end, but no simulation goes on.
            is_frozen = is_done and sitting.view.in_motion and not sitting.session.outcome
            plays = self._is_running or is_done or not self._seating.is_claimed
            sitting.update(
                seconds, active=active and plays and not (is_frozen or self._waits(half))
            )
        if match.is_decided and self.split and not any(h.sitting.busy for h in self.halves):
            self.split = None
            self._cheer()
        self._guard_result(seconds)

    def draw(self, ui: ScreenUi) -> None:
        match, (bar, *rects) = self.match, _arrange(ui.window)
        ui.backdrop(Backdrop(NIGHT, NIGHT))
        ui.announce(sentences(match.mode.title, match.mode.duel.goal))
        for number, (half, rect) in enumerate(zip(self.halves, rects, strict=True)):
            half.draw(ui, rect, self.attention.controls, self._sign(number))
        self.notice_line = rects[1].cut_bottom(GAP)[0]
        middle = banners.draw_bar(ui, bar, match, [half.side.owner for half in self.halves])
        if self.split:  # Keys and pads belong to the sides, so the bar shows no focus.
            self.attention.focused = None
        buttons = middle.middle(middle.w, BUTTON)
        back, pause = buttons.cut_left(BUTTON)[0], buttons.cut_right(BUTTON)[0]
        widgets.button(ui, "back", back, tr("Back to the menu"), self.stack.pop, icon="back")
        widgets.button(ui, "pause", pause, tr("Pause"), self._pause, icon="pause", shortcut="pause")
        due = float(self.split is None)
        shown = ui.timeline.glide("result", due, 0.35 * due, overshoot)
        if due:
            banners.draw_result(ui, match, self._way_on, self._guard, shown)

    def back(self) -> None:
        """A stray press must not take the table from the other player."""
        is_under_way = self._seating.is_claimed and not self.match.is_decided
        (self._pause if is_under_way else self.stack.pop)()

    def answer(self, command: str, source: Source) -> str:
        """For whoever asked. The reading keys belong to both halves of the keyboard."""
        owners = HALVES if source.device == "keys" else (source,)
        own = [half for half in self.halves if half.side.owner in owners] or self.halves
        if len(own) == 1:
            return own[0].reader.answer(command)
        return dotted(*(captioned(half.side.name, half.reader.answer(command)) for half in own))

    def interrupt(self) -> None:
        self._pause()

    def save(self) -> None:
        self.match.runs[0].checkpoint()

    def close(self) -> None:
        for half in self.halves:
            half.sitting.close()

    def _guard_result(self, seconds: float) -> None:
        """Until it has been seen, keys that are still aiming and dropping reach no button."""
        attention = self.attention
        if self.split:
            attention.presses = sum(side.attention.presses for side in self.split.sides)
        elif not self._guard.is_open:
            attention.focused = self._way_on.id
        self._guard.update(seconds, attention, shown=self.split is None)

    def _waits(self, half: Half) -> bool:
        """Until both are seated, a board may be dealt, but no simulation runs."""
        return not self._seating.is_claimed and half.sitting.view.in_motion

    def _sign(self, number: int) -> str | None:
        match, name = self.match, self.match.seats[number].name
        if match.is_decided or self.stack.top is not self:
            return None
        if self.halves[number].side.owner is None:
            return sentences(banners.INVITATIONS[number](name), match.mode.duel.goal)
        if not self._seating.is_claimed:
            return tr("{name} is ready.", name=name)
        if wait := math.ceil(match.wait_of(number)):
            return tr.plural("You start in {n} second.", "You start in {n} seconds.", wait)
        is_resting = match.is_done(number) and not self.halves[number].sitting.busy
        return tr("{name} has finished.", name=name) if is_resting else None

    def _pass_on(self, number: int, moment: Moment[Any]) -> None:
        for move in self.match.attack(number, moment):
            self.halves[1 - number].sitting.tick(move)

    def _cheer(self) -> None:
        self._room.mixer.play("win")
        if self.match.winner is not None:
            half = self.halves[self.match.winner]
            rect, half.sitting.clock.paused = half.side.rect, False
            half.sitting.particles.confetti(
                rect.cut_bottom(0)[0].centre, CONFETTI, speed=2.4 * rect.h
            )

    def _pause(self) -> None:
        def reseat() -> None:
            self._seating.release()
            self.stack.pop_to(self)

        sitting = self.halves[0].sitting
        rules = HelpScene(self.stack, sitting, sitting.view.hud_controls(), None)
        own = [
            Control("reseat", tr("Change seats"), "shuffle", reseat),
            Control("help", tr("Rules"), "help", partial(self.stack.push, rules)),
        ]
        self.save()
        self.stack.push(PauseScene(self.stack, sitting.run, own, self._preferences, self._go))


def _arrange(window: Rect) -> tuple[Rect, ...]:
    """The bar, and the two halves: side by side under it, or one above it and one below."""
    if window.w >= window.h:
        bar, rest = window.cut_top(BAR)
        return bar, *rest.columns(2, SEAM)
    return window.middle(window.w, BAR), *window.rows(2, BAR)
