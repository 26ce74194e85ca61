"""Play both dice jars with every bot at both paces, and check the physics and the balance.

Exits 1 on a miss.
"""

import environment

if __name__ == "__main__":
    environment.enter()

import argparse
import itertools
from concurrent.futures import ProcessPoolExecutor

from jar_bots.bots import BOTS
from jar_bots.games import play
from jar_bots.verdict import PACES, checks, table
from parlour_games.dice.jar.ladder import KINDS


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20, help="games for each bot, pace and jar")
    parser.add_argument("--jar", choices=KINDS, help="one of the jars alone")
    parser.add_argument("--jobs", type=int, help="processes; the default is one for each core")
    arguments = parser.parse_args()
    if arguments.seeds < 2:
        parser.error("it takes two seeds or more to tell an error")
    all_hold = True
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for name in [arguments.jar] if arguments.jar else KINDS:
            games = {
                (bot, pace): [pool.submit(play, name, bot, pace, n) for n in range(arguments.seeds)]
                for bot, pace in itertools.product(BOTS, PACES)
            }
            results = {key: [game.result() for game in each] for key, each in games.items()}
            print(f"\n{KINDS[name].title}", *table(KINDS[name], results), sep="\n")
            for words, holds in checks(KINDS[name], results):
                print("ok    " if holds else "MISSED", words, flush=True)
                all_hold &= holds
    return 0 if all_hold else 1


if __name__ == "__main__":
    raise SystemExit(main())
