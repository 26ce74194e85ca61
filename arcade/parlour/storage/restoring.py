"""Bringing in a backup, or a database from elsewhere. These are errands for the writer."""

import logging
from contextlib import closing, suppress
from pathlib import Path

from parlour.storage import backups, files, news, salvage, schema
from parlour.storage.backups import Backup
from parlour.storage.writer import Writer
from parlour.words import sentences, tr

SUFFIXES = (".sqlite3", ".sqlite", ".db", ".backup")
MOST_BYTES = 2_000_000_000

NOT_OURS = tr("It is not a Parlour database.")

log = logging.getLogger(__name__)


def is_database(path: Path) -> bool:
    """Whether a dropped file is meant as one, by its name or by how it begins."""
    with suppress(OSError):
        return path.suffix.lower() in SUFFIXES or (
            path.is_file() and files.header(path).startswith(files.MAGIC)
        )
    return False


def list_backups(writer: Writer) -> list[Backup]:
    disk = writer.disk
    try:
        with files.exclusive(disk.folder), disk.reading() as file:
            return list(backups.survey(disk.folder, file))
    except files.FAILURES as error:
        log.warning("The backups cannot be listed: %r", error)
        return []


def bring_in(path: Path, writer: Writer) -> str:
    """Add whatever the file has that the database lacks, and say what came of it."""
    try:
        with closing(_read(path)) as found:
            if writer.trouble:
                raise ValueError(tr("Parlour cannot save just now."))
            is_backup = path.parent == writer.disk.folder
            writer.rota.begin_generation(writer.now)
            added = writer.disk.merge(found.rows, same_household=is_backup)
    except files.TooNew:
        cause = tr("It is from a newer Parlour.")
    except OSError as error:
        cause = f"{error.strerror}."
    except files.FAILURES as error:
        log.warning("%s was not brought in: %r", path.name, error)
        cause = tr("Parlour cannot save just now.")
    except ValueError as error:
        cause = str(error)
    else:
        return news.of_merge(added, was_sound=found.is_sound)
    return sentences(tr("Nothing was changed by that file."), cause)


def _read(path: Path) -> salvage.Found:
    if cause := files.refusal(path, MOST_BYTES, tr("It is too large: a database is at most 2 GB.")):
        raise ValueError(cause)
    if not files.header(path).startswith(files.MAGIC):
        raise ValueError(NOT_OURS)
    with suppress(*files.FAILURES), files.peek(path) as file:  # A damaged one may not say.
        if not {("profiles",), ("saves",)} <= {*file.execute("SELECT name FROM sqlite_master")}:
            raise ValueError(NOT_OURS)
    found = salvage.read(path)
    if not schema.count(found.rows, "profiles"):
        found.close()
        raise ValueError(tr("It is damaged, and no player could be read from it."))
    return found
