"""Years of finished games, stored at once, for the benchmark, the soak and the tests."""

import random
import sqlite3
from collections.abc import Iterator, Sequence

from parlour.storage import schema
from parlour.storage.database import Database

FIRST_FINISH = 1.7e9  # by the wall clock
SECONDS_A_GAME = 300


def add_results(
    database: Database,
    count: int,
    *,
    seed: int = 0,
    mode: str = "dice/board",
    players: Sequence[int] = (1,),
    transcripts: Sequence[bytes | None] = (None,),
) -> None:
    """Games for a score by one player, or games between two with a row for each."""

    def rows() -> Iterator[tuple[object, ...]]:
        rng = random.Random(seed)
        for number in range(count):
            run, winner = f"{rng.getrandbits(128):032x}", rng.randrange(len(players))
            when = FIRST_FINISH + 2 * SECONDS_A_GAME * number, SECONDS_A_GAME
            for seat, player in enumerate(players):
                how: tuple[object, ...] = ("finished", None, number * 7919 % 9000, number % 5 == 0)
                if len(players) > 1:
                    how = ("won" if seat == winner else "lost", "red", None, False)
                transcript = transcripts[number % len(transcripts)]
                yield None, player, run, seat, mode, "main", *when, *how, "{}", transcript, None

    def insert(connection: sqlite3.Connection) -> None:
        schema.insert(connection, "results", rows())

    database.write(insert)
