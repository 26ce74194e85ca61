"""The rules of the Shell Game. Start fixes the stake and the shuffle; the pick resolves them."""

from collections.abc import Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from parlour import IllegalMove, Option, Outcome, Rng, resolve_options
from parlour_games.shells import tr
from parlour_games.shells.shuffle import PLACES, TOP_SPEED, Step, draw_up, follow

FIRST_PURSE = 100
CHIP = 10  # every stake is a multiple of it
SET_BETS = (10, 50)
FIRST_LIMIT = 100
SPEED_LOST = 3  # steps, after a miss
LIVES = 3
SPEEDS_A_STAR = 5  # a win earns one star, and one more for each of these
STARTING_SPEEDS = (1, 5, 10, 15)

OPTIONS = (
    Option("betting", ("on", "off"), "on"),
    Option("speed", tuple(map(str, STARTING_SPEEDS)), "1"),
)


class Round(Struct, frozen=True):
    stake: int
    speed: int
    start: int
    """Where the ball is shown."""
    steps: tuple[Step, ...]
    picked: int | None = None

    @property
    def end(self) -> int:
        return follow(self.start, self.steps)

    @property
    def missed(self) -> bool:
        return self.picked not in (None, self.end)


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

    @property
    def under_way(self) -> bool:
        return self.round is not None and self.round.picked is None

    @property
    def limit(self) -> int:
        """It rises ever more steeply, so that one fast round is worth many slow ones."""
        return FIRST_LIMIT + CHIP * self.speed * (self.speed - 1)

    @property
    def stakes(self) -> range:
        """Those that may be chosen. With no betting there is only 0."""
        return range(CHIP, min(self.purse, self.limit) + 1, CHIP) if self.betting else range(1)

    @property
    def is_over(self) -> bool:
        spent = self.purse == 0 if self.betting else self.lives == 0
        return self.left or (spent and not self.under_way)


class Start(Struct, frozen=True, tag=True):
    stake: int


class Pick(Struct, frozen=True, tag=True):
    place: int


class Leave(Struct, frozen=True, tag=True):
    """Cash out, or finish."""


class Started(Struct, frozen=True):
    round: Round


class Picked(Struct, frozen=True):
    round: Round
    prize: int
    """Dollars won over the stake, or stars."""


class Left(Struct, frozen=True):
    pass


Move = Start | Pick | Leave
Event = Started | Picked | Left


class ShellRules:
    def start(self, options: Mapping[str, str], seed: int) -> Stall:
        chosen = resolve_options(OPTIONS, options)
        betting = chosen["betting"] == "on"
        ball, rng = Rng.seeded(seed).choice(PLACES)
        return Stall(betting, int(chosen["speed"]), ball, rng, purse=FIRST_PURSE * betting)

    def moves(self, state: Stall) -> Iterator[Move]:
        if state.under_way:
            yield from map(Pick, PLACES)
        elif not state.is_over:
            yield from map(Start, state.stakes)
            if state.rounds:
                yield Leave()

    def apply(self, state: Stall, move: Move) -> tuple[Stall, tuple[Event, ...]]:
        if move not in self.moves(state):
            raise IllegalMove(_why_not(state, move))
        match move:
            case Start(stake):
                steps, rng = draw_up(state.speed, state.streak, state.rng)
                begun = Round(stake, state.speed, state.ball, steps)
                after = replace(state, purse=state.purse - stake, round=begun, rng=rng)
                return replace(after, rounds=state.rounds + 1), (Started(begun),)
            case Pick(place):
                assert state.round is not None
                return _resolve(state, replace(state.round, picked=place))
            case Leave():
                return replace(state, left=True), (Left(),)

    def outcome(self, state: Stall) -> Outcome | None:
        if not state.is_over:
            return None
        if state.betting:
            has_gained = state.purse > FIRST_PURSE
            cashed = tr("Cashed out. Well played!") if has_gained else tr("Cashed out")
            headline = cashed if state.left else tr("Out of money. Good try!")
            return Outcome("finished", headline, score=state.purse)
        done = tr("Well watched!") if state.stars else tr("Come back soon!")
        headline = done if state.left else tr("Out of lives. Good try!")
        return Outcome("finished", headline, score=state.stars)


def _resolve(state: Stall, done: Round) -> tuple[Stall, tuple[Event, ...]]:
    after = replace(state, round=done, ball=done.end)
    if done.missed:
        lives, speed = state.lives - (not state.betting), max(state.speed - SPEED_LOST, 1)
        return replace(after, lives=lives, speed=speed, streak=0), (Picked(done, 0),)
    stars = 0 if state.betting else 1 + done.speed // SPEEDS_A_STAR
    after = replace(
        after,
        purse=state.purse + 2 * done.stake,
        stars=state.stars + stars,
        speed=min(state.speed + 1, TOP_SPEED),
        streak=state.streak + 1,
        longest=max(state.longest, state.streak + 1),
    )
    return after, (Picked(done, done.stake or stars),)


def _why_not(state: Stall, move: Move) -> str:
    if state.is_over:
        return "the run is over"
    if state.under_way:
        return "pick one of the three shells"
    return "that stake is not allowed" if isinstance(move, Start) else "start a round first"
