"""The two halves of a keyboard, for two people at once."""

from collections.abc import Mapping

from parlour.ui.shortcuts import READING, SHORTCUTS, WAYS
from parlour.ui.source import Source
from parlour.ui.split import LEFT_KEYS, RIGHT_KEYS

SHARED = {"esc": "pause", "p": "pause", "f1": "help", "m": "mute"}
SHARED |= {SHORTCUTS[command].keys[0]: command for command in READING}
_LEFT = {"accept": "space", "turn": "r", "hold": "c", "view": "v"}
_RIGHT = {"accept": "enter", "turn": "l", "hold": "k", "view": "j", **{way: way for way in WAYS}}


def keys_of(half: Source, layout: Mapping[str, str]) -> dict[str, str]:
    """By command. `layout` has the keys that this keyboard has in the places of W, A, S and D."""
    if half == RIGHT_KEYS:
        return _RIGHT
    tilts = {way: f"tilt-{way}" for way in WAYS}
    return _LEFT | {way: layout.get(tilt, SHORTCUTS[tilt].keys[0]) for way, tilt in tilts.items()}


def commands_of(layout: Mapping[str, str]) -> dict[str, tuple[Source, str]]:
    """By key, whose it is and what it does."""
    return {
        key: (half, command)
        for half in (RIGHT_KEYS, LEFT_KEYS)
        for command, key in keys_of(half, layout).items()
    }
