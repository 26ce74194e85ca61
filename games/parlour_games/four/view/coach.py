"""What the solver adds to a game in play: thinking ahead, exact hints, and judging a puzzle."""

from contextlib import suppress

from parlour import Table, Work, dotted, either, sentences, voiced
from parlour_games.four import computer, questions, tr, words
from parlour_games.four.oracle import ORACLE
from parlour_games.four.progress import Answer, Record
from parlour_games.four.rules import COLUMNS, FRIEND, Board, Drop
from parlour_games.four.solver import Unavailable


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
            table.tell(
                tr(
                    "The solver did not load ({problem}), so Hard stands in for Perfect and Hint, "
                    "and Review is off.",
                    problem=ORACLE.problem,
                )
            )
        if table.hint and table.hint != self._hinted:
            self.cursor = table.hint.column, table.timeline.now
            self.give_away()
        self._hinted = table.hint

    @property
    def warns(self) -> bool:
        return self._too_slow

    def label(self, column: int) -> str:
        name = words.column_name(column)
        return words.explain(name, self._table.state, column, self.scores.get(column))

    def advice(self, aim: int) -> str | None:
        hint = self._table.hint
        if self._too_slow:
            # Restart is a help too in a daily or a code.
            keeps_star = not (self._table.assisted or self._table.is_pinned or self.has_star)
            way_out = tr("Restart for the star") if keeps_star else tr("Try Undo")
            warning = tr("That move cannot win in time.")
            return either(sentences(warning, way_out), warning)
        if hint is None:
            return words.WORKING if self._table.working else None
        advice = words.advice(self._table.state, hint.column, self.scores.get(hint.column))
        # The column that is aimed at speaks its own label, which the prompt need not repeat.
        is_elsewhere = aim in self.scores and aim != hint.column
        return voiced(self.label(aim), advice) if is_elsewhere else advice

    def last_word(self) -> str | None:
        """Once the game is over."""
        board = self._table.state
        if board.puzzle and board.winner is board.mine:
            if self.has_star:
                return tr("You have earned this puzzle’s star")
            if board.puzzle in self._helped:
                seen = tr("You saw the answer.")
                later = tr("Come back to puzzle {n} for its star", n=board.puzzle)
                return either(sentences(seen, later), later)
            how = tr("Solve it without Hint or Undo to earn a star")
            return either(how, tr("Solve without help for a star"))
        if self._cost_a_best:
            return dotted(
                tr("Assisted win"), tr("Bests and trophies need one without Hint or Undo")
            )
        lost = board.puzzle or (board.winner and board.is_computer(board.winner))
        can_review = not (board.is_try or ORACLE.problem)
        if board.puzzle and can_review and not (self.has_star or board.puzzle in self._helped):
            both = tr("Try again for the star, or Review for the answer")
            return either(both, tr("Try again for the star"))
        return tr("Review shows where it turned") if lost and can_review else None
