"""Turns a hang into a failure, even one inside a library that never returns to Python."""

import faulthandler
import math
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

PATIENCE = 180.0  # seconds without a sign of life


class Watchdog:
    def __init__(self) -> None:
        self.patience = PATIENCE
        self._fed_at = math.inf

    @contextmanager
    def watching(self) -> Iterator[None]:
        """On a hang it prints the stack of every thread, and ends the process with status 1."""
        self._fed_at = -math.inf
        self.feed()
        try:
            yield
        finally:
            self._fed_at = math.inf
            faulthandler.cancel_dump_traceback_later()

    def feed(self) -> None:
        """A sign of life. Outside `watching` it does nothing."""
        if time.monotonic() - self._fed_at > self.patience / 10:
            self._fed_at = time.monotonic()
            faulthandler.dump_traceback_later(self.patience, exit=True, file=sys.__stderr__ or 2)


WATCHDOG = Watchdog()
