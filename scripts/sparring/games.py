"""Games on bare bitboards, which are many times quicker than games under the full rules."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from parlour import Rng
from parlour.core.jobs import finish
from parlour_games.four import mind
from parlour_games.four.bitboard import Position
from parlour_games.four.cast import MINDS
from sparring.people import PEOPLE

Player = Callable[[Position, Random], int]


class Score(NamedTuple):
    won: int
    lost: int
    drawn: int

    @classmethod
    def of(cls, results: list[float]) -> "Score":
        return cls(*map(results.count, (1, 0, 0.5)))

    @property
    def share(self) -> float:
        """Of the decided games."""
        return self.won / max(self.won + self.lost, 1)

    def __str__(self) -> str:
        return f"{self.won} won, {self.lost} lost, {self.drawn} drawn; {self.share:.0%}"


def toy(strength: int) -> Player:
    def play(position: Position, rng: Random) -> int:
        return finish(mind.choose(MINDS[strength], position, Rng.seeded(rng.getrandbits(32))))

    return play


def person(name: str) -> Player:
    return lambda now, rng: PEOPLE[name](now.own, now.other, now.open_columns, rng)


def play(first: Player, second: Player, seed: int) -> tuple[float, str]:
    """The first player's result, from 0 to 1, and the columns played."""
    position, moves, rng = Position(), "", Random(seed)
    while True:
        column = (first, second)[len(moves) % 2](position, rng)
        moves += str(column + 1)
        if (ending := position.ending(column)) is not None:
            return len(moves) % 2 if ending else 0.5, moves
        position = position.play(column)


def result(player: Player, rival: Player, seed: int) -> float:
    """For the player, who starts if the seed is even."""
    return 1 - play(rival, player, seed)[0] if seed % 2 else play(player, rival, seed)[0]


def results(player: Player, rival: Player, games: int) -> list[float]:
    return [result(player, rival, seed) for seed in range(games)]
