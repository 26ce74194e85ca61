"""Mah's `.mah` and `boards.json`."""

import re
from collections.abc import Iterator

import msgspec

from parlour_games.mahjong import tr
from parlour_games.mahjong.formats.draft import FARTHEST, Draft
from parlour_games.mahjong.shape import Place

# Bounds are checked by hand: msgspec crashes on a constrained int in a union with a tuple.
_Row = tuple[int, int | list[int | tuple[int, int]]]
_Map = list[tuple[int, list[_Row]]]

_PLAIN_KEYS = r'(?:"(?:[^"\\]|\\.)*"|[^"{\[])*?'
_OPENING = re.compile(
    rf'\s*(?:\{{{_PLAIN_KEYS}"(?:mah"\s*:\s*"|boards"\s*:\s*\[)'
    rf'|\[\s*\{{{_PLAIN_KEYS}"map"\s*:\s*\[)'
)


class _Board(msgspec.Struct):
    name: str | int | None = None
    by: str | None = None
    map: object = ()
    """Read later, so that a fault in it costs only this board."""


class _File(msgspec.Struct):
    boards: list[_Board]


def opens(text: str) -> bool:
    """Told from its first keys, so that damage further on is named, and other JSON is left be."""
    return bool(_OPENING.match(text))


def read(text: str) -> list[Draft] | None:
    if not opens(text):
        return None
    try:
        whole = msgspec.json.decode(text, type=_File | list[_Board])
    except (msgspec.DecodeError, RecursionError) as error:
        if "truncated" in str(error):
            raise ValueError(tr("The file is cut off before the end of its boards.")) from None
        raise _damaged(error) from None
    boards = whole.boards if isinstance(whole, _File) else whole
    return [Draft(str(b.name or ""), b.by or "", _places(b.map)) for b in boards]


def _places(raw: object) -> Iterator[Place]:
    try:
        layers = msgspec.convert(raw, _Map, strict=False)
    except msgspec.DecodeError as error:
        raise _damaged(error) from None
    for z, rows in layers:
        for y, cells in rows:
            for cell in cells if isinstance(cells, list) else [cells]:
                x, count = cell if isinstance(cell, tuple) else (cell, 1)
                if max(abs(x), abs(y), abs(z)) > FARTHEST or count < 0:
                    raise ValueError(tr("It has a tile that lies off the grid."))
                yield from ((x + 2 * step, y, z) for step in range(count))


def _damaged(error: Exception) -> ValueError:
    return ValueError(tr("It is not as Mah writes a board: {reason}.", reason=str(error)))
