"""What a part of the soak found, and how to find it again."""

import logging
import random
import tempfile
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from soaking.watchdog import WATCHDOG


class Fault(Exception):
    """A promise was broken. The message says it all, so it needs no traceback."""


class ErrorLog(logging.Handler):
    """The app survives a game that raises, so that fault shows only in the log."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self._first: str | None = None

    def emit(self, record: logging.LogRecord) -> None:
        self._first = self._first or self.format(record)

    def check(self) -> None:
        if self._first:
            raise Fault(f"The app logged an error: {self._first}")


@contextmanager
def watching_the_log() -> Iterator[ErrorLog]:
    errors = ErrorLog()
    logging.getLogger().addHandler(errors)
    try:
        yield errors
    finally:
        logging.getLogger().removeHandler(errors)
        errors.check()  # What else went wrong after a logged error most likely followed from it.


class Findings:
    def __init__(self, seed: int, command: str) -> None:
        """`command` repeats a round, given its `{seed}` and its `{size}`."""
        self.seed = seed
        self._command = command
        self.faults: list[str] = []
        self.cpu_of_others = 0.0
        """Seconds that other processes spent for this part."""

    def rounds(self, total: int, most: int) -> Iterator[tuple[int, int]]:
        """The seed and size of each round. One stands alone, so a fault is quick to repeat."""
        for number, done in enumerate(range(0, total, most)):
            yield self.seed + number, min(most, total - done)

    @contextmanager
    def round(self, seed: int, size: int) -> Iterator[Path]:
        """Gives an empty folder. A fault ends the round, and is reported."""
        random.seed(seed)  # Games started from the menu take their seeds from it.
        try:
            with tempfile.TemporaryDirectory() as folder, watching_the_log(), WATCHDOG.watching():
                yield Path(folder)
        except Fault as fault:
            self.fault("\n".join([str(fault), *getattr(fault, "__notes__", ())]), seed, size)
        except Exception:
            self.fault(traceback.format_exc().strip(), seed, size)

    def fault(self, what: str, seed: int, size: int) -> None:
        self.faults.append(f"{what}\nTo repeat it: {self._command.format(seed=seed, size=size)}")
        print(f"FAULT: {self.faults[-1]}\n", flush=True)
