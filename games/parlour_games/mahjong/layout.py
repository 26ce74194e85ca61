"""Reads layouts in KMahjongg's and Kyodai's formats. docs/mahjong.md describes both.

Errors give their numbers as text, since an editor does not group the digits of a line's number.
"""

import itertools
import re
from collections.abc import Sequence

from msgspec import Struct

from parlour_games.mahjong import tr
from parlour_games.mahjong.shape import Place, careful_clearing, shape_of

__all__ = ["Layout", "parse"]

SUFFIXES = (".layout", ".lay")
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
MOST_BYTES = 1_000_000
MOST_TILES = 500
LONGEST_NAME = 40
KMAHJONGG_GRID = {"w": 32, "h": 16, "d": 5}  # of version 1.0, which does not state its size
KYODAI_GRID = (34, 20, 5)

_KMAHJONGG = re.compile(r"k?mahjongg-layout-v(1\.[01])", re.IGNORECASE)
_KYODAI = re.compile(r"kyodai\s+[36]\.0", re.IGNORECASE)
_SIZE = re.compile(r"([whd])\s*([0-9]{1,7})")
_NAME = re.compile(r"#\s*name:(.*)", re.IGNORECASE)

Line = tuple[int, str]
"""A line that is not blank, with its number in the file."""


class OtherFormat(ValueError):
    """Nothing in the file says that it was meant as a layout."""


class Layout(Struct, frozen=True):
    """A shape that can be cleared. Its `len` is its number of tiles."""

    name: str
    places: tuple[Place, ...]

    def __len__(self) -> int:
        return len(self.places)


def parse(data: bytes) -> Layout:
    """The layout in a `.layout` or `.lay` file. Raises `ValueError`, which names the cause."""
    if len(data) > MOST_BYTES:
        raise OtherFormat(tr("The file is too large: a layout is at most 1 MB."))
    from charset_normalizer import from_bytes  # It would add 30 ms to every start.

    if (reading := from_bytes(data, cp_isolation=ENCODINGS).best()) is None:
        raise OtherFormat(tr("It is not a Mahjong layout in UTF-8, UTF-16 or Windows-1252."))
    return parse_text(str(reading).rstrip("\x1a\0"))  # DOS ends a file with Ctrl-Z.


def parse_text(whole: str) -> Layout:
    numbered = enumerate(re.split(r"\r\n|\r|\n", whole), start=1)
    lines = [(number, text) for number, line in numbered if (text := line.strip())]
    if not lines:
        raise OtherFormat(tr("The file is empty."))
    if header := _KMAHJONGG.fullmatch(lines[0][1]):
        return checked(*_kmahjongg(lines[1:], sized=header[1] == "1.1"))
    if _KYODAI.fullmatch(lines[0][1]):
        return checked(*_kyodai(lines[1:]))
    raise OtherFormat(tr("It is not a Mahjong layout from KMahjongg or Kyodai."))


def checked(name: str, places: Sequence[Place]) -> Layout:
    """A layout of these places, moved to the origin. Raises `ValueError` if it is unplayable."""
    if not places:
        raise ValueError(tr("It has no tiles."))
    if len(places) > MOST_TILES:
        raise ValueError(
            tr(
                "It has too many tiles: {tiles}, and the most is {most}.",
                tiles=str(len(places)),
                most=MOST_TILES,
            )
        )
    taken: set[Place] = set()
    for x, y, z in places:
        cells = set(itertools.product((x, x + 1), (y, y + 1), (z,)))
        if cells & taken:
            raise ValueError(
                tr(
                    "Two tiles overlap at column {column}, row {row} of layer {layer}.",
                    column=str(x + 1),
                    row=str(y + 1),
                    layer=str(z + 1),
                )
            )
        taken |= cells
    if len(places) % 2:
        raise ValueError(
            tr(
                "It has an odd number of tiles ({tiles}), so one has no partner.",
                tiles=str(len(places)),
            )
        )
    left, top = min(x for x, _, _ in places), min(y for _, y, _ in places)
    layers = {z: rank for rank, z in enumerate(sorted({z for _, _, z in places}))}
    moved = tuple((x - left, y - top, layers[z]) for x, y, z in places)
    shape = shape_of(moved)
    if careful_clearing(shape, shape.whole) is None:
        raise ValueError(tr("Its shape cannot be cleared: too few tiles are free at a time."))
    words = "".join(char if char.isprintable() else " " for char in name).split()
    return Layout(" ".join(words)[:LONGEST_NAME], moved)


