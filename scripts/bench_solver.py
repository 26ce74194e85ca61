"""Score a folder of Four in a Row positions, and time the solver. Exits 1 on a miss.

Each line of each file is the columns played and the exact score.
"""

import environment

if __name__ == "__main__":
    environment.enter()

import argparse
import time
from pathlib import Path
from statistics import mean

from parlour_games.four.solver import Solver

SLOWEST = 1000  # milliseconds
MEAN = 20


def check(path: Path) -> list[str]:
    """Each file gets a new solver, which keeps what it learns from one position to the next."""
    solver, times, wrong = Solver(), [], 0
    for moves, score in map(str.split, filter(str.strip, path.read_text().splitlines())):
        start = time.perf_counter()
        wrong += solver.score(moves) != int(score)
        times.append((time.perf_counter() - start) * 1000)
    print(
        f"{path.name:<14}{len(times):9}{wrong:7}{mean(times):10.2f}{max(times):10.0f}", flush=True
    )
    over = {"scores": wrong > 0, "mean": mean(times) >= MEAN, "worst": max(times) > SLOWEST}
    return [f"{what} in {path.name}" for what, missed in over.items() if missed]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    if not (paths := sorted(path for path in folder.glob("*") if path.is_file())):
        parser.error(f"there are no files in {folder}")
    print(f"{'Set':<14}positions  wrong   mean ms  worst ms")
    misses = [miss for path in paths for miss in check(path)]
    print(f"MISSED: {'; '.join(misses)}" if misses else "Every score is right and in time.")
    return 1 if misses else 0


if __name__ == "__main__":
    raise SystemExit(main())
