"""Puzzles made from the player's own lost games."""

from contextlib import suppress

from msgspec import Struct, field
from msgspec.structs import replace

from parlour import Progress, Work
from parlour_games.four.bitboard import Position
from parlour_games.four.oracle import ORACLE
from parlour_games.four.puzzles import TASKS, Task
from parlour_games.four.solver import Solver, Unavailable

MOST_GAMES = 90
LONGEST = 4  # moves
LEAST_DISCS = 3

Found = tuple[str, str]
"""The columns up to a puzzle, and the name of its task."""


class Losses(Struct, frozen=True):
    games: dict[str, tuple[Found, ...] | None] = field(default_factory=dict)
    """By the columns of a game, oldest first. None until it has been searched."""
    stars: dict[str, bool] = field(default_factory=dict)
    """By the columns of each puzzle that was solved, whether that was without help."""

    @property
    def puzzles(self) -> dict[str, Task]:
        """Newest first."""
        found = (each for game in reversed(self.games.values()) for each in game or ())
        return {moves: Task.named(task) for moves, task in found}

    def with_game(self, moves: str, found: tuple[Found, ...] | None = None) -> "Losses":
        games = self.games | {moves: self.games.get(moves) or found}
        return replace(self, games=dict([*games.items()][-MOST_GAMES:]))

    def with_solved(self, moves: str, *, unaided: bool) -> "Losses":
        return replace(self, stars=self.stars | {moves: unaided or self.stars.get(moves, False)})


def search(progress: Progress) -> Work[None]:
    """Find the puzzles in each game that has not been searched yet."""
    with suppress(Unavailable):
        for moves, found in reversed(progress.get(Losses).games.items()):
            if found is None:
                yield from _search_game(progress, moves)


def _search_game(progress: Progress, moves: str) -> Work[None]:
    """The loser's last missed win, and last missed defence."""
    found: dict[bool, Found] = {}
    for count in range(len(moves) - 2, LEAST_DISCS - 1, -2):
        tasks = yield from ORACLE.ask(_tasks, Position.after(moves[:count]))
        played = int(moves[count]) - 1
        if failed := next((task for task, right in tasks.items() if played not in right), None):
            found.setdefault(failed.holds, (moves[:count], failed.name))
    progress.update(Losses, lambda losses: losses.with_game(moves, tuple(found.values())))


def _tasks(solver: Solver, position: Position) -> dict[Task, list[int]]:
    """The tasks that half of the columns fail at least, and the columns that do each."""
    tasks, columns = {}, position.open_columns
    for task in TASKS:
        goal = task.goal(position)
        if task.length <= LONGEST and (goal <= 0) == task.holds:
            doing = [column for column in columns if solver.reaches(position, column, goal)]
            if 0 < len(doing) <= len(columns) / 2:
                tasks[task] = doing
    return tasks
