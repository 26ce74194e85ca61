"""The jar on the table: aiming, dropping, and running the physics on the game's clock."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from parlour import (
    Camera,
    Device,
    Figure,
    Layout,
    Rect,
    Scoreboard,
    Stage,
    Steer,
    Table,
    Target,
    Tween,
    Ui,
    View,
    dotted,
    overshoot,
    theme,
)
from parlour_games.dice import tr
from parlour_games.dice.bests import Rival
from parlour_games.dice.jar import progress, words
from parlour_games.dice.jar.ladder import HAND, RADII, RUNGS, TOP, WIDTH, within_walls
from parlour_games.dice.jar.rules import (
    OVERFLOW_AFTER,
    TICKS_A_SECOND,
    WARN_AFTER,
    Die,
    Drop,
    Dropped,
    Event,
    Jar,
    Merged,
    Move,
    Overflowed,
)
from parlour_games.dice.jar.view import models, scenery
from parlour_games.dice.jar.view.aftermath import Aftermath
from parlour_games.dice.jar.view.clatter import Clatter
from parlour_games.dice.jar.view.pile import Pile, landing_height
from parlour_games.dice.view.points import draw_tag, tag_at
from parlour_games.dice.view.scoreboard import figures

if TYPE_CHECKING:
    from parlour_games.dice.jar.physics import Physics

MOST_TICKS_A_FRAME = 4  # below 15 frames a second the pile slows, or the frames would get slower
CHECKPOINT_TICKS = 180
DOUBLE_SECONDS = 0.3  # within which a second press in one place is a double-click
GROW_TICKS = 10  # by which time the last die has fallen clear of the hand
MARGIN = 56  # logical pixels beside the glass in which a press still drops
AIM_SPEED = 13.0  # units a second, under a held key or the stick
AIM_STEP = 0.25
SCALE = (0, 0, 2, 4, 7, 9, 12)  # semitones of the chime, for each rung made
POINTS_SECONDS = 0.9
TAG_REACH = (4.2, 3.2)  # units across and up that a tag of points covers as it rises
RESULT_WIDTH = 216  # the least beside the jar, in logical pixels
CARD_ROOM, BANNER_HEIGHT = 232, 72  # with less room than that under the pile, it is a banner

JAR = tr("Jar")
_RULE, _ACCEPT = tr("Two of a kind merge"), tr("{accept} to drop")
PROMPTS: dict[Device, str] = {
    "mouse": dotted(tr("Point and click to drop"), _RULE),
    "touch": dotted(tr("Slide to aim, let go to drop"), _RULE),
    "keys": dotted(tr("{left} and {right} to aim"), _ACCEPT),
    "pad": dotted(tr("Stick or D-pad to aim"), _ACCEPT),
}


class JarView(View[Jar, Move, Event]):
    def __init__(self, table: Table[Jar, Move]) -> None:
        super().__init__(table)
        self._pile, self._clatter = Pile(table.timeline), Clatter()
        self._physics: Physics
        self._camera: Camera | None = None
        self._owed, self._unsaved = 0.0, 0
        self._aim, self._aims = 0.0, False
        self._aim_words: tuple[float, Jar, str] | None = None
        self._due: float | None = None
        self._last_press = (-math.inf, 0.0)
        self._pointer: tuple[float, float] | None = None
        self._points: list[tuple[Merged, Tween]] = []
        self._rival = Rival()
        self._highest = 0
        self._aftermath: Aftermath | None = None
        self._pressed = self._by_pointer = False
        self._too_early = table.timeline.tween(0)

    @property
    def in_motion(self) -> bool:
        return self._aftermath.is_moving if self._aftermath else not self.table.state.is_settled

    def reset(self) -> None:
        from parlour_games.dice.jar.physics import Physics  # Not needed before this game opens.

        self._physics, self._owed, self._points = Physics(), 0.0, []
        self._pile.clear()
        self._aim_words = None
        self._due, jar = None, self.table.state
        self._aftermath = Aftermath(jar, self._physics) if jar.is_over else None
        self._highest = jar.highest
        self._rival = progress.rival_of(self.table)

    def advance(self, seconds: float) -> None:
        table = self.table
        if not self.in_motion:
            return
        self._owed = min(self._owed + seconds * TICKS_A_SECOND, MOST_TICKS_A_FRAME)
        while self._owed > 1 - 1e-6 and self.in_motion:
            self._owed, self._unsaved = max(self._owed - 1, 0), self._unsaved + 1
            if self._aftermath:
                self._pile.remember(self._aftermath.jar)
                self._aftermath.tick()
                continue
            self._pile.remember(table.state)
            table.tick(self._physics.tick(table.state.dice))
            if self._due is not None and not table.state.wait:
                place, self._due = self._due, None
                table.play(Drop(place))
            if knock := self._clatter.hear(*self._physics.impact):
                table.sound("die", pitch=knock.pitch, volume=knock.volume)
            if (danger := table.state.danger) >= WARN_AFTER and danger % WARN_AFTER == 0:
                table.sound("refuse", pitch=1 + danger / OVERFLOW_AFTER)
        if self._unsaved >= CHECKPOINT_TICKS or not self.in_motion:
            self._unsaved = 0
            table.checkpoint()

    def show(self, events: Sequence[Event]) -> None:
        table = self.table
        for event in events:
            match event:
                case Dropped():
                    table.sound("whoosh", pitch=0.8)
                    self._unsaved = 0
                case Merged():
                    self._celebrate(event)
                case Overflowed():
                    self._aftermath = Aftermath(table.state, self._physics)
                    table.sound("over")
                    table.rumble(1, 0.5)
                    table.timeline.tween(1.0)  # Time to see which die it was.
        self._highest = table.state.highest

    def steer(self, steer: Steer) -> None:
        if self._camera:
            unit = scenery.rect_of(self._camera, 0, 0, 1, 1).w
            self._aim_at(self._aim + steer.drag[0] / unit + steer.aim * AIM_SPEED * self._aims)

    def draw(self, ui: Ui, layout: Layout) -> None:
        table, jar = self.table, self._aftermath.jar if self._aftermath else self.table.state
        camera = self._camera = scenery.camera_for(layout.board)
        stage = ui.stage(camera, scenery.BACKDROP, in_front=True)
        with ui.still():
            ui.repeat(scenery.draw_behind, camera)
        self._register_jar(ui, camera)
        stage.repeat(scenery.put_jar)
        self._pile.draw(stage, jar, self._owed)
        if not (jar.is_over and _result_goes_below(layout) and not table.timeline.busy):
            stage.repeat(scenery.put_ladder)
            ui.repeat(scenery.draw_ladder, camera, jar.highest if jar.made else -1, not jar.is_over)
        ui.repeat(scenery.draw_line, camera, jar.danger >= WARN_AFTER)
        if table.can_play:
            self._draw_hand(ui, stage, camera)
        self._draw_danger(ui, camera, jar)
        ui.on_top(partial(self._draw_points, ui, camera))  # over the sparks and the confetti

        room = layout.places["next"].inset(0, -4)
        (x, y, _), unit = camera.ray(room.centre)[0], scenery.rect_of(camera, 0, 0, 1, 1).w
        scale = min(min(room.w, room.h) / unit / 3.6, 1)
        models.put_die(
            stage,
            jar.next,
            (x, y, scenery.NEXT_DEPTH),
            models.showing_best_face(jar.next),
            scale=scale,
            still=True,
        )

    def scoreboard(self, layout: Layout) -> Scoreboard:
        jar = self._aftermath.jar if self._aftermath else self.table.state
        upcoming = Figure("next", tr("Next"), RUNGS[jar.next].name, share=0.42, marks=())
        area = scenery.above_table(scenery.camera_for(layout.board), layout.panel)
        return Scoreboard([*figures(self.table, jar.score, self._rival), upcoming], area=area)

    def prompt(self, device: Device) -> str | None:
        if not self.table.can_play:
            return None
        return tr("Over the line! Merge it down") if self.warns else PROMPTS[device]

    @property
    def warns(self) -> bool:
        return self.table.state.danger >= WARN_AFTER

    def result_is_best(self) -> bool:
        return self._rival.is_beaten(self.table.state.score, self.table.assisted)

    def result_note(self) -> str | None:
        return self._rival.remark(self.table, self.table.state.score)

    def result_area(self, layout: Layout) -> Rect:
        """Clear of the pile as far as can be: across from the scores, or under the jar."""
        board, panel = layout.board, layout.panel
        if _result_goes_below(layout):
            floor = scenery.rect_of(scenery.camera_for(board), 0, 0, 0, 0).y
            room = board.bottom + 3 * theme.GAP - floor
            toast = 0 if panel.w > panel.h else theme.BUTTON  # Only portrait has that on top.
            if room - toast < CARD_ROOM:
                return Rect(board.x, floor, board.w, room).middle(min(board.w, 464), BANNER_HEIGHT)
            return Rect(board.x, floor + 3 * theme.GAP, board.w, room - 4 * theme.GAP)
        return board._replace(x=board.x + board.right - panel.right, w=panel.w)

    def _register_jar(self, ui: Ui, camera: Camera) -> None:
        target = Target("jar", JAR, camera.bounds(scenery.TARGET), self._drop, self.table.can_play)
        target.solid, target.value = (scenery.TARGET, camera), self._under_hand()
        target.on_scrub = lambda across: self._aim_at(WIDTH * (across - 0.5))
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
        ui.suggest("jar")

    def _under_hand(self) -> str:
        """It follows a moving pile only when the hand moves, or each bounce would be spoken."""
        jar, last = self.table.state, self._aim_words
        if not last or last[0] != self._aim or (jar.is_settled and last[1] is not jar):
            last = self._aim_words = self._aim, jar, words.aim(jar, self._aim)
        return last[2]

    def _draw_hand(self, ui: Ui, stage: Stage, camera: Camera) -> None:
        """The next die grows in the hand while it is not ready to be dropped."""
        jar = self.table.state
        x = within_walls(self.table.timeline.glide("aim", self._aim, 0.06), jar.hand)
        ready = min(max(1 - (jar.wait - self._owed) / GROW_TICKS, 0), 1) if jar.wait else 1
        grip = self.table.timeline.glide("grip", float(self._pressed or self._due is not None))
        grip = max(grip, 1 - self._too_early.value)
        if ready:
            scale = overshoot(ready) * (1 + 0.12 * grip)
            models.put_die(stage, jar.hand, (x, HAND, 0), jar.hand_turn, scale=scale)
        path = scenery.rect_of(camera, x, landing_height(jar, x), x, HAND - RADII[jar.hand] - 0.2)
        ink = models.COLOURS[jar.hand].mix(theme.CREAM, 0.5 + 0.5 * grip)
        ink = ink.faded(0.25 + 0.3 * grip if jar.wait else 0.85)
        falling = [_outline(camera, die) for die in jar.dice if not die.landed]
        for y in range(round(path.y), round(path.bottom), 16):
            dash = Rect(round(path.x) - 2, y, 4, 8)
            if not any(map(dash.overlaps, falling)):
                ui.box(dash, ink, radius=2)

    def _draw_danger(self, ui: Ui, camera: Camera, jar: Jar) -> None:
        """The die that has been over the line longest is ringed, beside the time that is left."""
        if jar.danger < WARN_AFTER:
            return
        die, left = jar.culprit, OVERFLOW_AFTER - jar.danger
        ring = _outline(camera, die)
        ui.outline(ring, scenery.ALARM, radius=ring.w / 2, width=3)
        seconds, tenths = divmod(math.ceil(10 * left / TICKS_A_SECOND), 10)
        # Translators: a countdown, such as 1.5. Use your decimal sign.
        countdown = tr("{seconds}.{tenths}", seconds=seconds, tenths=tenths)
        text = countdown if left else tr("Too high")
        width = max(64 if left else 104, ui.text_width(text, theme.BODY, "display") + 2 * theme.GAP)
        inwards = -math.copysign(1, die.pose.x)
        badge = ring.middle(width, 30).moved(inwards * (ring.w + width + 4) / 2, 0)
        ui.shelter(badge)
        ui.box(badge, scenery.ALARM, radius=15)
        ui.text(text, badge, theme.NIGHT, font="display")

    def _draw_points(self, ui: Ui, camera: Camera) -> None:
        self._points = [(event, tween) for event, tween in self._points if not tween.done]
        for event, tween in self._points:
            x, y = camera.project((event.die.pose.x, event.die.pose.y + RADII[event.die.rung], 0))
            paid = event.points, event.combo, theme.BODY
            tag = ui.within_window(tag_at(ui, (x, y - 36 * tween.value), *paid))
            draw_tag(ui, tag, *paid, min(5 * (1 - tween.elapsed / POINTS_SECONDS), 1))

    def _celebrate(self, event: Merged) -> None:
        table, die = self.table, event.die
        self._pile.merge(event)
        # Of two tags that would lie on each other, the one that is worth more stays.
        met = [each for each in self._points if _tags_meet(each[0].die, die)]
        if all(earlier.points <= event.points for earlier, _ in met):
            self._points = [each for each in self._points if each not in met]
            self._points.append((event, table.timeline.tween(POINTS_SECONDS)))
        table.sound("pop", pitch=1.3 / RADII[die.rung] ** 0.4)
        table.sound("chime", pitch=2 ** (SCALE[die.rung] / 12), volume=0.8)
        table.rumble(0.15 + 0.1 * die.rung)
        if self._camera:
            at, colour = self._camera.project((die.pose.x, die.pose.y, 0)), models.COLOURS[die.rung]
            table.particles.sparks(
                at, (colour, theme.CREAM), count=8 + 2 * die.rung, speed=300 + 50 * die.rung
            )
            if die.rung == TOP > self._highest:
                table.particles.confetti(at, models.COLOURS, count=80, speed=1300, seconds=2)
                table.sound("win")

    def _aim_at(self, x: float) -> None:
        self._aim = within_walls(x, 0)

    def _drop(self) -> None:
        """An early press waits its turn, unless it is half of a double-click or one is waiting."""
        table, (when, where) = self.table, self._last_press
        doubled = table.timeline.now - when < DOUBLE_SECONDS and abs(self._aim - where) < RADII[0]
        if not table.state.wait:
            table.play(Drop(self._aim))
        elif self._due is None and not (doubled and self._by_pointer):
            self._due = self._aim
        else:
            self._too_early = table.timeline.tween(0.2)
            table.sound("tick", pitch=0.7, volume=0.6)
            return
        self._last_press = table.timeline.now, self._aim


def _result_goes_below(layout: Layout) -> bool:
    """There it takes the ladder's place."""
    return layout.panel.w > layout.panel.h or layout.panel.w < RESULT_WIDTH


def _tags_meet(one: Die, other: Die) -> bool:
    rise = one.pose.y + RADII[one.rung] - other.pose.y - RADII[other.rung]
    return abs(one.pose.x - other.pose.x) < TAG_REACH[0] and abs(rise) < TAG_REACH[1]


def _outline(camera: Camera, die: Die) -> Rect:
    x, y, reach = die.pose.x, die.pose.y, RADII[die.rung] + 0.2
    return scenery.rect_of(camera, x - reach, y - reach, x + reach, y + reach)
