"""The discs as they are shown, which trails the board while they fall, pulse or leave."""

import math
from collections.abc import Collection, Mapping
from typing import NamedTuple

from parlour import Stage, Timeline, Tween, linear, pose, theme
from parlour_games.four import fall
from parlour_games.four.rules import Cell, Side
from parlour_games.four.scenery import HAND, column_x, put_disc, put_ring, row_y, slot_pose

PULSE_SECONDS = 0.9
PULSES = 7  # and then the line keeps a steady glow, so that the app can rest
RIPPLE = 0.07  # seconds from one winning disc to the next
LEAVE_SECONDS = 0.3


class _Flight(NamedTuple):
    glide: Tween
    from_column: float
    drop: Tween


class Discs:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._shown: dict[Cell, Side] = {}
        self._flights: dict[Cell, _Flight] = {}
        self._leaving: list[tuple[Cell, Side, Tween]] = []
        self._winning: dict[Cell, float] = {}

    def drop(self, cell: Cell, side: Side, from_column: float, delay: float) -> list[fall.Impact]:
        """Glide to the column for `delay` seconds and let go. Returns the impacts, from now."""
        hits = fall.impacts(HAND - row_y(cell.row))
        self._shown[cell] = side
        drop = self._timeline.tween(hits[-1].time, delay=delay, ease=linear)
        self._flights[cell] = _Flight(self._timeline.tween(delay), from_column, drop)
        return [hit._replace(time=hit.time + delay) for hit in hits]

    def light_up(self, line: Collection[Cell], delay: float) -> None:
        for number, cell in enumerate(line):
            self._winning.setdefault(cell, self._timeline.now + delay + number * RIPPLE)

    def become(self, discs: Mapping[Cell, Side]) -> list[Cell]:
        """Let go of what is not in `discs`, and return the cells that are missing, lowest first."""
        self._winning.clear()
        gone = [cell for cell, side in self._shown.items() if discs.get(cell) is not side]
        leaving = self._timeline.tween(LEAVE_SECONDS if gone else 0, ease=linear)
        for cell in gone:
            side, flight = self._shown.pop(cell), self._flights.pop(cell, None)
            if flight is None or flight.drop.done:
                self._leaving.append((cell, side, leaving))
        return sorted(discs.keys() - self._shown.keys(), key=lambda cell: cell.row)

    def place(self, discs: Mapping[Cell, Side]) -> None:
        self._shown = dict(discs)

    def draw(self, stage: Stage, *, calm: bool) -> None:
        self._flights = {cell: f for cell, f in self._flights.items() if not f.drop.done}
        self._leaving = [item for item in self._leaving if not item[2].done]
        for cell, side in self._shown.items():
            if flight := self._flights.get(cell):
                column = (
                    flight.from_column + (cell.column - flight.from_column) * flight.glide.value
                )
                height = fall.height(HAND - row_y(cell.row), flight.drop.elapsed)
                put_disc(stage, side, pose((column_x(column), row_y(cell.row) + height, 0)))
            elif (since := self._timeline.now - self._winning.get(cell, math.inf)) >= 0:
                _put_winner(stage, cell, side, since, calm)
            else:
                put_disc(stage, side, slot_pose(cell), still=True)
        for cell, side, tween in self._leaving:
            at = (column_x(cell.column), row_y(cell.row), 0)
            put_disc(
                stage, side, pose(at, turn=(0, 0, 50 * tween.value), scale=1.001 - tween.value**2)
            )


def _put_winner(stage: Stage, cell: Cell, side: Side, since: float, calm: bool) -> None:
    pulsing = not calm and since < PULSES * PULSE_SECONDS
    pulse = math.sin(math.pi * since / PULSE_SECONDS) ** 2 if pulsing else 0.0
    arrived = min(since / 0.15, 1)
    put_disc(stage, side, slot_pose(cell), glow=(0.2 + 0.45 * pulse) * arrived)
    put_ring(stage, cell, theme.CREAM, scale=0.8 + 0.2 * arrived + 0.09 * pulse)
