"""Generate the Four in a Row puzzles into assets/four/puzzles.txt, and choose the dailies.

They come from games between the toys, so they look like real play. Those that exist keep their
numbers, so to get more, raise a count in `COUNTS`.
"""

import environment

if __name__ == "__main__":
    environment.enter()

import itertools
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from random import Random

from parlour_games.four import ideas, questions
from parlour_games.four.bitboard import ACROSS, FOURS, UPRIGHT, Position
from parlour_games.four.ideas import Kind
from parlour_games.four.puzzles import HARDEST, LONGEST, Puzzle, Task, puzzles
from parlour_games.four.solver import Solver
from sparring import games, luck

FOLDER = environment.ROOT / "assets" / "four"
RELEASED = 63
COUNTS = {
    "win-1": 18,
    "win-2": 108,
    "win-3": 135,
    "win-4": 54,
    "win-5": 45,
    "win-6": 36,
    "win-7": 27,
    "hold-1": 27,
    "hold-2": 85,
    "hold-3": 72,
    "hold-4": 45,
}
"""The least of each task, besides the released."""
DAILIES = {"win-2": 57, "win-3": 331, "hold-3": 12}
"""Few defences are proof against luck, since after the first move most columns hold."""
PLAYERS = range(3, 8)  # strengths
DISCS = range(12, 33)
MOST_WINNING = 2  # columns, however slowly, so that the answer matters
LEAST_CHOICE = 4  # sensible columns, so that the first move is not simply forced
GRADES = {1: 1, 2: 2, 3: 3, 4: 3, 5: 4, 6: 4, 7: 5}  # by length
UNFORCED = (Kind.UNDER, Kind.WAIT, Kind.ROWS, Kind.THREE, Kind.QUIET)


def tagged(solver: Solver, task: Task, moves: str) -> Puzzle:
    """A grade rises with the length, and by one for a quiet first move or for a diagonal."""
    position = Position.after(moves)
    scores = questions.column_scores(solver, position)
    best = max(scores, key=scores.__getitem__)
    idea = ideas.explain(position, best, scores, Kind if task.holds else ideas.ATTACKS)
    slants = any(FOURS[four] not in (UPRIGHT, ACROSS) for four in idea.fours)
    is_hidden = idea.kind in UNFORCED or (slants and task.length <= 2)
    return Puzzle(task, moves, idea.kind, min(GRADES[task.length] + is_hidden, HARDEST))


def poses(solver: Solver, position: Position, task: Task) -> bool:
    """Whether one first move alone does the task, among others that are worth a look.

    Near goals are cheap to decide, so they are asked before anything that needs the whole game.
    """
    columns, (holds, length) = position.open_columns, task
    choice = len(questions.sensible(position) if length > 1 else columns)
    goal = task.goal(position)
    if choice < LEAST_CHOICE - holds or (goal <= 0) != holds:
        return False

    def reaching(score: int) -> int:
        return sum(solver.reaches(position, column, score) for column in columns)

    if reaching(goal) != 1:
        return False
    if holds:  # No shorter defence tells the columns apart, and the right one is no attack.
        attack = max(position.fastest_win + 1 - LONGEST, 1)
        return reaching(goal - 1) > 1 and not reaching(attack) and reaching(0) == 1
    return not reaching(goal + 1) and reaching(1) <= MOST_WINNING


def played_games() -> Iterator[list[str]]:
    """Each as its positions."""
    for seed in itertools.count():
        first, second = map(games.toy, Random(seed).choices(PLAYERS, k=2))
        moves = games.play(first, second, seed)[1]
        yield [moves[:count] for count in DISCS if count < len(moves)]


def found(
    solver: Solver,
    lacking: Counter[str],
    old: list[Puzzle],
    suits: Callable[[Solver, Position, Task], bool] = lambda *_: True,
) -> list[Puzzle]:
    """One from each game, so that no puzzle is the end of another."""
    known, new = {Position.after(each.moves) for each in old}, []
    for game in played_games():
        if not lacking:
            break
        positions = {moves: Position.after(moves) for moves in game}
        if not known.isdisjoint(positions.values()):
            continue
        for task, moves in itertools.product(map(Task.named, sorted(lacking)), game):
            if poses(solver, positions[moves], task) and suits(solver, positions[moves], task):
                new.append(tagged(solver, task, moves))
                known.add(positions[moves])
                lacking = lacking - Counter([task.name])
                break
    return sorted(new, key=lambda each: (each.task, each.grade, len(each.moves), each.moves))


def dailies_among(solver: Solver, made: list[Puzzle]) -> tuple[list[int], Counter[str]]:
    """The lowest numbers that will do, and how many of each task are still lacking."""
    numbers, lacking = [], Counter(DAILIES)
    for number, (task, moves, *_) in enumerate(made[RELEASED:], start=RELEASED + 1):
        if lacking[task.name] and luck.is_slight(solver, Position.after(moves), task):
            numbers.append(number)
            lacking[task.name] -= 1
    return numbers, +lacking


def write(name: str, legend: str, lines: Iterable[object]) -> None:
    header = f"# Made by scripts/make_puzzles.py. Each line is {legend}."
    (FOLDER / name).write_text("".join(f"{line}\n" for line in (header, *lines)), newline="\n")


def main() -> None:
    solver = Solver()
    made = [tagged(solver, each.task, each.moves) for _, each in sorted(puzzles().items())]
    made += found(solver, Counter(COUNTS) - Counter(p.task.name for p in made[RELEASED:]), made)
    dailies, lacking = dailies_among(solver, made)
    more = found(solver, lacking, made, luck.is_slight)
    dailies += range(len(made) + 1, len(made) + len(more) + 1)
    lines = (
        f"{n} {p.task.name} {p.moves} {p.idea} {p.grade}"
        for n, p in enumerate(made + more, start=1)
    )
    write("puzzles.txt", "a number, a task, the columns played, an idea and a grade", lines)
    write("dailies.txt", "the number of a puzzle", dailies)


if __name__ == "__main__":
    main()
