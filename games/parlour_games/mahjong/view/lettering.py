"""Sets a face on its tile: digits, signs, stacked fractions, pictures and shapes."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from parlour_games.mahjong import words
from parlour_games.mahjong.faces import (
    Array,
    Bracketed,
    Dots,
    Frames,
    Missing,
    Number,
    Operation,
    Portion,
    Power,
    Ratio,
    Symbol,
    Term,
    form_of,
)
from parlour_games.mahjong.families import FRAME

ROOM = (0.78, 0.92)  # of a tile's face, in widths of a tile
SPARE = 0.08  # of the margin round that room, which may be hidden
LARGEST_EM = 0.66
ONE_LINE_EM = 0.36  # a face that would be smaller than this on one line may take two
SIGNS = {"+": "plus", "−": "minus", "×": "times", "÷": "divide"}
SIGN_SIZE = {"÷": 0.82}  # ems; the others are smaller, which sets this one apart as well
SMALL_SIGN = 0.62
SPACE = 0.07  # ems
LINE = 0.94  # ems
FRACTION = 0.82  # the size of a fraction's figures, in ems
BRACKET = 0.9
POWER = 0.58
WORD = 0.72
SQUARE = 0.76  # of the icon of that name is inked, each way

Measure = Callable[[str], float]
"""The width of a text in the player's language, in ems."""


class Mark(NamedTuple):
    """A text or an icon, centred on (x, y) from the middle of the face, with y up."""

    content: str
    is_icon: bool
    x: float
    y: float
    size: float
    stretch: float = 1.0
    turn: float = 0.0
    """Degrees, clockwise."""
    is_faint: bool = False
    """Whether it is an empty part of a picture."""

    def placed(self, dx: float, dy: float, scale: float = 1) -> "Mark":
        return self._replace(x=self.x * scale + dx, y=self.y * scale + dy, size=self.size * scale)


class Lettering(NamedTuple):
    marks: Sequence[Mark]
    width: float
    height: float

    @property
    def em(self) -> float:
        return min(ROOM[0] / self.width, ROOM[1] / self.height, LARGEST_EM)


def keep_clear(
    lettering: Lettering, hidden: tuple[float, float], stretch: float = 1
) -> Sequence[Mark]:
    """The marks, moved and if need be shrunk, clear of what is hidden at the left and below.

    On a tile that is stretched, they grow as far as its height allows.
    """
    marks, width, height = lettering
    left, below = (max(side - SPARE, 0) for side in hidden)
    scale = min((ROOM[0] - left) * stretch / width, (ROOM[1] - below) / height, stretch)
    return [mark.placed(left * stretch / 2, below / 2, scale) for mark in marks]


@lru_cache(maxsize=512)
def set_face(face: str, measure: Measure) -> Lettering:
    form = form_of(face)
    if isinstance(form, Symbol):
        return Lettering([Mark(form.shape, True, 0, 0, 0.74)], 0.66, 0.66)
    if isinstance(form, Dots):
        return Lettering(_dots(form.count), *ROOM)
    if isinstance(form, Frames | Array | Portion):
        return Lettering(_picture(form), *ROOM)
    if isinstance(form, Missing):
        return _fitted(_missing(form, measure))
    block = _line(_pieces(form, measure))
    if isinstance(form, Operation) and block.em < ONE_LINE_EM and not _begins_below_zero(form):
        # The break comes at the last operation, so that neither line misleads on its own.
        # There is none in −4 − 3, which would look like two numbers below zero.
        left, right = _pieces(form.left, measure), _pieces(form.right, measure)
        sign = _sign(form.sign, measure)
        breaks = [(left, [sign, *right])] + [([*left, sign], right)] * (len(right) > 1)
        stacked = [_stack(_line(upper), _line(lower)) for upper, lower in breaks]
        block = max(block, *stacked, key=lambda each: each.em)
    return _fitted(block)


def _fitted(block: Lettering) -> Lettering:
    marks = [mark.placed(0, 0, block.em) for mark in block.marks]
    return Lettering(marks, block.width * block.em, block.height * block.em)


def _missing(form: Missing, measure: Measure) -> Lettering:
    gap = Lettering([Mark("?", False, 0, 0, 1)], measure("?"), LINE)
    equals = Lettering([Mark("equals", True, 0, 0, SMALL_SIGN)], SMALL_SIGN, LINE)
    upper = [*_pieces(Number(form.known), measure), _sign(form.sign, measure), gap]
    return _stack(_line(upper), _line([equals, *_pieces(Number(form.total), measure)]))


def _picture(form: Frames | Array | Portion) -> list[Mark]:
    match form:
        case Array(rows, columns):
            step = min(ROOM[0] / columns, ROOM[1] / rows, 0.27)
            return [Mark("circle", True, x, y, step) for x, y in _grid(rows, columns, step, step)]
        case Frames(count):
            # A frame stands upright, and fills a column of five at a time.
            middles, wide = ([0.0], 0.26) if count <= FRAME else ([-0.215, 0.215], 0.185)
            cells = [(mid + x, y) for mid in middles for x, y in _grid(5, 2, wide, 0.19)]
            boxes = [
                Mark("square", True, x, y, 0.215, wide / 0.18, is_faint=True) for x, y in cells
            ]
            return boxes + [Mark("circle", True, x, y, 0.165) for x, y in cells[:count]]
        case Portion(shaded, parts, True):
            wedge = Mark(f"mahjong/slice-{parts}", True, 0, 0, 0.86)
            return [
                wedge._replace(turn=360 * n / parts, is_faint=n >= shaded) for n in range(parts)
            ]
        case Portion(shaded, parts):
            size = (ROOM[1] / parts - 0.03) / SQUARE
            cells = _grid(parts, 1, 0, ROOM[1] / parts)[::-1]
            return [
                Mark("square", True, x, y, size, 0.7 / size, is_faint=n >= shaded)
                for n, (x, y) in enumerate(cells)
            ]


