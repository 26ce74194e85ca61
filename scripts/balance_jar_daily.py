"""Play the jar's dailies with every bot, and check that its medals take aim. Exits 1 on a miss."""

import environment

if __name__ == "__main__":
    environment.enter()

import argparse
from collections import Counter
from datetime import date, timedelta

from jar_bots.bots import BLIND, BOTS, careful_bot, plain_bot
from jar_bots.games import play_daily
from parlour.core import daily
from parlour_games.dice.jar.contests import HITS, medal_of
from parlour_games.dice.jar.mode import JAR

FIRST_DAY = date(2027, 1, 1)
PAUSE = 80  # ticks after each drop, by when the die has landed
MOST_BLIND_MEDALS = 0.1  # of the games
MOST_BLIND_SILVER = 0.05
LEAST_PLAIN_MEDALS = 0.9
LEAST_CAREFUL_SILVER = 0.5


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=20)
    days = range(parser.parse_args().days)
    if not days:
        parser.error("it takes a day or more")
    seeds = [daily.deal(JAR, FIRST_DAY + timedelta(n)).seed for n in days]
    placed, silver, gold = {}, {}, {}
    for bot in (*BOTS, plain_bot):
        jars = [play_daily(bot, PAUSE, seed) for seed in seeds]
        medals = Counter(map(medal_of, jars))
        placed[bot] = len(jars) - medals[None]
        silver[bot], gold[bot] = medals["silver"] + medals["gold"], medals["gold"]
        won = ", ".join(f"{medals[tier]} {tier}" for tier in HITS)
        print(f"{bot.__name__:<12} {won}; hits:", *sorted(jar.hits for jar in jars), flush=True)
    blind_games = len(BLIND) * len(days)
    aims = {
        "Blind play seldom earns a medal.": (
            sum(placed[bot] for bot in BLIND) <= MOST_BLIND_MEDALS * blind_games
        ),
        "Blind play almost never earns silver.": (
            sum(silver[bot] for bot in BLIND) <= MOST_BLIND_SILVER * blind_games
        ),
        "Plain aim earns a medal on nearly every day.": (
            placed[plain_bot] >= LEAST_PLAIN_MEDALS * len(days)
        ),
        "Care earns silver on most days, and gold on some.": (
            silver[careful_bot] >= LEAST_CAREFUL_SILVER * len(days) and gold[careful_bot] > 0
        ),
    }
    for aim, is_met in aims.items():
        print("ok    " if is_met else "MISSED", aim)
    return 0 if all(aims.values()) else 1


if __name__ == "__main__":
    raise SystemExit(main())
