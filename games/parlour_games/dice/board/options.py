"""Which game the board plays: the endless one, a short one, a level, or a generated puzzle."""

from collections.abc import Mapping

from parlour import Option
from parlour_games.dice.board.puzzles.journey import LEVELS
from parlour_games.dice.length import LENGTH, is_short


def _refuse_level(value: str) -> None:
    raise ValueError(
        f"Unknown value {value!r} for level. Choose from {LEVELS[0]} to {LEVELS[-1]},"
        " or leave it out for the endless game."
    )


OPTIONS = (
    Option("level", ("", *map(str, LEVELS)), "", check=_refuse_level, passing=True),
    Option("puzzle", ("off", "on"), "off", passing=True),
    LENGTH,
)
ENDLESS = {option.key: option.default for option in OPTIONS}
DAILY = {"puzzle": "on"}


def for_level(level: int) -> dict[str, str]:
    return ENDLESS | {"level": str(level)}


def level_of(options: Mapping[str, str]) -> int:
    """0 outside the Journey."""
    return int(options.get("level") or 0)


def slot(options: Mapping[str, str]) -> str:
    if level_of(options):
        return "journey"
    return "puzzle" if options.get("puzzle") == "on" else "short" if is_short(options) else "main"
