"""What a merge sets off: its tag of points, its sounds and sparks, and the honours of a prize."""

import math
from typing import NamedTuple

from parlour import Camera, Stage, Table, Tween, Ui, ease_out, linear, overshoot, pose, theme
from parlour_games.dice import tr
from parlour_games.dice.jar import progress
from parlour_games.dice.jar.rules import STREAK, Burst, Crumbled, Merged, Move
from parlour_games.dice.jar.state import Jar
from parlour_games.dice.jar.view import models, scenery
from parlour_games.dice.view.points import draw_tag, tag_at

SCALE = (0, 0, 2, 4, 7, 9, 12, 14, 16, 19, 21)  # semitones of the chime, for each rung made
POINTS_SECONDS = 0.9
TAG_REACH = (4.2, 3.2)  # units across and up that a tag of points covers as it rises
HALO_SECONDS, BANNER_SECONDS = 1.1, 2.6
HALO_STARS = 12
BANNER_HEIGHT = 84  # logical pixels


class Tag(NamedTuple):
    x: float
    y: float
    points: int
    combo: int
    tween: Tween


class Halo(NamedTuple):
    x: float
    y: float
    radius: float
    tween: Tween


class Banner(NamedTuple):
    title: str
    note: str
    tween: Tween


class Cheers:
    def __init__(self, table: Table[Jar, Move]) -> None:
        self._table, self._highest = table, table.state.highest
        self._tags: list[Tag] = []
        self._halos: list[Halo] = []
        self._banner: Banner | None = None

    def merged(self, event: Merged, camera: Camera | None) -> None:
        table, kind, die = self._table, self._table.state.kind, event.die
        rung, (x, y) = kind.rungs[die.rung], (die.pose.x, die.pose.y)
        self._tag(x, y + rung.radius, event)
        table.sound("pop", pitch=1.3 / rung.radius**0.4)
        table.sound("chime", pitch=2 ** (SCALE[die.rung] / 12), volume=0.8)
        table.rumble(0.15 + 0.6 * die.rung / kind.top)
        is_first, self._highest = die.rung > self._highest, max(self._highest, die.rung)
        is_event = rung.is_prize and (is_first or (die.rung == kind.top and kind.burst > 0))
        if rung.is_prize:
            self._halos.append(Halo(x, y, rung.radius, self._tween(HALO_SECONDS)))
        if is_event:
            self._proclaim(tr("A {die}!", die=rung.name), self._worth_of(die.rung))
            table.sound("fanfare" if die.rung == kind.top else "win")
        if camera:
            at, colours = camera.project((x, y, 0)), (models.material(rung).colour, theme.CREAM)
            table.particles.sparks(at, colours, count=8 + 2 * die.rung, speed=300 + 50 * die.rung)
            if is_event:
                count = 140 if die.rung == kind.top else 50
                table.particles.confetti(at, models.COLOURS, count=count, speed=1300, seconds=2)

    def burst(self, event: Burst, camera: Camera | None) -> None:
        table, radius = self._table, self._table.state.kind.rungs[-1].radius
        places = [(part.pose.x, part.pose.y) for part in event.parts]
        self._tag(sum(x for x, _ in places) / 2, sum(y for _, y in places) / 2, event)
        self._proclaim(tr("They burst!"), tr("The jar has room again"))
        table.sound("blast")
        table.sound("fanfare")
        table.rumble(1, 0.5)
        for x, y in places:
            self._halos.append(Halo(x, y, radius, self._tween(HALO_SECONDS)))
            if camera:
                at, gold = camera.project((x, y, 0)), (theme.GOLD, theme.CREAM)
                table.particles.sparks(at, gold, count=60, speed=1100)
                table.particles.confetti(at, gold, count=90, speed=1500, seconds=2.5)

    def crumbled(self, event: Crumbled, camera: Camera | None) -> None:
        self._table.sound("thud", pitch=1.4, volume=0.6)
        if camera:
            for pebble in event.pebbles:
                at = camera.project((pebble.pose.x, pebble.pose.y, 0))
                self._table.particles.sparks(at, (models.STONE, theme.CREAM), count=10, speed=260)

    def earned_shake(self) -> None:
        self._table.sound("sparkle")
        if not self._banner or self._banner.tween.done:
            self._proclaim(tr("A shake!"), tr("{n} drops in a row have merged", n=STREAK))

    def put_halos(self, stage: Stage) -> None:
        """A ring of stars that spreads from a prize. Under reduced motion it only fades."""
        self._halos = [halo for halo in self._halos if not halo.tween.done]
        for x, y, radius, tween in self._halos:
            spread = 0.3 if self._table.reduced_motion else ease_out(tween.value)
            reach, ink = radius + (2 + radius / 2) * spread, theme.GOLD.faded(1 - tween.value**2)
            stage.ring(pose((x, y, radius), scale=2 * reach), ink, width=0.02)
            for star in range(HALO_STARS):
                angle, far = math.tau * (star + spread) / HALO_STARS, reach + 0.9
                at = x + far * math.cos(angle), y + far * math.sin(angle), radius
                stage.icon("star", pose(at, scale=1.3 - 0.5 * (star % 2)), ink)

    def draw_words(self, ui: Ui, camera: Camera) -> None:
        self._tags = [tag for tag in self._tags if not tag.tween.done]
        for tag in self._tags:
            (x, y), paid = camera.project((tag.x, tag.y, 0)), (tag.points, tag.combo, theme.BODY)
            rect = ui.within_window(tag_at(ui, (x, y - 36 * ease_out(tag.tween.value)), *paid))
            draw_tag(ui, rect, *paid, min(5 * (1 - tag.tween.value), 1))
        if self._banner and not self._banner.tween.done and self._table.can_play:
            self._draw_banner(ui, camera, self._banner)

    def _draw_banner(self, ui: Ui, camera: Camera, banner: Banner) -> None:
        """On the jar's shoulder, under the hand and above most piles."""
        kind, part = self._table.state.kind, banner.tween.value
        shoulder = scenery.rect_of(camera, -kind.width / 2, kind.line, kind.width / 2, kind.line)
        widths = (
            ui.text_width(banner.title, theme.TITLE, "display"),
            ui.text_width(banner.note, theme.SMALL),
        )
        grown = 1 if ui.reduced_motion else 0.8 + 0.2 * overshoot(min(8 * part, 1))
        width = min((max(widths) + 6 * theme.GAP) * grown, ui.window.w - 2 * theme.GAP)
        plate = ui.within_window(shoulder.middle(width, BANNER_HEIGHT * grown))
        with ui.faded(min(16 * part, 8 * (1 - part), 1)):
            ui.shadow(plate, radius=theme.CORNER, blur=20, colour=theme.GOLD.faded(0.5))
            ui.box(plate, theme.NIGHT.faded(0.94), radius=theme.CORNER)
            ui.outline(plate, theme.GOLD, radius=theme.CORNER)
            title, note = plate.middle(plate.w - theme.GAP, 70).cut_top(48)
            ui.text(banner.title, title, theme.GOLD, size=theme.TITLE, font="display")
            ui.text(banner.note, note, theme.CREAM, size=theme.SMALL)

    def _worth_of(self, rung: int) -> str:
        table, kind = self._table, self._table.state.kind
        if rung < kind.top:
            return tr("Two of them make a {die}", die=kind.rungs[rung + 1].name)
        is_kept = not (
            table.is_pinned or table.assisted or table.occasion.duel or table.state.limit
        )
        if not is_kept or not (made := progress.tops(table.progress, kind)):
            return tr("The top of the ladder")
        return tr("Your very first") if made == 1 else tr("Number {n} in your collection", n=made)

    def _proclaim(self, title: str, note: str) -> None:
        self._banner = Banner(title, note, self._tween(BANNER_SECONDS))

    def _tag(self, x: float, y: float, event: Merged | Burst) -> None:
        """Of two tags that would lie on each other, the one that is worth more stays."""
        across, up = TAG_REACH
        met = [tag for tag in self._tags if abs(tag.x - x) < across and abs(tag.y - y) < up]
        if all(tag.points <= event.points for tag in met):
            self._tags = [tag for tag in self._tags if tag not in met]
            self._tags.append(Tag(x, y, event.points, event.combo, self._tween(POINTS_SECONDS)))

    def _tween(self, seconds: float) -> Tween:
        return self._table.timeline.tween(seconds, ease=linear)
