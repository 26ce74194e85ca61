"""A finished game, move by move: who was winning, and where a result was thrown away."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour import Work
from parlour_games.four import questions
from parlour_games.four.oracle import ORACLE
from parlour_games.four.rules import Board, Drop, FourRules, Side, emptied


class Slip(NamedTuple):
    lost: str
    """What was thrown away: a win or a draw."""
    better: int


class Analysis:
    """Position n is the board after n moves. The lists fill from the end as `work` runs."""

    def __init__(self, last: Board, columns: Sequence[int]) -> None:
        self.columns = columns
        self.boards = [emptied(last)]
        for column in columns:
            self.boards.append(FourRules().apply(self.boards[-1], Drop(column))[0])
        self.scores: dict[int, int] = {}
        """For the side to move."""
        self.slips: dict[int, Slip] = {}
        """By the position that the move led to."""

    def work(self) -> Work[None]:
        """Later positions are the cheaper, and what they teach the solver speeds the earlier."""
        for number, board in reversed(list(enumerate(self.boards))):
            if board.is_over:
                lost = -self.boards[number - 1].position.fastest_win
                self.scores[number] = lost if board.lines else 0
                continue
            now = yield from ORACLE.ask(questions.score, board.position)
            if _sign(-self.scores.get(number + 1, -now)) < _sign(now):
                best = yield from ORACLE.ask(questions.best_columns, board.position)
                self.slips[number + 1] = Slip("a win" if now > 0 else "a draw", best[0])
            self.scores[number] = now

    def leader(self, number: int) -> Side | None:
        score, turn = self.scores[number], self.boards[number].turn
        return None if score == 0 else turn if score > 0 else turn.other

    def moves_to_win(self, number: int) -> int:
        board = self.boards[number]
        return 0 if board.is_over else board.position.moves_to_end(self.scores[number])

    def describe(self, number: int) -> str:
        if slip := self.slips.get(number):
            side = self.boards[number - 1].turn.title()
            return f"{side} threw away {slip.lost}. Column {slip.better + 1} was better"
        if number not in self.scores:
            return "Working it out"
        board, leader = self.boards[number], self.leader(number)
        if leader is None:
            return "A draw" if board.is_over else "A draw with best play"
        return f"{leader.title()} " + (
            "wins" if board.is_over else f"can win in {self.moves_to_win(number)}"
        )


def _sign(score: int) -> int:
    return (score > 0) - (score < 0)
