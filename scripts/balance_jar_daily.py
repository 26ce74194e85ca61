"""Play the jar's dailies with every bot, and check that its medals take aim. Exits 1 on a miss."""

import environment

if __name__ == "__main__":
    environment.enter()

import argparse
from collections import Counter
from datetime import date, timedelta

from jar_bots.bots import BLIND, BOTS, careful_bot
from jar_bots.games import play_daily
from parlour.core import daily
from parlour_games.dice.jar.contests import HITS, medal_of
from parlour_games.dice.jar.mode import JAR

FIRST_DAY = date(2027, 1, 1)
PAUSE = 80  # ticks after each drop, by when the die has landed
MOST_BLIND_SILVER = 0.05  # of the games
LEAST_CAREFUL_SILVER = 0.5


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=20)
    days = range(parser.parse_args().days)
    if not days:
        parser.error("it takes a day or more")
    seeds = [daily.deal(JAR, FIRST_DAY + timedelta(n)).seed for n in days]
    silver, gold = {}, {}
    for bot in BOTS:
        jars = [play_daily(bot, PAUSE, seed) for seed in seeds]
        medals = Counter(map(medal_of, jars))
        silver[bot], gold[bot] = medals["silver"] + medals["gold"], medals["gold"]
        won = ", ".join(f"{medals[tier]} {tier}" for tier in HITS)
        print(f"{bot.__name__:<12} {won}; hits:", *sorted(jar.hits for jar in jars), flush=True)
    is_hard = sum(silver[bot] for bot in BLIND) <= MOST_BLIND_SILVER * len(BLIND) * len(days)
    is_fair = silver[careful_bot] >= LEAST_CAREFUL_SILVER * len(days) and gold[careful_bot] > 0
    print("ok    " if is_hard else "MISSED", "Blind play almost never earns silver.")
    print("ok    " if is_fair else "MISSED", "Care earns silver on most days, and gold on some.")
    return 0 if is_hard and is_fair else 1


if __name__ == "__main__":
    raise SystemExit(main())
