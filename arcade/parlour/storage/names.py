"""What a player may be called."""

import itertools
import unicodedata
from collections.abc import Iterable

from parlour.gfx.writing import JOINERS

LONGEST_NAME = 16


def clean_name(name: str) -> str:
    """Only what can be seen, on one line. Names are never anything but text."""
    whole = unicodedata.normalize("NFC", name)
    seen = "".join(char if char.isprintable() or char in JOINERS else " " for char in whole)
    words = (word.strip(JOINERS) for word in seen.split())
    return " ".join(filter(None, words))[:LONGEST_NAME].strip(f" {JOINERS}")


def unused_name(name: str, others: Iterable[str]) -> str:
    """The name itself, or else the name with a number."""
    taken = {other.casefold() for other in others}
    numbered = (f"{name[: LONGEST_NAME - 3]} {n}" for n in itertools.count(2))
    return next(each for each in itertools.chain([name], numbered) if each.casefold() not in taken)
