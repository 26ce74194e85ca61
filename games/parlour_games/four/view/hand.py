"""The disc that waits above the board, and how it sounds as it is let go."""

import math
from functools import partial

from parlour import Stage, Table, linear, overshoot, pose, theme
from parlour_games.four.bitboard import COLUMNS
from parlour_games.four.board import Board, Cell, Move, Side
from parlour_games.four.view import scenery
from parlour_games.four.view.discs import Discs
from parlour_games.four.view.kits import COLOURS, KITS
from parlour_games.four.view.models import FACE
from parlour_games.four.view.scenery import HAND, column_x, row_y

AIM_SECONDS = 0.14
DROP_SPACING = 0.19  # seconds between two discs, so that the second clears the first
REFUSAL_SECONDS = 0.4
PRESS_DIP = 0.16  # cells
HARDEST_IMPACT = 29.0  # cells a second, at the bottom of an empty column


class Hand:
    def __init__(self, table: Table[Board, Move]) -> None:
        self._table = table
        self._growth = self.refusal = table.timeline.tween(0)
        self.column = float(COLUMNS // 2)
        self.last_release = -math.inf

    def draw(
        self, stage: Stage, aim: int, *, blocked: bool, pressed: bool, marks_slot: bool
    ) -> None:
        """The next disc, hovering over the column that it would fall into."""
        board, table = self._table.state, self._table
        kit = KITS[table.look]
        goal = (COLUMNS - 1) / 2 if table.thinking else aim
        self.column = table.timeline.glide("hand", goal, AIM_SECONDS)
        shake = 1.0 if table.reduced_motion else self.refusal.value
        x = column_x(self.column) + 0.13 * math.sin(shake * 4 * math.pi) * (1 - shake)
        dip = PRESS_DIP * table.timeline.glide("dip", float(pressed))
        y = HAND + 0.035 * math.sin(2.4 * table.ambient) - dip
        sway = table.thinking and not table.reduced_motion
        turn = (0, 0, 16 * math.sin(4 * table.timeline.now) if sway else 0)
        if self._growth.value > 0:
            place = pose((x, y, 0), turn=turn, scale=self._growth.value)
            scenery.put_disc(
                stage,
                kit,
                board.turn,
                place,
                glow=0 if blocked else 0.3,
                opacity=0.4 if blocked else 0.86,
            )
        if marks_slot and table.can_play and not blocked:
            cell = board.landing(aim)
            at = (column_x(cell.column), row_y(cell.row), FACE)
            scenery.put_disc(stage, kit, board.turn, pose(at, scale=0.42), glow=0.3, opacity=0.85)
            scenery.put_ring(stage, cell, COLOURS[board.turn].mix(theme.CREAM, 0.25))

    def drop(
        self, discs: Discs, cell: Cell, side: Side, from_column: float, aiming: float
    ) -> float:
        """Set a disc falling, with its clacks. Returns the seconds until it lies still."""
        timeline = self._table.timeline
        sliding = 0.07 if abs(from_column - cell.column) > 0.05 else 0
        busy = max(self.last_release + DROP_SPACING - timeline.now, 0)
        delay = max(aiming, sliding, busy)
        self.last_release = timeline.now + delay
        self._growth = timeline.tween(0.2, delay=delay + DROP_SPACING, ease=overshoot)
        hits = discs.drop(cell, side, from_column, delay, busy)
        force = hits[0].speed / HARDEST_IMPACT
        for bounce, hit in enumerate(hits):
            # A longer fall lands lower and louder, and each bounce is lighter than the last.
            pitch, volume = 1.5 - 0.65 * force + 0.06 * bounce, (hit.speed / HARDEST_IMPACT) ** 0.6
            timeline.after(
                hit.time, partial(self._table.sound, "clack", pitch=pitch, volume=volume)
            )
        timeline.after(hits[0].time, partial(self._table.rumble, 0.2 + 0.3 * force, 0.06))
        return hits[-1].time

    def refuse(self) -> None:
        if self._table.can_play:
            self.refusal = self._table.timeline.tween(REFUSAL_SECONDS, ease=linear)
            self._table.sound("refuse")
