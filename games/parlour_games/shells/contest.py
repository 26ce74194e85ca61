"""The duel. One makes up a shuffle by hand, and the other must follow it at speed, in turns."""

from typing import Literal, get_args

from msgspec import Struct

from parlour import Rng
from parlour_games.shells.dealing import TURNS, Repertoire, draw_up
from parlour_games.shells.shuffle import TOP_SPEED, Step

SPEEDS = (12, 16, 20, TOP_SPEED)  # for each round; the last is played only to break a tie
ROUNDS = len(SPEEDS) - 1
MOVES = 6  # that the shuffler makes
SLOWER_BY = 2  # steps of speed, for each step of the guesser's handicap
HANDICAPS = (0, 1, 2, 3, -1, -2, -3)

Sleight = Literal["1-2", "1-3", "2-3", "feint", "turn"]
SLEIGHTS: tuple[Sleight, ...] = get_args(Sleight)
SWAPS: dict[tuple[int, ...], Sleight] = {(0, 1): "1-2", (0, 2): "1-3", (1, 2): "2-3"}


class Contest(Struct, frozen=True):
    handicap: int = 0
    """Helps the second seat if it is positive."""
    found: tuple[bool, ...] = ()
    """For each guess so far. The second seat guesses first."""
    moves: tuple[Step, ...] = ()
    """Those that the shuffler has made for the next guess."""

    @property
    def shuffler(self) -> int:
        return len(self.found) % 2

    @property
    def guesser(self) -> int:
        return 1 - self.shuffler

    @property
    def moves_left(self) -> int:
        return MOVES - len(self.moves)

    @property
    def round(self) -> int:
        """From 1: the one under way, or else the last."""
        return len(self.found) // 2 + (not self.is_over)

    @property
    def speed(self) -> int:
        helped = max(self.handicap if self.guesser else -self.handicap, 0)
        return SPEEDS[self.round - 1] - SLOWER_BY * helped

    @property
    def leader(self) -> int | None:
        first, second = sum(self.guesses(0)), sum(self.guesses(1))
        return None if first == second else int(second > first)

    @property
    def is_over(self) -> bool:
        guesses = len(self.found)
        return guesses == 2 * len(SPEEDS) or (guesses == 2 * ROUNDS and self.leader is not None)

    def guesses(self, seat: int) -> tuple[bool, ...]:
        return self.found[1 - seat :: 2]

    def step_of(self, sleight: Sleight) -> Step:
        """A feint pretends to undo the last swap, and turns go each way by turns."""
        pairs = [step.places for step in self.moves if step.kind == "swap"] or [(0, 1)]
        turns, front = sum(step.kind == "turn" for step in self.moves), self.moves_left % 2 == 0
        if sleight == "turn":
            return Step("turn", TURNS[turns % 2], front)
        if sleight == "feint":
            return Step("feint", pairs[-1], front)
        return Step("swap", next(pair for pair in SWAPS if SWAPS[pair] == sleight), front)

    def deal(self, rng: Rng) -> tuple[tuple[Step, ...], Rng]:
        """The moves twice over, with one swap of the stall's own somewhere in the middle.

        That leaves the ball in each place a third of the time, so having seen the moves being made
        tells the guesser nothing.
        """
        own, rng = draw_up(Repertoire(), 1, rng)
        at, rng = rng.choice(range(MOVES // 2, 3 * MOVES // 2 + 1))
        twice = self.moves * 2
        return twice[:at] + own + twice[at:], rng
