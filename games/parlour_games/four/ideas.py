"""The idea behind a move, as cells and lines that can be drawn. `coaching` words it.

What an idea says of the board is found here. What it says of the result needs an exact score.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from parlour_games.four.bitboard import (
    FOURS_THROUGH,
    ODD_ROWS,
    Position,
    each_of,
    fours_at,
    place_of,
    playable,
    threats,
)

LONGEST_CHAIN = 6  # threats in a row
LATE = 5  # a score; a win that comes any sooner does not wait for the board to fill


class Kind(StrEnum):
    """The plainest first. The values are the tags in the file of puzzles."""

    FOUR = "four"
    BLOCK = "block"
    DOUBLE = "double"
    """Two slots that can each be won at once."""
    STACK = "stack"
    """A threat whose block opens another, right above it."""
    CHAIN = "chain"
    """Threat after threat, each of which must be blocked, up to a win."""
    PREPARE = "prepare"
    """Whatever the reply, a win, a double or a stack follows."""
    GUARD = "guard"
    """It stops a double or a stack that the other side had ready."""
    UNDER = "under"
    """Another column is not to be played, since the other side would win above it."""
    WAIT = "wait"
    """Another column is not to be played, since that would let a threat be blocked."""
    ROWS = "rows"
    """The mover has a threat on a row that falls to them as the board fills."""
    THEIR_ROWS = "their-rows"
    THREE = "three"
    """It makes a new threat."""
    QUIET = "quiet"


DEFENCES = (Kind.BLOCK, Kind.GUARD, Kind.UNDER, Kind.THEIR_ROWS)
ATTACKS = tuple(kind for kind in Kind if kind not in DEFENCES)


class Idea(NamedTuple):
    kind: Kind
    column: int
    """The move."""
    slots: int = 0
    """The free cells that it is about."""
    fours: tuple[int, ...] = ()
    """The lines that it is about."""

    @property
    def is_theirs(self) -> bool:
        """Whether its lines are those of the side that is not to move."""
        return self.kind in DEFENCES


def explain(
    position: Position, column: int, scores: Mapping[int, int], among: Iterable[Kind] = Kind
) -> Idea:
    """The plainest idea of a best move. `scores` has that column's score, and perhaps others."""
    score = scores[column]

    def holds(idea: Idea) -> bool:
        if idea.kind is Kind.WAIT:
            spoilt = (c for c in scores if position.cell(c) << 1 == idea.slots)
            return any(scores[c] < min(score, 1) for c in spoilt)
        if idea.kind is Kind.ROWS:
            return 0 < score <= LATE
        return idea.kind is not Kind.THEIR_ROWS or -LATE <= score < 0

    return next(filter(holds, (i for kind in among for i in find(kind, position, column))))


def find(kind: Kind, position: Position, column: int) -> Iterator[Idea]:
    """The ideas of one kind that the board alone shows for this move."""
    for slots, fours in _FINDERS[kind](position, position.cell(column)):
        yield Idea(kind, column, slots, fours)


def forks(position: Position) -> int:
    """The cells with which the side to move makes a double or a stack."""
    return sum(cell for cell in each_of(playable(position.taken)) if _unstoppable(position, cell))


def passed(position: Position) -> Position:
    """As if it were the other side's turn."""
    return Position(position.other, position.taken)


def wins_now(position: Position) -> int:
    return threats(*position) & playable(position.taken)


_Found = Iterator[tuple[int, tuple[int, ...]]]


def _four(position: Position, cell: int) -> _Found:
    if cell & wins_now(position):
        yield cell, fours_at(cell, position.own)


def _block(position: Position, cell: int) -> _Found:
    return _four(passed(position), cell)


def _unstoppable(position: Position, cell: int) -> int:
    """The two or more slots, after this move, that one reply cannot cover."""
    taken = position.taken | cell
    if wins_now(Position(position.other, taken)):
        return 0
    ours = threats(position.own | cell, taken)
    now = ours & playable(taken)
    return now if now.bit_count() > 1 else (now | now << 1) * bool(now << 1 & ours)