def _grid(rows: int, columns: int, across: float, down: float) -> list[tuple[float, float]]:
    """About the middle, a column at a time from the top."""
    return [
        (across * (i - (columns - 1) / 2), down * ((rows - 1) / 2 - j))
        for i in range(columns)
        for j in range(rows)
    ]


def _begins_below_zero(term: Term) -> bool:
    if isinstance(term, Operation):
        return _begins_below_zero(term.left)
    return isinstance(term, Number) and term.is_negative


def _line(pieces: Sequence[Lettering]) -> Lettering:
    width = sum(piece.width for piece in pieces) + SPACE * (len(pieces) - 1)
    marks, pen = [], -width / 2
    for piece in pieces:
        marks += [mark.placed(pen + piece.width / 2, 0) for mark in piece.marks]
        pen += piece.width + SPACE
    return Lettering(marks, width, max(piece.height for piece in pieces))


def _pieces(term: Term, measure: Measure) -> list[Lettering]:
    match term:
        case Operation(left, sign, right):
            return [*_pieces(left, measure), _sign(sign, measure), *_pieces(right, measure)]
        case Bracketed(inner):
            return [_bracket("(", measure), *_pieces(inner, measure), _bracket(")", measure)]
        case Power(base, exponent):
            return [_power(str(base), str(exponent), measure)]
        case Ratio(top, bottom):
            return [_fraction(str(top), str(bottom), measure)]
    number = words.worded(term)
    return [Lettering([Mark(number, False, 0, 0, 1)], measure(number), LINE)]


def _sign(sign: str, measure: Measure) -> Lettering:
    """Our icons are clearer than the font's signs, but a language may have another sign."""
    printed = words.SIGNS[sign]
    width = measure(printed)
    if sign not in SIGNS:
        return Lettering([Mark(printed, False, 0, -0.06, WORD)], width * WORD + SPACE, LINE)
    if width != measure(sign):  # A stage tells nothing else of a translation.
        return Lettering([Mark(printed, False, 0, 0, 1)], width + SPACE, LINE)
    size = SIGN_SIZE.get(sign, SMALL_SIGN)
    return Lettering([Mark(SIGNS[sign], True, 0, 0, size)], size * 0.9, LINE)


def _bracket(text: str, measure: Measure) -> Lettering:
    return Lettering([Mark(text, False, 0, 0, BRACKET)], measure(text) * BRACKET - SPACE, LINE)


def _power(base: str, exponent: str, measure: Measure) -> Lettering:
    """The font's own are so large that 8² could be read as 82."""
    wide, small = measure(base), measure(exponent) * POWER + SPACE
    marks = [
        Mark(base, False, -small / 2, -0.08, 1),
        Mark(exponent, False, wide / 2 + SPACE / 2, 0.36, POWER),
    ]
    return Lettering(marks, wide + small, 1.3)


def _fraction(top: str, bottom: str, measure: Measure) -> Lettering:
    width = max(measure(top), measure(bottom)) * FRACTION + 0.14
    marks = [
        Mark(top, False, 0, 0.52 * FRACTION, FRACTION),
        Mark("minus", True, 0, 0, 0.5, stretch=width * 2.4),
        Mark(bottom, False, 0, -0.52 * FRACTION, FRACTION),
    ]
    return Lettering(marks, width, 2 * FRACTION * LINE)


def _stack(upper: Lettering, lower: Lettering) -> Lettering:
    marks = [mark.placed(0, lower.height / 2) for mark in upper.marks]
    marks += [mark.placed(0, -upper.height / 2) for mark in lower.marks]
    return Lettering(marks, max(upper.width, lower.width), upper.height + lower.height)


def _dots(count: int) -> list[Mark]:
    """As on a die up to six, and then in rows that are easy to count."""
    corners, middle = [(-1, 1), (1, -1), (1, 1), (-1, -1)], [(0, 0)]
    if count <= 6:
        spots = [*corners, (-1, 0), (1, 0)][: count - count % 2] + middle * (count % 2)
        return [Mark("circle", True, 0.22 * x, 0.29 * y, 0.29) for x, y in spots]
    rows = {7: (2, 3, 2), 8: (2, 2, 2, 2), 9: (3, 3, 3), 10: (1, 2, 3, 4)}[count]
    step, size = (0.215, 0.215) if count == 10 else (0.27, 0.24)
    down = 0.235 if len(rows) == 4 else 0.29
    return [
        Mark("circle", True, step * (i - (across - 1) / 2), down * ((len(rows) - 1) / 2 - j), size)
        for j, across in enumerate(rows)
        for i in range(across)
    ]
