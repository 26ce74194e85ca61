"""A player's rating, on the scale of Elo, and the opponent that it makes an even match."""

from datetime import date
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from parlour_games.four.cast import PERFECT_STRENGTH, STRONGEST
from parlour_games.four.options import FIRST_MATCH

WEAKEST, STEP = 400, 130  # points; one step is two wins in three
PERFECT_POINTS = 2600
LEAST_POINTS = 100
FIRST_SWING, LEAST_SWING = 480, 40  # points, for a wholly unexpected result
READINGS = 200


def points_of(strength: int) -> int:
    return PERFECT_POINTS if strength == PERFECT_STRENGTH else WEAKEST + STEP * (strength - 1)


class Results(NamedTuple):
    won: int = 0
    lost: int = 0
    drawn: int = 0


class Rating(Struct, frozen=True):
    points: int = points_of(FIRST_MATCH)
    turns: int = 0
    """How often it has turned from rising to falling, or back. Each turn makes it steadier."""
    is_rising: bool | None = None
    owed: int = 0
    """What lost games would have cost if help had not ended their rating. Wins repay it first."""
    readings: tuple[tuple[date, int], ...] = ()
    results: dict[int, Results] = field(default_factory=dict)
    """By the opponent's strength."""

    @property
    def games(self) -> int:
        return sum(map(sum, self.results.values()))

    @property
    def match(self) -> int:
        """The strength nearest to it."""
        return min(max(round((self.points - WEAKEST) / STEP) + 1, 1), STRONGEST)

    def against(self, strength: int) -> Results:
        return self.results.get(strength, Results())

    def after(self, strength: int, result: float, day: date) -> "Rating":
        """`result` is 1 for a win, 0.5 for a draw and 0 for a loss."""
        change, turns = self._change(strength, result)
        repaid = min(max(change, 0), self.owed)
        points = max(self.points + change - repaid, LEAST_POINTS)
        won, lost, drawn = self.against(strength)
        results = Results(won + (result == 1), lost + (result == 0), drawn + (result == 0.5))
        return Rating(
            points,
            turns,
            change > 0 if change else self.is_rising,
            self.owed - repaid,
            (*self.readings, (day, points))[-READINGS:],
            self.results | {strength: results},
        )

    def owing(self, strength: int) -> "Rating":
        return replace(self, owed=self.owed - self._change(strength, 0)[0])

    def joined(self, other: "Rating") -> "Rating":
        """The rating that rests on more games, and the most of each result."""
        results = {
            n: Results(*map(max, self.against(n), other.against(n)))
            for n in self.results | other.results
        }
        return replace(max(self, other, key=lambda each: each.games), results=results)

    def _change(self, strength: int, result: float) -> tuple[int, int]:
        surprise = result - 1 / (1 + 10 ** ((points_of(strength) - self.points) / 400))
        turns = self.turns + (self.is_rising == (surprise < 0))
        return round(max(FIRST_SWING / (1 + turns), LEAST_SWING) * surprise), turns
