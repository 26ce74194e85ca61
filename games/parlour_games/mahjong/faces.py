"""What is printed on a tile, and what it is worth. A face is its own plain text."""

import operator
import re
from fractions import Fraction
from functools import lru_cache
from typing import Literal

SHAPES = ("triangle", "circle", "square", "star", "heart", "diamond")
POWERS = {"²": 2, "³": 3}
OPERATORS = (
    {"+": operator.add, "−": operator.sub},
    {"×": operator.mul, "÷": operator.truediv, "of": operator.mul},
)
"""By precedence, loosest first."""

Value = Fraction | str
"""An exact number, or the name of a shape."""
Kind = Literal["number", "expression", "shape"]


@lru_cache(maxsize=2048)
def value_of(face: str) -> Value:
    if face in SHAPES:
        return face
    return Fraction(dots) if (dots := dots_on(face)) else _evaluate(face)


def kind_of(face: str) -> Kind:
    if face in SHAPES:
        return "shape"
    return "expression" if split(face) or face[-1] in POWERS else "number"


def dots_on(face: str) -> int:
    """How many dots the face shows; 0 for any other kind."""
    return int(found[1]) if (found := re.fullmatch(r"(\d+) dots?", face)) else 0


def split(face: str) -> tuple[str, str, str] | None:
    """The left side, the operator and the right side, at the operation that is done last."""
    words = face.split()
    for signs in OPERATORS:
        for at in reversed(range(len(words))):
            left = " ".join(words[:at])
            if words[at] in signs and left.count("(") == left.count(")"):
                return left, words[at], " ".join(words[at + 1 :])
    return None


def written(value: Fraction, *, decimal: bool = False) -> str:
    """A whole number, or else a fraction in its lowest terms or a decimal."""
    text = f"{float(value):g}" if decimal and value.denominator > 1 else str(value)
    return text.replace("-", "−")


def answer(face: str, *, beside: str = "") -> str:
    """The face's value at its simplest: as a decimal, if it or the face `beside` it has one."""
    value = value_of(face)
    if isinstance(value, str):
        return value
    return written(
        value, decimal=bool({".", "%"} & {*face, *beside}) and 1000 % value.denominator == 0
    )


def working(face: str, *, beside: str = "") -> list[str]:
    """The face and the steps from it to its value, such as 1/8 + 1/8, 2/8 and 1/4."""
    same_parts = re.fullmatch(r"(\d+)/(\d+) \+ (\d+)/\2", face)
    step = f"{int(same_parts[1]) + int(same_parts[3])}/{same_parts[2]}" if same_parts else face
    return list(dict.fromkeys((face, step, answer(face, beside=beside))))


def look_alike(one: str, other: str) -> bool:
    """Whether the two could be matched with no arithmetic, as 3 × 4 and 4 × 3 can."""
    return sorted(one.split()) == sorted(other.split())


def equation(first: str, second: str) -> str:
    """What a match shows, such as "2 + 3 = 5" or "2 + 3 = 6 − 1 = 5"."""
    if first in SHAPES:
        return f"The {first}s match"  # "Two stars" would read as a rating.
    one, other = sorted((first, second), key=lambda face: (kind_of(face) == "number", -len(face)))
    if kind_of(other) == "expression":
        return " = ".join(dict.fromkeys((one, other, answer(one, beside=other))))
    steps = working(one)[:-1] if other == answer(one) else [one]
    return " = ".join([*(steps or [one]), other])


def mismatch(first: str, second: str) -> str:
    """Both values of a wrong pair, such as "2 + 3 = 5, but 7 − 1 = 6"."""
    if first in SHAPES or second in SHAPES:
        one, other = (f"a {face}" if face in SHAPES else face for face in (first, second))
        return f"{one[0].upper()}{one[1:]} is not {other}"
    sides = working(first, beside=second), working(second, beside=first)
    longer, shorter = sorted(sides, key=lambda steps: len(steps) == 1)
    joint = ", but" if len(shorter) > 1 else ", not" if len(longer) > 1 else " is not"
    return f"{' = '.join(longer)}{joint} {' = '.join(shorter)}"


def _evaluate(text: str) -> Fraction:
    if parts := split(text):
        left, sign, right = parts
        operation = {**OPERATORS[0], **OPERATORS[1]}[sign]
        return Fraction(operation(_evaluate(left), _evaluate(right)))
    if text.startswith("("):
        return _evaluate(text[1:-1])
    if text[-1] in POWERS:
        return _evaluate(text[:-1]) ** POWERS[text[-1]]
    if text.endswith("%"):
        return _evaluate(text[:-1]) / 100
    return Fraction(text.replace("−", "-"))
