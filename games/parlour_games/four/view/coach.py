"""What the solver adds to a game in play: thinking ahead, hints, and judging a puzzle."""

from contextlib import suppress

from parlour import Table, Work, dotted, either, sentences, voiced
from parlour_games.four import (
    coaching,
    computer,
    goal,
    ideas,
    progress,
    questions,
    stakes,
    tr,
    words,
)
from parlour_games.four.bitboard import COLUMNS
from parlour_games.four.board import Board, Drop, Move
from parlour_games.four.course import EXERCISES
from parlour_games.four.oracle import ORACLE
from parlour_games.four.progress import Answer
from parlour_games.four.rating import Rating
from parlour_games.four.solver import Unavailable


class Coach:
    def __init__(self, table: Table[Board, Move]) -> None:
        self._table = table
        self._told_of_problem = self._too_slow = self._is_exact = False
        self._hinted: Drop | None = None
        self._helped: set[str] = set()
        """The openings of the puzzles whose answer was seen, which trying again does not undo."""
        self.idea: ideas.Idea | None = None
        """What to draw on the board."""
        self.cursor = COLUMNS // 2, 0.0
        """The column that the aim was last sent to, and when."""

    def aim_at_an_opening(self, aim: int) -> None:
        """A position that is set up or opened may have a full column under the aim."""
        columns = self._table.state.position.open_columns
        if columns and aim not in columns:
            self.cursor = min(columns, key=lambda c: abs(c - aim)), self._table.timeline.now

    @property
    def scores(self) -> dict[int, int]:
        """Of each open column, once Hint has been pressed a second time."""
        return self._all_scores if self._is_exact else {}

    @property
    def best(self) -> int | None:
        """The column to ring."""
        shown = self._hinted and (self._is_exact or not self.idea) and not self._too_slow
        return self._hinted.column if self._hinted and shown else None

    @property
    def has_star(self) -> bool:
        return progress.has_star(self._table.progress, self._table.state)

    @property
    def _all_scores(self) -> dict[int, int]:
        return ORACLE.recall(questions.column_scores, self._table.state.position) or {}

    def give_away(self) -> None:
        """A hint or a review is on show."""
        if self._table.state.is_puzzle:
            self._helped.add(self._table.state.opening)
            self._table.notes.update(Answer, lambda _: Answer(seen=True))

    def catch_up(self) -> None:
        """A match that was studied on another board has had help."""
        table = self._table
        is_open = not (table.assisted or table.state.is_over or table.occasion.review)
        if is_open and stakes.was_studied(table.progress, table.notes):
            table.assist()

    def think_ahead(self) -> None:
        """The board has changed. A puzzle says as soon as it can no longer be solved."""
        table, board, self._too_slow = self._table, self._table.state, False
        self._hinted, self._is_exact, self.idea = None, False, None
        if board.lesson and not table.history:
            self.idea = EXERCISES[board.lesson - 1].idea
        if table.notes.get(Answer).seen:
            self._helped.add(board.opening)
        if board.opening in self._helped and not (table.assisted or board.is_over):
            self.give_away()
            table.assist()

        def judge() -> Work[None]:
            with suppress(Unavailable):
                score = yield from ORACLE.ask(questions.score, board.position)
                self._too_slow = not board.meets_task(score)

        if board.is_puzzle and table.history and table.can_play:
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
        # Each press of Hint finds its move anew, so a second press is an equal but other object.
        if isinstance(table.hint, Drop) and table.hint is not self._hinted:
            self._hear(table.hint)

    def _hear(self, hint: Drop) -> None:
        self._is_exact, self._hinted = self._hinted is not None, hint
        scores, position = self._all_scores, self._table.state.position
        has_idea = scores and not (self._is_exact or self._too_slow)
        self.idea = ideas.explain(position, hint.column, scores) if has_idea else None
        self.cursor = hint.column, self._table.timeline.now
        self.give_away()

    @property
    def warns(self) -> bool:
        return self._too_slow

    def label(self, column: int) -> str:
        name = words.column_name(column)
        return words.explain(name, self._table.state, column, self.scores.get(column))

    def advice(self, aim: int) -> str | None:
        hint, board = self._hinted, self._table.state
        if self._too_slow:
            # Restart is a help too in a daily or a code.
            keeps_star = not (
                self._table.assisted or self._table.is_pinned or self.has_star or board.lesson
            )
            way_out = tr("Restart for the star") if keeps_star else tr("Try Undo")
            late = tr("That move cannot win in time.")
            warning = tr("That move cannot hold out.") if board.holds else late
            return either(sentences(warning, way_out), warning)
        if hint is None:
            return words.WORKING if self._table.working else None
        if self.idea:
            return dotted(coaching.idea_words(board, self.idea), tr("Hint again for results"))
        advice = words.advice(self._table.state, hint.column, self.scores.get(hint.column))
        # The column that is aimed at speaks its own label, which the prompt need not repeat.
        is_elsewhere = aim in self.scores and aim != hint.column
        return voiced(self.label(aim), advice) if is_elsewhere else advice

    def last_word(self) -> str | None:
        """Once the game is over."""
        table, board = self._table, self._table.state
        can_review = not (board.is_try or ORACLE.problem)
        if board.is_puzzle and not board.lesson:
            return self._last_word_on_a_puzzle(can_review)
        lost = (
            not board.is_solved
            if board.lesson
            else board.winner and board.is_computer(board.winner)
        )
        review = tr("Review shows where it turned") if lost and can_review else None
        if (change := table.notes.get(stakes.Entry).change) is not None:
            return dotted(words.rated(table.progress.get(Rating).points, change), review)
        if table.assisted and board.is_match and board.winner is board.mine and not table.is_pinned:
            how = tr("Rating, bests and trophies need one without help")
            return dotted(tr("Assisted win"), how)
        return review

    def _last_word_on_a_puzzle(self, can_review: bool) -> str | None:
        board = self._table.state
        was_seen = board.opening in self._helped
        if goal.tries_on(self._table.progress, self._table.occasion.day) > goal.MOST_TRIES:
            return tr("A medal takes two tries at most")
        if board.is_solved:
            if self.has_star:
                return tr("You have earned this puzzle’s star")
            if was_seen:
                later = tr("Come back to puzzle {n} for its star", n=board.puzzle)
                later = later if board.puzzle else tr("Come back later for its star")
                return either(sentences(tr("You saw the answer."), later), later)
            how = tr("Solve it without Hint or Undo to earn a star")
            return either(how, tr("Solve without help for a star"))
        if can_review and not (self.has_star or was_seen):
            both = tr("Try again for the star, or Review for the answer")
            return either(both, tr("Try again for the star"))
        return tr("Review shows where it turned") if can_review else None
