"""A player's best scores."""

from msgspec import Struct
from msgspec.structs import replace

from parlour import Progress


class Best(Struct, frozen=True):
    """An assisted score never pushes out the best that was made without help."""

    unaided: int = 0
    assisted: int = 0

    def rival(self, assisted: bool) -> tuple[int, bool]:
        """The score for a game to beat, and whether that was assisted too."""
        if assisted and self.assisted > self.unaided:
            return self.assisted, True
        return self.unaided, False

    def after(self, score: int, assisted: bool) -> "Best":
        if assisted:
            return replace(self, assisted=max(self.assisted, score))
        return replace(self, unaided=max(self.unaided, score))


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
