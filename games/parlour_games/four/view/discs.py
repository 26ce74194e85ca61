"""The discs as they are shown, which trails the board while they fall, pulse or leave."""

import math
from collections.abc import Collection, Mapping
from typing import NamedTuple

from parlour import Stage, Timeline, Tween, ease_in_out, linear, pose, theme
from parlour_games.four.board import Cell, Side
from parlour_games.four.view import fall
from parlour_games.four.view.kits import Kit
from parlour_games.four.view.scenery import (
    HAND,
    column_x,
    put_disc,
    put_resting,
    put_ring,
    row_y,
    slot_pose,
)

PULSE_SECONDS = 0.9
PULSES = 7  # and then the line keeps a steady glow, so that the app can rest
RIPPLE = 0.07  # seconds from one winning disc to the next
GLOW = {Side.RED: 1.7, Side.YELLOW: 1.0}  # red is the darker, and needs more to shine alike
GROW_SECONDS = 0.06
LIFT_SECONDS = 0.28
SPILL_SECONDS = 0.62
SPILL_REACH = 2.6  # cells across the table
SPILL_STAGGER = 0.02  # seconds from one column to the next


class _Flight(NamedTuple):
    glide: Tween
    from_column: float
    drop: Tween
    growth: Tween


class Discs:
    def __init__(self, timeline: Timeline, discs: Mapping[Cell, Side]) -> None:
        self._timeline = timeline
        self._shown = dict(discs)
        self._flights: dict[Cell, _Flight] = {}
        self._leaving: list[tuple[Cell, Side, Tween, bool]] = []
        self._winning: dict[Cell, float] = {}

    @property
    def count(self) -> int:
        return len(self._shown)

    def drop(
        self, cell: Cell, side: Side, from_column: float, delay: float, busy: float
    ) -> list[fall.Impact]:
        """Glide to the column for `delay` seconds and let go. Returns the impacts, from now.

        If the hand is `busy` with the last disc for some seconds, this one grows as that falls.
        """
        hits = fall.impacts(HAND - row_y(cell.row))
        self._shown[cell] = side
        drop = self._timeline.tween(hits[-1].time, delay=delay, ease=linear)
        growing = min(busy, GROW_SECONDS)
        growth = self._timeline.tween(growing, delay=busy - growing, ease=linear)
        self._flights[cell] = _Flight(self._timeline.tween(delay), from_column, drop, growth)
        return [hit._replace(time=hit.time + delay) for hit in hits]

    def light_up(self, line: Collection[Cell], delay: float) -> None:
        for number, cell in enumerate(line):
            self._winning.setdefault(cell, self._timeline.now + delay + number * RIPPLE)

    def become(self, discs: Mapping[Cell, Side], *, spill: bool) -> list[Cell]:
        """Let go of what is not in `discs`, and return the cells that are missing, lowest first."""
        self._winning.clear()
        gone = [cell for cell, side in self._shown.items() if discs.get(cell) is not side]
        for cell in gone:
            side, flight = self._shown.pop(cell), self._flights.pop(cell, None)
            if flight is None or flight.drop.done:
                seconds, delay = (
                    (SPILL_SECONDS, SPILL_STAGGER * cell.column) if spill else (LIFT_SECONDS, 0)
                )
                self._leaving.append(
                    (cell, side, self._timeline.tween(seconds, delay=delay, ease=linear), spill)
                )
        return sorted(discs.keys() - self._shown.keys(), key=lambda cell: cell.row)

    @property
    def is_moving(self) -> bool:
        return bool(self._flights)

    def is_moving_in(self, column: int) -> bool:
        cells = (*self._flights, *(cell for cell, *_ in self._leaving))
        return any(cell.column == column for cell in cells)

    def draw(self, stage: Stage, kit: Kit, *, calm: bool) -> None:
        self._flights = {cell: f for cell, f in self._flights.items() if not f.drop.done}
        self._leaving = [item for item in self._leaving if not item[2].done]
        resting = []
        for cell, side in self._shown.items():
            if flight := self._flights.get(cell):
                column = (
                    flight.from_column + (cell.column - flight.from_column) * flight.glide.value
                )
                height = fall.height(HAND - row_y(cell.row), flight.drop.elapsed)
                at = (column_x(column), row_y(cell.row) + height, 0)
                if scale := flight.growth.value:
                    put_disc(stage, kit, side, pose(at, scale=scale))
            elif (since := self._timeline.now - self._winning.get(cell, math.inf)) >= 0:
                _put_winner(stage, kit, cell, side, since, calm)
            else:
                resting.append((cell, side))
        stage.repeat(put_resting, kit, tuple(resting))
        for cell, side, tween, spills in self._leaving:
            (_put_spilling if spills else _put_lifting)(stage, kit, cell, side, tween)


def _put_lifting(stage: Stage, kit: Kit, cell: Cell, side: Side, tween: Tween) -> None:
    """Taken back: up its column and away."""
    y = row_y(cell.row) + (HAND - row_y(cell.row)) * ease_in_out(tween.value)
    put_disc(stage, kit, side, pose((column_x(cell.column), y, 0), scale=1.001 - tween.value**6))


def _put_spilling(stage: Stage, kit: Kit, cell: Cell, side: Side, tween: Tween) -> None:
    """The catch is pulled: it slips under the rail as a ladder would, and slides away."""
    y = row_y(cell.row) - fall.GRAVITY / 2 * max(tween.elapsed, 0) ** 2
    tipped, slid = min(max(0.5 - y, 0), 1), max(-0.5 - y, 0)
    if (scale := min(SPILL_REACH - slid, 1)) > 0:
        angle = tipped * math.pi / 2
        x = column_x(cell.column) * (1 - 0.06 * tipped)  # clear of the feet
        z = 0.4 * math.sin(angle) + slid
        at = (x, max(y, 0.09 + 0.41 * math.cos(angle)), z)
        put_disc(stage, kit, side, pose(at, turn=(-90 * tipped, 0, 0), scale=scale))
        if slid:
            stage.shadow((x + 0.05, 0.01, z), (0.6 * scale,) * 2, blur=0.3 * scale)


def _put_winner(stage: Stage, kit: Kit, cell: Cell, side: Side, since: float, calm: bool) -> None:
    pulsing = not calm and since < PULSES * PULSE_SECONDS
    pulse = math.sin(math.pi * since / PULSE_SECONDS) ** 2 if pulsing else 0.0
    arrived = min(since / 0.15, 1)
    put_disc(stage, kit, side, slot_pose(cell), glow=GLOW[side] * (0.2 + 0.45 * pulse) * arrived)
    put_ring(stage, cell, theme.CREAM, scale=0.8 + 0.2 * arrived + 0.045 * pulse)
