"""What a game, and the day on which it was played, are called in the records."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import Any

import msgspec

from parlour.plugin.faults import excused
from parlour.plugin.game import Mode
from parlour.words import full_date


def name_of(mode: Mode[Any, Any], options: str | Mapping[str, str]) -> str:
    """Empty if the mode has no words, or no longer knows these options, which may be JSON."""
    with (
        excused(f"Naming a game of {mode.id}"),
        suppress(msgspec.DecodeError, ValueError, LookupError),
    ):
        if isinstance(options, str):
            options = msgspec.json.decode(options, type=dict[str, str])
        # They are not checked again: a layout's file may be gone, and reading one is slow.
        whole = {option.key: options.get(option.key, option.default) for option in mode.options}
        return mode.game_words(whole) if mode.game_words else ""
    return ""


def day_words(timestamp: float) -> str:
    try:
        day = date.fromtimestamp(timestamp)
    except (OverflowError, OSError, ValueError):
        return ""
    return full_date(day)
