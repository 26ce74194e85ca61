"""Play the Dice Merge board with bots, and check its balance. Exits 1 on a miss."""

import environment

if __name__ == "__main__":
    environment.enter()

import argparse
import random
from collections.abc import Callable
from statistics import mean, median
from typing import NamedTuple

from parlour.core.jobs import finish
from parlour_games.dice.board.advice import hint
from parlour_games.dice.board.grid import JEWEL, Exploded, Merged
from parlour_games.dice.board.rules import BoardRules, Move, Tray

RULES = BoardRules()
ENDLESS = 5000  # moves
LEAST_ADVANTAGE = 2.0
LEAST_JEWEL_SHARE = 0.5

Bot = Callable[[Tray, random.Random], Move]


class Played(NamedTuple):
    pieces: int
    score: int
    made_a_jewel: bool
    exploded: bool
    ended: bool


def random_bot(state: Tray, rng: random.Random) -> Move:
    return rng.choice(RULES.moves(state))


def lookahead_bot(state: Tray, _: random.Random) -> Move:
    """Follows the hint, which looks one move ahead. It holds a piece only when it must."""
    return finish(hint(state))


def play(bot: Bot, seed: int) -> Played:
    state, rng = RULES.start({}, seed), random.Random(seed)
    jewel = exploded = False
    for _ in range(ENDLESS):
        if state.is_over:
            break
        state, events = RULES.apply(state, bot(state, rng))
        jewel |= any(isinstance(event, Merged) and event.value == JEWEL for event in events)
        exploded |= any(isinstance(event, Exploded) for event in events)
    return Played(state.placed, state.score, jewel, exploded, state.is_over)


def misses(by_chance: list[Played], with_care: list[Played]) -> list[str]:
    advantage = mean(g.pieces for g in with_care) / mean(g.pieces for g in by_chance)
    met = {
        "lookahead lasts twice as long": advantage >= LEAST_ADVANTAGE,
        "a jewel in half its games": mean(g.made_a_jewel for g in with_care) >= LEAST_JEWEL_SHARE,
        "every game ends": all(game.ended for game in by_chance + with_care),
    }
    return [aim for aim, reached in met.items() if not reached]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200)
    seeds = range(parser.parse_args().seeds)
    results = {bot: [play(bot, seed) for seed in seeds] for bot in (random_bot, lookahead_bot)}
    for bot, games in results.items():
        pieces, scores, jewels, explosions, _ = zip(*games, strict=True)
        print(
            f"{bot.__name__:<14} pieces: mean {mean(pieces):.0f}, median {median(pieces):.0f},"
            f" most {max(pieces)}; mean score {mean(scores):.0f};"
            f" a jewel in {mean(jewels):.0%}, an explosion in {mean(explosions):.0%}"
        )
    missed = misses(*results.values())
    print(f"MISSED: {'; '.join(missed)}" if missed else "The balance holds.")
    return 1 if missed else 0


if __name__ == "__main__":
    raise SystemExit(main())
