"""Players of the Dice Merge board, from careless to careful."""

import random
from collections.abc import Callable
from heapq import nlargest

from parlour.core.jobs import finish
from parlour_games.dice.board.advice import hint
from parlour_games.dice.board.grid import fits, settle
from parlour_games.dice.board.moves import Hold, Move, Place
from parlour_games.dice.board.rating import promise
from parlour_games.dice.board.rules import RULES, Tray
from parlour_games.dice.board.search import search

MOST_MOVES = 5000  # after which a game is taken never to end
SHORTLIST = 6  # placements that the planner follows up
DEAD_END = -100  # for a board on which neither piece fits

Bot = Callable[[Tray, random.Random], Move]


def random_bot(state: Tray, rng: random.Random) -> Move:
    return rng.choice(RULES.moves(state))


def lookahead_bot(state: Tray, _: random.Random) -> Move:
    """Looks one move ahead. In the endless game that is what the hint does."""
    return finish(search(state, 1, 1)).moves[0] if state.puzzle else finish(hint(state))


def planning_bot(state: Tray, rng: random.Random) -> Move:
    """For the endless game. It keeps Hold full, and looks two moves ahead with the next piece."""
    if not state.held:
        return Hold()
    rated = {
        Place(cell, turn, from_hold): promise(settle(state.cells, piece, played)[0])
        for from_hold, piece in ((False, state.piece), (True, state.held))
        for cell, turn, played in fits(state.cells, piece)
    }
    if not rated:
        return lookahead_bot(state, rng)
    shortlist = nlargest(SHORTLIST, rated, key=rated.__getitem__)
    return max(shortlist, key=lambda move: _best_promise(RULES.apply(state, move)[0]))


def play(bot: Bot, state: Tray, seed: int) -> Tray:
    """The last state."""
    rng = random.Random(seed)
    for _ in range(MOST_MOVES):
        if state.is_over:
            break
        state = RULES.apply(state, bot(state, rng))[0]
    return state


def luck(state: Tray, games: int, first_seed: int = 0) -> float:
    """The share of its games of a puzzle that random play wins."""
    seeds = range(first_seed, first_seed + games)
    return sum(play(random_bot, state, seed).is_solved for seed in seeds) / games


def _best_promise(state: Tray) -> int:
    boards = (
        settle(state.cells, piece, played)[0]
        for piece in (state.piece, state.held or state.next_piece)
        for _, _, played in fits(state.cells, piece)
    )
    return max(map(promise, boards), default=promise(state.cells) + DEAD_END)
