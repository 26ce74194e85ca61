"""The option that every mode takes: how many play."""

from collections.abc import Mapping
from typing import Any

from parlour.core.options import Option, resolve_options
from parlour.core.ruleset import Ruleset

PLAYERS = Option("players", ("1", "2"), "1")


def asks_for_duel(mode: Ruleset[Any, Any], given: Mapping[str, str]) -> tuple[bool, dict[str, str]]:
    """With the other options. A mode may have its own of that name. Raises `ValueError`."""
    own = any(option.key == PLAYERS.key for option in mode.options)
    resolve_options((*mode.options, PLAYERS) if not own else mode.options, given)
    if own:
        return False, dict(given)
    others = {key: value for key, value in given.items() if key != PLAYERS.key}
    return given.get(PLAYERS.key) == "2", others
