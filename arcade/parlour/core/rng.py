"""A random generator that is a plain value, so it can live inside a game's state."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")

_RANGE = 1 << 64
_MASK = _RANGE - 1


class Rng(Struct, frozen=True):
    """SplitMix64. Every draw returns its result and the generator to use next.

    A seed gives the same numbers on every platform and Python version.
    """

    state: int

    @classmethod
    def seeded(cls, seed: int) -> "Rng":
        return cls(seed & _MASK)

    def bits(self) -> tuple[int, "Rng"]:
        """64 random bits."""
        state = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
        return mixed ^ mixed >> 31, Rng(state)

    def below(self, limit: int) -> tuple[int, "Rng"]:
        """A whole number from 0 to `limit` - 1, each equally likely."""
        if not 0 < limit <= _RANGE:
            raise ValueError(f"limit must be from 1 to 2**64, not {limit}")
        value, rng = self.bits()
        while value >= _RANGE - _RANGE % limit:  # The last, partial lap would favour low numbers.
            value, rng = rng.bits()
        return value % limit, rng

    def chance(self, probability: float) -> tuple[bool, "Rng"]:
        value, rng = self.bits()
        return value < probability * _RANGE, rng

    def choice(self, items: Sequence[T], weights: Sequence[int] | None = None) -> tuple[T, "Rng"]:
        """One of `items`, evenly or in proportion to whole-number `weights`."""
        weights = [1] * len(items) if weights is None else weights
        if len(weights) != len(items) or min(weights, default=0) < 0 or not any(weights):
            raise ValueError("choice needs an item, and a weight of 0 or more for each")
        ticket, rng = self.below(sum(weights))
        index = 0
        while (ticket := ticket - weights[index]) >= 0:
            index += 1
        return items[index], rng

    def shuffled(self, items: Iterable[T]) -> tuple[list[T], "Rng"]:
        """The items in an order of which each is equally likely."""
        order, rng = list(items), self
        for last in range(len(order) - 1, 0, -1):
            other, rng = rng.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order, rng
