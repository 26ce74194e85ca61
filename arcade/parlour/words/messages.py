"""A message is a string that knows how to be said in another language.

As a string it is its English text, so it goes wherever words go. It is looked up only when it is
drawn or spoken. Any string operation on it gives plain English, which no language will change.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, Self

Value = str | int
"""What fills a placeholder: another message, a player's own text, or a number."""

PLACEHOLDER = re.compile(r"\{([\w-]+)\}")


@dataclass(frozen=True)
class Domain:
    """The messages of one game, as gettext knows them: `Domain("four", folder)`, named `tr`.

    Their translations lie in `folder`, as `CODE/LC_MESSAGES/NAME.mo`.
    """

    name: str
    folder: Path | None = None

    def __call__(self, text: str, /, **values: Value) -> str:
        """A whole sentence or label, with named placeholders: `tr("{name} wins!", name=name)`."""
        return Phrase(Entry(self, text), values)

    def plural(self, one: str, many: str, n: int, /, **values: Value) -> str:
        """Words that depend on a count, which fills `{n}`."""
        return Phrase(Entry(self, one, many), {"n": n, **values})

    def context(self, context: str, text: str, /, **values: Value) -> str:
        """For English that has several meanings. Only translators see the context."""
        return Phrase(Entry(self, text, context=context), values)


tr = Domain("parlour", Path(__file__).with_name("locale"))
"""The engine's own."""


class Entry(NamedTuple):
    """What a catalogue is asked for."""

    domain: Domain
    text: str
    plural: str | None = None
    context: str | None = None

    def english(self, n: object) -> str:
        return self.text if self.plural is None or n == 1 else self.plural


class Message(str):
    __slots__ = ()

    def __str__(self) -> str:
        return self  # so that `str(error)` keeps the message that an exception was raised with

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (str.__str__(self),)

    def __deepcopy__(self, _: object) -> Self:
        return self


class Phrase(Message):
    __slots__ = ("entry", "values")
    entry: Entry
    values: Mapping[str, Value]

    def __new__(cls, entry: Entry, values: Mapping[str, Value]) -> Self:
        text = fill(entry.english(values.get("n")), values, _in_english) if values else entry.text
        phrase = super().__new__(cls, text)
        phrase.entry, phrase.values = entry, values
        return phrase


class Variants(Message):
    """One thing in several forms, of which the first is the usual one."""

    __slots__ = ("spoken", "written")
    written: tuple[str, ...]
    spoken: str

    def __new__(cls, written: tuple[str, ...], spoken: str) -> Self:
        variants = super().__new__(cls, written[0])
        variants.written, variants.spoken = written, spoken
        return variants


def voiced(printed: str, spoken: str) -> str:
    """Signs for the eye with words for the ear, such as "3 × 4" with "3 times 4"."""
    return Variants((printed,), spoken)


def either(fullest: str, *briefer: str) -> str:
    """Ever briefer ways to say one thing. The first that fits is drawn, and the fullest spoken.

    An empty one is left out, so that a text with no room counts as clipped and does not vanish.
    """
    return Variants((fullest, *filter(None, briefer)), fullest)


def fill(template: str, values: Mapping[str, Value], write: Callable[[Value], str]) -> str:
    """A placeholder with no value stays. Nothing in a value is taken for a placeholder."""
    pieces = list(split(template))
    pieces[1::2] = [write(values[n]) if n in values else f"{{{n}}}" for n in pieces[1::2]]
    return "".join(pieces)


@lru_cache(maxsize=1024)
def split(template: str) -> tuple[str, ...]:
    """Its text and the names of its placeholders, in turn, beginning and ending with text."""
    return tuple(PLACEHOLDER.split(template))


def _in_english(value: Value) -> str:
    return value if isinstance(value, str) else f"{value:,}"
