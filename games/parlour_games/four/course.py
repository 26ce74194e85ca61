"""The lessons: each is a small puzzle, with its idea drawn on the board and put into words.

Progress and codes know a lesson by its place in the list, so a new one goes at the end.
"""

from typing import NamedTuple

from parlour_games.four import tr
from parlour_games.four.bitboard import Position
from parlour_games.four.ideas import Idea, Kind, find
from parlour_games.four.puzzles import Task


class Exercise(NamedTuple):
    task: Task
    moves: str
    kind: Kind
    answer: int
    """A column from 1 to 7."""
    title: str
    words: str

    @property
    def idea(self) -> Idea:
        return next(find(self.kind, Position.after(self.moves), self.answer - 1))


EXERCISES = (
    Exercise(
        Task.named("hold-1"),
        "17273",
        Kind.BLOCK,
        4,
        tr("Block a three"),
        tr("Three in a row with a free slot is a threat. Fill that slot first."),
    ),
    Exercise(
        Task.named("hold-1"),
        "443436414533",
        Kind.BLOCK,
        5,
        tr("Diagonals"),
        tr("Diagonals are the easiest threats to miss. Follow the dots, and block."),
    ),
    Exercise(
        Task.named("hold-2"),
        "2113273",
        Kind.UNDER,
        3,
        tr("Not underneath"),
        tr("A disc under a threat lets the other side win on top. Play elsewhere."),
    ),
    Exercise(
        Task.named("win-2"),
        "4455",
        Kind.DOUBLE,
        3,
        tr("Two threats"),
        tr("Make a three that is open at both ends. Only one end can be blocked."),
    ),
    Exercise(
        Task.named("hold-2"),
        "445",
        Kind.GUARD,
        3,
        tr("Stop a trap"),
        tr("Two in a row with room at both ends is a trap. Close one end now."),
    ),
    Exercise(
        Task.named("win-2"),
        "445453554322",
        Kind.STACK,
        7,
        tr("Stacked threats"),
        tr("Put one threat under another. The block then opens the slot above."),
    ),
    Exercise(
        Task.named("win-3"),
        "154445564661",
        Kind.CHAIN,
        2,
        tr("Forcing moves"),
        tr("A threat leaves no choice. Force a block that helps you, and strike again."),
    ),
    Exercise(
        Task.named("win-3"),
        "44444555633675543333757777221112222",
        Kind.WAIT,
        1,
        tr("Keep a threat"),
        tr("Never play under your own threat. Wait until the other side must."),
    ),
    Exercise(
        Task.named("win-4"),
        "4444442333335215215555673672111662",
        Kind.ROWS,
        6,
        tr("Odd threats"),
        tr("Rows 1, 3 and 5 tend to fall to whoever began. Make a threat there, and wait."),
    ),
    Exercise(
        Task.named("win-4"),
        "444444533335352551227636757777111",
        Kind.ROWS,
        1,
        tr("Even threats"),
        tr("Rows 2, 4 and 6 tend to fall to the second player. Keep your threat, and wait."),
    ),
)
