"""The hint. In the endless game it looks one move ahead, and in a puzzle it searches."""

from parlour import Work
from parlour_games.dice.board.grid import Cells, fits, settle
from parlour_games.dice.board.moves import Hold, Move, Place
from parlour_games.dice.board.puzzles import building, journey
from parlour_games.dice.board.rating import promise
from parlour_games.dice.board.rules import RULES, Tray, opening
from parlour_games.dice.board.search import PLACEMENTS_A_SLICE, search

POSITIONS_A_HINT = 120  # that a search goes on from, which takes about a second of slices
DEEPEST = 8  # pieces


def hint(state: Tray) -> Work[Move]:
    if state.puzzle is None:
        return (yield from _look_ahead(state))
    if known := _proved_move(state):
        return known
    depth = min(state.pieces_left, DEEPEST)
    plan = yield from search(state, POSITIONS_A_HINT // depth, depth)
    return plan.moves[0]


def _look_ahead(state: Tray) -> Work[Move]:
    """The placement that leaves the best board. A hammer is kept until nothing fits."""
    rated = []
    for from_hold in (False, True):
        piece = state.source(from_hold)
        for cell, turn, played in fits(state.cells, piece):
            rated.append((promise(settle(state.cells, piece, played)[0]), cell, turn, from_hold))
            if len(rated) % PLACEMENTS_A_SLICE == 0:
                yield
    if rated:
        return Place(*max(rated, key=lambda each: each[0])[1:])
    if not state.is_stuck:  # Only what an empty Hold deals will fit.
        return Hold()
    outlooks = {}
    for smash in state.smashes():
        outlooks[smash] = _outlook(RULES.apply(state, smash)[0])
        yield
    return max(outlooks, key=outlooks.__getitem__)


def _outlook(state: Tray) -> int:
    """The promise of the board as it is, or of the best that one placement makes of it."""
    boards: list[Cells] = [
        settle(state.cells, piece, played)[0]
        for piece in (state.piece, state.held)
        for _, _, played in fits(state.cells, piece)
    ]
    return max(map(promise, boards or [state.cells]))


def _proved_move(state: Tray) -> Move | None:
    """The next move of the puzzle's proof, if the game has kept to it."""
    assert state.puzzle
    level = state.puzzle.level
    setting = journey.setting_of(level) if level else building.daily(state.rng)
    known = opening(setting)
    for move in setting.proof if setting.puzzle == state.puzzle else ():
        if _position(known) == _position(state):
            return move
        known = RULES.apply(known, move)[0]
    return None


def _position(state: Tray) -> object:
    return state.cells, state.piece, state.held, state.placed, state.gained
