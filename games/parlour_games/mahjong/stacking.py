"""Builds a board of stacks for a list whose facts look alike, such as 7 × 8 and 8 × 7.

Each value has two stacks, which it shares with others, and each of its pairs has a tile in both.
Only its topmost pair can be taken, so two facts that look alike are never free together. Stacks
stand apart, so the top of each is free, and so is the first pair that is left of the solution.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import chain

from parlour import Rng
from parlour_games.mahjong.dealing import FacePair
from parlour_games.mahjong.faces import Value, value_of
from parlour_games.mahjong.laying import Laid
from parlour_games.mahjong.shape import Pair, Place

TALLEST = 14  # tiles, about
MOST_STACKS = 50
HEADROOM = 1.5  # a stack's height, for each pair of the value that has most
WANTED_STACKS = 12  # for which other facts are added to a short list
MOST_FILLED = 48  # pairs, beyond which none are


def can_stack(pairs: Iterable[FacePair]) -> bool:
    return _most_of_a_value(pairs) < TALLEST


def pairs_needed(pairs: Iterable[FacePair]) -> int:
    """For enough stacks to choose among."""
    return min(WANTED_STACKS * _height(pairs) // 2, MOST_FILLED)


def stack(pairs: Sequence[FacePair], rng: Rng) -> tuple[tuple[Place, ...], Laid, Rng]:
    shuffled, rng = rng.shuffled(pairs)
    feet = _feet(min(math.ceil(2 * len(pairs) / _height(pairs)), MOST_STACKS))
    loads, placed = dict.fromkeys(feet, 0), []
    for group in sorted(_by_value(shuffled).values(), key=len, reverse=True):
        feet, rng = rng.shuffled(feet)
        both = sorted(feet, key=loads.__getitem__)[:2]
        loads |= {foot: loads[foot] + len(group) for foot in both}
        for number, pair in enumerate(group):
            # A value's pairs are spread over the height, so that others come between them.
            jitter, rng = rng.below(100)
            faces, rng = rng.shuffled(pair)
            placed.append(((number + jitter / 100) / len(group), both, faces))
    heights, tiles = dict.fromkeys(feet, 0), dict[Place, str]()
    for _, both, faces in sorted(placed):
        for foot, face in zip(both, faces, strict=True):
            tiles[*foot, heights[foot]] = face
            heights[foot] += 1
    # The tiles are numbered by their places, since a number must not tell its partner.
    places = tuple(sorted(tiles, key=lambda place: place[::-1]))
    downwards = [places.index(place) for place in reversed(tiles)]
    solution = tuple(zip(downwards[::2], downwards[1::2], strict=True))
    return places, Laid(tuple(tiles[place] for place in places), solution), rng


def restack(faces: Sequence[str], left: Sequence[Pair], rng: Rng) -> tuple[Laid, Rng]:
    """A shuffle, in which values with as many pairs `left` change places with each other."""
    groups: dict[Value, list[Pair]] = {}
    for pair in left:
        groups.setdefault(value_of(faces[pair[0]]), []).append(pair)
    shuffled, rng = rng.shuffled(groups.values())
    sources, goals = (chain(*sorted(each, key=len)) for each in (shuffled, groups.values()))
    laid = [""] * len(faces)
    for source, (one, other) in zip(sources, goals, strict=True):
        (laid[one], laid[other]), rng = rng.shuffled(faces[tile] for tile in source)
    return Laid(tuple(laid), tuple(left)), rng


def _by_value(pairs: Iterable[FacePair]) -> dict[Value, list[FacePair]]:
    groups: dict[Value, list[FacePair]] = {}
    for pair in pairs:
        groups.setdefault(value_of(pair[0]), []).append(pair)
    return groups


def _most_of_a_value(pairs: Iterable[FacePair]) -> int:
    return max(map(len, _by_value(pairs).values()))


def _height(pairs: Iterable[FacePair]) -> int:
    return min(math.ceil(HEADROOM * _most_of_a_value(pairs)), TALLEST)


def _feet(least: int) -> list[tuple[int, int]]:
    """Where the stacks stand. They are half a tile apart, or a tall one would hide a low one."""
    down = round(math.sqrt(least / 2))
    return [(3 * x, 3 * y) for y in range(down) for x in range(math.ceil(least / down))]
