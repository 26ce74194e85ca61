"""Which game the board plays: the endless one, a level of the Journey, or a generated puzzle."""

from collections.abc import Mapping

from parlour import Option
from parlour_games.dice.board.puzzles.journey import LEVELS


def _refuse_level(value: str) -> None:
    raise ValueError(
        f"Unknown value {value!r} for level. Choose from {LEVELS[0]} to {LEVELS[-1]},"
        " or leave it out for the endless game."
    )


OPTIONS = (
    Option("level", ("", *map(str, LEVELS)), "", check=_refuse_level, passing=True),
    Option("puzzle", ("off", "on"), "off", passing=True),
)
ENDLESS = {option.key: option.default for option in OPTIONS}
DAILY = {"puzzle": "on"}


def for_level(level: int) -> dict[str, str]:
    return ENDLESS | {"level": str(level)}


def level_of(options: Mapping[str, str]) -> int:
    """0 outside the Journey."""
    return int(options.get("level") or 0)


def slot(options: Mapping[str, str]) -> str:
    return "journey" if level_of(options) else "puzzle" if options.get("puzzle") == "on" else "main"
