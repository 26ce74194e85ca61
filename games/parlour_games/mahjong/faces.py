"""What a tile shows, and what it is worth.

A face is an id, such as "3 × 4" or "2 dots", which saves and progress hold. Only this module reads
one. What the player sees and hears is made from its `Form`.
"""

import operator
import re
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from parlour_games.mahjong.tileset import FAMILIES

SHAPES = ("triangle", "circle", "square", "star", "heart", "diamond")
POWERS = {"²": 2, "³": 3}
OPERATORS = (
    {"+": operator.add, "−": operator.sub},
    {"×": operator.mul, "÷": operator.truediv, "of": operator.mul},
)
"""By precedence, loosest first."""

Value = Fraction | str
"""An exact number, or the name of a shape or of a family of classic tiles."""
Kind = Literal["number", "expression", "shape"]


class Symbol(Struct, frozen=True):
    shape: str


class Dots(Struct, frozen=True):
    count: int


class Number(Struct, frozen=True):
    whole: int
    decimals: str = ""
    """The digits after the point."""
    is_negative: bool = False


class Ratio(Struct, frozen=True):
    """A fraction as it is set, which need not be in its lowest terms."""

    top: int
    bottom: int


class Percentage(Struct, frozen=True):
    rate: int


class Power(Struct, frozen=True):
    base: int
    exponent: int


class Bracketed(Struct, frozen=True):
    inner: "Term"


class Operation(Struct, frozen=True):
    left: "Term"
    sign: str
    """A key of `OPERATORS`. It is the operation that is done last."""
    right: "Term"


Term = Number | Ratio | Percentage | Power | Bracketed | Operation
Form = Symbol | Dots | Term


@lru_cache(maxsize=2048)
def form_of(face: str) -> Form:
    if face in SHAPES:
        return Symbol(face)
    dots = re.fullmatch(r"(\d+) dots?", face)
    return Dots(int(dots[1])) if dots else _term(face)


@lru_cache(maxsize=2048)
def value_of(face: str) -> Value:
    if face in FAMILIES:
        return FAMILIES[face]
    form = form_of(face)
    return form.shape if isinstance(form, Symbol) else _evaluate(form)


def kind_of(face: str) -> Kind:
    form = form_of(face)
    if isinstance(form, Symbol):
        return "shape"
    return "expression" if isinstance(form, Operation | Power) else "number"


def has_decimals(face: str) -> bool:
    """A percentage counts, since its value is given as a decimal."""
    return _has_decimals(form_of(face))


def face_for(value: Fraction, *, decimal: bool = False) -> str:
    """A whole number, or else a fraction in its lowest terms or a decimal."""
    text = f"{float(value):g}" if decimal and value.denominator > 1 else str(value)
    return text.replace("-", "−")


def answer(face: str, *, beside: str = "0") -> str:
    """The face's value at its simplest: as a decimal, if it or the face `beside` it has one."""
    value = value_of(face)
    if isinstance(value, str):
        return value
    wanted = has_decimals(face) or has_decimals(beside)
    return face_for(value, decimal=wanted and 1000 % value.denominator == 0)


def working(face: str, *, beside: str = "0") -> list[str]:
    """The face and the steps from it to its value, such as 1/8 + 1/8, 2/8 and 1/4."""
    match form_of(face):
        case Operation(Ratio(one, parts), "+", Ratio(other, bottom)) if bottom == parts:
            step = f"{one + other}/{parts}"
        case _:
            step = face
    return list(dict.fromkeys((face, step, answer(face, beside=beside))))


def equal_steps(first: str, second: str) -> list[str]:
    """The faces that show why two are equal, such as 2 + 3, 6 − 1 and 5."""
    one, other = sorted((first, second), key=lambda face: (kind_of(face) == "number", -len(face)))
    if kind_of(other) == "expression":
        return list(dict.fromkeys((one, other, answer(one, beside=other))))
    steps = working(one)[:-1] if other == answer(one) else [one]
    return [*(steps or [one]), other]


def look_alike(one: str, other: str) -> bool:
    """Whether the two could be matched with no arithmetic, as 3 × 4 and 4 × 3 can."""
    return sorted(one.split()) == sorted(other.split())


def _term(text: str) -> Term:
    words = text.split()
    for signs in OPERATORS:
        for at in reversed(range(len(words))):
            left = " ".join(words[:at])
            if words[at] in signs and left.count("(") == left.count(")"):
                return Operation(_term(left), words[at], _term(" ".join(words[at + 1 :])))
    if text.startswith("("):
        return Bracketed(_term(text[1:-1]))
    if text[-1] in POWERS:
        return Power(int(text[:-1]), POWERS[text[-1]])
    if text.endswith("%"):
        return Percentage(int(text[:-1]))
    if "/" in text:
        return Ratio(*map(int, text.split("/")))
    whole, _, decimals = text.removeprefix("−").partition(".")
    return Number(int(whole), decimals, text.startswith("−"))


def _evaluate(form: Dots | Term) -> Fraction:
    match form:
        case Dots(count):
            return Fraction(count)
        case Number(whole, decimals, is_negative):
            return Fraction(f"{whole}.{decimals}") * (-1 if is_negative else 1)
        case Ratio(top, bottom):
            return Fraction(top, bottom)
        case Percentage(rate):
            return Fraction(rate, 100)
        case Power(base, exponent):
            return Fraction(base) ** exponent
        case Bracketed(inner):
            return _evaluate(inner)
        case Operation(left, sign, right):
            operation = {**OPERATORS[0], **OPERATORS[1]}[sign]
            return Fraction(operation(_evaluate(left), _evaluate(right)))


def _has_decimals(form: Form) -> bool:
    match form:
        case Number(_, decimals):
            return bool(decimals)
        case Bracketed(inner):
            return _has_decimals(inner)
        case Operation(left, _, right):
            return _has_decimals(left) or _has_decimals(right)
    return isinstance(form, Percentage)
