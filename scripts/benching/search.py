"""How long a player waits for a deal and for a hint in Math Mahjong."""

import random
import time
from collections import defaultdict

from parlour.core.jobs import SLICES_PER_SECOND
from parlour_games.mahjong.advice import advise
from parlour_games.mahjong.levels import LEVELS
from parlour_games.mahjong.rules import Board, MahjongRules, Match

SEEDS = 3
LARGEST_SEEDS = 30
ASKED_EVERY = 5  # moves


def measure() -> dict[tuple[str, str], list[float]]:
    """Milliseconds, by what is waited for and by where."""
    games = [
        ("all levels", {"level": str(level + 1)}, seed)
        for level in range(len(LEVELS))
        for seed in range(SEEDS)
    ]
    games += [("144 tiles", {"level": str(len(LEVELS))}, seed) for seed in range(LARGEST_SEEDS)]
    # Only on these can a match lose the game, and so only here must a hint search far.
    games += [("classic", {"tiles": "classic"}, seed) for seed in range(LARGEST_SEEDS)]
    rules, times = MahjongRules(), defaultdict(list)
    for where, options, seed in games:
        start = time.perf_counter()
        board = rules.start(options, seed)
        times["deal", where].append((time.perf_counter() - start) * 1000)
        # Random matches, with no hint followed, soon leave the dealt solution.
        player = random.Random(seed)
        while pairs := board.open_pairs():
            if len(board.matched) % ASKED_EVERY == ASKED_EVERY - 1:
                times["hint", where].append(_wait_for_hint(board))
            board, _ = rules.apply(board, Match(*player.choice(pairs)))
    return times


def _wait_for_hint(board: Board) -> float:
    """The search gets one slice a frame, so each slice counts as a frame, or as more if it is."""
    work, waited, done = advise(board), 0.0, False
    while not done:
        start = time.perf_counter()
        done = next(work, True) is True
        waited += max(time.perf_counter() - start, 1 / SLICES_PER_SECOND)
    return waited * 1000
