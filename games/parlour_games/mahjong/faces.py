"""What a tile shows, and what it is worth.

A face is an id, such as "3 × 4" or "2 dots", which saves and progress hold. Only this module reads
one. What the player sees and hears is made from its `Form`.
"""

import operator
import re
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec import Struct

from parlour_games.mahjong.tileset import FAMILIES

SHAPES = ("triangle", "circle", "square", "star", "heart", "diamond")
REMEMBERED = 8192  # faces, which is more than all the topics have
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


class Frames(Struct, frozen=True):
    """Counters in one ten frame, or in two."""

    count: int


class Array(Struct, frozen=True):
    rows: int
    columns: int


class Portion(Struct, frozen=True):
    """A whole that is cut into equal parts, of which some are shaded."""

    shaded: int
    parts: int
    is_pie: bool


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


class Missing(Struct, frozen=True):
    """Such as 7 × ? = 56. It is worth the number that is missing."""

    known: int
    sign: str
    total: int


class Sum(NamedTuple):
    """One operation on two whole numbers, such as a child learns by heart."""

    left: int
    sign: str
    right: int

    @property
    def face(self) -> str:
        return f"{self.left} {self.sign} {self.right}"


Term = Number | Ratio | Percentage | Power | Bracketed | Operation
Picture = Dots | Frames | Array | Portion
Form = Symbol | Picture | Missing | Term


@lru_cache(maxsize=REMEMBERED)
def form_of(face: str) -> Form:
    if face in SHAPES:
        return Symbol(face)
    if found := re.fullmatch(r"(\d+) (dots?|in a ten frame|in ten frames)", face):
        return (Dots if "dot" in face else Frames)(int(found[1]))
    if found := re.fullmatch(r"(\d+) rows of (\d+)", face):
        return Array(int(found[1]), int(found[2]))
    if found := re.fullmatch(r"(\d+)/(\d+) of a (bar|pie)", face):
        return Portion(int(found[1]), int(found[2]), found[3] == "pie")
    if found := re.fullmatch(r"(\d+) ([+−×]) \? = (\d+)", face):
        return Missing(int(found[1]), found[2], int(found[3]))
    return _term(face)


@lru_cache(maxsize=REMEMBERED)
def value_of(face: str) -> Value:
    if face in FAMILIES:
        return FAMILIES[face]
    form = form_of(face)
    return form.shape if isinstance(form, Symbol) else evaluate(form)


def kind_of(face: str) -> Kind:
    form = form_of(face)
    if isinstance(form, Symbol):
        return "shape"
    return "expression" if isinstance(form, Operation | Power | Missing) else "number"


def sum_of(face: str) -> Sum | None:
    """The plain sum that a face asks for: 7 × 8 for itself, for 7 × ? = 56 and for its array."""
    match form_of(face):
        case Operation(Number(left, "", False), sign, Number(right, "", False)):
            return Sum(left, sign, right)
        case Missing(known, sign, _) as form:
            return Sum(known, sign, int(evaluate(form)))
        case Array(rows, columns):
            return Sum(rows, "×", columns)
    return None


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


@lru_cache(maxsize=REMEMBERED)
def look_of(face: str) -> str:
    """Equal for faces that could be matched with no arithmetic, by the numbers printed on them.

    So 3 × 4 looks like 4 × 3, and 56 ÷ 7 like 7 × ? = 56. A picture has to be counted, but an array
    is read aloud with its two numbers.
    """
    if isinstance(form_of(face), Symbol | Dots | Frames | Portion):
        return face
    return " ".join([*sorted(re.findall(r"[\d.]+|[²³]", face)), "is", str(value_of(face))])


def look_alike(one: str, other: str) -> bool:
    return look_of(one) == look_of(other)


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


def evaluate(form: Picture | Missing | Term) -> Fraction:
    match form:
        case Dots(count) | Frames(count):
            return Fraction(count)
        case Array(rows, columns):
            return Fraction(rows * columns)
        case Missing(known, sign, total):
            return Fraction(total, known) if sign == "×" else Fraction(abs(total - known))
        case Number(whole, decimals, is_negative):
            return Fraction(f"{whole}.{decimals}") * (-1 if is_negative else 1)
        case Ratio(top, bottom) | Portion(top, bottom):
            return Fraction(top, bottom)
        case Percentage(rate):
            return Fraction(rate, 100)
        case Power(base, exponent):
            return Fraction(base) ** exponent
        case Bracketed(inner):
            return evaluate(inner)
        case Operation(left, sign, right):
            operation = {**OPERATORS[0], **OPERATORS[1]}[sign]
            return Fraction(operation(evaluate(left), evaluate(right)))


def _has_decimals(form: Form) -> bool:
    match form:
        case Number(_, decimals):
            return bool(decimals)
        case Bracketed(inner):
            return _has_decimals(inner)
        case Operation(left, _, right):
            return _has_decimals(left) or _has_decimals(right)
    return isinstance(form, Percentage)
