"""The rules of the Dice Merge board."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from parlour import IllegalMove, Outcome, Rng, resolve_options
from parlour_games.dice import tr
from parlour_games.dice.board.dealing import deal
from parlour_games.dice.board.grid import (
    CELLS,
    EMPTY,
    TURNS,
    Cells,
    Exploded,
    Merged,
    Piece,
    covered,
    fits,
    settle,
)

FULL = tr("The board is full")


class Place(Struct, frozen=True, tag=True):
    cell: int
    """Where the anchor goes."""
    turn: int = 0
    """Where the other half goes: 0 to the right, 1 below, 2 to the left, 3 above."""
    from_hold: bool = False


class Hold(Struct, frozen=True, tag=True):
    """Put the piece into the Hold, and take what was there or else a new one."""


class Placed(Struct, frozen=True):
    move: Place
    cells: tuple[int, ...]
    piece: Piece
    points: int


class Held(Struct, frozen=True):
    swapped: bool


class Dealt(Struct, frozen=True):
    piece: Piece


Move = Place | Hold
Event = Placed | Merged | Exploded | Held | Dealt


class Tray(Struct, frozen=True):
    cells: Cells
    piece: Piece
    rng: Rng
    held: Piece = ()
    score: int = 0
    placed: int = 0

    def source(self, from_hold: bool) -> Piece:
        return self.held if from_hold else self.piece

    def placements(self) -> list[Place]:
        return [
            Place(cell, turn, from_hold)
            for from_hold in (False, True)
            if (piece := self.source(from_hold))
            for cell, turn in fits(self.cells, piece)
        ]

    @property
    def is_over(self) -> bool:
        """Whether nothing fits: not the piece, and not what is held or what holding would deal."""
        if any(fits(self.cells, self.piece)):
            return False
        return not any(fits(self.cells, self.held or self.with_new_piece().piece))

    def with_new_piece(self) -> "Tray":
        piece, rng = deal(self.cells, self.placed, self.rng)
        return replace(self, piece=piece, rng=rng)


class BoardRules:
    def start(self, options: Mapping[str, str], seed: int) -> Tray:
        resolve_options((), options)
        return Tray((EMPTY,) * len(CELLS), (), Rng.seeded(seed)).with_new_piece()

    def moves(self, state: Tray) -> list[Move]:
        return [] if state.is_over else [*state.placements(), Hold()]

    def apply(self, state: Tray, move: Move) -> tuple[Tray, tuple[Event, ...]]:
        if state.is_over:
            raise IllegalMove("the game is over")
        return _hold(state) if isinstance(move, Hold) else _place(state, move)

    def outcome(self, state: Tray) -> Outcome | None:
        return Outcome("finished", FULL, score=state.score) if state.is_over else None


def _hold(state: Tray) -> tuple[Tray, tuple[Event, ...]]:
    if state.held:
        return replace(state, piece=state.held, held=state.piece), (Held(swapped=True),)
    after = replace(state, held=state.piece).with_new_piece()
    return after, (Held(swapped=False), Dealt(after.piece))


def _place(state: Tray, move: Place) -> tuple[Tray, tuple[Event, ...]]:
    piece = state.source(move.from_hold)
    if not piece:
        raise IllegalMove("nothing is held")
    if move.cell not in CELLS or move.turn not in range(len(TURNS)):
        raise IllegalMove(f"there is no cell {move.cell} with turn {move.turn}")
    if (played := covered(state.cells, piece, move.cell, move.turn)) is None:
        raise IllegalMove("the piece does not fit there")
    cells, steps = settle(state.cells, piece, played)
    placed = Placed(move, played, piece, points=sum(piece))
    score = state.score + placed.points + sum(step.points for step in steps)
    after = replace(state, cells=cells, score=score, placed=state.placed + 1)
    if move.from_hold:
        return replace(after, held=()), (placed, *steps)
    after = after.with_new_piece()
    return after, (placed, *steps, Dealt(after.piece))
