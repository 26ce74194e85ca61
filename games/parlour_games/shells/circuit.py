"""The six dealers' tricks, and how far a bout against one has come."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from parlour import Rng
from parlour_games.shells.dealing import Repertoire, draw_up
from parlour_games.shells.shuffle import Step

FULL_WINS, SHORT_WINS = 5, 4  # that take a bout
SHORT_LIVES = 2
MOST_STARS = 3  # and one fewer for each miss
PRACTICE_SPEED = 1
SPEED_A_WIN = 2  # steps
FIRST_SWAPS = 7  # and one more for each win


class Routine(NamedTuple):
    repertoire: Repertoire
    practice: tuple[Step, ...]
    """The slow round that shows the trick before it counts."""
    is_trick: Callable[[Step], bool] = lambda _: True
    """Every round has such a step."""


class Dealer(NamedTuple):
    first_speed: int
    routines: tuple[Routine, ...]
    """They share a bout's wins evenly."""
    balls: int = 1


def _swap(*places: int, spin: int = 0) -> Step:
    return Step("swap", places, spin=spin)


_FEINTS = Routine(
    Repertoire(feints=0.5),
    (_swap(0, 1), Step("feint", (1, 2)), Step("feint", (0, 1)), _swap(1, 2)),
    lambda step: step.kind == "feint",
)
_FOUR = Routine(Repertoire(4), (_swap(2, 3), _swap(0, 2), _swap(1, 3)))
_FIVE = Routine(Repertoire(5), (_swap(3, 4), _swap(1, 3), _swap(0, 2)))
_PASSES = Routine(
    Repertoire(passes=0.4),
    # Wherever the ball is, one of these two passes shows it.
    (_swap(0, 2), Step("pass", (0, 1)), Step("pass", (1, 2)), _swap(0, 1)),
    lambda step: step.kind == "pass",
)
_SPINS = Routine(
    Repertoire(spins=0.45),
    (Step("swap", (), spin=1), _swap(0, 1), _swap(1, 2, spin=-1)),
    lambda step: step.spin != 0,
)
_DOUBLES = Routine(
    Repertoire(5, doubles=0.75),
    (_swap(0, 1, 3, 4), _swap(1, 2, 3, 4), _swap(0, 2, 1, 3)),
    lambda step: len(step.places) == 4,
)
DEALERS = {
    1: Dealer(4, (_FEINTS,)),
    2: Dealer(5, (_FOUR, _FIVE)),
    3: Dealer(4, (_FOUR,), balls=2),
    4: Dealer(8, (_PASSES,)),
    5: Dealer(8, (_SPINS,)),
    6: Dealer(9, (_DOUBLES,)),
}


class Bout(Struct, frozen=True):
    dealer: int
    goal: int
    """The wins that take it."""
    wins: int = 0
    misses: int = 0
    practised: int = 0
    """How many of the dealer's routines have been shown."""

    @property
    def is_won(self) -> bool:
        return self.wins == self.goal

    @property
    def stars(self) -> int:
        return (MOST_STARS - self.misses) * self.is_won

    @property
    def routine(self) -> Routine:
        return DEALERS[self.dealer].routines[self._stage]

    @property
    def needs_practice(self) -> bool:
        return self.practised <= self._stage

    @property
    def speed(self) -> int:
        counted = DEALERS[self.dealer].first_speed + SPEED_A_WIN * self._rung
        return PRACTICE_SPEED if self.needs_practice else counted

    def deal(self, rng: Rng) -> tuple[tuple[Step, ...], Rng]:
        routine = self.routine
        if self.needs_practice:
            return routine.practice, rng
        while True:
            steps, rng = draw_up(routine.repertoire, FIRST_SWAPS + self._rung, rng)
            if any(map(routine.is_trick, steps[:-1])):
                return steps, rng

    @property
    def _rung(self) -> int:
        return min(self.wins, self.goal - 1)

    @property
    def _stage(self) -> int:
        return self._rung * len(DEALERS[self.dealer].routines) // self.goal
