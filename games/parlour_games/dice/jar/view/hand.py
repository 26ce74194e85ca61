"""The hand over the jar: aiming it with any device, and letting the die go."""

import math

from parlour import Camera, Rect, Stage, Steer, Table, Target, Ui, overshoot, theme
from parlour_games.dice import tr
from parlour_games.dice.jar import words
from parlour_games.dice.jar.rules import Drop, Move
from parlour_games.dice.jar.state import Jar
from parlour_games.dice.jar.view import models, scenery
from parlour_games.dice.jar.view.pile import landing_height, outline_of
from parlour_games.dice.view.styles import STYLES

DOUBLE_SECONDS = 0.3  # within which a second press in one place is a double-click
DOUBLE_REACH = 1.0  # units, within which two presses are in one place
GROW_TICKS = 10  # by which time the last die has fallen clear of the hand
MARGIN = 56  # logical pixels beside the glass in which a press still drops
AIM_SPEED = 13.0  # units a second, under a held key or the stick
AIM_STEP = 0.25

JAR = tr("Jar")


class Hand:
    def __init__(self, table: Table[Jar, Move]) -> None:
        self._table = table
        self._aim, self._aims = 0.0, False
        self._aim_words: tuple[float, Jar, str] | None = None
        self._due: float | None = None
        self._last_press = (-math.inf, 0.0)
        self._pointer: tuple[float, float] | None = None
        self._pressed = self._by_pointer = False
        self._too_early = table.timeline.tween(0)

    @property
    def can_drop(self) -> bool:
        return self._table.can_play and self._table.state.has_left(1)

    def forget(self) -> None:
        """A press that was waiting its turn is for a pile that is gone."""
        self._aim_words = self._due = None

    def drop_if_due(self) -> None:
        if self._due is not None and not self._table.state.wait:
            place, self._due = self._due, None
            self._table.play(Drop(place))

    def steer(self, steer: Steer, camera: Camera) -> None:
        dragged = steer.drag[0] / scenery.unit_of(camera)
        self._aim_at(self._aim + dragged + steer.aim * AIM_SPEED * self._aims)

    def register(self, ui: Ui, camera: Camera) -> None:
        kind = self._table.state.kind
        room = scenery.inside(kind)
        target = Target("jar", JAR, camera.bounds(room), self._drop, self.can_drop)
        target.solid, target.value = (room, camera), self._under_hand()
        target.on_scrub = lambda across: self._aim_at(kind.width * (across - 0.5))
        target.on_step = lambda step: self._aim_at(self._aim + step * AIM_STEP)
        self._pressed = ui.target(target).pressed
        for name, way in (("left", -1), ("right", 1)):
            edge = target.rect.x if way < 0 else target.rect.right
            width = min(MARGIN, edge, ui.window.w - edge)
            side = target.rect._replace(x=edge - width * (way < 0), w=width)
            beside = Target(f"beside/{name}", JAR, side, self._drop, target.enabled)
            beside.focusable = False
            self._pressed |= ui.target(beside).pressed
        if ui.pointer and ui.pointer != self._pointer:
            self._aim_at(camera.ray(ui.pointer)[0][0])
        self._pointer, self._aims = ui.pointer, ui.focus == "jar"
        self._by_pointer = ui.device in ("mouse", "touch")
        ui.suggest("jar", self._table.state.shaking > 0)  # Back from the button, after a shake.

    def draw(self, ui: Ui, stage: Stage, camera: Camera, part: float) -> None:
        """The next die grows in the hand while it is not ready. `part` of a tick has passed."""
        jar, timeline = self._table.state, self._table.timeline
        kind, rung = jar.kind, jar.kind.rungs[jar.hand]
        x = kind.within_mouth(timeline.glide("aim", self._aim, 0.06), jar.hand)
        ready = min(max(1 - (jar.wait - part) / GROW_TICKS, 0), 1) if jar.wait else 1
        grip = timeline.glide("grip", float(self._pressed or self._due is not None))
        grip = max(grip, 1 - self._too_early.value)
        if ready:
            scale = overshoot(ready) * (1 + 0.12 * grip)
            style = STYLES[self._table.look]
            models.put_die(stage, style, rung, (x, kind.hand, 0), jar.hand_turn, scale=scale)
        if jar.shaking:
            return
        path = scenery.rect_of(camera, x, landing_height(jar, x), x, kind.hand - rung.radius - 0.2)
        ink = models.material(rung).colour.mix(theme.CREAM, 0.5 + 0.5 * grip)
        ink = ink.faded(0.25 + 0.3 * grip if jar.wait else 0.85)
        falling = [outline_of(camera, kind, die) for die in jar.dice if not die.landed]
        for y in range(round(path.y), round(path.bottom), 16):
            dash = Rect(round(path.x) - 2, y, 4, 8)
            if not any(map(dash.overlaps, falling)):
                ui.box(dash, ink, radius=2)

    def _under_hand(self) -> str:
        """It follows a moving pile only when the hand moves, or each bounce would be spoken."""
        jar, last = self._table.state, self._aim_words
        if not last or last[0] != self._aim or (jar.is_settled and last[1] is not jar):
            last = self._aim_words = self._aim, jar, words.aim(jar, self._aim)
        return last[2]

    def _aim_at(self, x: float) -> None:
        self._aim = self._table.state.kind.within_mouth(x, 0)

    def _drop(self) -> None:
        """An early press waits its turn, unless it is half of a double-click or one is waiting."""
        table, (when, where) = self._table, self._last_press
        now = table.timeline.now
        doubled = now - when < DOUBLE_SECONDS and abs(self._aim - where) < DOUBLE_REACH
        if not self.can_drop:
            return
        if not table.state.wait:
            table.play(Drop(self._aim))
        elif self._due is None and not (doubled and self._by_pointer):
            self._due = self._aim
        else:
            self._too_early = table.timeline.tween(0.2)
            table.sound("tick", pitch=0.7, volume=0.6)
            return
        self._last_press = now, self._aim
