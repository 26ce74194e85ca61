"""Measure Four in a Row's opponents, Even match, handicap and daily. Exits 1 on a miss."""

import environment

if __name__ == "__main__":
    environment.enter()

import argparse
import time
from collections.abc import Iterator
from datetime import date
from random import Random

import numpy as np

from parlour.core.jobs import finish
from parlour_games.four import questions
from parlour_games.four.bitboard import Position
from parlour_games.four.cast import CAST, STRONGEST
from parlour_games.four.handicap import MOST_HELP
from parlour_games.four.oracle import ORACLE
from parlour_games.four.puzzles import SHORT_FROM, short_dailies
from sparring import dailies, games, matching
from sparring.games import Score
from sparring.people import PEOPLE

LADDER = (0.6, 0.8)  # the share of decided games against the toy below
EVEN = (0.35, 0.65)
LEAST_SETTLED, RUNS = 0.8, 500
REPLY_P99 = 500  # milliseconds
FEWER = {9: 2, 10: 2.5, 11: 4, 12: 5, "keen adult": 3, "club player": 10}
"""How many times fewer games are played by those who think long."""
MOST_MEDALS = {dailies.at_random: 0.04, dailies.column_by_column: 0.02, dailies.watchful: 0.16}
"""The share of dailies in which a guesser may earn any."""
FAMILIES = (("small child", "casual adult"), ("child", "casual adult"), ("child", "keen adult"))


def ladder(count: int) -> Iterator[str]:
    for n in range(2, STRONGEST + 1):
        played = games.results(games.toy(n), games.toy(n - 1), int(count / FEWER.get(n, 1)))
        print(f"{n} {CAST[n].name} against {n - 1}: {(score := Score.of(played))}", flush=True)
        if not LADDER[0] <= score.share <= LADDER[1]:
            yield f"{n} against {n - 1}"


def people(count: int) -> Iterator[str]:
    for name in PEOPLE:
        each, rng = int(count / FEWER.get(name, 1)), Random(1)
        strength = matching.fairest(name, each)
        score = matching.score(name, strength, each)
        near = (
            sum(abs(matching.settled(name, each, rng) - strength) <= 1 for _ in range(RUNS)) / RUNS
        )
        print(
            f"{name} against {strength}: {score}. Even match is within one: {near:.0%}", flush=True
        )
        if not EVEN[0] <= score.share <= EVEN[1] or near < LEAST_SETTLED:
            yield f"an even match for the {name}"


def handicaps(count: int) -> Iterator[str]:
    for child, parent in FAMILIES:
        each = int(count / FEWER.get(parent, 1))
        shares = [
            matching.with_handicap(child, parent, n, each).share for n in range(MOST_HELP + 1)
        ]
        print(f"{child} against {parent}, by handicap:", *(f"{s:.0%}" for s in shares), flush=True)
        if not any(EVEN[0] <= share <= EVEN[1] for share in shares):
            yield f"a handicap for the {child} against the {parent}"


def perfect(count: int) -> Iterator[str]:
    """It does not think on the other side's turn here, as it does in the game."""
    replies: list[float] = []

    def reply(position: Position, rng: Random) -> int:
        start = time.perf_counter()
        columns = finish(ORACLE.ask(questions.perfect_columns, position))
        replies.append((time.perf_counter() - start) * 1000)
        return rng.choice(columns)

    for n in (1, 5, 9, STRONGEST):
        played = games.results(reply, games.toy(n), max(count // 50, 2))
        print(f"Perfect against {n}: {Score.of(played)}", flush=True)
        if set(played[::2]) != {1}:
            yield f"Perfect moving first against {n}"
    p50, p99, worst = np.percentile(replies, [50, 99, 100])
    print(f"Perfect's {len(replies)} replies, ms: p50 {p50:.0f}, p99 {p99:.0f}, worst {worst:.0f}")
    if p99 >= REPLY_P99:
        yield "Perfect's reply time"


def daily(count: int) -> Iterator[str]:
    days = min(count, len(short_dailies()))
    for puzzler in dailies.PUZZLERS:
        won = dailies.medals(puzzler, date.fromordinal(SHORT_FROM), days)
        print(f"{puzzler.__name__}, in {days} dailies: {dict(won)}", flush=True)
        most = MOST_MEDALS.get(puzzler)
        if won["gold"] < days if most is None else days - won[None] > most * days:
            yield f"the daily's medals for {puzzler.__name__}"


PARTS = {part.__name__: part for part in (ladder, people, handicaps, perfect, daily)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="for each pair of quick players")
    parser.add_argument("--only", choices=PARTS)
    chosen = parser.parse_args()
    parts = [PARTS[chosen.only]] if chosen.only else PARTS.values()
    misses = [miss for part in parts for miss in part(chosen.games)]
    print(f"MISSED: {'; '.join(misses)}" if misses else "All targets hold.")
    return 1 if misses else 0


if __name__ == "__main__":
    raise SystemExit(main())
