"""The level, the score, the time, the pairs left, the moves open and the slips."""

from collections.abc import Callable

from parlour import Control, Figure, Mark, clock_time, dotted, either, listed, theme, voiced
from parlour_games.mahjong import tr
from parlour_games.mahjong.levels import subject_of
from parlour_games.mahjong.progress import Attempt
from parlour_games.mahjong.rules import ROUND_SECONDS, Board

COUNT_SECONDS = 0.4
ROOMY = 580  # logical pixels of width


def figures(
    board: Board,
    width: float,
    *,
    daily: tuple[str, str] | None,
    moves: int,
    run: int,
    seconds: float | None,
    flip_timer: Callable[[], object],
) -> list[Figure]:
    """Hidden `seconds` are None."""
    roomy, rest = width >= ROOMY, 1 if width >= ROOMY else 0.85
    score = _score_caption(run), board.score
    return [
        _level(board, daily, roomy),
        Figure("score", *score, counts=COUNT_SECONDS, main=True, share=1.45 if roomy else 1.1),
        _timer(seconds, flip_timer, counts_down=board.is_timed),
        Figure("pairs", either(tr("Pairs left"), tr("Pairs")), board.pairs_left, share=rest),
        Figure("moves", either(tr("Moves open"), tr.context("moves", "Open")), moves, share=rest),
    ]


def slips_note(attempt: Attempt, allowed: int, earns_stars: bool) -> str:
    """For the result card."""
    misses = len(attempt.misses)
    if shown := len(attempt.revealed):
        told = tr.plural("{n} pair shown", "{n} pairs shown", shown)
        return dotted(tr.plural("{n} wrong", "{n} wrong", misses), told)
    if not misses:
        return tr("No wrong pairs")
    if earns_stars and misses > allowed:
        return tr.plural(
            "{n} wrong pair (a star allows {allowed})",
            "{n} wrong pairs (a star allows {allowed})",
            misses,
            allowed=allowed,
        )
    return tr.plural("{n} wrong pair", "{n} wrong pairs", misses)


def _score_caption(run: int) -> str:
    if run <= 1:
        return tr("Score")
    printed = dotted(tr("Score"), tr.plural("{n} in a row", "{n} in a row", run))
    return voiced(printed, tr.plural("Score, with {n} in a row", "Score, with {n} in a row", run))


def _level(board: Board, daily: tuple[str, str] | None, roomy: bool) -> Figure:
    kind = listed(*daily) if daily else tr("Practice")
    if roomy:
        name = tr("Level {n}", n=board.level) if board.level else kind
        return Figure("level", subject_of(board.topics, board.facts), name, share=1.7)
    if board.level:
        return Figure("level", tr("Level"), board.level, share=1.1)
    return Figure("level", *(daily or ("", kind)), share=1.1)


def _timer(seconds: float | None, flip: Callable[[], object], *, counts_down: bool) -> Figure:
    if seconds is None:
        show = Control("timer", either(tr("Show the timer"), tr("Show time")), "eye", flip)
        eye = [Mark("eye", theme.CREAM)]
        return Figure("time", tr("Show time"), "", share=1.1, marks=eye, control=show)
    hide = Control("timer", either(tr("Hide the timer"), tr("Hide time")), "eye", flip)
    if counts_down:
        caption, left = either(tr("Time left"), tr("Time")), max(ROUND_SECONDS - int(seconds), 0)
        return Figure("time", caption, clock_time(left), share=1.1, control=hide)
    return Figure("time", tr("Time"), clock_time(seconds), share=1.1, control=hide)
