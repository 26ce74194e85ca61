"""The dice in the jar as they are seen: between two ticks, glowing, swelling and merging."""

import math

from parlour import Camera, Rect, Stage, Timeline, Tween, linear, overshoot
from parlour_games.dice.jar.ladder import Kind
from parlour_games.dice.jar.rules import MERGE_AFTER, Merged
from parlour_games.dice.jar.solids import Quaternion
from parlour_games.dice.jar.state import Die, Jar, Pose
from parlour_games.dice.jar.view import models, scenery
from parlour_games.dice.view.styles import Style

SWELL_SECONDS = 0.22
MEET_SECONDS = 0.09
MANY = 10  # moving dice; from there on it is cheaper to draw them all as moving


class Pile:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._before: dict[int, Pose] = {}
        self._merges: dict[int, tuple[Merged, Tween]] = {}

    def clear(self) -> None:
        self._before, self._merges = {}, {}

    def remember(self, jar: Jar) -> None:
        """A tick is about to change these poses."""
        self._before = {die.id: die.pose for die in jar.dice}

    def merge(self, event: Merged) -> None:
        self._merges[event.die.id] = event, self._timeline.tween(SWELL_SECONDS, ease=linear)

    def draw(self, stage: Stage, style: Style, jar: Jar, part: float, sway: float) -> None:
        """`part` of a tick has passed since the last, and a shake has moved the jar by `sway`."""
        self._merges = {key: each for key, each in self._merges.items() if not each[1].done}
        glows = {die: built / MERGE_AFTER for a, b, built in jar.touching for die in (a, b)}
        calm = sum(not die.pose.is_still for die in jar.dice) < MANY
        for die in jar.dice:
            x, y, turn = between(self._before.get(die.id, die.pose), die.pose, part)
            x, rung = x + sway, jar.kind.shapes[die.rung]
            scale, glow = 1.0, glows.get(die.id, 0.0)
            if die.id in self._merges:
                event, tween = self._merges[die.id]
                scale, glow = 0.7 + 0.3 * overshoot(tween.value), max(glow, 1 - tween.value)
                _put_parts(stage, style, jar.kind, event, x, y, tween.elapsed / MEET_SECONDS)
            still = calm and die.pose.is_still and not glow
            models.put_die(stage, style, rung, (x, y, 0), turn, scale=scale, glow=glow, still=still)
            scenery.put_shadow(stage, rung.radius, x, y, still)


def between(before: Pose, after: Pose, part: float) -> tuple[float, float, Quaternion]:
    if before is after or after.is_still:
        return after.x, after.y, after.turn
    (x0, y0, z0, w0), (x1, y1, z1, w1), rest = before.turn, after.turn, 1 - part
    x, y, z, w = (
        x0 * rest + x1 * part,
        y0 * rest + y1 * part,
        z0 * rest + z1 * part,
        w0 * rest + w1 * part,
    )
    size = math.hypot(x, y, z, w)
    turn = (x / size, y / size, z / size, w / size)
    return before.x * rest + after.x * part, before.y * rest + after.y * part, turn


def landing_height(jar: Jar, x: float) -> float:
    """About where something falling at `x` would meet the pile."""
    tops = (
        die.pose.y + math.sqrt(room)
        for die in jar.dice
        if die.landed
        and (room := (0.8 * jar.kind.radii[die.rung]) ** 2 - (die.pose.x - x) ** 2) > 0
    )
    return max(tops, default=0.0)


def outline_of(camera: Camera, kind: Kind, die: Die) -> Rect:
    return scenery.around(camera, die.pose.x, die.pose.y, kind.radii[die.rung] + 0.2)


def _put_parts(
    stage: Stage, style: Style, kind: Kind, event: Merged, x: float, y: float, part: float
) -> None:
    """The two that merged, as they slide into the new die and shrink."""
    for each in event.parts if part < 1 else ():
        was = each.pose
        at = (was.x + (x - was.x) * part, was.y + (y - was.y) * part, 0)
        models.put_die(stage, style, kind.rungs[each.rung], at, was.turn, scale=1 - 0.6 * part)
