"""Plays a move out step by step: slides, pops, points, chimes and the explosion."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from parlour import (
    Camera,
    Colour,
    Rect,
    Stage,
    Table,
    Tween,
    Ui,
    ease_out,
    linear,
    pose,
    theme,
)
from parlour_games.dice import tr
from parlour_games.dice.board.grid import (
    BLAST_BONUS,
    JEWEL,
    SIDE,
    SMALLEST_GROUP,
    STONE,
    Exploded,
    Merged,
)
from parlour_games.dice.board.moves import Move, Placed, Smashed
from parlour_games.dice.board.rules import Tray
from parlour_games.dice.board.view import dice
from parlour_games.dice.board.view.dice import BoardDice
from parlour_games.dice.board.view.scenery import COLOURS, ICE_BLUE, Vec3, centre_of, put_hammer
from parlour_games.dice.board.words import reason_for
from parlour_games.dice.view.points import draw_tag, tag_at

BEAT = 0.16  # seconds between the steps of a chain
HURRIED_BEAT = 0.06
FLOAT_SECONDS = 1.3
PIPS_SECONDS = 0.7
SWING_SECONDS = 0.12
WAVE_SECONDS = 0.45
SCALE = (0, 2, 4, 7, 9, 12, 14, 16, 19)  # semitones that the chime climbs, a step for each merge
RAINBOW = [COLOURS[value] for value in range(1, JEWEL)]


class _Float(NamedTuple):
    points: int
    combo: int
    cell: int
    life: Tween
    reason: str = ""
    """It is empty for the pips of a piece that lands, whose small tag explains itself."""


class _Wave(NamedTuple):
    cell: int
    reach: float
    colour: Colour
    life: Tween


class Chain:
    def __init__(
        self, table: Table[Tray, Move], board: BoardDice, camera: Callable[[], Camera]
    ) -> None:
        self._table = table
        self._board = board
        self._camera = camera
        self._floats: list[_Float] = []
        self._waves: list[_Wave] = []
        self._swing = (table.timeline.tween(0), 0)
        self._ends = 0.0
        self._number = 0
        self._owed: list[Callable[[], None]] = []
        """The steps that have yet to pay."""
        self.score = table.state.score
        """The points of the steps that have been shown."""

    @property
    def is_showing(self) -> bool:
        """Whether it has steps to come, or points in the air."""
        return self._table.timeline.now < self._ends or bool(self._floats)

    def clear(self) -> None:
        self._floats.clear()
        self._waves.clear()
        self._owed.clear()
        self._ends, self.score = 0.0, self._table.state.score

    def skip_to(self, before: Tray, cells: Sequence[int]) -> None:
        """Cut the last chain short, so that a quick player's next move has the board it needs.

        The steps that were left still pay and sparkle, in quick succession. No points
        float over the `cells` that the next move takes.
        """
        self._floats = [each for each in self._floats if not _covers(each.cell, cells)]
        if self._table.timeline.now < self._ends:
            self._number += 1
            self._board.become(before.cells, hurried=True)
            owed, self._owed = self._owed, []
            for number, pay in enumerate(owed):
                self._table.timeline.after(number * HURRIED_BEAT, partial(self._hurry, pay, cells))

    def play(
        self,
        placed: Placed,
        origins: Sequence[tuple[Vec3, float]],
        steps: Sequence[Merged | Exploded],
    ) -> float:
        """Returns the seconds until it is over."""
        for cell, value, origin in zip(placed.cells, placed.piece, origins, strict=True):
            self._board.land(cell, value, origin)
        time = dice.FLIGHT
        self._owe(time, partial(self._landed, placed))
        for step in steps:
            time += BEAT / 2 if step is steps[0] else BEAT
            time = (
                self._merge(step, time) if isinstance(step, Merged) else self._explode(step, time)
            )
        self._ends = self._table.timeline.now + time if steps else 0.0
        return time

    def smash(self, smashed: Smashed) -> float:
        """Returns the seconds until it is over."""
        self._swing = (self._table.timeline.tween(2 * SWING_SECONDS, ease=linear), smashed.cell)
        self._board.crumble([smashed.cell], SWING_SECONDS)
        self._cue(
            SWING_SECONDS, partial(self._shatter, smashed.cell, COLOURS[smashed.value], "thud")
        )
        self._cue(SWING_SECONDS, partial(self._table.rumble, 0.7, 0.15))
        return 2 * SWING_SECONDS

    def draw(self, ui: Ui, stage: Stage, cell_size: float) -> None:
        swing, struck = self._swing
        if not (swing.done or self._table.reduced_motion):
            put_hammer(stage, struck, max(1 - 2 * swing.value, 0))
        self._floats = [each for each in self._floats if not each.life.done]
        self._waves = [each for each in self._waves if not each.life.done]
        for cell, reach, colour, life in self._waves:
            place = pose(centre_of(cell, 0.85), turn=(-90, 0, 0), scale=0.8 + reach * life.value)
            stage.ring(place, colour.faded(1 - life.value), width=0.16 / reach * (1.4 - life.value))
        for each in self._floats:
            ui.on_top(partial(self._draw_float, ui, each, cell_size))  # over the confetti

    def _draw_float(self, ui: Ui, each: _Float, cell_size: float) -> None:
        """Clear of its own die and of the scores: above the die, or under one in the top row."""
        sizes = (theme.HEADING, theme.TITLE, theme.HERO)
        size = sizes[(each.points >= 100 and cell_size >= 80) + (each.points >= BLAST_BONUS * 2)]
        at, (_, top) = (self._camera().project(centre_of(cell)) for cell in (each.cell, 0))
        pips = tr.plural("{n} pip: +{n}", "{n} pips: +{n}", each.points)
        if each.reason:
            tag = tag_at(ui, at, each.points, each.combo, size, each.reason)
        else:
            tag = Rect(*at, 0, 0).middle(ui.text_width(pips, theme.SMALL) + 16, 24)
        clear, drift = tag.h / 2 + 0.4 * cell_size, 0.4 * cell_size * ease_out(each.life.value)
        if each.cell < SIDE:
            tag = tag.moved(0, clear + drift / 2)
        else:
            tag = tag.moved(0, max(-clear - drift, top - 0.9 * cell_size - tag.y))
        tag, opacity = ui.within_window(tag), min(4 * (1 - each.life.value), 1)
        if each.reason:
            draw_tag(ui, tag, each.points, each.combo, size, opacity, each.reason)
        else:
            ui.box(tag, theme.NIGHT.faded(0.85 * opacity), radius=12)
            ui.text(pips, tag, theme.CREAM.faded(opacity), size=theme.SMALL)

    def _cue(self, delay: float, action: Callable[[], None]) -> None:
        """Runs unless its chain has been cut short."""
        number = self._number
        self._table.timeline.after(delay, lambda: action() if number == self._number else None)

    def _owe(self, delay: float, pay: Callable[[], None]) -> None:
        """Like `_cue`, but if its chain is cut short it runs sooner."""
        self._owed.append(pay)
        self._cue(delay, lambda: self._owed.remove(pay))
        self._cue(delay, pay)

    def _hurry(self, pay: Callable[[], None], cells: Sequence[int]) -> None:
        pay()
        if self._floats and _covers((last := self._floats[-1]).cell, cells):
            column = range(last.cell % SIDE, SIDE * SIDE, SIDE)
            clear = (cell for cell in column if not _covers(cell, cells))
            others, moved = self._floats[:-1], last._replace(cell=max(clear, default=last.cell))
            self._floats = [*(each for each in others if each.cell != moved.cell), moved]

    def _merge(self, step: Merged, time: float) -> float:
        self._board.gather(step.group, step.into, time)
        time += dice.SLIDE
        self._board.grow(step.into, step.value, time)
        self._board.crumble([*step.broken, *dict(step.thawed)], time)
        for cell, value in step.thawed:
            self._board.grow(cell, value, time)
        self._owe(time, partial(self._popped, step))
        return time

    def _explode(self, step: Exploded, time: float) -> float:
        self._board.gather(step.group, step.at, time)
        time += dice.SLIDE
        self._board.charge(step.at, JEWEL, time)
        self._cue(time, partial(self._table.sound, "charge"))
        time += dice.CHARGE
        self._board.scatter(step.cleared, step.at, time)
        self._owe(time, partial(self._blasted, step))
        return time

    def _landed(self, placed: Placed) -> None:
        self.score += placed.points
        if placed.points:
            life = self._table.timeline.tween(PIPS_SECONDS, ease=linear)
            self._floats.append(_Float(placed.points, 1, min(placed.cells), life))
        self._table.sound(
            "die", pitch=1.1 - 0.03 * min(placed.piece[0], JEWEL) - 0.05 * len(placed.piece)
        )
        self._table.rumble(0.2, 0.05)

    def _popped(self, step: Merged) -> None:
        table = self._table
        colours = RAINBOW if step.value == JEWEL else [COLOURS[step.value - 1], COLOURS[step.value]]
        at = self._camera().project(centre_of(step.into))
        table.particles.sparks(at, [*colours, theme.CREAM], count=18 + 8 * step.combo, speed=700)
        self._wave(step.into, 1.1, COLOURS[step.value].mix(theme.CREAM, 0.4))
        self._pay(step, step.into)
        for cell in step.broken:
            self._shatter(cell, COLOURS[STONE], "thud")
        for cell, _ in step.thawed:
            self._shatter(cell, ICE_BLUE, "sparkle")
        table.sound("pop", volume=0.7)
        table.sound("chime", pitch=2 ** (SCALE[min(step.combo, len(SCALE)) - 1] / 12))
        if step.value == JEWEL:
            table.sound("hint")
        table.rumble(min(0.2 + 0.1 * step.combo, 0.6))

    def _shatter(self, cell: int, colour: Colour, sound: str) -> None:
        at = self._camera().project(centre_of(cell))
        self._table.particles.confetti(at, [colour], count=14, speed=520, seconds=0.5)
        self._table.particles.sparks(at, [colour, theme.CREAM], count=12, speed=500)
        self._table.sound(sound, volume=0.6)

    def _blasted(self, step: Exploded) -> None:
        table, sweeps = self._table, len(step.group) > SMALLEST_GROUP
        at = self._camera().project(centre_of(step.at))
        table.particles.sparks(at, [*RAINBOW, theme.CREAM], count=90, speed=1500)
        for aim in range(-60, 61, 60):
            table.particles.confetti(at, RAINBOW, count=70 if sweeps else 30, speed=1300, aim=aim)
        self._wave(step.at, 6 if sweeps else 3.4, theme.GOLD)
        self._pay(step, step.at)
        table.sound("blast")
        table.rumble(1, 0.4)

    def _pay(self, step: Merged | Exploded, cell: int) -> None:
        self.score += step.points
        life = self._table.timeline.tween(FLOAT_SECONDS, ease=linear)
        # A chain shows one figure at a time on its cell: each step takes over from the last.
        self._floats = [
            each
            for each in self._floats
            if each.reason and math.dist(centre_of(each.cell), centre_of(cell)) > 1.5
        ]
        self._floats.append(_Float(step.points, step.combo, cell, life, reason_for(step)))

    def _wave(self, cell: int, reach: float, colour: Colour) -> None:
        if not self._table.reduced_motion:
            self._waves.append(_Wave(cell, reach, colour, self._table.timeline.tween(WAVE_SECONDS)))


def _covers(cell: int, others: Sequence[int]) -> bool:
    """Whether points that float from a cell would hide any of the others."""
    row, column = divmod(cell, SIDE)
    rows = range(row - 2, row + 1) if row else range(3)
    return any(other // SIDE in rows and abs(column - other % SIDE) <= 1 for other in others)
