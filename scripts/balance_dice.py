"""Play the Dice Merge board with bots, and check its balance. Exits 1 on a miss."""

import environment

if __name__ == "__main__":
    environment.enter()

import argparse
import time
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from statistics import mean, median

from dice_levelling.bots import Bot, lookahead_bot, luck, planning_bot, play, random_bot
from parlour import find_modes
from parlour.core import daily
from parlour_games.dice.board.moves import Move
from parlour_games.dice.board.options import for_level
from parlour_games.dice.board.puzzles import building, journey
from parlour_games.dice.board.puzzles.puzzle import MOST_STARS
from parlour_games.dice.board.rules import RULES, Tray

LEAST_ADVANTAGE = 2.0
LEAST_JEWEL_SHARE, LEAST_BLAST_SHARE = 0.5, 0.25
GENTLE_LEVELS, LEAST_GENTLE_LUCK = range(1, 4), 0.5
HARD_LEVELS, MOST_HARD_LUCK = range(41, 61), 0.05
SLOWER = 4  # the planning bot plays one game for this many of the others
FIRST_DAY = date(2027, 1, 1)
DAILY_TRIES = 5  # by the random bot, for each day


def endless_games(bot: Bot, count: int) -> list[Tray]:
    return [play(bot, RULES.start({}, seed), seed) for seed in range(count)]


def endless_aims(by_chance: Sequence[Tray], with_care: Sequence[Tray]) -> dict[str, bool]:
    advantage = mean(g.placed for g in with_care) / mean(g.placed for g in by_chance)
    return {
        "lookahead lasts twice as long": advantage >= LEAST_ADVANTAGE,
        "a jewel in half its games": mean(g.jewels > 0 for g in with_care) >= LEAST_JEWEL_SHARE,
        "an explosion in a quarter": mean(g.blasts > 0 for g in with_care) >= LEAST_BLAST_SHARE,
    }


def stars_of(state: Tray, moves: Sequence[Move] = ()) -> int:
    """What a puzzle has earned after these moves."""
    for move in moves:
        state = RULES.apply(state, move)[0]
    assert state.puzzle
    return state.puzzle.stars(state.placed, assisted=False) if state.is_solved else 0


def check_endless(count: int) -> Mapping[str, bool]:
    counts = {random_bot: count, lookahead_bot: count, planning_bot: max(count // SLOWER, 1)}
    results = {bot: endless_games(bot, games) for bot, games in counts.items()}
    for bot, games in results.items():
        pieces, scores = [g.placed for g in games], [g.score for g in games]
        print(
            f"{bot.__name__:<14} pieces: mean {mean(pieces):.0f}, most {max(pieces)};"
            f" score: median {median(scores):.0f}, most {max(scores)};"
            f" a jewel in {mean(g.jewels > 0 for g in games):.0%},"
            f" an explosion in {mean(g.blasts > 0 for g in games):.0%}"
        )
    ends = all(game.is_over for games in results.values() for game in games)
    return endless_aims(results[random_bot], results[lookahead_bot]) | {"every game ends": ends}


def check_journey(count: int) -> Mapping[str, bool]:
    starts = {level: RULES.start(for_level(level), 0) for level in journey.LEVELS}
    lucks = {level: luck(start, count) for level, start in starts.items()}
    for world in range(1, journey.world_of(journey.LEVELS[-1]) + 1):
        levels = journey.levels_of(world)
        stars = [stars_of(play(lookahead_bot, starts[level], 0)) for level in levels]
        print(
            f"World {world}: random wins",
            *(f"{lucks[level]:.1%}" for level in levels),
            f"; lookahead wins {sum(map(bool, stars))} levels with {sum(stars)} stars",
        )
    proved = (stars_of(start, journey.setting_of(level).proof) for level, start in starts.items())
    return {
        "three stars in every level": set(proved) == {MOST_STARS},
        "random wins the first levels": min(lucks[n] for n in GENTLE_LEVELS) >= LEAST_GENTLE_LUCK,
        "random loses the last worlds": max(lucks[n] for n in HARD_LEVELS) < MOST_HARD_LUCK,
    }


def check_dailies(count: int) -> Mapping[str, bool]:
    mode, seconds, proved, lucks, plain = find_modes()["dice/board"], [], [], [], []
    for day in (FIRST_DAY + timedelta(days) for days in range(count)):
        _, options, seed = daily.deal(mode, day)
        began = time.process_time()
        start = RULES.start(options, seed)
        seconds.append(time.process_time() - began)
        proved.append(stars_of(start, building.daily(start.rng).proof) > 0)
        lucks.append(luck(start, DAILY_TRIES))
        plain.append(play(lookahead_bot, start, 0).is_solved)
    print(
        f"{count} dailies: random wins {mean(lucks):.1%}, lookahead {mean(plain):.0%};"
        f" ms to build: median {1000 * median(seconds):.1f}, most {1000 * max(seconds):.1f}"
    )
    return {"every daily is proved": all(proved)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200, help="games for each bot and level")
    parser.add_argument("--days", type=int, default=730)
    given = parser.parse_args()
    aims = {**check_endless(given.seeds), **check_journey(given.seeds), **check_dailies(given.days)}
    missed = [aim for aim, reached in aims.items() if not reached]
    print(f"MISSED: {'; '.join(missed)}" if missed else "The balance holds.")
    return 1 if missed else 0


if __name__ == "__main__":
    raise SystemExit(main())
