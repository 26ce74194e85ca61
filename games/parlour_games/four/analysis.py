"""A finished game, move by move: who was winning, and where a result was thrown away."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from parlour import Work
from parlour_games.four import questions
from parlour_games.four.oracle import ORACLE
from parlour_games.four.rules import Board, Drop, FourRules, Side, emptied
from parlour_games.four.words import name_of

NEAR, FAR = 2, 6  # a loss in so many of the winner's discs
HOLDING_OUT = ("a defence", "a block")


class Slip(NamedTuple):
    lost: str
    """What was thrown away: a win, a draw, the puzzle or, in a lost game, a defence or a block."""
    better: int


class Analysis:
    """Position n is the board after n moves. The lists fill from the end as `work` runs."""

    def __init__(
        self, last: Board, columns: Sequence[int], players: tuple[str, str] | None = None
    ) -> None:
        self.columns, self._last, self._players = columns, last, players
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
            if lost := self._thrown_away(number, now):
                best = yield from ORACLE.ask(questions.best_columns, board.position)
                self.slips[number + 1] = Slip(lost, best[0])
            self.scores[number] = now

    @property
    def is_done(self) -> bool:
        return self.first in self.scores

    def _thrown_away(self, number: int, best: int) -> str | None:
        """By the move from this position."""
        played, last = -self.scores.get(number + 1, -best), self._last
        if _sign(played) < _sign(best):
            return "a win" if best > 0 else "a draw"
        position = self.boards[number].position
        if played < best < 0:
            if position.moves_to_end(played) <= NEAR and position.moves_to_end(best) >= FAR:
                return "a defence"
            if position.moves_to_end(played) == 1:
                return "a block"
        timely = replace(self.boards[number], last_disc=last.last_disc).wins_in_time
        return "the puzzle" if last.puzzle and timely(best) and not timely(played) else None

    def leader(self, number: int) -> Side | None:
        score, turn = self.scores[number], self.boards[number].turn
        return None if score == 0 else turn if score > 0 else turn.other

    def moves_to_win(self, number: int) -> int:
        board = self.boards[number]
        return 0 if board.is_over else board.position.moves_to_end(self.scores[number])

    def describe(self, number: int, *, briefly: bool = False) -> str:
        if slip := self.slips.get(number):
            better = f"Column {slip.better + 1}"
            if slip.lost in HOLDING_OUT:
                return f"{better} would have lasted longer"
            who = name_of(self._last, self.boards[number - 1].turn, self._players)
            blame = "" if briefly else f"{who} let {slip.lost} slip. "
            return f"{blame}{better} was better"
        if number not in self.scores:
            return "Working it out"
        board, leader = self.boards[number], self.leader(number)
        if leader is None:
            return "A draw" if board.is_over else "A draw with best play"
        who = name_of(board, leader, self._players)
        if board.is_over:
            return "You win" if who == "You" else f"{who} wins"
        moves = self.moves_to_win(number)
        return f"{who} can win in {moves} move{'s' * (moves > 1)}"


def _sign(score: int) -> int:
    return (score > 0) - (score < 0)
