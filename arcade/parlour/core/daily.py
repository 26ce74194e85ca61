"""The daily puzzle: one deal for each mode and date, the same for everyone."""

import zlib
from datetime import date
from typing import Any

from parlour.core.codes import Deal
from parlour.core.options import resolve_options
from parlour.core.ruleset import Ruleset
from parlour.core.slots import DAILY_SLOTS


def today() -> date:
    return date.today()


def slot_of(day: date) -> str:
    return DAILY_SLOTS + day.isoformat()


def day_of(slot: str) -> date:
    return date.fromisoformat(slot.removeprefix(DAILY_SLOTS))


def is_completed(result: str, score: int | None) -> bool:
    """As against only tried: a daily that was lost, or ended with nothing, earns nothing."""
    return result != "lost" and score != 0


def deal(mode: Ruleset[Any, Any], day: date) -> Deal:
    options = mode.daily(day.toordinal()) if mode.daily else {}
    seed = zlib.crc32(f"{mode.id} {day.isoformat()}".encode())
    return Deal(mode, resolve_options(mode.options, options), seed)
