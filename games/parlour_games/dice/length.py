"""The option that makes a game short, with a fixed count of pieces, on the board and in the jar."""

from collections.abc import Mapping

from parlour import Option

LENGTH = Option("length", ("endless", "short"), "endless", passing=True)
SHORT = {LENGTH.key: "short"}


def is_short(options: Mapping[str, str]) -> bool:
    return SHORT.items() <= options.items()
