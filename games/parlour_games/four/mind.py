"""How a toy chooses a column: what it notices, how far it looks, and what it likes.

It always plays what seems best to it. Its mistakes are things that it did not see.
"""

from contextlib import suppress

from parlour import Rng, Work
from parlour_games.four import questions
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
from parlour_games.four.cast import Eye, Mind, Taste
from parlour_games.four.oracle import ORACLE
from parlour_games.four.search import DECIDED, rate_columns
from parlour_games.four.solver import Unavailable

LINE_WORTH = (1, 3, 7, 0)  # by the discs in it; a three is either noticed or it is not
OWN_THREES_SEEN = 2  # times as readily as the other side's, since people watch their own plans
READS_RIGHT = 0.9  # of the moves on which it could read the game to its end
WHIM_STEPS = 256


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
    can_read = mind.reads_from is not None and position.discs >= mind.reads_from
    reads, rng = rng.chance(READS_RIGHT) if can_read else (False, rng)
    if reads:
        with suppress(Unavailable):
            sound = yield from ORACLE.ask(questions.sound_columns, position)
            scores = {column: scores[column] for column in sound}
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
