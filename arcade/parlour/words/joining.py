"""Messages side by side. Each part stays whole, and the language says what stands between them."""

from collections.abc import Callable, Iterable
from typing import Self

from parlour.words.messages import Message, Phrase, Variants, fill, split, tr

SPACE, COMMA, DOT = " ", ", ", "  ·  "


class Series(Message):
    __slots__ = ("joint", "parts")
    joint: str
    parts: tuple[str, ...]

    def __new__(cls, joint: str, parts: Iterable[str | None]) -> Self:
        present = tuple(filter(None, parts))
        series = super().__new__(cls, joint.join(present))
        series.joint, series.parts = joint, present
        return series


def sentences(*parts: str | None) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return Series(SPACE, parts)


def listed(*parts: str | None) -> str:
    """Items with commas between them. Empty ones are left out."""
    return Series(COMMA, parts)


def dotted(*parts: str | None) -> str:
    """Separate remarks on one line. Where they have no room, the last are left out."""
    return Series(DOT, parts)


def captioned(caption: str, value: str) -> str:
    """Such as "Score: 120"."""
    return tr("{caption}: {value}", caption=caption, value=value) if value else caption


def parts_of(text: str) -> tuple[str, ...]:
    """The remarks of a dotted line, or else the text alone."""
    return text.parts if isinstance(text, Series) and text.joint is DOT else (text,)


def briefer(text: str) -> str | None:
    """The next shorter form, if there is one."""
    if isinstance(text, Variants):
        first, *rest = text.written
        written = (shorter, *rest) if (shorter := briefer(first)) else tuple(rest)
        return Variants(written, text.spoken) if written else None
    *kept, last = parts_of(text) or (text,)
    if last is text:
        return None
    shorter = briefer(last)
    return dotted(*kept, shorter) if kept or shorter else None


def completed(text: str, name_of: Callable[[str], str | None]) -> str:
    """With its open placeholders filled. A remark for which there is no name is left out."""
    if "{" not in text and not isinstance(text, Variants):
        return text
    if isinstance(text, Message):
        return _completed(text, name_of)
    names = {name: name_of(name) or "" for name in split(text)[1::2]}
    return fill(text, names, str) if all(names.values()) else ""


def _completed(text: str, name_of: Callable[[str], str | None]) -> str:
    match text:
        case Series():
            return Series(text.joint, (_completed(part, name_of) for part in text.parts))
        case Variants():
            written = tuple(_completed(each, name_of) for each in text.written)
            return Variants(written, _completed(text.spoken, name_of))
        case Phrase():
            names = {
                n: name_of(n) or "" for n in split(text.entry.text)[1::2] if n not in text.values
            }
            inner = {
                n: _completed(v, name_of) for n, v in text.values.items() if isinstance(v, str)
            }
            return (
                Phrase(text.entry, {**text.values, **inner, **names}) if all(names.values()) else ""
            )
    return text
