"""Breaking text into lines."""

import re
from collections.abc import Callable, Iterator

from parlour.gfx.writing import CLOSING, KATAKANA, OPENING, WIDE

Measure = Callable[[str], float]

_SPACES = re.compile(r"[^\S\xa0\u202f]+")
"""All but those that do not break."""
_JOINT = (
    rf"(?:(?<=[{WIDE}])|(?<=.)(?=[{OPENING}]*[{WIDE}]))(?=.)"
    rf"(?<![{OPENING}\xa0])(?![{CLOSING}\xa0])"
    rf"(?!(?<=[{KATAKANA}])[{KATAKANA}])(?!(?<=\d)[{WIDE}])"
)
"""Japanese and Chinese break beside any character, but not after an opening sign, before a closing
sign or a small kana, within a word in katakana, or between a number and what it counts."""


def unbroken(text: str) -> list[str]:
    """The parts between which a line may break. One that follows a space begins with it."""
    words = filter(None, _SPACES.split(text))
    return [
        " " * (not at) + part
        for word in words
        for at, part in enumerate([word] if max(word) < "\u3000" else re.split(_JOINT, word))
    ]


def wrapped(text: str, width: float, measure: Measure) -> list[str]:
    lines: list[list[str]] = []
    for word in (part for each in unbroken(text) for part in _broken(each, width, measure)):
        if lines and measure(_line([*lines[-1], word])) <= width:
            lines[-1].append(word)
        else:
            lines.append([word])
    if len(lines) > 1 and len(lines[-1]) == 1 and len(lines[-2]) > 3:
        last = [lines[-2][-1], *lines[-1]]  # No word stands alone on the last line.
        if measure(_line(last)) <= width:
            lines[-2:] = [lines[-2][:-1], last]
    return list(map(_line, lines))


def cut_short(line: str, width: float, measure: Measure) -> str:
    while len(line) > 1 and measure(line) > width:
        line = line[:-2].rstrip() + "…"
    return line


def _line(words: list[str]) -> str:
    return "".join(words).lstrip(" ")


def _broken(spaced: str, width: float, measure: Measure) -> Iterator[str]:
    """A word such as a path, in parts that fit and end at a slash or a hyphen where they can."""
    word = spaced.lstrip(" ")
    space = spaced.removesuffix(word)
    while len(word) > 1 and measure(word) > width:
        length = next((n for n in range(len(word), 1, -1) if measure(word[:n]) <= width), 1)
        if (last_slash := max(word.rfind(slash, 1, length) for slash in "/\\-・")) > 0:
            length = last_slash + 1
        elif body := re.sub(f".[{CLOSING}]*$", "", word[: length + 1]):
            length = len(body)
        yield space + word[:length]
        word, space = word[length:], ""
    yield space + word
