"""Reads lists of facts as people type, paste or save them."""

import math
import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from pathlib import Path

from parlour import Notation, notated, sentences
from parlour_games.mahjong import tr
from parlour_games.mahjong.faces import answer, has_decimals, value_of
from parlour_games.mahjong.layout import ENCODINGS

SUFFIXES = (".txt", ".csv")
MOST_FACTS = 150  # The whole table up to 12 × 12 has 144.
MOST_CHARACTERS = 20_000
LARGEST_DECIMAL, DECIMAL_STEP = 9999, Fraction(1, 100)  # of an answer, which must fit on a tile
EXAMPLES = notated("7×8, 56÷7, 3+4")
POINT = Notation()
LONGEST_QUOTE = 30  # characters
SIGNS = {
    **dict.fromkeys("×xX*·⋅∙✕✖\u0445\u0425", "×"),  # The last two are Cyrillic.
    **dict.fromkeys("÷/:\N{RATIO}", "÷"),
    **dict.fromkeys("−-–—", "−"),
    "+": "+",
}

_SIGN = f"[{re.escape(''.join(SIGNS))}]"
_NUMBER, _VALUE = r"\d{1,2}\.\d{1,2}|\d{1,4}", r"[-−–]?\d{1,8}(?:\.\d{1,8})?"
_FACT = re.compile(
    rf"({_NUMBER})\s*({_SIGN})\s*({_NUMBER})\s*(?:=\s*(?:({_VALUE})|[?_□….()\s]*))?\.?"
)
_ANSWER = re.compile(rf"=?\s*({_VALUE})")
BULLET = re.compile(r"^(?:\d{1,3}\.\s+|\(?(?:\d{1,3}|[a-z])\)\s*|[-*–]\s+|•\s*)")
_GROUPED = re.compile(r'"(\d{1,2}),(\d{3})"|(?<=[,;\t])(\d{1,2})[\xa0\u202f](\d{3})\b')
"""A cell of thousands, as a spreadsheet saves it."""
_TABLE = re.compile(r"\d+\s*[×x]\s*(?=table|fact)", re.IGNORECASE)  # as in the title "7x table"
_DATE = re.compile(r"\d+[-/.]\d+[-/.]\d+")
_RULE = re.compile(r"\s*[-=_*`]{3,}[a-z]*\s*")  # as under a title, or round a pasted block
_WORD = re.compile(r"[^\W\d_]{3}")
_BEGUN_SUM = re.compile(rf"^\d+\s*{_SIGN}|\d\s*[×xX*+÷]\s*\d|:\s*\d+\s*{_SIGN}\s*\d+$")
_ANY_SUM = re.compile(r"\d\s*[^\d\s]\s*\d|^[xX]")
WIDE = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {ord("、"): ord(",")}
"""What a Japanese or Chinese keyboard gives for digits, signs and commas."""
PADDING = " \"'“”\ufeff\u200b\xa0"


@lru_cache(maxsize=8)
def read_facts(text: str, notation: Notation = POINT) -> tuple[str, ...]:
    """The faces of a list's facts, each once. Raises `ValueError`, which names the cause."""
    if len(text) > MOST_CHARACTERS:
        raise _too_long()
    facts: dict[str, None] = {}
    lines = _GROUPED.sub(r"\1\2\3\4", text.translate(WIDE)).splitlines()
    for number, line in enumerate(lines, start=1):
        parts = _parts(line, notation)
        cells = [cell for part in parts if (cell := part.strip(PADDING))]
        if len(lines) > 1 and len(cells) > 1 and cells[0].isdecimal():
            cells = _fact_first(cells, len(facts) + 1)
        if not _RULE.fullmatch(line) and (facts or not _is_title(cells)):
            facts |= dict.fromkeys(_facts_in(cells, str(number), notation))
    if len(facts) > MOST_FACTS:
        raise _too_long()
    if not facts:
        raise ValueError(
            tr("The list has no facts. Write them like this: {examples}.", examples=EXAMPLES)
        )
    return tuple(facts)


def can_be_listed(face: str) -> bool:
    try:
        return read_facts(face) == (face,)
    except ValueError:
        return False


def read_file(path: Path) -> tuple[str, ...]:
    """Raises `ValueError`, with a message that names the file and the cause."""
    from charset_normalizer import from_bytes  # It would add 30 ms to every start.

    try:
        with path.open("rb") as opened:
            data = opened.read(4 * MOST_CHARACTERS + 1)
        # A few signs and digits look like noise in any encoding, so the first that fits is taken.
        readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf)
        reading = min(readings, key=lambda each: ENCODINGS.index(each.encoding), default=None)
        if reading is None:
            raise ValueError(tr("It is not text in UTF-8, UTF-16 or Windows-1252."))
        text = str(reading).rstrip("\x1a")  # DOS ends a file with Ctrl-Z.
        return read_facts(text, _notation_of(text))
    except (OSError, ValueError) as error:
        cause = f"{error.strerror}." if isinstance(error, OSError) else str(error)
        refusal = tr("“{file}” was not added.", file=_quoted(path.name))
        raise ValueError(sentences(refusal, cause)) from error


