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
    JEWEL,
    TURNS,
    WILD,
    Cells,
    Exploded,
    Merged,
    Piece,
    covered,
    fits,
    has_room,
    settle,
)
from parlour_games.dice.board.moves import (
    Dealt,
    Event,
    HammerEarned,
    Held,
    Hold,
    Move,
    Place,
    Placed,
    Smash,
    Smashed,
)
from parlour_games.dice.board.options import OPTIONS, level_of, slot
from parlour_games.dice.board.puzzles import building, journey
from parlour_games.dice.board.puzzles.puzzle import SPARE_BONUS, Puzzle, Setting

SHORT_PIECES = 30
MOST_HAMMERS = 2
HAMMER_CHAIN = 3  # merges in one move that earn a hammer, as making a jewel does

FULL = tr("The board is full")


class Tray(Struct, frozen=True, omit_defaults=True):
    cells: Cells
    piece: Piece
    rng: Rng
    """Deals the endless game's next piece. In a generated puzzle it is the one that built it."""
    held: Piece = ()
    score: int = 0
    placed: int = 0
    hammers: int = 0
    best_chain: int = 0
    jewels: int = 0
    blasts: int = 0
    puzzle: Puzzle | None = None
    gained: int = 0
    """Towards the puzzle's goal."""
    limit: int = 0
    """How many pieces a short game has."""

    def source(self, from_hold: bool) -> Piece:
        return self.held if from_hold else self.piece

    def placements(self) -> list[Place]:
        return [
            Place(cell, turn, from_hold)
            for from_hold in (False, True)
            for cell, turn, _ in fits(self.cells, self.source(from_hold))
        ]

    def smashes(self) -> list[Smash]:
        return [Smash(cell) for cell in CELLS if self.cells[cell]] if self.hammers else []

    @property
    def dealt(self) -> int:
        return self.placed + bool(self.piece) + bool(self.held)

    @property
    def next_piece(self) -> Piece:
        """Nothing, once a puzzle or a short game has dealt its last."""
        if self.puzzle:
            return next(iter(self.puzzle.pieces[self.dealt :]), ())
        return deal(self.dealt, self.rng)[0] if self.draws_lots else ()

    @property
    def draws_lots(self) -> bool:
        """Whether there is a next piece that is left to chance."""
        return not (self.puzzle or 0 < self.limit <= self.dealt)

    @property
    def is_endless(self) -> bool:
        return not (self.puzzle or self.limit)

    @property
    def can_hold(self) -> bool:
        return bool(self.held or self.draws_lots or self.next_piece)

    @property
    def pieces_left(self) -> int:
        """Of a puzzle's, or a short game's."""
        return max((len(self.puzzle.pieces) if self.puzzle else self.limit) - self.placed, 0)

    @property
    def is_solved(self) -> bool:
        return self.puzzle is not None and not self.puzzle.goal.lacking(self.cells, self.gained)

    @property
    def is_stuck(self) -> bool:
        """Whether nothing fits: not the piece, and not what is held or what holding would deal."""
        cells = self.cells
        return not (
            has_room(cells, self.piece) or has_room(cells, self.held or self.next_piece[:1])
        )

    @property
    def is_over(self) -> bool:
        is_spent = 0 < self.limit <= self.placed
        return self.is_solved or is_spent or (not self.hammers and self.is_stuck)


