"""What the solver adds to a game in play: thinking ahead, exact hints, and judging a puzzle."""

from contextlib import suppress

from parlour import Table, Work
from parlour_games.four import computer, questions
from parlour_games.four.oracle import ORACLE
from parlour_games.four.progress import Answer, Record
from parlour_games.four.rules import COLUMNS, FRIEND, Board, Drop
from parlour_games.four.solver import Unavailable
from parlour_games.four.view import hints

NO_SOLVER = (
    "The solver did not load ({}), so Hard stands in for Perfect and Hint, and Review is off."
)


class Coach:
    def __init__(self, table: Table[Board, Drop]) -> None:
        self._table = table
        self._told_of_problem = self._too_slow = False
        self._hinted: Drop | None = None
        self._helped: set[int] = set()
        """The puzzles whose answer was seen, which trying again does not undo."""
        self.cursor = COLUMNS // 2, 0.0
        """The column that the aim was last sent to, and when."""

    def aim_at_an_opening(self, aim: int) -> None:
        """A position that is set up or opened may have a full column under the aim."""
        columns = self._table.state.position.open_columns
        if columns and aim not in columns:
            self.cursor = min(columns, key=lambda c: abs(c - aim)), self._table.timeline.now

    @property
    def scores(self) -> dict[int, int]:
        """Of each open column, once a hint has been given."""
        if self._table.hint is None:
            return {}
        return ORACLE.recall(questions.column_scores, self._table.state.position) or {}

    @property
    def has_star(self) -> bool:
        return self._table.state.puzzle in self._table.progress.get(Record).unaided

    @property
    def _cost_a_best(self) -> bool:
        """Whether help kept a win over the computer from counting."""
        table, board = self._table, self._table.state
        is_match = board.opponent != FRIEND and not (board.opening or table.is_pinned)
        return table.assisted and is_match and board.winner is board.mine

    def give_away(self) -> None:
        """A hint or a review is on show."""
        if puzzle := self._table.state.puzzle:
            self._helped.add(puzzle)
            self._table.notes.update(Answer, lambda _: Answer(seen=True))

    def think_ahead(self) -> None:
        """The board has changed. A puzzle says as soon as it can no longer be solved."""
        table, board, self._too_slow = self._table, self._table.state, False
        if table.notes.get(Answer).seen:
            self._helped.add(board.puzzle)
        if board.puzzle in self._helped and not (table.assisted or board.is_over):
            self.give_away()
            table.assist()

        def judge() -> Work[None]:
            with suppress(Unavailable):
                score = yield from ORACLE.ask(questions.score, board.position)
                self._too_slow = not board.wins_in_time(score)

        if board.puzzle and table.history and table.can_play:
            table.work(judge(), lambda _: computer.ponder(board))
        else:
            computer.ponder(board)

    def watch(self) -> None:
        """Call this as time passes."""
        table = self._table
        if ORACLE.problem and not self._told_of_problem:
            self._told_of_problem = True
            table.tell(NO_SOLVER.format(ORACLE.problem))
        if table.hint and table.hint != self._hinted:
            self.cursor = table.hint.column, table.timeline.now
            self.give_away()
        self._hinted = table.hint

    @property
    def warns(self) -> bool:
        return self._too_slow

    def label(self, column: int) -> str:
        score = self.scores.get(column)
        why = "" if score is None else f": {hints.explain(self._table.state, column, score)}"
        return f"Column {column + 1}{why}"

    def advice(self, aim: int) -> str | None:
        hint = self._table.hint
        if self._too_slow:
            # Restart is a help too in a daily or a code.
            keeps_star = not (self._table.assisted or self._table.is_pinned or self.has_star)
            way_out = "Restart for the star" if keeps_star else "Try Undo"
            return f"That move cannot win in time. {way_out}"
        if hint is None:
            return "Working it out" if self._table.working else None
        if aim in self.scores and aim != hint.column:
            return self.label(aim)
        words, score = f"Try column {hint.column + 1}", self.scores.get(hint.column)
        if score is None:
            return words
        board = self._table.state
        if score < 0 and board.position.moves_to_end(score) == 1:
            return f"{words}, but {board.turn.other.title()} can win after any move"
        if score < 0:
            return f"{words}: it holds out longest"
        return f"{words}: {hints.explain(board, hint.column, score)}"

    def last_word(self) -> str | None:
        """Once the game is over."""
        board = self._table.state
        if board.puzzle and board.winner is board.mine:
            if self.has_star:
                return "You have earned this puzzle’s star"
            if board.puzzle in self._helped:
                return f"You saw the answer. Come back to puzzle {board.puzzle} for its star"
            return "Solve it without Hint or Undo to earn a star"
        if self._cost_a_best:
            return "Assisted win  ·  Bests and trophies need one without Hint or Undo"
        lost = board.puzzle or (board.winner and board.is_computer(board.winner))
        can_review = not (board.is_try or ORACLE.problem)
        if board.puzzle and can_review and not (self.has_star or board.puzzle in self._helped):
            return "Try again for the star, or Review for the answer"
        return "Review shows where it turned" if lost and can_review else None
