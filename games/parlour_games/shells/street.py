"""The street game. Every round is faster than the last, won or missed, so a miss only costs."""

from msgspec.structs import replace

from parlour import Rng
from parlour_games.shells.dealing import Repertoire, draw_up
from parlour_games.shells.shuffle import TOP_SPEED, Step
from parlour_games.shells.stall import Stall

STARTING_SPEEDS = (1, 5, 10, 15)
FIRST_SWAPS = 3  # at speed 1, and one more for each step
FEINTS_FROM, FEINT_CHANCE = 5, 0.2  # a speed, and the chance before each swap
TURNS_FROM, TURN_CHANCE = 8, 0.25
SPEEDS_A_STAR = 5  # a win earns one star, and one more for each of these


def deal(speed: int, rng: Rng) -> tuple[tuple[Step, ...], Rng]:
    repertoire = Repertoire(
        feints=FEINT_CHANCE * (speed >= FEINTS_FROM), turns=TURN_CHANCE * (speed >= TURNS_FROM)
    )
    return draw_up(repertoire, FIRST_SWAPS + speed - 1, rng)


def settle(stall: Stall, stake: int, won: bool) -> Stall:
    """After a round whose stake has already left the purse."""
    stars = 0 if stall.betting else 1 + stall.speed // SPEEDS_A_STAR
    return replace(
        stall,
        purse=stall.purse + 2 * stake * won,
        stars=stall.stars + stars * won,
        lives=stall.lives - (not won),
        speed=min(stall.speed + 1, TOP_SPEED),
        rounds_left=stall.rounds_left - 1,
    )
