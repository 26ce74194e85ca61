"""Play Math Mahjong with bots, and check that it needs the maths. Exits 1 on a miss."""

import environment

if __name__ == "__main__":
    environment.enter()

import argparse
import random
import time
from statistics import mean, quantiles

from parlour_games.mahjong.levels import LEVELS, TITLES
from parlour_games.mahjong.progress import Record
from pupils import learner
from pupils.bots import RULES, Game, by_sight, copier, gets_stuck, guesser, looker

FIRST_CHECKED = 3  # level; those before it are of shapes and counting
MOST_BY_SIGHT = 0.1
SLOWEST_DEAL = 0.1  # seconds, at the 95th percentile
LEAST_RATIO = 3  # of weak facts to others
COPIER_LEVELS = (7, 15, 22, 24)


def check_deals(options: dict[str, str], seeds: int) -> list[str]:
    boards, seconds = [], []
    for seed in range(seeds):
        start = time.process_time()
        boards.append(RULES.start(options, seed))
        seconds.append(time.process_time() - start)
    sight, slow = max(map(by_sight, boards)), quantiles(seconds, n=20, method="inclusive")[-1]
    stuck = sum(gets_stuck(board, random.Random(seed)) for seed, board in enumerate(boards))
    (name,) = options.values()
    is_checked = int(options.get("level", FIRST_CHECKED)) >= FIRST_CHECKED
    starred = sum(
        Game(options, seed).play(bot, while_stars=2).stars >= 2
        for bot in (guesser, looker, copier)
        for seed in range(seeds if "level" in options and is_checked else 0)
    )
    print(
        f"{name:>17} {boards[0].pairs_left:3} pairs, {sight:4.0%} by sight at worst, {stuck} stuck,"
        f" {starred} second stars, {1000 * slow:3.0f} ms"
    )
    faults = {
        "by sight": is_checked and sight > MOST_BY_SIGHT,
        "stuck": stuck,
        "stars": starred,
        "slow": slow >= SLOWEST_DEAL,
    }
    return [f"{name} {fault}" for fault, found in faults.items() if found]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=100, help="deals of each level and topic")
    parser.add_argument("--learners", type=int, default=5)
    arguments = parser.parse_args()
    games = [{"level": str(n + 1)} for n in range(len(LEVELS))] + [{"topics": t} for t in TITLES]
    missed = [fault for options in games for fault in check_deals(options, arguments.seeds)]
    copies = (Game({"level": str(n)}, s).play(copier) for n in COPIER_LEVELS for s in range(5))
    print(f"The copier scores {mean(g.progress.get(Record).in_all.accuracy for g in copies):.0%}.")
    for seed in range(arguments.learners):
        weak, learnt = learner.simulate(seed)
        print(f"Weak facts come {weak:.1f} times as often, and {learnt:.1f} times once learnt.")
        missed += ["learner"] * (weak < LEAST_RATIO or learnt > weak / 2)
    print(f"MISSED: {'; '.join(missed)}" if missed else "Every match needs the maths.")
    return 1 if missed else 0


if __name__ == "__main__":
    raise SystemExit(main())