def _double(position: Position, cell: int) -> _Found:
    if (slots := _unstoppable(position, cell)) and not slots & slots << 1:
        yield slots, fours_at(slots, position.own | cell)


def _stack(position: Position, cell: int) -> _Found:
    if (slots := _unstoppable(position, cell)) & slots << 1:
        yield slots, fours_at(slots, position.own | cell)


def _guard(position: Position, cell: int) -> _Found:
    theirs, after = passed(position), Position(position.other, position.taken | cell)
    if (ready := forks(theirs)) and not (forks(after) or wins_now(after)):
        fork = next(each_of(ready & cell or ready))
        yield fork, fours_at(_unstoppable(theirs, fork), theirs.own | fork)


def _chain(position: Position, cell: int) -> _Found:
    if slot := _forced_by(position, cell, LONGEST_CHAIN):
        yield slot, fours_at(slot, position.own | cell)


def _forced_by(position: Position, cell: int, left: int) -> int:
    """The slot that must be blocked after this move, if more such moves then win."""
    own, taken = position.own | cell, position.taken | cell
    slot = wins_now(Position(own, taken))
    if slot.bit_count() != 1 or wins_now(Position(position.other, taken)):
        return 0
    blocked = Position(own, taken | slot)
    onward = (_forced_by(blocked, each, left - 1) for each in each_of(playable(blocked.taken)))
    return slot if wins_now(blocked) or forks(blocked) or (left > 1 and any(onward)) else 0


def _prepare(position: Position, cell: int) -> _Found:
    own, taken = position.own | cell, position.taken | cell
    replies = [Position(own, taken | reply) for reply in each_of(playable(taken))]
    is_safe = replies and not wins_now(Position(position.other, taken))
    if is_safe and all(wins_now(each) or forks(each) for each in replies):
        yield (
            cell,
            tuple(f for f in FOURS_THROUGH[cell] if f & position.own and not f & position.other),
        )


def _wait(position: Position, cell: int) -> _Found:
    for slot in each_of(threats(*position) & (playable(position.taken) & ~cell) << 1):
        yield slot, fours_at(slot, position.own)


def _under(position: Position, cell: int) -> _Found:
    return _wait(passed(position), cell)


def _on_own_rows(discs: int, taken: int, moved_first: bool) -> _Found:
    """Threats that cannot be played yet, with none of the other side's under them."""
    theirs = threats(discs ^ taken, taken)
    rows = ODD_ROWS if moved_first else ~ODD_ROWS
    for slot in each_of(threats(discs, taken) & rows & ~playable(taken)):
        foot = slot >> place_of(slot)[1]
        if not theirs & slot - foot:
            yield slot, fours_at(slot, discs)


def _rows(position: Position, cell: int) -> _Found:
    return _on_own_rows(position.own | cell, position.taken | cell, position.discs % 2 == 0)


def _their_rows(position: Position, cell: int) -> _Found:
    return _on_own_rows(position.other, position.taken | cell, position.discs % 2 == 1)


def _three(position: Position, cell: int) -> _Found:
    own, taken = position.own | cell, position.taken | cell
    for slot in each_of(threats(own, taken) & ~threats(*position)):
        yield slot, fours_at(slot, own)


def _quiet(position: Position, cell: int) -> _Found:
    yield cell, tuple(four for four in FOURS_THROUGH[cell] if not four & position.other)


_FINDERS: dict[Kind, Callable[[Position, int], _Found]] = {
    Kind.FOUR: _four,
    Kind.BLOCK: _block,
    Kind.DOUBLE: _double,
    Kind.STACK: _stack,
    Kind.GUARD: _guard,
    Kind.CHAIN: _chain,
    Kind.PREPARE: _prepare,
    Kind.UNDER: _under,
    Kind.WAIT: _wait,
    Kind.ROWS: _rows,
    Kind.THEIR_ROWS: _their_rows,
    Kind.THREE: _three,
    Kind.QUIET: _quiet,
}
