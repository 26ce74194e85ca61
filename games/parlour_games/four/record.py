"""The strongest level that a player has beaten without help."""

from msgspec import Struct

from parlour import Progress
from parlour_games.four.rules import FRIEND, LEVELS, Board


class Record(Struct, frozen=True):
    beaten: frozenset[str] = frozenset()


def note_win(progress: Progress, board: Board) -> None:
    if board.opponent != FRIEND and board.winner is board.mine:
        progress.update(Record, lambda record: Record(record.beaten | {board.opponent}))


def best(progress: Progress) -> str | None:
    beaten = progress.get(Record).beaten
    return next(
        (f"Best: beat {level.title()}" for level in reversed(LEVELS) if level in beaten), None
    )