def _kmahjongg(lines: Sequence[Line], *, sized: bool) -> tuple[str, list[Place]]:
    name, size, rows = "", {} if sized else dict(KMAHJONGG_GRID), []
    for number, text in lines:
        if text.startswith("#"):
            name = name or (found[1] if (found := _NAME.match(text)) else "")
        elif found := _SIZE.fullmatch(text):
            size[found[1]] = int(found[2])
        elif stray := re.search(r"[^.1-4]", text):
            raise ValueError(
                tr(
                    "Line {line} has {character} where a dot or 1 to 4 belongs.",
                    line=str(number),
                    character=repr(stray[0]),
                )
            )
        else:
            rows.append((number, text))
    if not rows:
        raise ValueError(tr("The file is cut off before its grid."))
    if missing := [key for key in "whd" if not size.get(key)]:
        raise ValueError(
            tr("Its size is missing: there is no {letter} line above 0.", letter=missing[0])
        )
    width, height, needed = size["w"], size["h"], size["h"] * size["d"]
    for number, text in rows:
        if len(text) < width and number == rows[-1][0]:
            raise ValueError(tr("The file is cut off in line {line}.", line=str(number)))
        if len(text) != width:
            raise ValueError(
                tr(
                    "Line {line} has {cells} cells, and the grid is {width} wide.",
                    line=str(number),
                    cells=str(len(text)),
                    width=str(width),
                )
            )
    if len(rows) < needed:
        raise ValueError(
            tr(
                "The file is cut off: its grid has {rows} of {needed} rows.",
                rows=str(len(rows)),
                needed=str(needed),
            )
        )
    if len(rows) > needed:
        raise ValueError(
            tr(
                "Its grid has {rows} rows, and its size allows {needed}.",
                rows=str(len(rows)),
                needed=str(needed),
            )
        )
    return name, _corners("".join(text for _, text in rows), width, height)


def _kyodai(lines: Sequence[Line]) -> tuple[str, list[Place]]:
    width, height, depth = KYODAI_GRID
    needed = width * height * depth
    # A layout with no name has a blank line for it, which leaves the grid alone.
    nameless = len(lines) == 1 and len(lines[0][1]) > LONGEST_NAME and lines[0][1].isdecimal()
    title, rows = ("", lines) if nameless or not lines else (lines[0][1], lines[1:])
    for number, text in rows:
        if stray := re.search(r"[^01]", text):
            raise ValueError(
                tr(
                    "Line {line} has {character} where 0 or 1 belongs.",
                    line=str(number),
                    character=repr(stray[0]),
                )
            )
    cells = "".join(text for _, text in rows)
    if len(cells) < needed:
        raise ValueError(
            tr(
                "The file is cut off: its grid has {digits} of {needed} digits.",
                digits=str(len(cells)),
                needed=str(needed),
            )
        )
    if len(cells) > needed:
        raise ValueError(
            tr(
                "Its grid has {digits} digits, and a Kyodai layout has {needed}.",
                digits=str(len(cells)),
                needed=str(needed),
            )
        )
    return re.split(r"\sby\s|::", title)[0], _corners(cells, width, height)


def _corners(cells: str, width: int, height: int) -> list[Place]:
    """Each 1 in a grid that runs across, then down, then up."""
    found = (one.start() for one in re.finditer("1", cells))
    return [(at % width, at // width % height, at // (width * height)) for at in found]
