"""Play each level of Four in a Row against the one below, and time Perfect. Exits 1 on a miss."""

import environment

if __name__ == "__main__":
    environment.enter()

import argparse
import itertools
import time
from collections import Counter

import numpy as np

from parlour.core.jobs import finish
from parlour_games.four.computer import choose
from parlour_games.four.rules import LEVELS, FourRules

RULES = FourRules()
LEAST_SHARE = 0.65  # of the decided games
REPLY_P99 = 500  # milliseconds


def play(first: str, second: str, seed: int, replies: list[float]) -> str | None:
    """The winner's level. Perfect's thinking times are added to `replies`; it does not ponder."""
    board = RULES.start({}, seed)
    while not board.is_over:
        level, start = (first, second)[board.count % 2], time.perf_counter()
        board, _ = RULES.apply(board, finish(choose(board, level)))
        if level == "perfect":
            replies.append((time.perf_counter() - start) * 1000)
    return level if board.winner else None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each pair of levels")
    games, misses = parser.parse_args().games, []
    replies: list[float] = []
    for lower, upper in itertools.pairwise(LEVELS):
        orders = itertools.cycle([(upper, lower), (lower, upper)])
        winners = [play(*next(orders), seed, replies) for seed in range(games)]
        wins = Counter(winners)
        tally = f"{wins[upper]} won, {wins[lower]} lost, {wins[None]} drawn"
        share = wins[upper] / max(wins[upper] + wins[lower], 1)
        print(
            f"{upper} against {lower}: {tally}; {share:.0%}",
            flush=True,
        )
        misses += [f"{upper} against {lower}"] * (share < LEAST_SHARE)
        if upper == "perfect":
            misses += ["Perfect moving first"] * (set(winners[::2]) != {upper})
    for seed, rival in zip(range(games // 2), itertools.cycle(LEVELS[:-2])):
        misses += [f"Perfect first against {rival}"] * (
            play("perfect", rival, seed, replies) != "perfect"
        )
    p50, p99, worst = np.percentile(replies, [50, 99, 100])
    print(f"Perfect's {len(replies)} replies, ms: p50 {p50:.0f}, p99 {p99:.0f}, worst {worst:.0f}")
    misses += ["Perfect's reply time"] * bool(p99 >= REPLY_P99)
    print(f"MISSED: {'; '.join(misses)}" if misses else "The ladder holds.")
    return 1 if misses else 0


if __name__ == "__main__":
    raise SystemExit(main())
