"""A player's best score on the board."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from parlour import Best, Moment, Progress, Table
from parlour_games.dice import tr
from parlour_games.dice.bests import Rival, card_line, note_start, rival_from

BOARD = tr.context("mode", "Board")


class Record(Struct, frozen=True):
    board: Best = Best()
    jar: Best = Best()
    """From when the jar counted combos by time. It is kept, and competes with nothing."""


def note_score(now: Moment[Any]) -> None:
    def change(record: Record) -> Record:
        return replace(record, board=record.board.after(now.state.score, now.assisted))

    if not now.events:
        return
    before = now.bests.get(Record)
    note_start(now, before.board)
    if change(before) != before:
        now.bests.update(Record, change)


def rival_of(table: Table[Any, Any]) -> Rival:
    return rival_from(table, table.progress.get(Record).board)


def has_best(progress: Progress) -> bool:
    """Whether the board has a line on the menu's card, which the jar's must then make room for."""
    return progress.get(Record).board != Best()


def best_line(progress: Progress, alone: bool) -> str | None:
    return card_line(BOARD, progress.get(Record).board, alone)
