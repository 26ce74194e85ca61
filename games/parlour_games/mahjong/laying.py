"""Lays pairs of faces on a shape, so that right matches in any order clear it.

The values are put in an order, and all the tiles of each are free once those before it have gone.
Taking a tile never blocks another. So whatever was matched, all that is left of the first
unfinished value is free, and there is a move.
"""

from collections.abc import Sequence
from typing import NamedTuple

from parlour import Rng
from parlour_games.mahjong.dealing import FacePair
from parlour_games.mahjong.faces import Value, value_of
from parlour_games.mahjong.shape import Pair, Shape, random_clearing, set_of

EFFORT = 36_000  # over all tries for a deal with no dead end; one costs the square of its pairs


class Laid(NamedTuple):
    faces: tuple[str, ...]
    solution: tuple[Pair, ...]


def lay(
    pairs: Sequence[FacePair],
    shape: Shape,
    present: int,
    rng: Rng,
    *,
    gather: bool,
    known: Sequence[Pair] = (),
) -> tuple[Laid | None, Rng]:
    """None if the places cannot be cleared. `known` is a way to clear them, if there is one.

    Unless they `gather`, the pairs of a value lie apart, and choosing among them is the puzzle.
    """
    groups: dict[Value | int, list[FacePair]] = {}
    shuffled, rng = rng.shuffled(pairs)
    for number, pair in enumerate(shuffled):
        groups.setdefault(value_of(pair[0]) if gather else number, []).append(pair)
    # The values with most tiles go first, while many places are free.
    ranked, laid = sorted(groups.values(), key=len, reverse=True), None
    for _ in range(max(EFFORT // len(pairs) ** 2, 1)):
        found, rng = random_clearing(shape, present, rng)
        if not (order := found or known):
            break
        laid, is_safe, rng = _lay_along([*map(list, ranked)], shape, present, order, rng)
        if is_safe:
            break
    return laid, rng


def _lay_along(
    groups: list[list[FacePair]], shape: Shape, present: int, order: Sequence[Pair], rng: Rng
) -> tuple[Laid, bool, Rng]:
    """A pair of places may always be taken before its turn in `order`, once both are free.

    Also says whether every group was kept whole. If not, the board can be won but not in any order.
    """
    faces, solution, waiting, is_safe = [""] * len(shape.places), [], list(order), True
    while groups:
        free = set(shape.free(present))
        ready, rng = rng.shuffled(p for p in waiting if p[0] in free and p[1] in free)
        group = next((each for each in groups if len(each) <= len(ready)), groups[-1])
        is_safe &= len(group) <= len(ready)
        for one, other in ready[: len(group)]:
            (faces[one], faces[other]), rng = rng.shuffled(group.pop())
            solution.append((one, other))
            waiting.remove((one, other))
            present -= set_of((one, other))
        groups = [each for each in groups if each]
    return Laid(tuple(faces), tuple(solution)), is_safe, rng
