"""What is remembered of a player: the levels beaten, the puzzles and lessons done, the rating."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from parlour import Chart, Moment, Progress, Reading, dotted, numeral, short_date
from parlour_games.four import puzzles, stakes, tr, words
from parlour_games.four.board import Board, Landed
from parlour_games.four.cast import CAST, PERFECT, STRENGTHS
from parlour_games.four.course import EXERCISES
from parlour_games.four.goal import Tries
from parlour_games.four.losses import Losses
from parlour_games.four.oracle import ORACLE
from parlour_games.four.rating import Rating


class Record(Struct, frozen=True):
    beaten: frozenset[str] = frozenset()
    solved: frozenset[int] = frozenset()
    unaided: frozenset[int] = frozenset()
    """Those of the solved that took no hint, undo or review."""
    lessons: frozenset[int] = frozenset()

    def joined(self, other: "Record") -> "Record":
        return Record(
            self.beaten | other.beaten,
            self.solved | other.solved,
            self.unaided | other.unaided,
            self.lessons | other.lessons,
        )


class Answer(Struct, frozen=True):
    """A note that a puzzle keeps: whether a hint or a review has shown the way."""

    seen: bool = False


class Played(Struct, frozen=True):
    """A note that a match or a daily keeps: its columns, which may run past undone moves."""

    moves: str = ""


def has_stand_in(board: Board) -> bool:
    """Where the solver did not load, Hard plays in place of Perfect."""
    return board.opponent == PERFECT and ORACLE.problem is not None


def record(now: Moment[Board]) -> None:
    stakes.hear(now, is_fair=not has_stand_in(now.state))
    if now.events and (now.state.is_match or now.occasion.day):
        _note_move(now)
    if now.events and now.won:
        _note_win(now)


def _note_move(now: Moment[Board]) -> None:
    board, (landed,) = now.state, now.of(Landed)
    before = now.notes.get(Played).moves or board.opening
    moves = before[: board.count - 1] + str(landed.cell.column + 1)
    now.notes.update(Played, lambda _: Played(moves))
    if day := now.occasion.day:
        if landed.side is board.mine:
            now.progress.update(Tries, lambda tries: tries.after(day.isoformat(), moves))
    # A game that an earlier release began has no note of its first moves.
    elif board.winner is board.mine.other and len(moves) == board.count:
        now.progress.update(Losses, lambda losses: losses.with_game(moves))


def _note_win(now: Moment[Board]) -> None:
    board = now.state
    helped = now.assisted or has_stand_in(board)
    if board.puzzle:
        solved = Record(solved=frozenset({board.puzzle}))
        won = solved if helped else replace(solved, unaided=solved.solved)
        now.progress.update(Record, won.joined)
    elif board.lesson:
        now.progress.update(Record, Record(lessons=frozenset({board.lesson})).joined)
    elif board.is_own:
        now.progress.update(Losses, lambda own: own.with_solved(board.opening, unaided=not helped))
    elif board.is_match and not helped:
        now.bests.update(Record, Record(beaten=frozenset({board.opponent})).joined)


def has_star(progress: Progress, board: Board) -> bool:
    if board.is_own:
        return progress.get(Losses).stars.get(board.opening, False)
    return board.puzzle in progress.get(Record).unaided


def best(progress: Progress) -> str | None:
    record, rating = progress.get(Record), progress.get(Rating)
    beaten = sorted((STRENGTHS[level], level) for level in record.beaten if level in STRENGTHS)
    solved = tr.plural(
        "{solved} of {n} puzzle",
        "{solved} of {n} puzzles",
        len(puzzles.puzzles()),
        solved=len(record.solved),
    )
    line = dotted(
        tr("Best: beat {level}", level=words.level_name(beaten[-1][1])) if beaten else None,
        tr("Rating {points}", points=rating.points) if rating.games else None,
        solved if record.solved else None,
    )
    return line or None


def charts(progress: Progress) -> list[Chart]:
    rating = progress.get(Rating)
    readings = [
        Reading(short_date(day), points, numeral(points)) for day, points in rating.readings
    ]
    by_opponent = [
        Reading(CAST[n].name, (each.won + each.drawn / 2) / sum(each), words.results(*each))
        for n, each in sorted(rating.results.items())
        if n in CAST
    ]
    return [
        Chart("rating", tr("Rating"), readings),
        Chart("opponents", tr("Opponents"), by_opponent, over_time=False),
    ]


def mark_series(save: dict[str, Any]) -> dict[str, Any]:
    """Upgrades a save from before the engine knew whether a game was part of a series."""
    return save | {"in_series": any(save["state"].get("earlier", {}).values())}


def advance(options: Mapping[str, str], board: Board) -> Mapping[str, str]:
    """A puzzle or a lesson leads to the next. In Even match the sides take turns to start."""
    if board.is_even and board.is_match:
        return {**options, "first": "them" if options["first"] == "me" else "me"}
    if board.is_solved and (number := puzzles.following(board.puzzle)):
        return {**options, "puzzle": str(number)}
    if board.is_solved and 0 < board.lesson < len(EXERCISES):
        return {**options, "lesson": str(board.lesson + 1)}
    return options