def written(facts: Sequence[str]) -> str:
    """As the value of the option `facts`."""
    return ",".join(facts).translate(str.maketrans("×÷−", "x/-", " "))


def to_edit(option: str, notation: Notation) -> str:
    """The value of the option `facts`, as the player would have typed it."""
    return ", ".join(map(notation.write, option.replace("x", "×").replace("/", "÷").split(",")))


def _notation_of(text: str) -> Notation:
    """A file's own. Its commas are decimal if they follow a zero, or cannot end a first column."""
    lines = [line for line in text[:MOST_CHARACTERS].splitlines() if _FACT.search(line)]
    has_column = {bool(re.match(r"\d+,\d", line)) for line in lines}
    is_decimal = len(has_column) > 1 or re.search(r"(?<![\d.])0,\d", text)
    return Notation(",") if is_decimal else POINT


def _parts(line: str, notation: Notation) -> Iterator[str]:
    """Where a comma between digits may be decimal, it parts only what reads as a list of facts."""
    if notation.decimal != ",":
        yield from re.split(r"[,;\t]", line)
        return
    for run in re.split(r"[;\t]|(?<!\d),|,(?!\d)", line):
        parts = [part.strip(PADDING) for part in run.split(",")]
        facts = [_FACT.fullmatch(BULLET.sub("", part)) for part in parts]
        is_answered = (
            len(parts) == 2 and facts[0] and not facts[0][4] and _is_answer(facts[0], parts[1])
        )
        yield from parts if all(facts) or is_answered else [run]


def _is_answer(found: re.Match[str], given: str) -> bool:
    try:
        return answer(_fact(found, "")) == given
    except ValueError:
        return False


def _is_title(cells: Sequence[str]) -> bool:
    """Words with no sum among them. A line that holds a sum is never dropped in silence."""
    cells = [_TABLE.sub("", _DATE.sub("", cell)) for cell in cells]
    if any(map(_BEGUN_SUM.search, cells)):
        return False
    is_short_title = any(cell[:1].isalpha() for cell in cells) and not any(
        map(_ANY_SUM.search, cells)
    )
    return is_short_title or any(map(_WORD.search, cells))


def _fact_first(cells: list[str], place: int) -> list[str]:
    """A column before the facts either numbers them or holds their answers."""
    number, fact, *rest = cells
    return [fact, *rest] if number == str(place) else [fact, number, *rest]


def _facts_in(cells: Sequence[str], line: str, notation: Notation) -> Iterator[str]:
    unanswered = None
    for typed in cells:
        cell = notation.read(typed)
        # A spreadsheet has the answer in the next column.
        if unanswered and (given := _ANSWER.fullmatch(cell)):
            _check(unanswered, given[1], line)
            unanswered = None
        elif found := _FACT.fullmatch(cell) or _FACT.fullmatch(BULLET.sub("", cell)):
            fact = _fact(found, line)
            if found[4]:
                _check(fact, found[4], line)
            unanswered = None if found[4] else fact
            yield fact
        else:
            raise ValueError(
                tr(
                    "Line {line}: “{text}” cannot be read. Write a fact like {example}, with whole"
                    " numbers up to 9999 or decimals up to {decimal}.",
                    example=notated("7×8"),
                    decimal=notated("99.99"),
                    line=line,
                    text=_quoted(typed),
                )
            )


def _fact(found: re.Match[str], line: str) -> str:
    left, right = (f"{float(number):g}" for number in (found[1], found[3]))
    face = f"{left} {(sign := SIGNS[found[2]])} {right}"
    value = None if (sign, right) == ("÷", "0") else Fraction(value_of(face))
    if value is None or (value.denominator > 1 and not has_decimals(face)):
        raise ValueError(
            tr("Line {line}: {fact} has no whole answer.", line=line, fact=notated(face))
        )
    if has_decimals(face) and (value % DECIMAL_STEP or abs(value) > LARGEST_DECIMAL):
        raise ValueError(
            tr(
                "Line {line}: the answer to {fact} has too many digits.",
                line=line,
                fact=notated(face),
            )
        )
    return face


def _check(fact: str, given: str, line: str) -> None:
    if value_of(fact) != Fraction(re.sub("[−–]", "-", given)):
        raise ValueError(
            tr(
                "Line {line}: {fact} is {value}, not {given}.",
                line=line,
                fact=notated(fact),
                value=notated(answer(fact)),
                given=notated(given),
            )
        )


def _too_long() -> ValueError:
    return ValueError(
        tr(
            "The list is too long. It may have {facts} facts and {characters} characters.",
            facts=MOST_FACTS,
            characters=MOST_CHARACTERS,
        )
    )


def _quoted(text: str) -> str:
    return "".join(char if char.isprintable() else "?" for char in text[:LONGEST_QUOTE])
