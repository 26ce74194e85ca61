"""What a chord symbol means."""

import re
from typing import NamedTuple, Self

from sound.synth import pitch_class

QUALITIES = {
    # The four notes to play, and others that a melody may rest on, in semitones above the root.
    "add9": ((0, 2, 4, 7), (9, 11)),
    "69": ((4, 7, 9, 2), (0, 11)),
    "maj9": ((4, 7, 11, 2), (0, 9)),
    "m6": ((0, 3, 7, 9), (2, 5)),
    "m7": ((0, 3, 7, 10), (2, 5)),
    "m9": ((3, 7, 10, 2), (0, 5)),
    "dim7": ((0, 3, 6, 9), ()),
    "7": ((0, 4, 7, 10), (2, 9)),
    "9": ((4, 7, 10, 2), (0, 9)),
    "13": ((4, 9, 10, 2), (0, 7)),
    "7b9": ((4, 7, 10, 1), (0,)),
    "9sus": ((5, 7, 10, 2), (0, 9)),
    "13sus": ((5, 9, 10, 2), (0, 7)),
}


class Chord(NamedTuple):
    """Its notes are pitch classes, with C as 0."""

    symbol: str
    root: int
    played: frozenset[int]
    fitting: frozenset[int]

    @classmethod
    def named(cls, symbol: str) -> Self:
        match = re.fullmatch(r"([A-G][b#]?)(.*)", symbol)
        if not match or match[2] not in QUALITIES:
            raise ValueError(f"there is no chord {symbol!r}")
        root = pitch_class(match[1])
        played, others = ({(root + n) % 12 for n in steps} for steps in QUALITIES[match[2]])
        return cls(symbol, root, frozenset(played), frozenset(played | others))
