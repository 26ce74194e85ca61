"""The state of a run: in the street, in a bout of the circuit, in the eye test, or in a duel."""

from msgspec import Struct

from parlour import Rng
from parlour_games.shells.circuit import DEALERS, Bout
from parlour_games.shells.contest import Contest
from parlour_games.shells.shuffle import USUAL_SHELLS, Round, present
from parlour_games.shells.staircase import Trial

FIRST_PURSE = 100
FIRST_LIMIT, LIMIT_RISE = 100, 10  # dollars
LIVES = 3
STREET_ROUNDS = 25


class Stall(Struct, frozen=True):
    betting: bool
    speed: int
    ball: int
    """Where it lies between rounds."""
    rng: Rng
    purse: int = 0
    """Without the stake of a round under way."""
    lives: int = LIVES
    stars: int = 0
    streak: int = 0
    longest: int = 0
    rounds: int = 0
    round: Round | None = None
    """The one under way, or else the last."""
    left: bool = False
    rounds_left: int = STREET_ROUNDS
    """Those that are not yet decided. A bout never runs out of them."""
    second_ball: int | None = None
    bout: Bout | None = None
    trials: tuple[Trial, ...] | None = None
    """The eye test's rounds so far."""
    deal: int | None = None
    """The same for any two runs in which the one would give away the other."""
    contest: Contest | None = None

    @property
    def is_street(self) -> bool:
        return self.bout is None and self.trials is None and self.contest is None

    @property
    def shells(self) -> int:
        """In the round under way, or else the next."""
        return self.bout.routine.repertoire.shells if self.bout else USUAL_SHELLS

    @property
    def most_shells(self) -> int:
        """In any round of the run."""
        bout = self.bout
        return DEALERS[bout.dealer].routines[-1].repertoire.shells if bout else USUAL_SHELLS

    @property
    def balls(self) -> tuple[int, ...]:
        """Between rounds. There is none on the table while a shuffler makes the moves."""
        return () if self.contest and not self.round else present(self.ball, self.second_ball)

    @property
    def under_way(self) -> bool:
        return self.round is not None and self.round.picked is None

    @property
    def limit(self) -> int:
        """It rises ever more steeply, so that one fast round is worth many slow ones."""
        return FIRST_LIMIT + LIMIT_RISE * self.speed * (self.speed - 1)

    @property
    def stakes(self) -> range:
        """Those that may be chosen. With no betting there is only 0."""
        return range(1, min(self.purse, self.limit) + 1) if self.betting else range(1)

    @property
    def is_over(self) -> bool:
        if self.contest:
            return self.contest.is_over
        is_spent = not (self.lives and self.rounds_left and self.stakes)
        is_won = self.bout is not None and self.bout.is_won
        return self.left or ((is_spent or is_won) and not self.under_way)
