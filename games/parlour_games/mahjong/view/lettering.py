"""Sets a face on its tile: digits, signs, stacked fractions, dots and shapes."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from parlour_games.mahjong.faces import POWERS, SHAPES, dots_on, split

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

Measure = Callable[[str], float]
"""The width of a text, in ems."""


class Mark(NamedTuple):
    """A text or an icon, centred on (x, y) from the middle of the face, with y up."""

    content: str
    is_icon: bool
    x: float
    y: float
    size: float
    stretch: float = 1.0

    def placed(self, dx: float, dy: float, scale: float = 1) -> "Mark":
        return self._replace(x=self.x * scale + dx, y=self.y * scale + dy, size=self.size * scale)


class Lettering(NamedTuple):
    marks: Sequence[Mark]
    width: float
    height: float

    @property
    def em(self) -> float:
        return min(ROOM[0] / self.width, ROOM[1] / self.height, LARGEST_EM)


def keep_clear(lettering: Lettering, hidden: tuple[float, float]) -> Sequence[Mark]:
    """The marks, moved and if need be shrunk, clear of what is hidden at the left and below."""
    marks, width, height = lettering
    left, below = (max(side - SPARE, 0) for side in hidden)
    if not (left or below):
        return marks
    scale = min((ROOM[0] - left) / width, (ROOM[1] - below) / height, 1)
    return [mark.placed(left / 2, below / 2, scale) for mark in marks]


@lru_cache(maxsize=512)
def set_face(face: str, measure: Measure) -> Lettering:
    if face in SHAPES:
        return Lettering([Mark(face, True, 0, 0, 0.74)], 0.66, 0.66)
    if dots := dots_on(face):
        return Lettering(_dots(dots), *ROOM)
    block = _line(face, measure)
    if (parts := split(face)) and block.em < ONE_LINE_EM and face[0] != "−":
        # The break comes at the last operation, so that neither line misleads on its own.
        # There is none in −4 − 3, which would look like two numbers below zero.
        left, sign, right = parts
        breaks = [(left, f"{sign} {right}")] + [(f"{left} {sign}", right)] * (" " in right)
        stacked = [_stack(_line(one, measure), _line(two, measure)) for one, two in breaks]
        block = max(block, *stacked, key=lambda each: each.em)
    marks = [mark.placed(0, 0, block.em) for mark in block.marks]
    return Lettering(marks, block.width * block.em, block.height * block.em)


def _line(text: str, measure: Measure) -> Lettering:
    words = [_word(word, measure) for word in re.findall(r"[()]|[^\s()]+", text)]
    width = sum(word.width for word in words) + SPACE * (len(words) - 1)
    marks, pen = [], -width / 2
    for word in words:
        marks += [mark.placed(pen + word.width / 2, 0) for mark in word.marks]
        pen += word.width + SPACE
    return Lettering(marks, width, max(word.height for word in words))


def _word(word: str, measure: Measure) -> Lettering:
    if word in SIGNS:
        size = SIGN_SIZE.get(word, SMALL_SIGN)
        return Lettering([Mark(SIGNS[word], True, 0, 0, size)], size * 0.9, LINE)
    if word in "()":
        return Lettering([Mark(word, False, 0, 0, BRACKET)], measure(word) * BRACKET - SPACE, LINE)
    if word == "of":
        return Lettering([Mark(word, False, 0, -0.06, 0.72)], measure(word) * 0.72 + SPACE, LINE)
    if word[-1] in POWERS:  # The font's own are so large that 8² could be read as 82.
        base, power = word[:-1], str(POWERS[word[-1]])
        wide, small = measure(base), measure(power) * POWER + SPACE
        marks = [
            Mark(base, False, -small / 2, -0.08, 1),
            Mark(power, False, wide / 2 + SPACE / 2, 0.36, POWER),
        ]
        return Lettering(marks, wide + small, 1.3)
    if "/" not in word:
        return Lettering([Mark(word, False, 0, 0, 1)], measure(word), LINE)
    top, bottom = word.split("/")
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
