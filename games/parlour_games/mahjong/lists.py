"""Reads lists of facts, and of names, as people type, paste or save them."""

import csv
import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from parlour import sentences
from parlour_games.mahjong import tr
from parlour_games.mahjong.faces import Sum, value_of
from parlour_games.mahjong.layout import ENCODINGS

SUFFIXES = (".txt", ".csv")
MOST_FACTS = 150  # The whole table up to 12 × 12 has 144.
MOST_CHARACTERS = 20_000
MOST_NAMES = 60  # in one list
LONGEST_QUOTE = 30  # characters
SIGNS = {
    **dict.fromkeys("×xX*·⋅✕", "×"),
    **dict.fromkeys("÷/:", "÷"),
    **dict.fromkeys("−-–—", "−"),
    "+": "+",
}
NAME_HEADINGS = re.compile(
    r"((first|last|full|given|family|pupil|student|child)('s)? ?)?(sur|fore)?names?"
    r"|pupils?|students?|child(ren)?|players?|class( list)?",
    re.IGNORECASE,
)

_SIGN = f"[{re.escape(''.join(SIGNS))}]"
_FACT = re.compile(
    rf"(\d{{1,4}})\s*({_SIGN})\s*(\d{{1,4}})\s*(?:=\s*(?:([-−–]?\d{{1,8}})|[?_\s]*))?\.?"
)
_ANSWER = re.compile(r"=?\s*([-−–]?\d{1,8})(?:\.0+)?")
_BULLET = re.compile(r"^(?:\d{1,3}[.)]\s+|\d{1,3}\)|[-*–]\s+|•\s*)")
_DATE = re.compile(r"\d+[-/.]\d+[-/.]\d+")
_RULE = re.compile(r"\s*[-=_*`]{3,}[a-z]*\s*")  # as under a title, or round a pasted block
_WORD = re.compile(r"[^\W\d_]{3}")
_BEGUN_SUM = re.compile(rf"^\d+\s*{_SIGN}|\d\s*[×xX*+÷]\s*\d|:\s*\d+\s*{_SIGN}\s*\d+$")
_PADDING = " \"'“”\ufeff\u200b\xa0"


@lru_cache(maxsize=8)
def read_facts(text: str) -> tuple[str, ...]:
    """The faces of a list's facts, each once. Raises `ValueError`, which names the cause."""
    if len(text) > MOST_CHARACTERS:
        raise _too_long()
    facts: dict[str, None] = {}
    lines = text.splitlines()
    for number, line in enumerate(lines, start=1):
        cells = [cell for part in re.split(r"[,;\t]", line) if (cell := part.strip(_PADDING))]
        if len(lines) > 1 and len(cells) > 1 and cells[0].isdecimal():
            cells = _fact_first(cells, len(facts) + 1)
        if not _RULE.fullmatch(line) and (facts or not _is_title(cells)):
            facts |= dict.fromkeys(_facts_in(cells, str(number)))
    if len(facts) > MOST_FACTS:
        raise _too_long()
    if not facts:
        raise ValueError(tr("The list has no facts. Write them like this: 7x8, 56/7, 3+4."))
    return tuple(facts)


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
        return read_facts(str(reading).rstrip("\x1a"))  # DOS ends a file with Ctrl-Z.
    except (OSError, ValueError) as error:
        cause = f"{error.strerror}." if isinstance(error, OSError) else str(error)
        refusal = tr("“{file}” was not added.", file=_quoted(path.name))
        raise ValueError(sentences(refusal, cause)) from error


def written(facts: Sequence[str]) -> str:
    """As the value of the option `facts`."""
    return ",".join(facts).translate(str.maketrans("×÷−", "x/-", " "))


def read_names(text: str) -> list[str]:
    """One to a line, or all on one line with commas between. Raises `ValueError`."""
    lines = [line.replace("\t", ",").replace(";", ",") for line in text.splitlines()]
    rows = [
        cells
        for row in csv.reader(lines, skipinitialspace=True)
        if (cells := [_BULLET.sub("", c.strip(_PADDING)) for c in row if any(map(str.isalpha, c))])
    ]
    if rows and any(map(NAME_HEADINGS.fullmatch, rows[0])):
        del rows[0]
    is_prose = len(rows) == 1 or (any(len(row) > 2 for row in rows) and "\t" not in text)
    names = [cell for row in rows for cell in row] if is_prose else [" ".join(r) for r in rows]
    if not names:
        raise ValueError(tr("The list has no names. Put each on a line of its own."))
    if len(names) > MOST_NAMES:
        raise ValueError(tr("A list holds at most {n} names.", n=MOST_NAMES))
    return names


def _is_title(cells: Sequence[str]) -> bool:
    """Words with no sum among them. A line that holds a sum is never dropped in silence."""
    undated = [_DATE.sub("", cell) for cell in cells]
    return any(map(_WORD.search, cells)) and not any(map(_BEGUN_SUM.search, undated))


def _fact_first(cells: list[str], place: int) -> list[str]:
    """A column before the facts either numbers them or holds their answers."""
    number, fact, *rest = cells
    return [fact, *rest] if number == str(place) else [fact, number, *rest]


def _facts_in(cells: Sequence[str], line: str) -> Iterator[str]:
    unanswered = None
    for cell in cells:
        # A spreadsheet has the answer in the next column.
        if unanswered and (answer := _ANSWER.fullmatch(cell)):
            _check(unanswered, answer[1], line)
            unanswered = None
        elif found := _FACT.fullmatch(cell) or _FACT.fullmatch(_BULLET.sub("", cell)):
            fact = _fact(Sum(int(found[1]), SIGNS[found[2]], int(found[3])), line)
            if found[4]:
                _check(fact, found[4], line)
            unanswered = None if found[4] else fact
            yield fact
        else:
            raise ValueError(
                tr(
                    "Line {line}: “{text}” cannot be read. Write a fact like 7x8, with whole"
                    " numbers up to 9999.",
                    line=line,
                    text=_quoted(cell),
                )
            )


def _fact(plain: Sum, line: str) -> str:
    if plain.sign == "÷" and (not plain.right or plain.left % plain.right):
        raise ValueError(tr("Line {line}: {fact} has no whole answer.", line=line, fact=plain.face))
    return plain.face


def _check(fact: str, given: str, line: str) -> None:
    if (value := value_of(fact)) != int(re.sub("[−–]", "-", given)):
        raise ValueError(
            tr(
                "Line {line}: {fact} is {value}, not {given}.",
                line=line,
                fact=fact,
                value=str(value),
                given=given,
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
