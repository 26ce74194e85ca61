"""The rules of Math Mahjong."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, combinations

from msgspec import Struct
from msgspec.structs import replace

from parlour import IllegalMove, Outcome, Rng, resolve_options
from parlour_games.mahjong import library, stacking, tileset, tr
from parlour_games.mahjong.boards import deal_board
from parlour_games.mahjong.faces import Value, value_of
from parlour_games.mahjong.laying import lay
from parlour_games.mahjong.levels import LEVELS
from parlour_games.mahjong.options import (
    OPTIONS,
    is_classic,
    is_practice,
    is_timed,
    layout_of,
    listed_facts,
    topics_of,
)
from parlour_games.mahjong.shape import (
    Pair,
    Place,
    Shape,
    members,
    random_clearing,
    set_of,
    shape_of,
)

MATCH_POINTS = 10
RUN_POINTS = 2  # more for each right answer before it in the run
LONGEST_PAID_RUN = 10
ROUND_SECONDS = 60


class Board(Struct, frozen=True, omit_defaults=True):
    level: int | None
    """None in practice."""
    topics: tuple[str, ...]
    places: tuple[Place, ...]
    faces: tuple[str, ...]
    """What the deal, or the latest shuffle, laid in each place; "" for nothing."""
    solution: tuple[Pair, ...]
    """The pairs from which that was built. In this order they clear the board."""
    rng: Rng
    matched: tuple[Pair, ...] = ()
    """The pairs that have been taken since."""
    score: int = 0
    run: int = 0
    """Right answers in a row."""
    classic: bool = False
    """Whether it has the traditional tiles, and so no level, topics, score or run."""
    layout: str = ""
    """That the player chose, as `library.id_of` gives it. A level and a fitted board have none."""
    facts: tuple[str, ...] = ()
    """Those of a typed list, or of today's practice."""
    is_timed: bool = False
    is_time_up: bool = False
    is_stacked: bool = False
    """Whether it was built by `stacking`."""

    @property
    def shape(self) -> Shape:
        return shape_of(self.places)

    @property
    def present(self) -> int:
        return set_of(chain(*self.solution)) - set_of(chain(*self.matched))

    @property
    def pairs_left(self) -> int:
        return len(self.solution) - len(self.matched)

    @property
    def is_over(self) -> bool:
        return self.is_time_up or not self.pairs_left

    def open_pairs(self) -> list[Pair]:
        groups = _by_value(self, self.shape.free(self.present))
        return [pair for tiles in groups for pair in combinations(tiles, 2)]


class Match(Struct, frozen=True, tag=True, omit_defaults=True):
    """It tells of any wrong pair before it, since that left no trace on the board."""

    first: int
    second: int
    after_miss: bool = False
    after_guesses: bool = False


class Mismatch(Struct, frozen=True, tag=True):
    """A wrong pair. It is ticked and not played, so that undo cannot take it back."""

    first: int
    second: int


class Shuffle(Struct, frozen=True, tag=True):
    pass


class TimeUp(Struct, frozen=True, tag=True):
    """The end of a one-minute round. It is ticked, as a report from the clock."""


class Matched(Struct, frozen=True):
    tiles: Pair
    faces: tuple[str, str]
    points: int


class Mismatched(Struct, frozen=True):
    tiles: Pair
    faces: tuple[str, str]


class Shuffled(Struct, frozen=True):
    moved: bool
    """Whether the tiles took new places, because their shape could not be cleared."""


Move = Match | Mismatch | Shuffle | TimeUp
Event = Matched | Mismatched | Shuffled


class MahjongRules:
    def start(self, options: Mapping[str, str], seed: int) -> Board:
        chosen = resolve_options(OPTIONS, options)
        if is_classic(chosen):
            return _deal_classic(layout_of(chosen), Rng.seeded(seed))
        places, laid, rng, is_stacked = deal_board(chosen, Rng.seeded(seed))
        level = None if is_practice(chosen) else int(chosen["level"])
        return replace(
            Board(level, topics_of(chosen), places, laid.faces, laid.solution, rng),
            layout=library.id_of(chosen["layout"]),
            facts=listed_facts(chosen),
            is_timed=is_timed(chosen),
            is_stacked=is_stacked,
        )

    def moves(self, state: Board) -> Iterator[Move]:
        if not state.is_over:
            yield from (Match(*pair) for pair in state.open_pairs())
            yield Shuffle()

    def apply(self, state: Board, move: Move) -> tuple[Board, tuple[Event, ...]]:
        if state.is_over:
            raise IllegalMove("the game is over")
        match move:
            case Match():
                return _match(state, move)
            case Mismatch():
                return state, (_mismatch(state, move),)
            case Shuffle():
                return _restack(state) if state.is_stacked else _shuffle(state)
            case TimeUp():
                if not state.is_timed:
                    raise IllegalMove("this game has no clock")
                return replace(state, is_time_up=True), ()

    def outcome(self, state: Board) -> Outcome | None:
        if state.is_time_up:
            return Outcome("finished", tr("Time is up!"), score=state.score)
        if state.pairs_left:
            return None
        return Outcome("won", _headline(state.level), score=None if state.classic else state.score)


