"""Breaking text into lines."""

from collections.abc import Callable, Iterator

Measure = Callable[[str], float]


def wrapped(text: str, width: float, measure: Measure) -> list[str]:
    lines: list[str] = []
    for word in (part for each in text.split() for part in _broken(each, width, measure)):
        if lines and measure(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    if len(lines) > 1 and " " not in lines[-1] and lines[-2].count(" ") >= 3:
        kept, _, moved = lines[-2].rpartition(" ")  # No word stands alone on the last line.
        if measure(f"{moved} {lines[-1]}") <= width:
            lines[-2:] = [kept, f"{moved} {lines[-1]}"]
    return lines


def cut_short(line: str, width: float, measure: Measure) -> str:
    while len(line) > 1 and measure(line) > width:
        line = line[:-2].rstrip() + "…"
    return line


def _broken(word: str, width: float, measure: Measure) -> Iterator[str]:
    """A word such as a path, in parts that fit and end at a slash or a hyphen where they can."""
    while len(word) > 1 and measure(word) > width:
        length = next((n for n in range(len(word), 1, -1) if measure(word[:n]) <= width), 1)
        if (last_slash := max(word.rfind(slash, 1, length) for slash in "/\\-")) > 0:
            length = last_slash + 1
        yield word[:length]
        word = word[length:]
    yield word
