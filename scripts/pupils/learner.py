"""A child who does today's practice every day, and knows the tables but for six facts."""

from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple
from unittest.mock import patch

from parlour.core.progress import Notes
from parlour_games.mahjong import recording, starting
from parlour_games.mahjong.faces import look_of, value_of
from parlour_games.mahjong.facts import facts_of
from parlour_games.mahjong.options import with_defaults
from parlour_games.mahjong.shape import Pair
from pupils.bots import Game

WEAK = {look_of(fact) for fact in ("7 × 8", "6 × 7", "6 × 9", "8 × 9", "7 × 12", "6 × 8")}
OTHERS = {look_of(fact) for fact in facts_of("tables")} - WEAK
SLIP = 0.7  # the chance of a wrong pair on meeting a weak fact
LEVELS_FIRST = (20, 21, 22, 24) * 2  # played on the first day, which is how the facts are found
DAYS_WEAK, DAYS_TO_FADE, DAYS_AFTER = 14, 14, 28


class Rates(NamedTuple):
    """How often a weak fact is dealt, against one of the others."""

    while_weak: float
    once_learnt: float


def simulate(seed: int) -> Rates:
    days = list(_practices(seed))
    return Rates(_ratio(days[:DAYS_WEAK]), _ratio(days[-DAYS_AFTER:]))


def _practices(seed: int) -> Iterator[Counter[str]]:
    progress, first = Notes({}), date(2026, 1, 5)
    for number in range(1 + DAYS_WEAK + DAYS_TO_FADE + DAYS_AFTER):
        day = first + timedelta(number)
        with (
            patch.object(recording, "today", return_value=day),
            patch.object(starting, "today", return_value=day),
        ):
            if not number:
                for turn, level in enumerate(LEVELS_FIRST):
                    Game({"level": str(level)}, 100 * seed + turn, progress).play(_shaky)
                continue
            options = starting.prepare(with_defaults(pick="today"), progress)
            game = Game(options, 100 * seed + number, progress)
            yield Counter(map(look_of, game.board.faces))
            game.play(_shaky if number <= DAYS_WEAK else _sure)


def _sure(game: Game) -> Pair:
    return game.chance.choice(game.board.open_pairs())


def _shaky(game: Game) -> Pair:
    pair, faces = _sure(game), game.board.faces
    for tile in pair:
        is_unknown = look_of(faces[tile]) in WEAK and faces[tile] not in game.told
        wrong = [
            p for p in game.untried() if tile in p and len({*map(value_of, game.faces(p))}) > 1
        ]
        if is_unknown and wrong and game.chance.random() < SLIP:
            return game.chance.choice(wrong)
    return pair


def _ratio(days: list[Counter[str]]) -> float:
    dealt = sum(days, Counter[str]())
    weak, others = (sum(dealt[look] for look in looks) / len(looks) for looks in (WEAK, OTHERS))
    return weak / others
