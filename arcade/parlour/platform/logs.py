"""The log file in the data folder."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

LOG_NAME = "parlour.log"
LOG_LIMIT = 256_000  # bytes, for the log and for the one before it
LONGEST_ENTRY = 16_000  # characters


class _LogFile(RotatingFileHandler):
    def format(self, record: logging.LogRecord) -> str:
        """The handler rotates only between entries, so one entry must not fill the file."""
        text, half = super().format(record), LONGEST_ENTRY // 2
        return text if len(text) <= LONGEST_ENTRY else f"{text[:half]}\n[cut]\n{text[-half:]}"

    def shouldRollover(self, record: logging.LogRecord) -> bool:  # noqa: N802
        """In bytes: the inherited one counts characters."""
        path = Path(self.baseFilename)
        entry = f"{self.format(record)}\n".replace("\n", "\r\n").encode(errors="backslashreplace")
        return path.is_file() and path.stat().st_size + len(entry) > self.maxBytes

    def emit(self, record: logging.LogRecord) -> None:
        super().emit(record)
        # Windows cannot rotate a file that another copy of the app holds open.
        stream, self.stream = self.stream, None
        if stream:
            with suppress(OSError):
                stream.close()

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        """A disk that cannot take the log has been reported to the player already."""


@contextmanager
def logging_to(folder: Path) -> Iterator[None]:
    """Keep warnings and faults in the folder. The file appears with the first of them."""
    handler = _LogFile(
        folder / LOG_NAME, "a", LOG_LIMIT, 1, "utf-8", delay=True, errors="backslashreplace"
    )
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    logging.getLogger().addHandler(handler)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(handler)
        handler.close()
