"""A finished game, move by move: who was winning, and where a result was thrown away."""

from collections.abc import Sequence

from msgspec.structs import replace

from parlour import Work
from parlour_games.four import questions
from parlour_games.four.oracle import ORACLE
from parlour_games.four.reasons import Slip, Verdict, thrown_away, verdict
from parlour_games.four.rules import Board, Drop, FourRules, emptied


class Analysis:
    """Position n is the board after n moves. The lists fill from the end as `work` runs."""

    def __init__(self, last: Board, columns: Sequence[int]) -> None:
        self.columns, self._last = columns, last
        self.first = len(last.opening) if last.puzzle else 0
        """Where it begins. A puzzle's opening was nobody's doing."""
        self.boards = [emptied(last)]
        for column in columns:
            self.boards.append(FourRules().apply(self.boards[-1], Drop(column))[0])
        self.scores: dict[int, int] = {}
        """For the side to move."""
        self.slips: dict[int, Slip] = {}
        """By the position that the move led to."""

    def work(self) -> Work[None]:
        """Later positions are the cheaper, and what they teach the solver speeds the earlier."""
        for number, board in reversed(list(enumerate(self.boards))[self.first :]):
            if board.is_over:
                beaten = -self.boards[number - 1].position.fastest_win
                self.scores[number] = beaten if board.lines else 0
                continue
            now = yield from ORACLE.ask(questions.score, board.position)
            timed = replace(board, puzzle=self._last.puzzle, last_disc=self._last.last_disc)
            if lost := thrown_away(timed, now, -self.scores.get(number + 1, -now)):
                best = yield from ORACLE.ask(questions.best_columns, board.position)
                self.slips[number + 1] = Slip(lost, best[0])
            self.scores[number] = now

    @property
    def is_done(self) -> bool:
        return self.first in self.scores

    def verdict(self, number: int) -> Verdict | None:
        """None until it has been worked out."""
        score = self.scores.get(number)
        return None if score is None else verdict(self.boards[number], score)
