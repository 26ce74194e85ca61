"""What the jar's physics and rules cost for a tick, while sixty dice and more are moving."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest import mock

from parlour_games.dice.jar import physics
from parlour_games.dice.jar.rules import JarRules
from staging import staged_jar

LEAST_MOVING = 60
TICKS = 600


@contextmanager
def without_merges() -> Iterator[None]:
    """Contacts are worked out and then dropped, or the pile would soon be half the size."""
    contacts = physics._contacts

    def none(*arguments: Any) -> tuple[()]:
        contacts(*arguments)
        return ()

    with mock.patch.object(physics, "_contacts", none):
        yield


def measure(seed: int) -> list[float]:
    """Milliseconds, for a staged jar. The pile is tipped in again whenever it comes to rest."""
    rules, times = JarRules(), list[float]()
    with without_merges():
        while len(times) < TICKS:
            jar = staged_jar.JARS[seed]
            world = physics.Physics(jar.kind)
            while not jar.is_over and sum(not d.pose.is_still for d in jar.dice) >= LEAST_MOVING:
                start = time.perf_counter()
                jar, _ = rules.apply(jar, world.tick(jar.dice))
                times.append((time.perf_counter() - start) * 1000)
    return times
