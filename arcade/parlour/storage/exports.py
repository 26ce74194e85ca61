"""Files that a player takes out of Parlour."""

import csv
import io
import itertools
import re
from collections.abc import Iterable, Sequence
from datetime import date
from pathlib import Path

_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_PLAIN_TEXT = re.compile(rf"(?!(true|false)$|({_MONTHS})\w*\W*\d)[^\W\d_]", re.IGNORECASE)


def spreadsheet(rows: Iterable[Sequence[str | int | date]]) -> bytes:
    """CSV with a BOM, without which Excel misreads UTF-8.

    Text that a spreadsheet might take for a formula, a date or a number stands in “quotes”.
    """
    out = io.StringIO()
    csv.writer(out).writerows(
        [f"“{c}”" if isinstance(c, str) and c and not _PLAIN_TEXT.match(c) else c for c in row]
        for row in rows
    )
    return out.getvalue().encode("utf-8-sig")


def write_new(folder: Path, name: str, suffix: str, data: bytes) -> Path:
    """Never over another file, and never outside the folder. Raises `OSError`."""
    stem = "Parlour " + " ".join(re.sub(r"[^\w -]", " ", name).split())
    folder.mkdir(parents=True, exist_ok=True)
    names = (stem.strip() + (f" {n}" if n > 1 else "") + suffix for n in itertools.count(1))
    path = next(folder / each for each in names if not (folder / each).exists())
    with path.open("xb") as file:
        try:
            file.write(data)
            file.flush()
        except OSError:
            path.unlink()
            raise
    return path
