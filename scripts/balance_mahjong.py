"""Play Math Mahjong with bots, and check that it needs the maths. Exits 1 on a miss."""

import environment

if __name__ == "__main__":
    environment.enter()

import argparse
import random
import time
from collections import Counter
from datetime import date, timedelta
from statistics import mean, quantiles

from parlour.core import daily
from parlour.core.progress import Notes
from parlour_games.mahjong.game import GAME
from parlour_games.mahjong.levels import LEVELS, TITLES
from parlour_games.mahjong.progress import Record
from pupils import learner
from pupils.bots import RULES, Game, by_sight, calculator, copier, gets_stuck, guesser, looker

FIRST_CHECKED = 3  # level; those before it are of shapes and counting
MOST_BY_SIGHT = 0.1
SLOWEST_DEAL = 0.1  # seconds, at the 95th percentile
LEAST_RATIO = 3  # of weak facts to others
COPIER_LEVELS = (7, 15, 22, 24)
FIRST_DAY, DAYS = date(2027, 1, 1), 90
MOST_LUCK = 0.03  # of dailies with silver, or of races won, without the maths
RACES = 5  # on each topic
GUESS_SECONDS, SUM_SECONDS = 0.5, 5  # for a pair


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


def check_dailies() -> list[str]:
    days = [FIRST_DAY + timedelta(day) for day in range(DAYS)]
    deals = {day: daily.deal(GAME.modes[0], day) for day in days}
    missed = []
    for bot in (guesser, looker, copier, calculator):
        games = (Game(deal.options, deal.seed, day=day) for day, deal in deals.items())
        medals = Counter(game.play(bot).medal for game in games)
        print(f"In {DAYS} dailies the {bot.__name__} earns {dict(medals)}.")
        is_lucky = DAYS - medals["bronze"] > MOST_LUCK * DAYS
        missed += ["medals"] * (medals["gold"] < DAYS if bot is calculator else is_lucky)
    return missed


def check_races() -> list[str]:
    """Quick guessing, against working out each pair."""
    options = GAME.modes[0].duel.options
    assert options
    boards = [options(Notes({}), level.topic) for level in LEVELS[FIRST_CHECKED - 1 :]]
    races, missed = [(board, seed) for board in boards for seed in range(RACES)], []
    for bot in (guesser, looker, copier):
        games = [Game(*race).play(bot) for race in races]
        wins = sum(
            g.race_seconds(GUESS_SECONDS) < SUM_SECONDS * len(g.board.solution) for g in games
        )
        print(f"The {bot.__name__} wins {wins} of {len(races)} races.")
        missed += [f"races of the {bot.__name__}"] * (wins > MOST_LUCK * len(races))
    return missed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=100, help="deals of each level and topic")
    parser.add_argument("--learners", type=int, default=5)
    arguments = parser.parse_args()
    games = [{"level": str(n + 1)} for n in range(len(LEVELS))] + [{"topics": t} for t in TITLES]
    missed = [fault for options in games for fault in check_deals(options, arguments.seeds)]
    copies = (Game({"level": str(n)}, s).play(copier) for n in COPIER_LEVELS for s in range(5))
    print(f"The copier scores {mean(g.progress.get(Record).in_all.accuracy for g in copies):.0%}.")
    missed += check_dailies() + check_races()
    for seed in range(arguments.learners):
        weak, learnt = learner.simulate(seed)
        print(f"Weak facts come {weak:.1f} times as often, and {learnt:.1f} times once learnt.")
        missed += ["learner"] * (weak < LEAST_RATIO or learnt > weak / 2)
    print(f"MISSED: {'; '.join(missed)}" if missed else "Every match needs the maths.")
    return 1 if missed else 0


if __name__ == "__main__":
    raise SystemExit(main())
