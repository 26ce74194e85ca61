"""Play the Shell Game with simulated players, and check its balance. Exits 1 on a miss."""

import environment

if __name__ == "__main__":
    environment.enter()

import argparse
import random
from collections import Counter

from parlour_games.shells import teaching
from parlour_games.shells.circuit import DEALERS
from parlour_games.shells.street import STARTING_SPEEDS
from shell_players import betting, eyes

THRESHOLDS = (4, 8, 12, 16, 20)
NEAR, LEAST_NEAR = 3, 0.9  # steps of speed; and the share of eye tests that must come so near
MOST_LUCK = 0.06  # the share of bouts won without watching
MOST_LUCKY_SILVER, LEAST_KEEN_GOLD = 0.04, 0.5  # shares of days
CENT = 0.01


def check_betting() -> bool:
    print("Mean final balance under the best strategy: honest, and with deliberate misses")
    gain = 0.0
    for threshold in THRESHOLDS:
        for speed in (STARTING_SPEEDS[0], STARTING_SPEEDS[-1]):
            start = eyes.RULES.start({"speed": str(speed)}, 0)
            honest, cheating = betting.search(start, eyes.curved(threshold))
            print(f"  eye {threshold:2}, from speed {speed:2}: {honest:9,.2f} {cheating:9,.2f}")
            gain = max(gain, cheating - honest)
    return gain < CENT


def check_eye_test(runs: int) -> bool:
    print(f"Eye tests within {NEAR} steps")
    shares, luck = [], random.Random(0)
    for shape in (eyes.curved, eyes.straight):
        for threshold in THRESHOLDS:
            seeds = (luck.getrandbits(32) for _ in range(runs))
            results = [eyes.measured(shape(threshold), seed) or 0 for seed in seeds]
            shares.append(sum(abs(result - threshold) <= NEAR for result in results) / runs)
            mean = sum(results) / runs
            print(f"  {shape.__name__:8} eye {threshold:2}: {shares[-1]:6.1%}, mean {mean:.1f}")
    return min(shares) >= LEAST_NEAR


def check_bouts(runs: int) -> bool:
    print("Bouts won by picking where the ball was shown")
    shares = []
    for dealer in DEALERS:
        ends = (eyes.without_watching({"dealer": str(dealer)}, seed) for seed in range(runs))
        shares.append(sum(end.stars > 0 for end in ends) / runs)
        print(f"  dealer {dealer}: {shares[-1]:6.1%}")
    return max(shares) <= MOST_LUCK


def check_daily(days: int) -> bool:
    print("Days with bronze, silver and gold")
    players = {"guessing": eyes.guessing} | {f"eye {n}": eyes.curved(n) for n in THRESHOLDS}
    medals = {}
    for name, eye in players.items():
        ends = (eyes.watching(eye, teaching.daily(day), day) for day in range(days))
        medals[name] = won = Counter(map(teaching.medal, ends))
        print(f"  {name:8}", *(f"{won[tier] / days:6.1%}" for tier in ("bronze", "silver", "gold")))
    lucky, keen = medals["guessing"], medals[f"eye {THRESHOLDS[-1]}"]
    is_earned = lucky["silver"] + lucky["gold"] <= MOST_LUCKY_SILVER * days
    return is_earned and keen["gold"] >= LEAST_KEEN_GOLD * days


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=300, help="for each player and each dealer")
    runs = parser.parse_args().runs
    checks = check_betting(), check_eye_test(runs), check_bouts(runs), check_daily(runs)
    return 0 if all(checks) else 1


if __name__ == "__main__":
    raise SystemExit(main())
