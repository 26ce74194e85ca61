"""The levels that a player has beaten without help, and the puzzles solved."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from parlour import Moment, Progress, dotted
from parlour_games.four import puzzles, tr
from parlour_games.four.oracle import ORACLE
from parlour_games.four.rules import LEVELS, PERFECT, Board
from parlour_games.four.words import NAMES


class Record(Struct, frozen=True):
    beaten: frozenset[str] = frozenset()
    solved: frozenset[int] = frozenset()
    unaided: frozenset[int] = frozenset()
    """Those of the solved that took no hint, undo or review."""

    def joined(self, other: "Record") -> "Record":
        return Record(
            self.beaten | other.beaten, self.solved | other.solved, self.unaided | other.unaided
        )


class Answer(Struct, frozen=True):
    """A note that a puzzle keeps: whether a hint or a review has shown the way."""

    seen: bool = False


def has_stand_in(board: Board) -> bool:
    """Where the solver did not load, Hard plays in place of Perfect."""
    return board.opponent == PERFECT and ORACLE.problem is not None


def note_win(now: Moment[Board]) -> None:
    board = now.state
    if not (now.events and now.won):
        return
    helped = now.assisted or has_stand_in(board)
    if board.puzzle:
        solved = Record(solved=frozenset({board.puzzle}))
        won = solved if helped else replace(solved, unaided=solved.solved)
        now.progress.update(Record, won.joined)
    elif not (helped or board.opening):
        now.bests.update(Record, Record(beaten=frozenset({board.opponent})).joined)


def best(progress: Progress) -> str | None:
    record = progress.get(Record)
    beaten = [tr("Best: beat {level}", level=NAMES[n]) for n in LEVELS if n in record.beaten]
    solved = tr.plural(
        "{solved} of {n} puzzle",
        "{solved} of {n} puzzles",
        len(puzzles.puzzles()),
        solved=len(record.solved),
    )
    return dotted(*beaten[-1:], solved if record.solved else None) or None


def slot(options: Mapping[str, str]) -> str:
    return "puzzle" if options.get("puzzle") else "try" if options.get("moves") else "main"


def mark_series(save: dict[str, Any]) -> dict[str, Any]:
    """Upgrades a save from before the engine knew whether a game was part of a series."""
    return save | {"in_series": any(save["state"].get("earlier", {}).values())}


def advance(options: Mapping[str, str], board: Board) -> Mapping[str, str]:
    """A solved puzzle leads to the next."""
    if board.winner is board.mine and (number := puzzles.following(board.puzzle)):
        return {**options, "puzzle": str(number)}
    return options
