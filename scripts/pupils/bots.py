"""Players who guess, who go by looks, who copy and who calculate. They need no screen."""

import random
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from itertools import combinations

from parlour import Moment, Progress, Tier
from parlour.core.occasion import Occasion
from parlour.core.progress import Notes
from parlour_games.mahjong import race, recording, teaching
from parlour_games.mahjong.faces import SHAPES, Value, kind_of, value_of
from parlour_games.mahjong.progress import Attempt
from parlour_games.mahjong.rules import Board, Event, MahjongRules, Match, Mismatch, Move, Shuffle
from parlour_games.mahjong.shape import Pair

RULES = MahjongRules()


class Game:
    """One run, which is recorded as the table would record it."""

    def __init__(
        self,
        options: Mapping[str, str],
        seed: int,
        progress: Progress | None = None,
        day: date | None = None,
    ) -> None:
        self.board = RULES.start(options, seed)
        self.progress, self.notes = progress or Notes({}), Notes({})
        self.occasion = Occasion(day)
        self.chance = random.Random(seed)
        self.told: dict[str, Value] = {}
        """The values that wrong pairs have shown."""
        self.refused: set[Pair] = set()

    @property
    def stars(self) -> int:
        return sum(self.notes.get(Attempt).stars(self.board))

    @property
    def medal(self) -> Tier | None:
        return teaching.GOAL.medal(self._moment(()))

    def race_seconds(self, each: float) -> float:
        """As one side of a duel, at so many seconds for each pair that was tried."""
        misses = len(self.notes.get(Attempt).misses)
        waits = sum(race.wait_after(miss + 1) for miss in range(misses))
        return each * (len(self.board.matched) + misses) + waits

    def untried(self) -> list[Pair]:
        free = self.board.shape.free(self.board.present)
        return [pair for pair in combinations(free, 2) if pair not in self.refused]

    def faces(self, pair: Pair) -> tuple[str, str]:
        return self.board.faces[pair[0]], self.board.faces[pair[1]]

    def press(self, pair: Pair) -> None:
        one, other = self.faces(pair)
        if value_of(one) == value_of(other):
            self._apply(Match(*pair))
        else:
            self._apply(Mismatch(*pair))
            self.refused.add(pair)
            self.told |= {one: value_of(one), other: value_of(other)}

    def play(self, bot: "Bot", *, while_stars: int = 0) -> "Game":
        """To the end, or for as long as so many stars can still be had."""
        while self.board.pairs_left and self.stars >= while_stars:
            if self.board.open_pairs():
                self.press(bot(self))
            else:
                self._apply(Shuffle())
                self.refused.clear()
        return self

    def _apply(self, move: Move) -> None:
        self.board, events = RULES.apply(self.board, move)
        recording.record(self._moment(events))

    def _moment(self, events: Sequence[Event]) -> Moment[Board]:
        outcome, progress = RULES.outcome(self.board), self.progress
        return Moment(
            self.board, events, outcome, progress, progress, self.notes, occasion=self.occasion
        )


Bot = Callable[[Game], Pair]


def calculator(game: Game) -> Pair:
    return game.chance.choice(game.board.open_pairs())


def guesser(game: Game) -> Pair:
    return game.chance.choice(game.untried())


def looker(game: Game) -> Pair:
    """Cannot calculate. It takes tiles with the same numbers, or tries a sum with a number."""

    def merit(pair: Pair) -> tuple[bool, bool, float]:
        one, other = (sorted(re.findall(r"\d+", face)) or [face] for face in game.faces(pair))
        kinds = {kind_of(face) for face in game.faces(pair)}
        return one == other, len(kinds) == 2, game.chance.random()

    return max(game.untried(), key=merit)


def copier(game: Game) -> Pair:
    """Reads plain numbers, remembers the answers that wrong pairs show, and otherwise guesses."""

    def known(face: str) -> Value | None:
        return value_of(face) if face.isdecimal() else game.told.get(face)

    def merit(pair: Pair) -> tuple[bool, bool, float]:
        one, other = map(known, game.faces(pair))
        return one is not None and one == other, None in (one, other), game.chance.random()

    return max(game.untried(), key=merit)


def gets_stuck(board: Board, chance: random.Random) -> bool:
    """Making only right matches, in any order."""
    while pairs := board.open_pairs():
        board, _ = RULES.apply(board, Match(*chance.choice(pairs)))
    return bool(board.pairs_left)


def by_sight(board: Board) -> float:
    """The share of its pairs that can be taken among tiles with the same words in any order."""
    looks = Counter(tuple(sorted(face.split())) for face in board.faces if face not in SHAPES)
    return sum(count // 2 for count in looks.values()) / len(board.solution)
