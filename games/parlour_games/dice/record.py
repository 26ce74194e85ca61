"""A player's best scores."""

from msgspec import Struct
from msgspec.structs import replace

from parlour import Best, Progress


class Record(Struct, frozen=True):
    board: Best = Best()
    board_before: Best = Best()
    """The best when the latest game began, which is what that game has to beat."""


def note_board_move(progress: Progress, score: int, assisted: bool, *, first: bool) -> None:
    def change(record: Record) -> Record:
        before = record.board if first else record.board_before
        return replace(record, board=record.board.after(score, assisted), board_before=before)

    if change(now := progress.get(Record)) != now:
        progress.update(Record, change)


def board_best(progress: Progress) -> str | None:
    best = progress.get(Record).board
    scores = [f"{best.unaided:,}"] if best.unaided else []
    scores += [f"{best.assisted:,} assisted"] if best.assisted > best.unaided else []
    return f"Best: {'  ·  '.join(scores)}" if scores else None
