"""Writing the files that a player takes away."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from pathlib import Path

from parlour.play.household import Household
from parlour.scenes.notices import Notices
from parlour.storage import exports
from parlour.storage.database import Database
from parlour.storage.writer import Writer
from parlour.words import sentences, tr


class Exporter:
    """Files are written off the main thread, and a notice says what came of each."""

    def __init__(
        self, database: Database, notices: Notices, folder: Path, household: Household
    ) -> None:
        self._database, self._notices, self._household = database, notices, household
        self.folder = folder
        self.written = 0

    def table(self, name: str, rows: Iterable[Sequence[str | int | date]]) -> None:
        write = self._household.language.write
        cells = [[write(c) if isinstance(c, str) else c for c in row] for row in rows]
        self.file(name, ".csv", lambda _: exports.spreadsheet(cells))

    def file(self, name: str, suffix: str, make: Callable[[Writer], bytes]) -> None:
        stem = self._household.language.write(name)

        def write(writer: Writer) -> str:
            try:
                path = exports.write_new(self.folder, stem, suffix, make(writer))
            except (OSError, ValueError) as error:
                cause = f"{error.strerror}." if isinstance(error, OSError) else str(error)
                return sentences(tr("Nothing was exported."), cause)
            return tr("“{file}” is saved in {folder}", file=path.name, folder=str(path.parent))

        def tell(news: str) -> None:
            self._notices.tell_now(news)
            self.written += 1

        self._database.ask(write, tell)
