"""The rows of an SQLite file, read page by page without SQLite.

SQLite gives up at the first bad page on its way to a row, and on a bad header or schema it reads
nothing at all. This trusts no page for the sake of another. The layout is that of SQLite's
"Database File Format" document.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

USUAL_PAGE = 4096  # bytes
FILE_HEADER = 100
LEAF_HEADER = 8
TABLE_LEAF, INDEX_PAGES = 13, (2, 10)
INTEGER_WIDTHS = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
CONSTANTS = {0: None, 8: 0, 9: 1}
REAL, FIRST_BLOB = 7, 12

Value = int | float | str | bytes | None
_NONSENSE = (IndexError, ValueError, struct.error)


class Record(NamedTuple):
    rowid: int
    values: list[Value]
    """A column that stands for the rowid is None here, and a whole REAL may be an integer."""
    pages: tuple[int, ...]
    """Its own, and those that it overflows to, counted from 1."""


class Pages:
    def __init__(self, data: bytes) -> None:
        self._data = data
        stated = int.from_bytes(data[16:18])
        sizes = (USUAL_PAGE, stated if stated >= 512 else USUAL_PAGE)
        self.size = max(sizes, key=lambda size: data[size::size].count(TABLE_LEAF))
        """The one at which most leaves begin, since the header may be wrong."""
        self._count = -(-len(data) // self.size)

    def records(self) -> Iterator[Record]:
        for number in range(1, self._count + 1):
            page, start = self._page(number), FILE_HEADER * (number == 1)
            if len(page) <= start + LEAF_HEADER or page[start] in INDEX_PAGES:
                continue
            stated = int.from_bytes(page[start + 3 : start + 5]) * (page[start] == TABLE_LEAF)
            for index, at in enumerate(range(start + LEAF_HEADER, len(page), 2)):
                try:
                    yield self._record(number, page, int.from_bytes(page[at : at + 2]))
                except _NONSENSE:
                    if index >= stated:  # The count may be too low, so it alone does not end this.
                        break

    def free(self) -> set[int]:
        """The pages that are out of use. They may still hold rows that were deleted."""
        free: set[int] = set()
        trunk = int.from_bytes(self._data[32:36])
        with suppress(struct.error):
            while trunk and trunk not in free:
                free.add(trunk)
                page = self._page(trunk)
                trunk, count = struct.unpack_from(">II", page)
                free.update(struct.unpack_from(f">{min(count, self.size)}I", page, 8))
        return free

    def _page(self, number: int) -> bytes:
        return self._data[(number - 1) * self.size : number * self.size] if number else b""

    def _record(self, number: int, page: bytes, at: int) -> Record:
        if at < LEAF_HEADER:
            raise ValueError("there is no cell")
        length, at = _varint(page, at)
        rowid, at = _varint(page, at)
        if length > len(self._data):
            raise ValueError("the cell is longer than the file")
        here = self._on_first_page(length)
        parts, pages = [page[at : at + here]], [number]
        link = page[at + here : at + here + 4]
        for _ in range(here, length, self.size - 4):
            pages.append(int.from_bytes(link))
            more = self._page(pages[-1])
            if not more:
                raise ValueError("the rest of the cell is gone")
            link = more[:4]
            parts.append(more[4:])
        if len(payload := b"".join(parts)[:length]) != length or rowid >= 1 << 62:
            raise ValueError("the cell is cut off")
        return Record(rowid, _values(payload), tuple(pages))

    def _on_first_page(self, length: int) -> int:
        most, least = self.size - 35, (self.size - 12) * 32 // 255 - 23
        if length <= most:
            return length
        filling = least + (length - least) % (self.size - 4)
        return filling if filling <= most else least


def _values(payload: bytes) -> list[Value]:
    body, at = _varint(payload, 0)
    header_end = body
    values: list[Value] = []
    while at < header_end:
        kind, at = _varint(payload, at)
        width = 8 if kind == REAL else INTEGER_WIDTHS.get(kind, max(kind - FIRST_BLOB, 0) // 2)
        values.append(_value(kind, payload[body : body + width]))
        body += width
    if not values or (at, body) != (header_end, len(payload)):
        raise ValueError("the values do not fill the cell")
    return values


def _value(kind: int, raw: bytes) -> Value:
    if kind >= FIRST_BLOB:
        return raw.decode() if kind % 2 else raw
    if kind in INTEGER_WIDTHS:
        return int.from_bytes(raw, signed=True)
    if kind in CONSTANTS:
        return CONSTANTS[kind]
    return float(struct.unpack(">d", raw)[0])


def _varint(data: bytes, start: int) -> tuple[int, int]:
    """Its value and its end. Seven bits a byte while the top one is set, and all of a ninth."""
    value = 0
    for at in range(start, start + 8):
        value = value << 7 | data[at] & 0x7F
        if data[at] < 0x80:
            return value, at + 1
    return value << 8 | data[start + 8], start + 9