def _deal_classic(layout: str, rng: Rng) -> Board:
    places = library.find(layout).places
    pairs, rng = tileset.deal_pairs(len(places) // 2, rng)
    shape = shape_of(places)
    laid, rng = lay(pairs, shape, shape.whole, rng, gather=False)
    assert laid, "a layout is checked when it is read"
    named = library.id_of(layout)
    return Board(None, (), places, laid.faces, laid.solution, rng, classic=True, layout=named)


def _headline(level: int | None) -> str:
    if level is None:
        return tr("Board cleared!")
    return tr("Final level cleared!") if level == len(LEVELS) else tr("Level {n} cleared!", n=level)


def _free_faces(state: Board, tiles: Pair) -> tuple[str, str]:
    (first, second), present = tiles, state.present
    if first == second or not all(t >= 0 and present >> t & 1 for t in tiles):
        raise IllegalMove("a match takes two tiles that are on the board")
    if not all(state.shape.is_free(tile, present) for tile in tiles):
        raise IllegalMove("that tile is blocked")
    return state.faces[first], state.faces[second]


def _mismatch(state: Board, move: Mismatch) -> Mismatched:
    tiles = move.first, move.second
    first, second = _free_faces(state, tiles)
    if value_of(first) == value_of(second):
        raise IllegalMove(f"{first} is equal to {second}")
    return Mismatched(tiles, (first, second))


def _match(state: Board, move: Match) -> tuple[Board, tuple[Event, ...]]:
    tiles = move.first, move.second
    first, second = _free_faces(state, tiles)
    if value_of(first) != value_of(second):
        raise IllegalMove(f"{first} is not equal to {second}")
    if state.classic:
        after = replace(state, matched=(*state.matched, tiles))
        return after, (Matched(tiles, (first, second), 0),)
    before = 0 if move.after_miss else state.run
    points = 0 if move.after_guesses else MATCH_POINTS + RUN_POINTS * min(before, LONGEST_PAID_RUN)
    matched = (*state.matched, tiles)
    after = replace(state, matched=matched, score=state.score + points, run=before + 1)
    return after, (Matched(tiles, (first, second), points),)


def _shuffle(state: Board) -> tuple[Board, tuple[Event, ...]]:
    pairs: list[tuple[str, str]] = []
    for tiles in _by_value(state, members(state.present)):
        # Each short face goes with a long one, which keeps sums paired with their answers.
        faces = sorted((state.faces[tile] for tile in tiles), key=len)
        pairs += zip(faces[: len(faces) // 2], reversed(faces), strict=False)
    shape, gather = state.shape, not state.classic
    laid, rng = lay(pairs, shape, state.present, state.rng, gather=gather)
    moved = laid is None
    if moved:
        # The last pairs of any way to clear the whole layout make a shape that can be cleared.
        order, rng = random_clearing(shape, shape.whole, rng)
        assert order, "a layout is checked when it is read"
        last = order[-len(pairs) :]
        laid, rng = lay(pairs, shape, set_of(chain(*last)), rng, gather=gather, known=last)
    assert laid
    after = replace(state, faces=laid.faces, solution=laid.solution, matched=(), rng=rng)
    return after, (Shuffled(moved),)


def _restack(state: Board) -> tuple[Board, tuple[Event, ...]]:
    present = state.present
    left = [pair for pair in state.solution if present >> pair[0] & 1]
    laid, rng = stacking.restack(state.faces, left, state.rng)
    after = replace(state, faces=laid.faces, solution=laid.solution, matched=(), rng=rng)
    return after, (Shuffled(moved=False),)


def _by_value(state: Board, tiles: Iterable[int]) -> Iterable[list[int]]:
    groups: dict[Value, list[int]] = {}
    for tile in tiles:
        groups.setdefault(value_of(state.faces[tile]), []).append(tile)
    return groups.values()
