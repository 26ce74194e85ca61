"""Generate the Four in a Row puzzles into assets/four/puzzles.txt.

They come from games between the computer's levels, so they look like real play. Those that exist
keep their numbers, so to get more, raise `EACH`.
"""

import environment

if __name__ == "__main__":
    environment.enter()

import itertools
from collections.abc import Iterator

from parlour.core.jobs import finish
from parlour_games.four import questions
from parlour_games.four.bitboard import Position
from parlour_games.four.computer import choose
from parlour_games.four.puzzles import LONGEST, Puzzle, puzzles
from parlour_games.four.rules import FourRules
from parlour_games.four.solver import Solver

FILE = environment.ROOT / "assets" / "four" / "puzzles.txt"
HEADER = (
    "# Made by scripts/make_puzzles.py. "
    "Each line is a number, n for a win in n, and the columns played.\n"
)
EACH = 9  # of every length
DISCS = range(10, 29)
MOST_WINNING = 2  # columns, however slowly, so that the answer matters
LEAST_CHOICE = 4  # sensible columns, so that the first move is not simply forced


def positions(seed: int) -> Iterator[str]:
    rules, moves = FourRules(), ""
    board = rules.start({}, seed)
    while not board.is_over:
        yield moves
        level = "easy" if board.count < 4 or (board.count + seed) % 5 == 0 else "medium"
        drop = finish(choose(board, level))
        board, moves = rules.apply(board, drop)[0], moves + str(drop.column + 1)


def as_puzzle(solver: Solver, moves: str) -> Puzzle | None:
    position = Position.after(moves)
    if (score := solver.exact(position)) <= 0 or len(questions.best_columns(solver, position)) > 1:
        return None
    win_in = position.moves_to_end(score)
    if win_in > LONGEST or (win_in > 1 and len(questions.sensible(position)) < LEAST_CHOICE):
        return None
    winning = sum(solver.reaches(position, column, 1) for column in position.open_columns)
    return Puzzle(win_in, moves) if winning <= MOST_WINNING else None


def main() -> None:
    solver = Solver()
    old = [puzzles()[number] for number in sorted(puzzles())]
    found = {n: {each for each in old if each.win_in == n} for n in range(1, LONGEST + 1)}
    for seed in itertools.count():
        if all(len(each) >= EACH for each in found.values()):
            break
        game = [moves for moves in positions(seed) if len(moves) in DISCS]
        # One from each game, so that no puzzle is the end of another.
        if any(each.moves in game for each in old):
            continue
        candidates = (as_puzzle(solver, moves) for moves in game)
        wanted = [each for each in candidates if each and len(found[each.win_in]) < EACH]
        if wanted:
            longest = max(wanted)
            found[longest.win_in].add(longest)
    # A fuller board is harder to read.
    new = set(itertools.chain(*found.values())) - set(old)
    rising = sorted(new, key=lambda p: (p.win_in, len(p.moves), p.moves))
    lines = (f"{number} {n} {moves}\n" for number, (n, moves) in enumerate(old + rising, start=1))
    FILE.write_text(HEADER + "".join(lines), newline="\n")


if __name__ == "__main__":
    main()
