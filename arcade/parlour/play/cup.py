"""The Cup: two to four players, and three or five games in which they duel."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from parlour.core.rng import Rng
from parlour.play.duel import Entrant, Terms

RECORD = "parlour/cup"
LENGTHS = (3, 5)
MOST_PLAYERS = 4
WIN, DRAW = 2, 1  # points
FOURSOMES = (((0, 1), (2, 3)), ((2, 0), (3, 1)), ((0, 3), (1, 2)))
"""How four players pair off, so that after three games each has met every other."""


class Bout(NamedTuple):
    game: int
    """Which of the Cup's games it belongs to, from 0."""
    mode: str
    players: tuple[int, int]


class Cup(Struct, frozen=True):
    entrants: tuple[Entrant, ...] = ()
    modes: tuple[str, ...] = ()
    winners: tuple[int | None, ...] = ()
    """For each bout so far, the side that won it, or None for a draw."""
    run: str = ""
    """That of the duel which was begun for the next bout."""
    has_shown_podium: bool = False

    def joined(self, _: "Cup") -> "Cup":
        return self

    @property
    def bouts(self) -> list[Bout]:
        count = len(self.entrants)
        return [
            Bout(game, mode, (first, second) if game % 2 == 0 else (second, first))
            for game, mode in enumerate(self.modes)
            for first, second in (
                FOURSOMES[game % len(FOURSOMES)] if count == 4 else combinations(range(count), 2)
            )
        ]

    @property
    def next_bout(self) -> Bout | None:
        return next(iter(self.bouts[len(self.winners) :]), None)

    @property
    def goes_on(self) -> bool:
        """Whether a bout or the podium is still to come."""
        return bool(self.modes) and not self.has_shown_podium

    @property
    def points(self) -> list[int]:
        points = [0] * len(self.entrants)
        for bout, winner in zip(self.bouts, self.winners, strict=False):
            for side, player in enumerate(bout.players):
                points[player] += DRAW if winner is None else WIN * (side == winner)
        return points

    @property
    def places(self) -> list[int]:
        """Each player's, from 1. Equal points share one."""
        points = self.points
        return [1 + sum(other > own for other in points) for own in points]

    def terms_of(self, bout: Bout) -> Terms:
        first, second = (self.entrants[player] for player in bout.players)
        return Terms((first, second))

    def after(self, run: str, winner: int | None) -> "Cup":
        """Only the duel that was begun for the next bout counts, and only once."""
        return replace(self, winners=(*self.winners, winner), run="") if run == self.run else self


def drawn_up(entrants: Sequence[Entrant], modes: Sequence[str], length: int, seed: int) -> Cup:
    """No game comes twice before each has come once."""
    order, _ = Rng.seeded(seed).shuffled(modes)
    return Cup(tuple(entrants), tuple(order[game % len(order)] for game in range(length)))
