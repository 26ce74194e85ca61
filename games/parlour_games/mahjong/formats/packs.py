"""`.zip` packs of layout files. They are read in memory, and nothing is unpacked to the disk."""

import io
import zipfile
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import PurePosixPath

from parlour_games.mahjong import tr
from parlour_games.mahjong.formats.draft import MOST_BYTES, MOST_LAYOUTS, TOO_MANY, PastLimit

SUFFIXES = (".layout", ".lay", ".mah", ".map", ".json")
MOST_PACKED = 20_000_000  # bytes
MOST_UNPACKED = 10_000_000  # bytes, of its layout files together
MOST_ENTRIES = 2000  # with folders, pictures and all else
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""The others cannot be stopped at the size that an entry declares."""

_ENTRY = b"PK\x01\x02"
_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError)
_DAMAGED = tr("The archive is damaged or cut off.")


def is_pack(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def entries(data: bytes) -> list[tuple[PurePosixPath, Callable[[], bytes]]]:
    """Each file that may be a layout, and a way to read it. Both raise `ValueError`."""
    if len(data) > MOST_PACKED:
        raise PastLimit(tr("The archive is too large: a pack is at most 20 MB."))
    if data.count(_ENTRY) > MOST_ENTRIES:  # Counted first, since listing them would take long.
        raise PastLimit(tr("It holds too many files: the most is {most}.", most=MOST_ENTRIES))
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _FAULTS:
        raise ValueError(_DAMAGED) from None
    wanted = [
        (path, entry)
        for entry in archive.infolist()
        if (path := PurePosixPath(entry.filename.replace("\\", "/"))).suffix.lower() in SUFFIXES
        # macOS adds a twin of each file, whose name begins with a dot.
        if not (entry.is_dir() or path.name.startswith("."))
    ]
    if len(wanted) > MOST_LAYOUTS:
        raise PastLimit(TOO_MANY)
    if sum(entry.file_size for _, entry in wanted) > MOST_UNPACKED:
        raise PastLimit(tr("Its layouts are too large: together they are at most 10 MB."))
    return [(path, partial(_unpacked, archive, entry)) for path, entry in wanted]


def _unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.flag_bits & 1:
        raise ValueError(tr("It is locked with a password."))
    if entry.compress_type not in METHODS:
        raise ValueError(tr("It is packed by an unusual method. Unpack it first."))
    try:
        with archive.open(entry) as file:
            return file.read(MOST_BYTES + 1)
    except _FAULTS:
        raise ValueError(_DAMAGED) from None
