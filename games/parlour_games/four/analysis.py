"""A finished game, move by move: who was winning, where a result was thrown away, and why."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from parlour import Work
from parlour_games.four import questions
from parlour_games.four.bitboard import SIZE, Position
from parlour_games.four.board import Board, Side
from parlour_games.four.ideas import ATTACKS, Idea, Kind, explain
from parlour_games.four.oracle import ORACLE
from parlour_games.four.reasons import Lost, Slip, Verdict, thrown_away, verdict
from parlour_games.four.rules import columns_in, emptied, placed

MOST_DECIDING = 3  # moves
LONGEST_LINE = 7  # discs
FAR_WIN, FADE = 0.3, 0.85  # the worth of a win far off, and how the rest fades with each move
TACTICS = (Kind.FOUR, Kind.DOUBLE, Kind.STACK, Kind.CHAIN, Kind.PREPARE)


class Fault(NamedTuple):
    """Why a move was wrong."""

    idea: Idea
    is_allowed: bool
    """Whether the idea is that of the reply which it allowed, and not of a move that it missed."""


class Analysis:
    """Position n is the board after n moves. The lists fill from the end as `work` runs."""

    def __init__(self, last: Board, columns: Sequence[int]) -> None:
        self.columns, self._last = columns, last
        self.first = len(columns_in(last.opening)) if last.is_puzzle else 0
        """Where it begins. A puzzle's opening was nobody's doing."""
        self.boards = [replace(emptied(last), last_disc=SIZE)]
        for column in columns:
            self.boards.append(placed(self.boards[-1], column))
        self.scores: dict[int, int] = {}
        """For the side to move."""
        self.slips: dict[int, Slip] = {}
        """By the position that the move led to, as are the faults and the lines."""
        self.faults: dict[int, Fault] = {}
        self.lines: dict[int, list[int]] = {}
        """Best play in place of each move that decided the game, in the order of `_deciding`."""
        self.accuracies: dict[Side, float] = {}
        """From 0 to 1: how much of its prospects a side kept with a move, on average."""
        self.is_done = False

    def work(self) -> Work[None]:
        """Later positions are the cheaper, and what they teach the solver speeds the earlier."""
        for number, board in reversed(list(enumerate(self.boards))[self.first :]):
            if board.is_over:
                beaten = -self.boards[number - 1].position.fastest_win
                self.scores[number] = beaten if board.lines else 0
            else:
                self.scores[number] = yield from ORACLE.ask(questions.score, board.position)
                if number + 1 in self.scores:
                    yield from self._judge(number + 1)
        for number in self._deciding():
            better = self.slips[number].better
            self.lines[number] = yield from _best_line(self.boards[number - 1].position, better)
        self._weigh()
        self.is_done = True

    def verdict(self, number: int) -> Verdict | None:
        """None until it has been worked out."""
        score = self.scores.get(number)
        return None if score is None else verdict(self.boards[number], score)

    def _weigh(self) -> None:
        """A move is left out where every column lost at once."""
        kept = defaultdict(list)
        for number in range(self.first, len(self.columns)):
            if not self._is_hopeless(number):
                kept[self.boards[number].turn].append(max(1 - self._cost(number + 1), 0))
        self.accuracies = {side: fmean(kept[side]) for side in Side if kept[side]}

    def _is_hopeless(self, number: int) -> bool:
        return self.scores[number] == -self.boards[number].position.fastest_loss

    def _cost(self, number: int) -> float:
        """Of the move that led to this position."""
        before = self.boards[number - 1]
        best, played = self.scores[number - 1], -self.scores[number]
        return worth(before.position, best) - worth(before.position, played)

    def _judge(self, number: int) -> Work[None]:
        board, best, played = self.boards[number - 1], self.scores[number - 1], -self.scores[number]
        if not (lost := thrown_away(replace(board, last_disc=self._last.last_disc), best, played)):
            return
        columns = yield from ORACLE.ask(questions.best_columns, board.position)
        if (better := next((c for c in columns if c in board.allowed), None)) is not None:
            scores = {better: best, self.columns[number - 1]: played}
            self.faults[number] = yield from _fault(board.position, scores)
            self.slips[number] = Slip(lost, better)

    def _deciding(self) -> list[int]:
        """A person's before a toy's, a tactic before a deep move, and then the dearest first.

        The last slip that changed the result is always one. A puzzle's come as they were played.
        """
        changed = (n for n, slip in self.slips.items() if slip.lost in (Lost.WIN, Lost.DRAW))
        last = max(changed, default=None)

        def weight(number: int) -> tuple[bool, bool, float]:
            board = self.boards[number - 1]
            is_plain = self.faults[number].idea.kind in TACTICS
            return not board.is_computer(board.turn), is_plain, self._cost(number)

        if self._last.is_puzzle:
            return sorted(self.slips)[:MOST_DECIDING]
        ranked = sorted(self.slips, key=weight, reverse=True)[:MOST_DECIDING]
        return ranked if last is None or last in ranked else [*ranked[:-1], last]


def worth(position: Position, score: int) -> float:
    """From -1 to 1, for the side to move. A win is worth the more, the nearer it is."""
    if score == 0:
        return 0.0
    size = FAR_WIN + (1 - FAR_WIN) * FADE ** (position.moves_to_end(score) - 1)
    return size if score > 0 else -size


def _fault(position: Position, scores: dict[int, int]) -> Work[Fault]:
    """From the scores of a better move and of the one played. The plainest fault is given."""
    better, played = scores
    faults = [Fault(explain(position, better, scores, ATTACKS), False)]
    if scores[played] < 0:
        after = position.play(played)
        reply = yield from ORACLE.ask(questions.best_column, after)
        faults.append(Fault(explain(after, reply, {reply: -scores[played]}, ATTACKS), True))
    return min(faults, key=lambda fault: (ATTACKS.index(fault.idea.kind), not fault.is_allowed))


def _best_line(position: Position, column: int) -> Work[list[int]]:
    line = [column]
    while position.ending(line[-1]) is None and len(line) < LONGEST_LINE:
        position = position.play(line[-1])
        line.append((yield from ORACLE.ask(questions.best_column, position)))
    return line
