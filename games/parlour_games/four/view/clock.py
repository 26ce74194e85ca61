"""Tells the rules how long the side to move has taken. It runs from the first disc."""

from parlour import Table
from parlour_games.four.board import Board, Flag, Move, Spend

REPORT_EVERY = 1000  # milliseconds
WARNING = 10_000  # milliseconds left, from which each second ticks


class Clock:
    def __init__(self, table: Table[Board, Move]) -> None:
        self._table, self._read = table, table.seconds

    def reset(self) -> None:
        self._read = self._table.seconds

    def report(self, *, exactly: bool = False) -> None:
        """Call this as time passes, and `exactly` just before a move."""
        table, board = self._table, self._table.state
        if not (board.minutes and table.history) or board.is_over:
            self.reset()
            return
        passed, left = int((table.seconds - self._read) * 1000), board.time_left(board.turn)
        if passed >= left:
            table.play(Flag())
        elif exactly or passed >= (left % REPORT_EVERY or REPORT_EVERY):
            self._read += passed / 1000
            table.tick(Spend(passed))
            if left - passed <= WARNING and not exactly:
                table.sound("tick")
