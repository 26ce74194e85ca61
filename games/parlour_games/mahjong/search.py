"""Searches for a way to clear a board.

Taking tiles away never blocks another. So all that matters is which tiles are partners, and not
the order of the moves: a free pair is either matched now or is never matched at all. The search
branches on that, and gives up a branch as soon as even a lenient reading of the rules is stuck.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from parlour import Rng, Work
from parlour_games.mahjong.faces import Value, value_of
from parlour_games.mahjong.shape import Pair, Shape, members, set_of

SLICE = 1500  # effort between yields; a unit is one tile looked at, and about a microsecond or two
FIRST_RUN = 6_000  # effort before the search starts over in another order; it grows by half

Plan = tuple[Pair, ...]
"""Pairs that clear the board in this order."""
Verdict = Plan | Literal["lost", "unknown"]


class _Choice(NamedTuple):
    present: int
    free: list[int]
    apart: frozenset[Pair]
    """Pairs that this branch never matches."""
    taken: Plan


class Search:
    """Over any of the positions that a set of faces passes through."""

    def __init__(self, shape: Shape, faces: Sequence[str]) -> None:
        self._shape = shape
        numbers: dict[Value, int] = {}
        self._value = [numbers.setdefault(value_of(f), len(numbers)) if f else -1 for f in faces]
        self._equals = [0] * len(numbers)
        for tile, value in enumerate(self._value):
            if value >= 0:
                self._equals[value] |= 1 << tile
        self._effort = self._rested = 0

    def mend(self, present: int, plan: Iterable[Pair]) -> Plan | None:
        """An earlier plan, if it still works once tiles that lost their partners pair up."""
        partner = self._partners(present, plan)
        if len(partner) != present.bit_count():
            return None
        shape, order, waiting = self._shape, [], self._shape.free(present)
        while waiting:
            one = waiting.pop()
            if not (present >> one & 1 and shape.is_free(one, present)):
                continue
            if shape.is_free(other := partner[one], present):
                order.append((one, other))
                present &= ~(1 << one | 1 << other)
                waiting += shape.blocks[one] + shape.blocks[other]
        self._effort += 2 * len(partner)
        return None if present else tuple(order)

    def solve(self, present: int, guide: Plan, budget: int) -> Work[Verdict]:
        """A plan, or proof that there is none, within `budget` effort. `guide` is tried first."""
        if (plan := self.mend(present, guide)) is not None:
            return plan
        partner, rng = self._partners(present, guide), Rng.seeded(0)
        weight = [len(blocked) for blocked in self._shape.blocks]
        end, allowance = self._effort + budget, FIRST_RUN
        while self._effort < end:
            verdict = yield from self._run(
                present, partner, weight, min(self._effort + allowance, end)
            )
            if verdict != "unknown":
                return verdict
            # An early mistake can hold a depth-first search for ever, so it starts afresh.
            weight, rng = rng.shuffled(range(len(weight)))
            partner, allowance = {}, allowance * 3 // 2
        return "unknown"

    def _run(
        self, present: int, partner: Mapping[int, int], weight: Sequence[int], end: int
    ) -> Work[Verdict]:
        def merit(pair: Pair) -> tuple[bool, int]:
            return partner.get(pair[0]) == pair[1], weight[pair[0]] + weight[pair[1]]

        choices = [_Choice(present, self._shape.free(present), frozenset(), ())]
        while choices:
            if self._effort >= end:
                return "unknown"
            if self._effort - self._rested >= SLICE:
                self._rested = self._effort
                yield
            now, pairs = self._take_safe_pairs(choices.pop())
            if not now.present:
                return now.taken
            if pairs and self._may_clear(now):
                pair = max(pairs, key=merit)
                choices += [now._replace(apart=now.apart | {pair}), self._take(now, pair)]
        return "lost"

    def _take_safe_pairs(self, now: _Choice) -> tuple[_Choice, list[Pair]]:
        """Where all that is left of a value is free, it can go. Also returns the other pairs."""
        while True:
            groups: dict[int, list[int]] = {}
            for tile in now.free:
                groups.setdefault(self._value[tile], []).append(tile)
            self._effort += len(now.free)
            before = now
            for value, tiles in groups.items():
                if len(tiles) == (self._equals[value] & now.present).bit_count():
                    for pair in zip(tiles[::2], tiles[1::2], strict=True):
                        now = self._take(now, pair)
            if now is before:
                pairs = (pair for tiles in groups.values() for pair in combinations(tiles, 2))
                return now, [pair for pair in pairs if pair not in now.apart]

    def _take(self, now: _Choice, pair: Pair) -> _Choice:
        present = now.present & ~set_of(pair)
        self._effort += len(now.free)
        free = self._shape.free_after(pair, now.free, present)
        return _Choice(present, free, now.apart, (*now.taken, pair))

    def _may_clear(self, now: _Choice) -> bool:
        """Whether the board clears if, after a value's first pair, its tiles could go singly."""
        shape, present, seen = self._shape, now.present, set(now.free)
        fresh, opened = list(now.free), set[int]()
        held: dict[int, list[int]] = {}
        while fresh:
            tile = fresh.pop()
            value = self._value[tile]
            going = held.setdefault(value, [])
            if value not in opened and all(
                (min(t, tile), max(t, tile)) in now.apart for t in going
            ):
                going.append(tile)
                continue
            opened.add(value)
            for gone in (tile, *going):
                present ^= 1 << gone
                for near in shape.blocks[gone]:
                    if near not in seen and present >> near & 1 and shape.is_free(near, present):
                        seen.add(near)
                        fresh.append(near)
            going.clear()
        self._effort += len(seen)
        return not present

    def _partners(self, present: int, plan: Iterable[Pair]) -> dict[int, int]:
        partner: dict[int, int] = {}
        alone: dict[int, int] = {}
        for pair in plan:
            tiles = list(members(set_of(pair) & present))
            if len(tiles) == 1 and (value := self._value[tiles[0]]) not in alone:
                alone[value] = tiles[0]
                continue
            if len(tiles) == 1:
                tiles.append(alone.pop(value))
            if tiles and self._value[tiles[0]] == self._value[tiles[1]]:
                partner[tiles[0]], partner[tiles[1]] = tiles[1], tiles[0]
        return partner
