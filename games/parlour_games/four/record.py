"""The levels that a player has beaten without help, and the puzzles solved."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from parlour import Progress, Table
from parlour_games.four import puzzles
from parlour_games.four.rules import FRIEND, LEVELS, Board, Drop

SLOT_WORDS = {"puzzle": ("Puzzles", "Solved", "Tried"), "try": ("Tries", "Won", "Lost")}


class Record(Struct, frozen=True):
    beaten: frozenset[str] = frozenset()
    solved: frozenset[int] = frozenset()
    unaided: frozenset[int] = frozenset()
    """Those of the solved that took no hint, undo or review."""


class Answer(Struct, frozen=True):
    """A note that a puzzle keeps: whether a hint or a review has shown the way."""

    seen: bool = False


def note_win(table: Table[Board, Drop], board: Board, assisted: bool) -> None:
    is_pinned = table.is_pinned

    def change(record: Record) -> Record:
        if board.puzzle:
            unaided = record.unaided | (set() if assisted else {board.puzzle})
            return replace(record, solved=record.solved | {board.puzzle}, unaided=unaided)
        if assisted or board.opening or is_pinned:
            return record
        return replace(record, beaten=record.beaten | {board.opponent})

    if board.opponent != FRIEND and board.winner is board.mine and not table.is_off_record:
        table.progress.update(Record, change)


def best(progress: Progress) -> str | None:
    record = progress.get(Record)
    beaten = [f"Best: beat {level.title()}" for level in LEVELS if level in record.beaten]
    solved = [f"{len(record.solved)} of {puzzles.COUNT} puzzles"] * bool(record.solved)
    return "  ·  ".join(beaten[-1:] + solved) or None


def slot(options: Mapping[str, str]) -> str:
    return "puzzle" if options.get("puzzle") else "try" if options.get("moves") else "main"


def mark_series(save: dict[str, Any]) -> dict[str, Any]:
    """Upgrades a save from before the engine knew whether a game was part of a series."""
    return save | {"in_series": any(save["state"].get("earlier", {}).values())}


def advance(options: Mapping[str, str], board: Board) -> Mapping[str, str]:
    """A solved puzzle leads to the next."""
    if 0 < board.puzzle < puzzles.COUNT and board.winner is board.mine:
        return {**options, "puzzle": str(board.puzzle + 1)}
    return options
