"""What the world's scripts ask of a line of text."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import Literal

# These four go between the brackets of a regular expression.
WIDE = "\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uff9f\U00020000-\U0003ffff"
"""The characters and signs of Japanese and Chinese."""
KATAKANA = "\u30a1-\u30fa\u30fc"
OPENING = "(“\u2018「『【〈《\u3014\uff08\uff3b\uff5b\uffe5¥$+−"
CLOSING = (
    ").,:;!?%”’…—·」』】〉》\u3015\uff09\uff3d\uff5d、。・\uff0c\uff0e\uff1a\uff1b\uff01\uff1f\uff05"
    "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶー々ゝゞヽヾ〜\uff5e"
)

JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
"""They are not seen, but Persian and Sinhala are spelt with them."""
SHAPED = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MONGOLIAN": "Mong",
    "MYANMAR": "Mymr",
    "NKO": "Nkoo",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAANA": "Thaa",
    "THAI": "Thai",
    "TIBETAN": "Tibt",
    "ADLAM": "Adlm",
}
"""From the first word of a letter's name in Unicode to its script's code in ISO 15924."""

Kind = Literal["left", "right", "wide", "digit", "other"]
_RIGHT_TO_LEFT = re.compile(r"r(?:[ -]?[rd])*")
"""In the initials of words' kinds. Any sign but a space or a hyphen ends a name, so that the scores
and sentences around it keep their order."""


def words_as_seen(text: str) -> list[str]:
    """Its words, numbers and single signs, from left to right."""
    words = list(_words(text))
    initials = "".join(word if word in " -" else _kind(word[0])[0] for word in words)
    for span in _RIGHT_TO_LEFT.finditer(initials):
        words[span.start() : span.end()] = reversed(words[span.start() : span.end()])
    return words


def is_right_to_left(word: str) -> bool:
    return _kind(word[0]) == "right"


def is_wide(word: str) -> bool:
    return _kind(word[0]) == "wide"


def script_of(word: str) -> str | None:
    """Only if its letters must be shaped together, as joined letters and loose accents must."""
    if word[0].isalpha() and (script := SHAPED.get(unicodedata.name(word[0], "?").split()[0])):
        return script
    return "Latn" if word[0].isalpha() and any(map(_clings, word)) else None


def _words(text: str) -> Iterator[str]:
    last: Kind = "other"

    def kind(char: str) -> Kind:
        nonlocal last
        last = last if _clings(char) else _kind(char)
        return last

    for each, chars in groupby(text, kind):
        run = "".join(chars)
        yield from run if each == "other" else [run]


def _kind(char: str) -> Kind:
    if not char.isalpha():
        return "digit" if char.isdecimal() else "other"
    if unicodedata.bidirectional(char) in ("R", "AL"):
        return "right"
    return "wide" if unicodedata.east_asian_width(char) == "W" else "left"


def _clings(char: str) -> bool:
    return char in JOINERS or unicodedata.category(char).startswith("M")
