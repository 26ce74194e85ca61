"""How to work a face out: a picture of it, and a sentence that keeps the answer back."""

import math
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from parlour_games.mahjong import tr
from parlour_games.mahjong.faces import (
    Array,
    Bracketed,
    Dots,
    Frames,
    Missing,
    Number,
    Operation,
    Percentage,
    Portion,
    Power,
    Ratio,
    Symbol,
    evaluate,
    face_for,
    form_of,
    has_decimals,
)
from parlour_games.mahjong.words import face as face_words
from parlour_games.mahjong.words import worded

EASY = 5  # A table up to this one is counted, and a higher one is split here or at ten.


class Rows(NamedTuple):
    rows: int
    columns: int
    split: int = 0
    """After how many columns it is cut in two, if it is."""
    asks_columns: bool = False


class Hops(NamedTuple):
    """Along a number line."""

    stops: tuple[Fraction, ...]
    asks_hops: bool = False
    """Whether the question is how far it is, and not where it ends."""


class Bar(NamedTuple):
    parts: int
    shaded: tuple[int, ...]
    """One count of parts for each share."""
    whole: Fraction = Fraction(1)


class Method(NamedTuple):
    face: str
    picture: Rows | Hops | Bar
    advice: str


@lru_cache(maxsize=64)
def method_for(face: str) -> Method | None:
    """None for a shape and a plain number, which leave nothing to work out.

    Nor is there one for multiplying or dividing decimals, which only a player's own list has.
    """
    match form := form_of(face):
        case Symbol() | Number():
            return None
        case Dots(count) | Frames(count):
            stops = (*range(0, count, EASY), count) if count > EASY else range(count + 1)
            return Method(face, Hops(tuple(map(Fraction, stops))), tr("Count the dots."))
        case Array(rows, columns):
            return Method(face, *_product(rows, columns))
        case Ratio(top, parts) | Portion(top, parts):
            advice = tr(
                "It is {top} of {parts} equal parts. What is the same size?", top=top, parts=parts
            )
            return Method(face, Bar(parts, (top,)), advice)
        case Percentage(rate):
            top, parts = Fraction(rate, 100).as_integer_ratio()
            return Method(face, Bar(parts, (top,)), tr("It is {rate} out of 100.", rate=rate))
        case Power(base, exponent):
            repeated = face_words(" × ".join([str(base)] * exponent))
            return Method(
                face, Rows(base, base ** (exponent - 1)), tr("It means {sum}.", sum=repeated)
            )
        case Missing(known, "×", total):
            return Method(face, *_quotient(total, known))
        case Missing(known, _, total):
            hops = Hops(_stops(Fraction(known), Fraction(total)), asks_hops=True)
            return Method(
                face, hops, tr("How far is it from {start} to {end}?", start=known, end=total)
            )
        case Bracketed():
            raise ValueError(f"{face} is no face")
        case Operation(left, sign, right):
            if sign in "×÷" and has_decimals(face):
                return None
            picture, advice = _operation(form)
            for part in (left, right):
                if isinstance(part, Operation | Bracketed):
                    inner = part.inner if isinstance(part, Bracketed) else part
                    advice = tr("Work out {sum} first.", sum=worded(inner))
            return Method(face, picture, advice)


def number(value: Fraction) -> str:
    return face_words(face_for(value, decimal=True))


def _operation(form: Operation) -> tuple[Rows | Hops | Bar, str]:
    left, right = evaluate(form.left), evaluate(form.right)
    if form.sign == "×":
        return _product(int(left), int(right))
    if form.sign == "÷":
        return _quotient(int(left), int(right))
    if form.sign == "of":
        top, parts = left.as_integer_ratio()
        advice = tr(
            "Cut {whole} into {parts} equal parts, and take {top}.",
            whole=number(right),
            parts=parts,
            top=top,
        )
        return Bar(parts, (top,), right), advice
    if isinstance(form.left, Ratio) and isinstance(form.right, Ratio):
        parts = math.lcm(form.left.bottom, form.right.bottom)
        advice = tr("Cut the whole into {parts} equal parts, and count those of both.", parts=parts)
        return Bar(parts, (int(left * parts), int(right * parts))), advice
    if form.sign == "−":
        advice = tr(
            "Start at {start}, and count back {step}.", start=number(left), step=number(right)
        )
        return Hops(_stops(left, left - right)), advice
    start, step = (left, right) if left < 0 else (max(left, right), min(left, right))
    advice = tr("Start at {start}, and count on {step}.", start=number(start), step=number(step))
    return Hops(_stops(start, start + step)), advice


def _product(left: int, right: int) -> tuple[Rows, str]:
    rows, columns = sorted((left, right))
    split = (columns - 1) // 10 * 10 or EASY
    if columns <= EASY or columns % 10 == 0 or rows <= 2:
        advice = tr.plural(
            "Count {n} row of {length}.", "Count {n} rows of {length}.", rows, length=columns
        )
        return Rows(rows, columns), advice
    one, other = (face_words(f"{rows} × {part}") for part in (split, columns - split))
    return Rows(rows, columns, split), tr("Add {one} and {other}.", one=one, other=other)


def _quotient(total: int, rows: int) -> tuple[Rows, str]:
    advice = tr.plural(
        "Put {total} in {n} row. How long is it?",
        "Share {total} among {n} rows. How long is each?",
        rows,
        total=total,
    )
    return Rows(rows, total // rows, asks_columns=True), advice


def _stops(start: Fraction, end: Fraction) -> tuple[Fraction, ...]:
    """By ones if it is near, and else with a rest at a ten on the way."""
    way = 1 if end > start else -1
    if (end - start).denominator == 1 and abs(end - start) <= 3:
        return tuple(accumulate([start, *[Fraction(way)] * int(abs(end - start))]))
    ten = Fraction((way * start // 10 + 1) * 10 * way)
    return (start, ten, end) if way * ten < way * end and start % 10 else (start, end)
