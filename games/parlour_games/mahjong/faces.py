"""What is printed on a tile, and what it is worth. A face is its own plain text."""

import operator
import re
from fractions import Fraction
from functools import cache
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


@cache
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


def answer(face: str) -> str:
    """The face's value in its simplest form: as a decimal, if that is how the face is written."""
    value = value_of(face)
    return value if isinstance(value, str) else written(value, decimal="." in face or "%" in face)


def equation(first: str, second: str) -> str:
    """What a match shows, such as "2 + 3 = 5" or "2 + 3 = 6 − 1 = 5"."""
    if first in SHAPES:
        return f"Two {first}s"
    sides = sorted((first, second), key=lambda face: (kind_of(face) == "number", -len(face)))
    if kind_of(sides[1]) == "expression":
        sides.append(answer(first))
    return " = ".join(sides if first == second and len(sides) == 2 else dict.fromkeys(sides))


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
