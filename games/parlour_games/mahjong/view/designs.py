"""How each traditional face is put together, from the icons that scripts/make_tile_faces.py draws.

Lengths are in widths of a tile, from the middle of the face, with y up.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from parlour import Colour
from parlour_games.mahjong import tr
from parlour_games.mahjong.tileset import FLOWERS, RANKS, SEASONS, WINDS

BLUE, GREEN, RED, BLACK, ROSE, VIOLET, AMBER, BROWN = map(
    Colour.hex,
    ("#17479e", "#0d7033", "#c01f25", "#17203a", "#cf2468", "#7b32b8", "#c76400", "#5d3a1e"),
)
CORNER_AT, CORNER_SIZE = (-0.29, 0.39), 0.26
INITIALS = {
    "east": tr.context("initial of east", "E"),
    "south": tr.context("initial of south", "S"),
    "west": tr.context("initial of west", "W"),
    "north": tr.context("initial of north", "N"),
}


class Part(NamedTuple):
    icon: str
    ink: Colour
    x: float
    y: float
    size: float
    turn: float = 0
    """Degrees anticlockwise."""
    stretch: float = 1


class Design(NamedTuple):
    parts: Sequence[Part]
    corner: str = ""
    """A digit or a letter, for those who do not read Chinese."""


def _rows(icon: str, rows: str, size: float, across: float, down: float) -> list[Part]:
    """Rows have spaces between them, and a letter for the ink of each piece."""
    inks, lines = {"b": BLUE, "g": GREEN, "r": RED}, rows.split()
    return [
        Part(icon, inks[ink], across * (i - (len(row) - 1) / 2), y, size)
        for j, row in enumerate(lines)
        for y in [down * ((len(lines) - 1) / 2 - j)]
        for i, ink in enumerate(row)
        if ink in inks
    ]


def _circles() -> Iterator[list[Part]]:
    wheel = (("wheel-rim", GREEN), ("wheel-petals", BLUE), ("wheel-hub", RED))
    yield [Part(icon, ink, 0, 0, 0.78) for icon, ink in wheel]
    yield _rows("coin", "g b", 0.44, 0, 0.49)
    yield _rows("coin", "b.. .r. ..g", 0.35, 0.21, 0.31)
    yield _rows("coin", "bg gb", 0.35, 0.39, 0.48)
    yield _rows("coin", "b.g .r. g.b", 0.31, 0.225, 0.315)
    yield [*_moved(_rows("coin", "gg", 0.29, 0.33, 0), 0.34), *_red_four(0.29, -0.185)]
    slant = [Part("coin", GREEN, 0.26 * step, 0.27 - 0.095 * step, 0.25) for step in (-1, 0, 1)]
    yield [*slant, *_red_four(0.255, -0.225)]
    yield _rows("coin", "bb bb bb bb", 0.24, 0.31, 0.25)
    yield _rows("coin", "bbb rrr ggg", 0.25, 0.265, 0.33)


def _red_four(size: float, y: float) -> list[Part]:
    return _moved(_rows("coin", "rr rr", size, 0.33, size + 0.015), y)


def _moved(parts: Sequence[Part], up: float) -> list[Part]:
    return [part._replace(y=part.y + up) for part in parts]


def _bamboo() -> Iterator[list[Part]]:
    bird = (("bird-tail", GREEN), ("bird-body", BLUE), ("bird-crest", RED))
    yield [Part(icon, ink, 0, 0, 0.96) for icon, ink in bird]
    yield _rows("stalk", "b g", 0.46, 0, 0.5)
    yield _rows("stalk", "b gg", 0.46, 0.4, 0.5)
    yield _rows("stalk", "bg gb", 0.46, 0.38, 0.5)
    yield _rows("stalk", "g.b .r. b.g", 0.46, 0.27, 0.25)
    yield _rows("stalk", "ggg bbb", 0.46, 0.27, 0.5)
    yield _short_stalks("r gbg gbg")
    gates = [
        Part("stalk", ink, 0.105 * side, 0.25 * row, 0.42, 24 * side * row)
        for row, ink in ((1, GREEN), (-1, BLUE))
        for side in (-1, 1)
    ]
    yield [*_rows("stalk", "gg bb", 0.46, 0.61, 0.5), *gates]
    yield _short_stalks("grb grb grb")


def _short_stalks(rows: str) -> list[Part]:
    return [part._replace(stretch=1.45) for part in _rows("stalk", rows, 0.305, 0.26, 0.335)]


def _character(rank: int) -> Design:
    numeral = Part(f"numeral-{rank}", BLACK, 0.1, 0.27, 0.5)
    return Design([numeral, Part("myriad", RED, 0, -0.23, 0.54)], str(rank))


def _flower(name: str, stem: Colour, bloom: Colour) -> Design:
    plant = [
        Part(f"{name}-{part}", ink, 0, 0.12, 0.76)
        for part, ink in [("stem", stem), ("bloom", bloom)]
    ]
    return Design([*plant, Part("bowl", BLUE, 0, -0.35, 0.48)])


def _season(name: str, ink: Colour) -> Design:
    window, word = Part("window", BROWN, 0, 0.14, 0.68), Part(f"word-{name}", BROWN, 0, -0.36, 0.3)
    return Design([window, Part(name, ink, 0, 0.14, 0.51), word])


_FLOWER_INKS = ((BROWN, ROSE), (GREEN, VIOLET), (GREEN, AMBER), (BROWN, GREEN))
_SEASON_INKS = (GREEN, AMBER, RED, BLUE)

DESIGNS = {
    **{f"circles-{rank}": Design(parts) for rank, parts in enumerate(_circles(), start=1)},
    **{f"bamboo-{rank}": Design(parts) for rank, parts in enumerate(_bamboo(), start=1)},
    **{f"characters-{rank}": _character(rank) for rank in RANKS},
    **{
        f"wind-{wind}": Design([Part(f"wind-{wind}", BLACK, 0.02, -0.09, 0.76)], INITIALS[wind])
        for wind in WINDS
    },
    "dragon-red": Design([Part("dragon-red", RED, 0, 0, 0.9)]),
    "dragon-green": Design([Part("dragon-green", GREEN, 0, 0, 0.8)]),
    "dragon-white": Design([Part("dragon-white", BLUE, 0, 0, 0.98)]),
    **{f"flower-{f}": _flower(f, *inks) for f, inks in zip(FLOWERS, _FLOWER_INKS, strict=True)},
    **{f"season-{s}": _season(s, ink) for s, ink in zip(SEASONS, _SEASON_INKS, strict=True)},
}
