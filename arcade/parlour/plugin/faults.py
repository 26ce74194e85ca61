"""Where an exception from a game's own code goes. The app carries on, and a test does not."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

game_log = logging.getLogger("parlour.games")


@contextmanager
def excused(what: str) -> Iterator[None]:
    """For a game's code on a screen that all games share, which then does without it."""
    try:
        yield
    except Exception:
        game_log.exception("%s failed", what)


@contextmanager
def raised_again() -> Iterator[None]:
    """At the end, raise the first exception that was caught and logged meanwhile."""
    caught: list[BaseException] = []

    def keep(record: logging.LogRecord) -> bool:
        if record.exc_info and record.exc_info[1]:
            caught.append(record.exc_info[1])
        return True

    game_log.addFilter(keep)
    try:
        yield
    finally:
        game_log.removeFilter(keep)
    if caught:
        raise caught[0]