class BoardRules:
    def start(self, options: Mapping[str, str], seed: int) -> Tray:
        chosen, rng = resolve_options(OPTIONS, options), Rng.seeded(seed)
        if slot(chosen) == "journey":
            return opening(journey.setting_of(level_of(chosen)))
        if slot(chosen) == "puzzle":
            return replace(opening(building.daily(rng)), rng=rng)
        limit = SHORT_PIECES if slot(chosen) == "short" else 0
        return _refill(Tray((EMPTY,) * len(CELLS), (), rng, limit=limit))[0]

    def moves(self, state: Tray) -> list[Move]:
        if state.is_over:
            return []
        return [*state.placements(), *[Hold()] * state.can_hold, *state.smashes()]

    def apply(self, state: Tray, move: Move) -> tuple[Tray, tuple[Event, ...]]:
        if state.is_over:
            raise IllegalMove("the game is over")
        match move:
            case Hold():
                return _hold(state)
            case Smash(cell):
                return _smash(state, cell)
        return _place(state, move)

    def outcome(self, state: Tray) -> Outcome | None:
        if not state.is_over:
            return None
        if not state.puzzle:
            headline = FULL if state.is_endless or state.pieces_left else tr("Out of pieces")
            return Outcome("finished", headline, score=state.score)
        if state.is_solved:
            return Outcome("won", tr("Solved!"), score=state.score)
        return Outcome("lost", tr("Out of room") if state.pieces_left else tr("Out of pieces"))


RULES = BoardRules()


def opening(setting: Setting) -> Tray:
    return _refill(Tray(setting.cells, (), Rng.seeded(0), puzzle=setting.puzzle))[0]


def _refill(state: Tray) -> tuple[Tray, tuple[Event, ...]]:
    """Put a piece into the empty hand: the next or, when there are no more, the held one."""
    whole, rng = deal(state.dealt, state.rng) if state.draws_lots else (state.next_piece, state.rng)
    if not whole:
        events = (Held(swapped=True),) if state.held else ()
        return replace(state, piece=state.held, held=()), events
    piece = whole if has_room(state.cells, whole) else whole[:1]
    return replace(state, piece=piece, rng=rng), (Dealt(piece, cut=piece != whole),)


def _hold(state: Tray) -> tuple[Tray, tuple[Event, ...]]:
    if not state.can_hold:
        raise IllegalMove("there is no other piece to take")
    swapped = replace(state, piece=state.held, held=state.piece)
    if state.held:
        return swapped, (Held(swapped=True),)
    after, dealt = _refill(swapped)
    return after, (Held(swapped=False), *dealt)


def _smash(state: Tray, cell: int) -> tuple[Tray, tuple[Event, ...]]:
    if Smash(cell) not in state.smashes():
        raise IllegalMove(f"there is no hammer, or no die on cell {cell}")
    cells = (*state.cells[:cell], EMPTY, *state.cells[cell + 1 :])
    after = replace(state, cells=cells, hammers=state.hammers - 1)
    return after, (Smashed(cell, state.cells[cell]),)


def _place(state: Tray, move: Place) -> tuple[Tray, tuple[Event, ...]]:
    piece = state.source(move.from_hold)
    if not piece:
        raise IllegalMove("nothing is held")
    if move.cell not in CELLS or move.turn not in range(len(TURNS)):
        raise IllegalMove(f"there is no cell {move.cell} with turn {move.turn}")
    if (played := covered(state.cells, piece, move.cell, move.turn)) is None:
        raise IllegalMove("the piece does not fit there")
    cells, steps = settle(state.cells, piece, played)
    placed = Placed(move, played, piece, points=sum(value for value in piece if value != WILD))
    jewels = sum(isinstance(step, Merged) and step.value == JEWEL for step in steps)
    after = replace(
        state,
        cells=cells,
        piece=state.piece if move.from_hold else (),
        held=() if move.from_hold else state.held,
        score=state.score + placed.points + sum(step.points for step in steps),
        placed=state.placed + 1,
        best_chain=max(state.best_chain, len(steps)),
        jewels=state.jewels + jewels,
        blasts=state.blasts + sum(isinstance(step, Exploded) for step in steps),
        gained=state.gained + (state.puzzle.goal.gained(steps) if state.puzzle else 0),
    )
    events: tuple[Event, ...] = (placed, *steps)
    if after.is_solved:
        return replace(after, score=after.score + SPARE_BONUS * after.pieces_left), events
    if not state.puzzle and (jewels or len(steps) >= HAMMER_CHAIN) and state.hammers < MOST_HAMMERS:
        after = replace(after, hammers=state.hammers + 1)
        events += (HammerEarned(after.hammers),)
    after, dealt = (after, ()) if move.from_hold else _refill(after)
    return after, events + dealt
