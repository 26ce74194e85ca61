"""What a player may be called."""

import itertools
import unicodedata
from collections.abc import Iterable

LONGEST_NAME = 16


def clean_name(name: str) -> str:
    """Only what can be seen, on one line. Names are never anything but text."""
    seen = (char if char.isprintable() else " " for char in unicodedata.normalize("NFC", name))
    return " ".join("".join(seen).split())[:LONGEST_NAME].strip()


def unused_name(name: str, others: Iterable[str]) -> str:
    """The name itself, or else the name with a number."""
    taken = {other.casefold() for other in others}
    numbered = (f"{name[: LONGEST_NAME - 3]} {n}" for n in itertools.count(2))
    return next(each for each in itertools.chain([name], numbered) if each.casefold() not in taken)
