"""The facts of each topic: every face that asks for its arithmetic."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache, partial
from itertools import product

from parlour_games.mahjong.faces import SHAPES

Facts = Iterable[str]

DIGITS = range(1, 10)
TABLE = range(1, 13)
TENS = range(10, 100, 10)
SIMPLE_FRACTIONS = ((1, 2), (1, 3), (2, 3), (1, 4), (3, 4), (1, 5), (2, 5), (3, 5), (4, 5))
REVIEWED = ("tables", "division", "fractions-of", "powers", "brackets", "percentages", "below-zero")
TABLES = range(2, 13)
REVIEWED_EACH = 24  # about so many facts from each, so that no topic crowds out the rest


@cache
def facts_of(topic: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_TOPICS[topic]()))


def topic_of(face: str, topics: Iterable[str]) -> str | None:
    """The first of the topics of which this face is a fact."""
    return next((topic for topic in topics if face in _set_of(topic)), None)


@cache
def _set_of(topic: str) -> frozenset[str]:
    return frozenset(facts_of(topic))


def _dots(least: int, most: int) -> Facts:
    return (f"{n} dot{'s' * (n > 1)}" for n in range(least, most + 1))


def _sums(numbers: Iterable[int], most: int, least: int = 0) -> Facts:
    return (f"{a} + {b}" for a, b in product(numbers, repeat=2) if least <= a + b <= most)


def _differences(numbers: Iterable[int]) -> Facts:
    return (f"{a} − {b}" for a, b in product(numbers, repeat=2) if a > b)


def _times(*tables: int) -> Facts:
    return (face for t, n in product(tables, TABLE) for face in (f"{n} × {t}", f"{t} × {n}"))


def _divisions(*tables: int) -> Facts:
    return (f"{n * t} ÷ {t}" for t, n in product(tables, TABLE))


def _within_100() -> Facts:
    for a, b in product(range(21, 90, 3), (3, 4, 5, 6, 7, 8, 9, 10, 20, 30)):
        yield from [f"{a} + {b}"] * (a + b <= 100) + [f"{a} − {b}"] * (a > b)


def _by_10_and_100() -> Facts:
    for n, by in product((*range(2, 10), 12, 15, 24, 30, 36, 40, 45, 50, 60, 72), (10, 100)):
        yield from (f"{n} × {by}", f"{n * by} ÷ {by}")


def _decimals() -> Facts:
    yield from (f"{n}/10" for n in DIGITS)
    yield from ("1/2", "1/4", "3/4")
    for a, b in product(DIGITS, repeat=2):
        yield from [f"0.{a} + 0.{b}"] * (a >= b and a + b <= 12) + [f"0.{a} − 0.{b}"] * (a > b + 1)


def _brackets() -> Facts:
    for a, b, c in product(range(2, 10), range(1, 7), range(2, 7)):
        yield from [f"({a} + {b}) × {c}", f"{c} × ({a} + {b})"] * (a + b <= 10 and a >= b)
        yield from [f"({a} − {b}) × {c}"] * (a > b + 1)
        yield from [f"({a} + {b}) ÷ {c}"] * ((a + b) % c == 0)


def _precedence() -> Facts:
    for a, b, c in product(range(1, 9), range(2, 7), range(2, 7)):
        yield from [f"{a} + {b} × {c}"] + [f"{b} × {c} − {a}"] * (b * c > a and a % 2 == 1)
        yield from [f"{a} + {b * c} ÷ {c}"] * (a % 2 == 0)
        yield from [f"{10 * a} − {b} × {c}"] * (b * c < 10 * a <= 30)


def _adding_fractions() -> Facts:
    for parts in (3, 4, 5, 6, 8):
        for a, b in product(range(1, parts), repeat=2):
            yield from [f"{a}/{parts} + {b}/{parts}"] * (a + b <= parts)
    for first, (a, parts) in product(("1/2", "1/3", "1/4"), product((1, 3, 5), (4, 6, 8))):
        related = parts % Fraction(first).denominator == 0 and Fraction(a, parts).numerator == a
        if related and Fraction(first) + Fraction(a, parts) <= 1:
            yield f"{first} + {a}/{parts}"


def _percentages() -> Facts:
    yield from (f"{n}%" for n in (10, 20, 25, 50, 75))
    for rate, amount in product((10, 20, 25, 50, 75), (8, 12, 16, 20, 30, 40, 50, 60, 80, 200)):
        yield from [f"{rate}% of {amount}"] * (rate * amount % 100 == 0)


def _below_zero() -> Facts:
    for a, b in product(DIGITS, repeat=2):
        yield from [f"{a} − {b}"] * (a < b) + [f"−{a} + {b}"] + [f"−{a} − {b}"] * (a + b <= 10)


def _review() -> Facts:
    for facts in map(facts_of, REVIEWED):
        yield from facts[:: max(len(facts) // REVIEWED_EACH, 1) | 1]


_TOPICS: dict[str, Callable[[], Facts]] = {
    # A single dot would pass for the circle.
    "shapes": lambda: (*SHAPES, *_dots(2, 5)),
    "counting": lambda: _dots(1, 10),
    "one-more": lambda: (face for n in DIGITS for face in (f"{n} + 1", f"1 + {n}")),
    "sums-to-5": lambda: _sums(range(6), 5, 1),
    "take-away": lambda: (*_differences(range(6)), *(f"{n} − {n}" for n in range(1, 6))),
    "bonds-to-10": lambda: (*_sums(DIGITS, 10, 10), *(f"10 − {n}" for n in DIGITS)),
    "within-10": lambda: (*_sums(DIGITS, 10), *_differences(range(1, 11))),
    "doubles": lambda: (f for n in range(1, 11) for f in (f"{n} + {n}", f"{2 * n} − {n}")),
    "ten-plus": lambda: (face for n in DIGITS for face in (f"10 + {n}", f"{n} + 10")),
    "across-ten": lambda: (
        *_sums(DIGITS, 18, 11),
        *(f"{a} − {b}" for a, b in product(range(11, 19), DIGITS) if a - b < 10),
    ),
    "within-20": lambda: (
        *(f"{a} + {b}" for a, b in product(range(6, 19), DIGITS) if 10 < a + b <= 20),
        *(f"{a} − {b}" for a, b in product(range(11, 21), range(2, 13)) if a > b),
    ),
    "three-addends": lambda: (
        f"{a} + {b} + {c}"
        for a, b, c in product(DIGITS, range(1, 7), range(1, 7))
        if a + b + c <= 20
    ),
    "tens": lambda: (*_sums(TENS, 100), *_differences((*TENS, 100))),
    "within-100": _within_100,
    **{f"x{table}": partial(_times, table) for table in TABLES},
    **{f"divide-{table}": partial(_divisions, table) for table in TABLES},
    "divide-2-5-10": lambda: _divisions(2, 5, 10),
    "x3-x4": lambda: _times(3, 4),
    "x6-x9": lambda: _times(6, 9),
    "division": lambda: _divisions(3, 4, 6, 7, 8, 9),
    "tables": lambda: (f"{a} × {b}" for a, b in product(TABLE[1:], repeat=2)),
    "by-10-100": _by_10_and_100,
    "two-digits": lambda: (
        f"{a} × {b}" for a, b in product(range(13, 37), range(2, 7)) if a % 10 and a * b <= 150
    ),
    "fractions-of": lambda: (
        f"{a}/{b} of {b * n}" for (a, b), n in product(SIMPLE_FRACTIONS, range(2, 9))
    ),
    "equal-fractions": lambda: (
        f"{a * n}/{b * n}"
        for (a, b), n in product((*SIMPLE_FRACTIONS, (1, 6), (5, 6), (3, 8)), range(2, 7))
        if b * n <= 24
    ),
    "decimals": _decimals,
    "powers": lambda: (*(f"{n}²" for n in TABLE), *(f"{n}³" for n in (1, 2, 3, 4, 5, 10))),
    "brackets": _brackets,
    "precedence": _precedence,
    "adding-fractions": _adding_fractions,
    "percentages": _percentages,
    "below-zero": _below_zero,
    "review": _review,
}
