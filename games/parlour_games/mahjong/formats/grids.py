"""KMahjongg's `.layout` and Kyodai's `.lay`, which draw every layer as a grid of half tiles."""

import re
from collections.abc import Sequence

from parlour_games.mahjong import tr
from parlour_games.mahjong.formats.draft import LONGEST_NAME, Draft
from parlour_games.mahjong.shape import Place

KMAHJONGG_GRID = {"w": 32, "h": 16, "d": 5}  # of version 1.0, which does not state its size
KYODAI_GRID = (34, 20, 5)

_KMAHJONGG = re.compile(r"k?mahjongg-layout-v(1\.[01])", re.IGNORECASE)
_KYODAI = re.compile(r"kyodai\s+[36]\.0", re.IGNORECASE)
_BY = re.compile(r"\sby\s")
_SIZE = re.compile(r"([whd])\s*([0-9]{1,7})")
_NOTE = re.compile(r"#\s*(name|by|author)\s*:(.*)", re.IGNORECASE)

Line = tuple[int, str]
"""A line that is not blank, with its number in the file."""


def read(whole: str) -> list[Draft] | None:
    """None if it has neither header."""
    numbered = enumerate(re.split(r"\r\n|\r|\n", whole), start=1)
    first, *rest = [(number, text) for number, line in numbered if (text := line.strip())]
    if header := _KMAHJONGG.fullmatch(first[1]):
        return [_kmahjongg(rest, sized=header[1] == "1.1")]
    return [_kyodai(rest)] if _KYODAI.fullmatch(first[1]) else None


def write(name: str, author: str, places: Sequence[Place]) -> str:
    """In KMahjongg's version 1.1."""
    right, bottom, top = map(max, zip(*places, strict=True))
    layers = [[["."] * (right + 2) for _ in range(bottom + 2)] for _ in range(top + 1)]
    for x, y, z in places:
        layers[z][y][x : x + 2], layers[z][y + 1][x : x + 2] = "12", "43"
    lines = ["kmahjongg-layout-v1.1"]
    lines += [f"# {key}: {text}" for key, text in (("name", name), ("by", author)) if text]
    lines += [f"w{right + 2}", f"h{bottom + 2}", f"d{top + 1}"]
    for number, rows in enumerate(layers, start=1):
        lines += [f"# Layer {number}", *map("".join, rows)]
    return "\n".join([*lines, ""])


def _kmahjongg(lines: Sequence[Line], *, sized: bool) -> Draft:
    notes, size, rows = dict[str, str](), {} if sized else dict(KMAHJONGG_GRID), []
    for number, text in lines:
        if text.startswith("#"):
            if found := _NOTE.match(text):
                notes.setdefault(found[1].lower(), found[2])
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
    places = _corners("".join(text for _, text in rows), width, height)
    return Draft(notes.get("name", ""), notes.get("by") or notes.get("author", ""), places)


def _kyodai(lines: Sequence[Line]) -> Draft:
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
    name, *category = title.split("::")
    *words, author = _BY.split(name) if _BY.search(name) else (name, _author_after(category))
    return Draft(" by ".join(words), author, _corners(cells, width, height))


def _author_after(category: Sequence[str]) -> str:
    return "".join(_BY.split(" ".join(category))[1:][-1:])


def _corners(cells: str, width: int, height: int) -> list[Place]:
    """Each 1 in a grid that runs across, then down, then up."""
    found = (one.start() for one in re.finditer("1", cells))
    return [(at % width, at // width % height, at // (width * height)) for at in found]
