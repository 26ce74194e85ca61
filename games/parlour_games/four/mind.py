"""How a toy chooses a column: what it notices, how far it looks, and what it likes.

It always plays what seems best to it. Its mistakes are things that it did not see.
"""

from typing import NamedTuple

from parlour import Rng, Work
from parlour_games.four.bitboard import (
    ACROSS,
    COLUMNS,
    FOURS,
    FOURS_THROUGH,
    UPRIGHT,
    Position,
    columns_of,
    fours_at,
    playable,
    straight_threats,
    threats,
)
from parlour_games.four.search import DECIDED, rate_columns

LINE_WORTH = (1, 3, 7, 0)  # by the discs in it; a three is either noticed or it is not
OWN_THREES_SEEN = 2  # times as readily as the other side's, since people watch their own plans
WHIM_STEPS = 256


class Eye(NamedTuple):
    """The chance of noticing a three of the other side's that must be blocked now."""

    upright: float = 1
    across: float = 1
    diagonal: float = 1


class Taste(NamedTuple):
    """What draws it to a slot. Only the proportions matter."""

    attack: int = 0
    """The lines of its own that the slot adds to."""
    defence: int = 0
    """The other side's lines that it spoils."""
    middle: int = 0
    towers: int = 0
    """That it is on top of a disc of its own."""
    ground: int = 0
    """That it is in the bottom row."""


class Mind(NamedTuple):
    taste: Taste
    fancy: int
    """How much its taste counts, in the points of a search, where a threat is 10."""
    whim: int
    """The most points that chance adds to a column."""
    eye: Eye = Eye()
    depths: tuple[int, int] = (0, 0)
    """How many discs it looks ahead on a careless move, and on a careful one."""
    care: float = 1
    """The share of its moves that are careful."""
    diagonals: float = 1
    """The chance that it follows the diagonals as it looks ahead."""
    budget: int = 2_000
    """Positions, for a move."""


def choose(mind: Mind, position: Position, rng: Rng) -> Work[int]:
    own, taken = position
    cells = playable(taken)
    for discs, keenness in ((own, OWN_THREES_SEEN), (position.other, 1)):
        for four in fours_at(cells & threats(discs, taken), discs):
            is_seen, rng = rng.chance(min(keenness * _chance_to_see(mind.eye, four), 1))
            if is_seen:
                return columns_of(four & ~discs)[0]

    is_careful, rng = rng.chance(mind.care)
    follows_diagonals, rng = rng.chance(mind.diagonals)
    sight = threats if follows_diagonals else straight_threats
    margin = mind.fancy + mind.whim
    scores = yield from rate_columns(
        own, taken, mind.depths[is_careful], mind.budget, margin, sight
    )
    best = max(scores.values())
    least = best if abs(best) >= DECIDED else best - margin
    likings = {c: _liking(mind.taste, position, c) for c in scores if scores[c] >= least}
    most, merits = max(*likings.values(), 1), {}
    for column, liking in likings.items():
        whim, rng = rng.below(WHIM_STEPS)
        merits[column] = scores[column] + mind.fancy * liking / most + mind.whim * whim / WHIM_STEPS
    return max(merits, key=merits.__getitem__)


def _chance_to_see(eye: Eye, four: int) -> float:
    return {UPRIGHT: eye.upright, ACROSS: eye.across}.get(FOURS[four], eye.diagonal)


def _liking(taste: Taste, position: Position, column: int) -> int:
    cell, own, other = position.cell(column), position.own, position.other
    liking = taste.middle * (COLUMNS // 2 - abs(column - COLUMNS // 2))
    liking += taste.towers * bool(cell >> 1 & own) + taste.ground * (not cell >> 1 & position.taken)
    for four in FOURS_THROUGH[cell]:
        if not four & other:
            liking += taste.attack * LINE_WORTH[(four & own).bit_count()]
        if not four & own:
            liking += taste.defence * LINE_WORTH[(four & other).bit_count()]
    return liking
