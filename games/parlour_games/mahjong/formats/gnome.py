"""GNOME Mahjongg's `.map`. It is not quite XML, so the more lenient parser of HTML reads it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from html.parser import HTMLParser
from itertools import product
from typing import NamedTuple

from parlour_games.mahjong import tr
from parlour_games.mahjong.formats.draft import FARTHEST, Draft
from parlour_games.mahjong.shape import Place

EDGES = {
    "tile": ("x", "x", "y", "y"),
    "row": ("left", "right", "y", "y"),
    "column": ("x", "x", "top", "bottom"),
    "block": ("left", "right", "top", "bottom"),
}
"""For each element, the attributes that give its left, right, top and bottom tiles."""

_OPENING = re.compile(r"<(mahjongg\s*>|map\s+_?name\s*=)", re.IGNORECASE)


class _Element(NamedTuple):
    tag: str
    line: int
    attributes: Mapping[str, str | None]

    def halves(self, key: str) -> int:
        text = self.attributes.get(key) or ""
        if re.fullmatch(r"\s*-?(\d{1,4}|\d{0,4}[.,][05]0*)\s*", text):
            halves = round(2 * float(text.replace(",", ".")))
            if abs(halves) <= FARTHEST and not (key == "z" and halves % 2):
                return halves
        raise ValueError(
            tr(
                "Line {line} has {value} for {attribute}, which is no place on the grid.",
                line=str(self.line),
                value=repr(text[:12]),
                attribute=key,
            )
        )


class _Maps(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.drafts: list[Draft] = []
        self.elements: list[_Element] | None = None
        """Of the map that is open."""
        self._layer: str | None = "0"

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        if tag == "map":
            self.elements, self._layer = [], "0"
            name = given.get("name") or given.get("_name") or ""
            self.drafts.append(Draft(name, given.get("author") or "", _places(self.elements)))
        elif tag == "layer":
            self._layer = given.get("z", "0")
        elif self.elements is not None:
            self.elements.append(_Element(tag, self.getpos()[0], {"z": self._layer, **given}))

    def handle_endtag(self, tag: str) -> None:
        if tag == "map":
            self.elements = None
        elif tag == "layer":
            self._layer = "0"


def read(text: str) -> list[Draft] | None:
    """None if it has no maps of mahjong. A web page may have an image map."""
    if not (text.lstrip().startswith("<") and _OPENING.search(text)) or "<html" in text.lower():
        return None
    maps = _Maps()
    try:
        maps.feed(re.sub(r"\r\n?", "\n", text))
    except AssertionError:  # This is how the parser refuses a malformed declaration.
        raise ValueError(tr("Line {line} cannot be read.", line=str(maps.getpos()[0]))) from None
    if maps.elements is not None or text.lower().count("<mahjongg") > text.lower().count(
        "</mahjongg"
    ):
        raise ValueError(tr("The file is cut off before the end of its maps."))
    return maps.drafts


def _places(elements: Sequence[_Element]) -> Iterator[Place]:
    for element in elements:
        if element.tag not in EDGES:
            raise ValueError(
                tr(
                    "Line {line} has {element} where a tile, row, column or block belongs.",
                    line=str(element.line),
                    element=repr(element.tag[:12]),
                )
            )
        left, right, top, bottom, z = map(element.halves, (*EDGES[element.tag], "z"))
        if right < left or bottom < top:
            raise ValueError(tr("Line {line} ends before it begins.", line=str(element.line)))
        for y, x in product(range(top, bottom + 1, 2), range(left, right + 1, 2)):
            yield x, y, z // 2
