"""Other ways to ask for a fact, and to show a value."""

from collections.abc import Iterator
from fractions import Fraction

from parlour_games.mahjong.faces import (
    Operation,
    Sum,
    Value,
    evaluate,
    face_for,
    form_of,
    has_decimals,
    sum_of,
    value_of,
)
from parlour_games.mahjong.lists import can_be_listed

LARGEST_TOTAL = 150  # of a missing number's sum; a longer one would be too small on its tile
LARGEST_ARRAY = (6, 5)  # rows and columns
MOST_DOTS, FRAME = 10, 10
PIE_PARTS = (2, 3, 4, 5, 6, 8)
BAR_PARTS = (*PIE_PARTS, 10)
NEAR = (1, -1, 2, -2, 3, -3, 4, 5, 6, 7, 8, 9)  # steps from a fact to its neighbours


def relatives(fact: str, *, inverse: bool) -> Iterator[str]:
    """Its missing number and its array, and if asked for, the sum that undoes it."""
    plain = sum_of(fact)
    if plain is None or (total := int(value_of(fact))) <= 0 or has_zero(fact):
        return
    left, sign, right = plain
    if max(left, total) <= LARGEST_TOTAL:
        yield f"{right} × ? = {left}" if sign == "÷" else f"{left} {sign} ? = {total}"
    if sign == "×" and 1 < left <= LARGEST_ARRAY[0] and 1 < right <= LARGEST_ARRAY[1]:
        yield f"{left} rows of {right}"
    if inverse:
        yield Sum(total, {"+": "−", "−": "+", "×": "÷", "÷": "×"}[sign], right).face


def neighbours(fact: str) -> Iterator[str]:
    """The facts with which it is most easily confused, nearest first."""
    form = form_of(fact)
    if not isinstance(form, Operation) or not (sum_of(fact) or can_be_listed(fact)):
        return
    left, right, rest = evaluate(form.left), evaluate(form.right), fact.partition(" ")[2]
    least = right if form.sign == "−" and left >= right else 0
    for step in NEAR:
        near = left + step * (right if form.sign == "÷" else 1)
        face = f"{face_for(near, decimal=True)} {rest}"
        if near > least and (not has_decimals(fact) or can_be_listed(face)):
            yield face


def pictures(value: Value) -> list[str]:
    if not isinstance(value, Fraction) or value <= 0:
        return []
    top, parts = value.as_integer_ratio()
    if parts > 1:
        wholes = [("pie", PIE_PARTS), ("bar", BAR_PARTS)]
        return [f"{value} of a {name}" for name, cuts in wholes if parts in cuts and top < parts]
    if top > FRAME:
        return [f"{top} in ten frames"] * (top <= 2 * FRAME)
    # A single dot would pass for the circle.
    return [f"{top} in a ten frame"] + [f"{top} dots"] * (1 < top <= MOST_DOTS)


def by_tens(value: Value) -> list[str]:
    """A whole number as the tens on each side of it, for a list with many facts of one value."""
    if not isinstance(value, Fraction) or value.denominator > 1 or value < 0:
        return []
    below, above = (int(value) - 1) // 10 * 10, int(value) // 10 * 10 + 10
    return [f"{below} + {value - below}"] * (below > 0) + [f"{above} − {above - value}"]


def has_zero(face: str) -> bool:
    plain = sum_of(face)
    return plain is not None and 0 in (plain.left, plain.right, value_of(face))
