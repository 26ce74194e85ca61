"""How Four in a Row is taught, rewarded and shared."""

from collections.abc import Callable, Mapping

from parlour import Lesson, Moment, Trophy
from parlour_games.four import puzzles, tr
from parlour_games.four.board import Board, Landed
from parlour_games.four.cast import PERFECT, STRENGTHS
from parlour_games.four.options import FRIEND, is_puzzle, level_in
from parlour_games.four.progress import Record, has_stand_in
from parlour_games.four.words import level_name

RULES = (
    tr("Take turns to drop a disc into a column."),
    tr("Four of your discs in a row win: across, down or on a diagonal. A full board is a draw."),
    tr(
        "Hint draws an idea. Press it again for each column’s result: a tick wins, = draws, "
        "a cross loses, and a dash wins too late for a puzzle."
    ),
    tr("After a game, Review shows where it was won and lost. Lessons and puzzles are under Mode."),
)


def _own_move(now: Moment[Board]) -> bool:
    return any(not now.state.is_computer(landed.side) for landed in now.of(Landed))


def _is_game(board: Board) -> bool:
    """A puzzle has one right column, and the lesson's hand would point at another."""
    return not board.is_puzzle


LESSONS: tuple[Lesson[Board], ...] = (
    Lesson(
        tr("Press a column to drop your disc. It falls to the lowest free slot."),
        _own_move,
        by_keys=tr("Choose a column, and press {accept} to drop your disc."),
        suits=_is_game,
    ),
    Lesson(tr("Build a line of four: across, down or on a diagonal."), _own_move, suits=_is_game),
    Lesson(
        tr("Block the other side’s threes. Hint can help, but then a win earns no trophy or star."),
        _own_move,
        suits=_is_game,
    ),
)


def _beat(level: str) -> Callable[[Moment[Board]], int]:
    """Or any stronger one."""

    def has_beaten(now: Moment[Board]) -> bool:
        board = now.state
        return now.won and board.is_match and board.strength >= STRENGTHS[level]

    return has_beaten


def _held_perfect(now: Moment[Board]) -> bool:
    board = now.state
    whole_game = board.opponent == PERFECT and not (board.opening or has_stand_in(board))
    return whole_game and now.outcome is not None and now.outcome.result != "lost"


def _puzzles_solved(now: Moment[Board]) -> int:
    return len(now.progress.get(Record).solved) if now.outcome else 0


def _solved_the_longest(now: Moment[Board]) -> bool:
    puzzle = puzzles.puzzles().get(now.state.puzzle)
    return now.won and puzzle is not None and puzzle.task.length == puzzles.LONGEST


TROPHIES: tuple[Trophy[Board], ...] = (
    Trophy(
        "medium",
        tr("Sharp eye"),
        tr("beat Medium"),
        _beat("medium"),
        feat=tr("You beat Medium"),
        tier="bronze",
    ),
    Trophy(
        "hard",
        tr("Strategist"),
        tr("beat Hard"),
        _beat("hard"),
        feat=tr("You beat Hard"),
        tier="silver",
    ),
    Trophy(
        "perfect",
        tr("Immovable"),
        tr("draw with Perfect, or better"),
        _held_perfect,
        feat=tr("Held off Perfect"),
        tier="gold",
    ),
    Trophy(
        "double",
        tr("Two at once"),
        tr("win with two lines"),
        lambda now: now.won and len(now.state.lines) > 1,
        feat=tr("Won with two lines"),
        tier="bronze",
    ),
    Trophy(
        "puzzles",
        tr("Puzzler"),
        tr("solve 20 puzzles"),
        _puzzles_solved,
        20,
        unaided=False,
        feat=tr("Solved 20 puzzles"),
        tier="silver",
    ),
    Trophy(
        "seven",
        tr("Far sight"),
        tr("solve a win in 7"),
        _solved_the_longest,
        feat=tr("Solved a win in 7"),
        tier="gold",
    ),
)


def daily(day: int) -> Mapping[str, str]:
    return {"puzzle": str(puzzles.of_the_day(day))}


def shared(options: Mapping[str, str], board: Board) -> Mapping[str, str]:
    """A rematch keeps the options of its series, but the other side starts."""
    return {**options, "first": "me" if board.starter is board.mine else "them"}


def game_words(options: Mapping[str, str]) -> str:
    if options["puzzle"]:
        return tr("Puzzle {n}", n=options["puzzle"])
    if lesson := options.get("lesson"):
        return tr("Lesson {n}", n=lesson)
    if is_puzzle(options):
        return tr("Your own puzzle")
    level = level_in(options)
    return tr("Two players") if level == FRIEND else tr("Against {level}", level=level_name(level))
