"""The duel: a race on two boards of one shape, each with its own player's sums."""

from collections.abc import Mapping

from msgspec import Struct

from parlour import Duel, Progress
from parlour_games.mahjong import tr
from parlour_games.mahjong.levels import LEVEL_TOPICS, TITLES
from parlour_games.mahjong.progress import Record
from parlour_games.mahjong.rules import Board

LAYOUT = "boat"
MOST_SECONDS = 180
NEWCOMERS_LEVEL = 4  # the first that has sums
ACCURATE = 2  # stars
WAITS = (3, 6, 9, 12)
"""Seconds, after a first wrong pair, a second and so on. Or guessing would outrun thinking."""


class Penalty(Struct, frozen=True):
    """A note of the run."""

    until: int = 0
    """The second of its clock at which the board takes presses again."""


def wait_after(misses: int) -> int:
    return WAITS[min(misses, len(WAITS)) - 1]


def own_level(record: Record) -> int:
    """The furthest that was cleared accurately, since any level can be cleared by guessing."""
    accurate = [level for level, best in record.levels.items() if best.stars >= ACCURATE]
    return max(accurate) if accurate else min(record.levels, default=NEWCOMERS_LEVEL)


def _options(progress: Progress, choice: str) -> Mapping[str, str]:
    record = progress.get(Record)
    level = LEVEL_TOPICS.index(choice) + 1 if choice in LEVEL_TOPICS else own_level(record)
    topics = record.practice[0] if choice == "practice" else ""
    return {"pick": "race", "layout": LAYOUT, "level": str(level), "topics": topics}


def _pairs_taken(board: Board) -> int:
    return len(board.places) // 2 - board.pairs_left


DUEL = Duel[Board](
    goal=tr("Clear your board first. A wrong pair makes you wait."),
    options=_options,
    choices={
        "own": tr("My level"),
        "practice": tr("My last practice"),
        **{topic: TITLES[topic] for topic in LEVEL_TOPICS},
    },
    measure=_pairs_taken,
    seconds=MOST_SECONDS,
    race=True,
)
