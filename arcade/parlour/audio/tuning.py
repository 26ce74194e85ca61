"""Which effects have a key, and which key each piece of music is in."""

from pathlib import Path

Sound = str | Path
"""The name of one of Parlour's effects or pieces, or a game's own file."""

KEYS: dict[Sound, int] = {"menu": 0, "dice": -2, "mahjong": -3, "shells": 2, "four": 3}
"""Semitones from F major."""
TONAL = frozenset(
    {
        "blast",
        "charge",
        "chime",
        "fanfare",
        "hint",
        "lose",
        "over",
        "sparkle",
        "till",
        "win",
        "womp",
    }
)
"""The effects that are written in F major."""


def transposition(piece: Sound | None) -> float:
    """The factor that takes a pitch from F major into the key of the piece."""
    return 2 ** (KEYS.get(piece or "", 0) / 12)
