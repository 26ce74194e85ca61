"""The jar on the table: its picture, its scores, and running the physics on the game's clock."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from parlour import (
    Camera,
    Control,
    Device,
    Layout,
    Rect,
    Scoreboard,
    Stage,
    Steer,
    Table,
    Ui,
    View,
    dotted,
    theme,
    voiced,
)
from parlour_games.dice import tr
from parlour_games.dice.bests import Rivalry
from parlour_games.dice.jar import progress, shaking, teaching
from parlour_games.dice.jar.ladder import PEBBLE, Kind
from parlour_games.dice.jar.rules import (
    STREAK,
    Burst,
    Crumbled,
    Dropped,
    EarnedShake,
    Event,
    Merged,
    Move,
    Overflowed,
    Pelted,
    RanOut,
    Shake,
    Shaken,
)
from parlour_games.dice.jar.state import OVERFLOW_AFTER, TICKS_A_SECOND, WARN_AFTER, Jar
from parlour_games.dice.jar.view import models, rack, scenery, standing
from parlour_games.dice.jar.view.aftermath import Aftermath
from parlour_games.dice.jar.view.cheers import Cheers
from parlour_games.dice.jar.view.clatter import Clatter
from parlour_games.dice.jar.view.hand import Hand
from parlour_games.dice.jar.view.pile import Pile, outline_of
from parlour_games.dice.view.styles import STYLES, Style

if TYPE_CHECKING:
    from parlour_games.dice.jar.physics import Physics

MOST_TICKS_A_FRAME = 4  # below 15 frames a second the pile slows, or the frames would get slower
CHECKPOINT_TICKS = 180
NOTED_STREAK = 3  # from which the prompt counts towards a shake
LEAST_COLUMN = 168  # logical pixels of height for three figures, which a lesson may not leave
RESULT_WIDTH = 216  # the least beside the jar, in logical pixels
CARD_ROOM, BANNER_HEIGHT = 232, 72  # with less room than that under the pile, it is a banner
UNCOVERED = 0.6  # of a tall jar's line: the pile above it stays in sight beside the result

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
        self._pile, self._clatter, self._hand = Pile(table.timeline), Clatter(), Hand(table)
        self._physics: Physics
        self._cheers: Cheers
        self._camera: Camera | None = None
        self._owed, self._unsaved = 0.0, 0
        self._rivalry: Rivalry
        self._aftermath: Aftermath | None = None

    @property
    def in_motion(self) -> bool:
        return self._aftermath.is_moving if self._aftermath else not self.table.state.is_settled

    def reset(self) -> None:
        from parlour_games.dice.jar.physics import Physics  # Not needed before this game opens.

        jar = self.table.state
        self._physics, self._owed, self._cheers = Physics(jar.kind), 0.0, Cheers(self.table)
        self._pile.clear()
        self._hand.forget()
        self._aftermath = Aftermath(jar, self._physics) if jar.is_over else None
        self._rivalry = Rivalry(self.table, partial(progress.best_of, kind=jar.kind))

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
            table.tick(self._physics.tick(table.state.dice, table.state.shaking))
            self._hand.drop_if_due()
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
                    self._pile.merge(event)
                    self._cheers.merged(event, self._camera)
                case Burst():
                    self._cheers.burst(event, self._camera)
                case EarnedShake():
                    self._cheers.earned_shake()
                case Shaken():
                    self._hand.forget()
                    table.sound("sweep")
                    table.rumble(0.7, 1)
                case Pelted():
                    table.sound("thud", pitch=0.8)
                    table.rumble(0.4)
                case Crumbled():
                    self._cheers.crumbled(event, self._camera)
                case RanOut():
                    self._aftermath = Aftermath(table.state, self._physics)
                    table.sound("chime")
                case Overflowed():
                    self._aftermath = Aftermath(table.state, self._physics)
                    table.sound("over")
                    table.rumble(1, 0.5)
                    table.timeline.tween(1.0)  # Time to see which die it was.

    def steer(self, steer: Steer) -> None:
        if self._camera:
            self._hand.steer(steer, self._camera)

    def draw(self, ui: Ui, layout: Layout) -> None:
        table, jar = self.table, self._aftermath.jar if self._aftermath else self.table.state
        kind, style = jar.kind, STYLES[table.look]
        camera = self._camera = scenery.camera_for(kind, layout.board)
        stage = ui.stage(camera, scenery.BACKDROP, in_front=True)
        with ui.still():
            ui.repeat(scenery.draw_behind, kind, camera)
        self._hand.register(ui, camera)
        sways = jar.shaking and not table.reduced_motion
        sway = shaking.sway(jar.shaking - self._owed) if sways else 0
        stage.repeat(scenery.put_table, style, kind)
        scenery.put_jar(stage, style, kind, sway)
        self._pile.draw(stage, style, jar, self._owed, sway)
        if not (jar.is_over and _result_hides_ladder(kind, layout) and not table.timeline.busy):
            stage.repeat(rack.put_ladder, style, kind)
            highest = jar.highest if jar.made else -1
            ui.repeat(rack.draw_names, kind, camera, highest, not jar.is_over)
        ui.repeat(scenery.draw_line, kind, camera, jar.danger >= WARN_AFTER)
        if self._hand.can_drop:
            self._hand.draw(ui, stage, camera, self._owed)
        _draw_danger(ui, camera, jar)
        if jar.has_left(2):
            _put_next(stage, style, camera, jar, layout.places["next"])
        self._cheers.put_halos(stage)
        ui.on_top(partial(self._cheers.draw_words, ui, camera))  # over the sparks and the confetti

    def scoreboard(self, layout: Layout) -> Scoreboard:
        jar = self.table.state
        area = scenery.above_table(scenery.camera_for(jar.kind, layout.board), layout.panel)
        entries = standing.entries(self.table, self._rivalry.rival)
        if self.table.occasion.lesson and area.w < area.h < LEAST_COLUMN:
            entries = [entry for entry in entries if entry.id != "best"]
        return Scoreboard(entries, area=area)

    def hud_controls(self) -> Sequence[Control]:
        jar, shake = self.table.state, partial(self.table.play, Shake())
        if not jar.kind.has_shakes:
            return ()
        ready = jar.can_shake and self.table.can_play
        return (Control("shake", _shake_label(jar), "dice/shake", shake, ready, "shake"),)

    def prompt(self, device: Device) -> str | None:
        jar = self.table.state
        if not self.table.can_play:
            return None
        if self.warns and jar.can_shake:
            return tr("Over the line! Shake the jar")
        if self.warns:
            return tr("Over the line! Merge it down")
        if jar.streak >= NOTED_STREAK:
            return tr(
                "{n} drops in a row have merged. {goal} earn a shake", n=jar.streak, goal=STREAK
            )
        if any(die.rung == PEBBLE for die in jar.dice):
            return tr("A merge beside a pebble breaks it")
        return standing.next_medal(jar) if self.table.is_daily and jar.limit else PROMPTS[device]

    @property
    def warns(self) -> bool:
        return self.table.state.danger >= WARN_AFTER

    def more_rules(self) -> Sequence[str]:
        jar, in_duel = self.table.state, self.table.occasion.duel
        more = [teaching.SHORT_RULE] * bool(jar.limit) + [teaching.PEBBLE_RULE] * in_duel
        return [*teaching.RULES_OF[jar.kind], *more]

    def result_is_best(self) -> bool:
        jar = self.table.state
        return not jar.limit and self._rivalry.rival.is_beaten(jar.score, self.table.assisted)

    def result_note(self) -> str | None:
        if (jar := self.table.state).limit:
            return tr.plural(
                "{n} hit with {dice} dice", "{n} hits with {dice} dice", jar.hits, dice=jar.drops
            )
        return self._rivalry.rival.remark(self.table, jar.score)

    def result_area(self, layout: Layout) -> Rect:
        """Clear of the die that lost: across from the scores, or low on the screen."""
        board, panel, kind = layout.board, layout.panel, self.table.state.kind
        if not _result_goes_below(layout):
            return board._replace(x=board.x + board.right - panel.right, w=panel.w)
        height = UNCOVERED * kind.line if scenery.is_tall(kind) else 0
        top = scenery.camera_for(kind, board).project((0, height, 0))[1]
        room = board.bottom + 3 * theme.GAP - top
        toast = 0 if panel.w > panel.h else theme.BUTTON  # Only portrait has that on top.
        if room - toast < CARD_ROOM:
            return Rect(board.x, top, board.w, room).middle(min(board.w, 464), BANNER_HEIGHT)
        return Rect(board.x, top + 3 * theme.GAP, board.w, room - 4 * theme.GAP)


def _shake_label(jar: Jar) -> str:
    """How many are in hand, or how near the first is."""
    if jar.shakes:
        printed = tr("Shake ×{n}", n=jar.shakes)
        spoken = tr.plural("Shake, {n} in hand", "Shake, {n} in hand", jar.shakes)
    else:
        printed = tr("Shake {n}/{goal}", n=jar.streak, goal=STREAK)
        spoken = tr("Shake, {n} of {goal} drops in a row", n=jar.streak, goal=STREAK)
    return voiced(printed, spoken)


def _put_next(stage: Stage, style: Style, camera: Camera, jar: Jar, place: Rect) -> None:
    """Larger for a higher rung, but by less than in the jar, so that a d4 can be made out."""
    rung, (x, y, _) = jar.kind.rungs[jar.next], camera.ray(place.centre)[0]
    radius = min(place.w, place.h + 8) / scenery.unit_of(camera) * (0.38 + 0.02 * jar.next)
    at, turn = (x, y, scenery.NEXT_DEPTH), models.showing_best_face(rung)
    models.put_die(stage, style, rung, at, turn, scale=radius / rung.radius, still=True)


def _draw_danger(ui: Ui, camera: Camera, jar: Jar) -> None:
    """The die that has been over the line longest is ringed, beside the time that is left."""
    if jar.danger < WARN_AFTER:
        return
    die, left = jar.culprit, OVERFLOW_AFTER - jar.danger
    ring = outline_of(camera, jar.kind, die)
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


def _result_goes_below(layout: Layout) -> bool:
    return layout.panel.w > layout.panel.h or layout.panel.w < RESULT_WIDTH


def _result_hides_ladder(kind: Kind, layout: Layout) -> bool:
    return _result_goes_below(layout) and not scenery.is_tall(kind)
