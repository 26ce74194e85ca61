"""The log file in the data folder."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

LOG_NAME = "parlour.log"
LOG_LIMIT = 256_000  # bytes, for the log and for the one before it


class _LogFile(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        """A disk that cannot take the log has been reported to the player already."""


@contextmanager
def logging_to(folder: Path) -> Iterator[None]:
    """Keep warnings and faults in the folder. The file appears with the first of them."""
    handler = _LogFile(folder / LOG_NAME, "a", LOG_LIMIT, 1, "utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    logging.getLogger().addHandler(handler)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(handler)
        with suppress(OSError):
            handler.close()
